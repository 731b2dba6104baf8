"""A game is one page: its screens need no load and no connection, and each has its address."""

from playwright.sync_api import expect

from tests.browser.others import played
from tests.games import all_takes, game, moves, take


def loads_of(phone):
    loads = []
    phone.page.on("request", lambda asked: asked.is_navigation_request() and loads.append(asked))
    return loads


def test_a_whole_game_is_tapped_and_typed_with_no_connection(phone, server):
    key = server.create(game([None] * 2))
    loads = loads_of(phone.open(f"/g/{key}/play"))
    phone.context.set_offline(True)
    phone.hand("Squid")
    phone.hand("Egg")
    phone.shows("not saved yet", "#unsent")
    phone.shows("Ana, round 1: 1 × Squid", "#waiting")
    phone.tap("Type totals")
    phone.type("12 15 ")
    phone.tap("Enter round 3")
    phone.type("10 21 ")
    phone.count(Ana=2, Ben=1)
    phone.shows("All hands are in")
    phone.context.set_offline(False)
    expect(phone(".ranking .sum")).to_have_text(["37", "31"])
    assert loads == []


def test_a_number_on_the_sheet_leads_to_its_hand_with_no_connection(phone, server):
    phone.open(f"/g/{server.create(game(['egg', 'squid']))}").context.set_offline(True)
    phone.shows("No connection", "#unsent")
    phone.tap("3 points: Ben, round 1")
    expect(phone(".chip")).to_have_text(["Squid"])


def test_back_forward_and_a_reload_open_the_screen_of_the_address(phone, server):
    key, page = server.create(game([None] * 2)), phone.page
    phone.open(f"/g/{key}/round/1/player/2").tap("Score sheet")
    phone.tap("Type totals")
    screens = {"round/1/player/2": "pad", "sheet": "sheet", "round/1/totals": "totals"}
    moves_ = [page.go_back, page.go_back, page.go_forward, page.reload, page.go_forward]
    for move, index in zip(moves_, (1, 0, 1, 1, 2), strict=True):
        move()
        path, screen = list(screens.items())[index]
        expect(phone(f"#{screen}-screen")).to_be_visible()
        assert page.url.endswith(f"{key}/{path}")


def test_a_new_screen_gets_the_focus_and_is_announced(phone, server):
    phone.open(f"/g/{server.create(game([None] * 2))}/sheet").tap("Type totals")
    expect(phone("#totals-screen h1")).to_be_focused()
    phone.shows("Round 1 totals", "#spoken")
    expect(phone.page).to_have_title("Round 1 totals · Sushi Go!")


def test_the_pads_undo_does_not_replay_a_move_that_was_taken_back(phone, server):
    key = server.create(moves(*all_takes()))
    phone.open(f"/g/{key}/moves").follow("Undo the last move")
    phone.open(f"/g/{key}/turns").tap("Undo")
    phone.shows("Taken back", "#toast")
    phone.saved()
    assert played(server, key) == all_takes()[:-2]


def roll_five_sushi_and_take(phone):
    for die in range(1, 6):
        phone(f"[name=die{die}][value=sushi]").check()
    phone.follow(phone("#answer [data-move]").first)
    phone.saved()


def test_the_dice_go_on_to_the_next_player_after_back_and_clear(phone, server):
    rows = {"blue": [1, 2, 3, 4, 5, 6] * 2, "red": [-1] * 5 + [-2] * 4 + [-3, -3, -4]}
    key = server.create(moves(rows=rows))
    phone.open(f"/g/{key}/turns").follow("Dice")
    roll_five_sushi_and_take(phone)
    phone.page.go_back()
    phone.follow(phone("#clear"))
    roll_five_sushi_and_take(phone)
    assert [(move["seat"], move["value"]) for move in played(server, key)] == [(1, 5), (2, 6)]


def test_the_dice_follow_another_phones_move(new_phone, server):
    key = server.create(moves())
    dice = new_phone().open(f"/g/{key}/turns")
    dice.follow("Dice")
    dice.shows("Ana", "h1")
    new_phone().open(f"/g/{key}/turns").take(4)
    dice.shows("Ben", "h1")
    assert played(server, key) == [take(1, 4)]
