"""Whole games on Safari's engine, from a server and from the pocket site."""

from tests.games import ROWS, game, moves, party, roll, stacks


def create(phone, document):
    """A page that passes on to another breaks its requests off, so this may take a second try."""
    phone.open("/dice")
    return phone.until(lambda: phone.call("POST", "/api/v1/games", document).get("id"))


def play_round(phone):
    """6 for the only maki and 9 for the squid on wasabi, against 5 for the tempura."""
    phone.hand("New pudding", "Maki 1", "Squid on wasabi")
    phone.hand("Tempura", "Tempura")


def play_to_the_end(phone):
    for number in (2, 3):
        phone.tap(f"Enter round {number}")
        play_round(phone)
    phone.shows("wins")
    phone.has(".sheet .total", [3 * 15 + 6, 3 * 5])  # of two, nobody loses points for pudding


def test_sushi_go(phone):
    phone.tap(among="a[href*='/new/sushi-go']:not([href*=party])")
    phone.tap(among="label:has([name=count][value='2'])")
    phone.tap("Start")
    play_round(phone)
    play_to_the_end(phone)


def test_sushi_go_party_typed_and_tapped(phone):
    key = create(phone, party([None, None], dishes="pudding"))
    phone.open(f"/g/{key}/round/1/totals")
    for number in (2, 3):
        phone.type("12 9 ")
        phone.tap(f"Enter round {number}")
    phone.tap("Tap cards")  # last, since the served phone starts its next game the same way
    phone.hand("Egg")
    phone.hand("Salmon")
    phone.tap("Ana, Puddings: 2")
    phone.tap("Ben, Puddings: 0")
    phone.tap("Done")
    phone.shows("Ana wins")
    phone.has(".sheet .total", [2 * 12 + 1 + 6, 2 * 9 + 2])


def test_sushi_roll(phone):
    phone.open(f"/g/{create(phone, roll([None, None]))}/sheet")
    for number in (1, 2, 3):
        phone.tap(f"Enter round {number}")
        phone.hand("Salmon", "Salmon")
        phone.hand("Egg")
    for label in ("Ana, Unused tokens: 0", "Ben, Unused tokens: 2", "Done"):
        phone.tap(label)
    phone.shows("Ana wins")
    phone.has(".sheet .total", [12, 3 + 1])


def test_sushizock_by_its_final_stacks(phone):
    phone.open(f"/g/{create(phone, stacks(None, None))}/play")
    for values in ((5, 1, -2), (3, -1)):
        phone.take(*values)
        phone.hand()
    phone.has(".reveal .sum", [3, 2])
    phone.shows("Ana wins")


def test_sushizock(phone):
    phone.open(f"/g/{create(phone, moves())}/play").take(*ROWS["blue"])
    phone.saved()
    phone.tap(among=".board > :nth-child(2) .blue")
    phone.tap("The top tile", "dialog button")
    phone.tap(among=".board > :nth-child(1) .blue")
    phone.tap("The top tile", "dialog button")
    phone.take(*ROWS["red"])
    # The tile is stolen back, so Ana has 22 − 12 and Ben 20 − 11.
    phone.has(".reveal .sum", [10, 9])
    phone.shows("Ana wins")


def test_taps_wait_while_the_server_is_away(served):
    phone, disconnect, connect = served
    phone.open(f"/g/{create(phone, game([None, None]))}/play").saved()
    phone.has_all_screens()
    disconnect()
    try:
        play_round(phone)
        phone.shows("not saved yet", "#unsent")
        phone.tap("Enter round 2")
        phone.shows("Not saved yet", "#sync")
        phone.tap("Score sheet")
    finally:
        connect()
    phone.has(".sheet .total", [15, 5])
    play_to_the_end(phone)


def test_the_pocket_site_loses_its_connection_in_the_middle_of_a_hand(pocket):
    phone, disconnect, connect = pocket
    connect()
    phone.open(f"/g/{create(phone, game([None, None]))}/play").cards("New pudding", "Maki 1")
    disconnect()
    phone.driver.refresh()
    phone.hand("Squid on wasabi")
    phone.hand("Tempura", "Tempura")
    play_to_the_end(phone)
