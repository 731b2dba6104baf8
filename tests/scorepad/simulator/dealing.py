"""Deal and draft whole games from the boxes' cards, dice and tiles. Nothing here uses the app."""

import re
from dataclasses import dataclass, field

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
DUMMY = "Dummy"
NIGIRI = {"egg": 1, "salmon": 2, "squid": 3}
DESSERTS = ("pudding", "icecream", "fruit")
HAND_SIZES = {
    "sushi-go": {2: 10, 3: 9, 4: 8, 5: 7},
    "sushi-go-party": {2: 10, 3: 10, 4: 9, 5: 9, 6: 8, 7: 8, 8: 7},
    "sushi-roll": {2: 8, 3: 7, 4: 6, 5: 5},
}
SUSHI_GO = {"maki1": 6, "maki2": 12, "maki3": 8, "egg": 5, "salmon": 10, "squid": 5}
SUSHI_GO |= {"tempura": 14, "sashimi": 14, "dumpling": 14}
SUSHI_GO |= {"wasabi": 6, "chopsticks": 4, "pudding": 10}
# How many dishes of each course a menu has, how many cards each has, and the dishes.
COURSES = [
    (1, 12, "maki temaki uramaki"),
    (3, 8, "tempura sashimi dumpling eel tofu onigiri edamame miso"),
    (2, 3, "wasabi soy tea takeout special-order chopsticks spoon menu"),
    (1, 15, "pudding icecream fruit"),
]
KINDS = {
    "nigiri": list(NIGIRI),
    "maki": ["maki1", "maki2", "maki3"],
    "uramaki": ["uramaki3", "uramaki4", "uramaki5"],
    "onigiri": [f"onigiri-{shape}" for shape in ("circle", "triangle", "square", "rectangle")],
    "fruit": [f"fruit-{pair}" for pair in ("wo", "wp", "op", "ww", "oo", "pp")],
}
DICE = [
    (10, "dumpling tempura sashimi"),
    (6, "maki1 maki2 maki3"),
    (5, "egg salmon squid"),
    (5, "special special wasabi"),
    (4, "pudding1 pudding2 pudding3"),
]
TILES = [1, 2, 3, 4, 5, 6] * 2 + [-1] * 5 + [-2] * 4 + [-3] * 2 + [-4]


@dataclass
class Hand:
    """As it lies at the end of its round. In Sushizock, a player's stacks from the bottom up."""

    cards: list = field(default_factory=list)
    prizes: list = field(default_factory=list)
    blue: list = field(default_factory=list)
    red: list = field(default_factory=list)
    discards: list = field(default_factory=list)  # for each prize, the uramaki that went


@dataclass
class Round:
    hands: dict  # by name, without whoever sits it out
    prizes_left: list = field(default_factory=list)  # of the uramaki race
    tokens: dict = field(default_factory=dict)  # by name: unused, if the game ends here


@dataclass
class Game:
    name: str
    players: list
    options: dict  # as the fields of the form that starts it
    rounds: list
    rows: dict = field(default_factory=dict)  # of Sushizock, turn by turn
    moves: list = field(default_factory=list)


def dish_of(card):
    """Wasabi counts as nigiri, whose colour it shares."""
    stem = re.match("[a-z]+", card)[0]
    return "nigiri" if stem in (*NIGIRI, "wasabi") else stem


def amount(cards, dish):
    """The icons of a dish, which is one for each card that shows no number."""
    return sum(int(c[-1]) if c[-1].isdigit() else 1 for c in cards if dish_of(c) == dish)


def deal(setup, rng):
    """`setup` is an edition's name, and then its variants or the dishes that its menu must have."""
    name, *wanted = setup.split()
    if name == "sushizock":
        return _turn_by_turn(rng) if "turns" in wanted else _sushizock(rng)
    counts = [n for n in HAND_SIZES[name] if n > 2 or "edamame" not in wanted]
    players = [*NAMES[:2], DUMMY] if "dummy" in wanted else NAMES[: rng.choice(counts)]
    seated = _seated(players, rng)
    if name == "sushi-go-party":
        menu = _menu(wanted, len(players), rng)
        options = {"preset": "own", "dishes": list(menu)}
        return Game(name, players, options, list(_party(menu, seated, rng)))
    rounds = _roll(seated, rng) if name == "sushi-roll" else _sushi_go(wanted, seated, rng)
    return Game(name, players, dict.fromkeys(wanted, "y"), list(rounds))


def _seated(players, rng):
    """Who plays each round. Someone may leave after the first or the second, and may come back."""
    can_leave = len(players) > 2 and DUMMY not in players
    missed = rng.choice([(2,), (3,), (2, 3)]) if can_leave and rng.random() < 0.35 else ()
    leaver = rng.choice(players)
    return [[p for p in players if p != leaver or n not in missed] for n in (1, 2, 3)]


def _sushi_go(variants, seated, rng):
    copies = SUSHI_GO | {"soy": 4 if "soy" in variants else 0}
    deck = [card for card, count in copies.items() for _ in range(count)]
    for players in seated:
        yield _draft(deck, players, HAND_SIZES["sushi-go"], rng)


def _menu(wanted, players, rng):
    """Each dish, with its number of cards."""
    barred = {2: "spoon edamame", 7: "menu special-order", 8: "menu special-order"}.get(players, "")
    menu = {}
    for picks, copies, course in COURSES:
        dishes = [dish for dish in course.split() if dish not in barred.split()]
        rng.shuffle(dishes)
        menu |= dict.fromkeys(sorted(dishes, key=lambda d: d not in wanted)[:picks], copies)
    return menu


def _party(menu, seated, rng):
    def pile(dish, copies):
        return (KINDS.get(dish, [dish]) * copies)[:copies]

    *piles, desserts = [pile(dish, copies) for dish, copies in ({"nigiri": 12} | menu).items()]
    rng.shuffle(desserts)
    deck = []
    for index, players in enumerate(seated):
        added = [desserts.pop() for _ in range(((5, 3, 2), (7, 5, 3))[len(players) > 5][index])]
        unplayed = [card for card in deck if dish_of(card) in DESSERTS]
        deck = [card for cards in (*piles, unplayed, added) for card in cards]
        yield _draft(deck, players, HAND_SIZES["sushi-go-party"], rng)


def _roll(seated, rng):
    for players in seated:
        dice = [rng.choice(faces.split()) for count, faces in DICE for _ in range(count)]
        played = _draft(dice, players, HAND_SIZES["sushi-roll"], rng)
        played.tokens = {player: rng.randrange(7) for player in players}
        yield played


def _draft(deck, players, sizes, rng):
    """Take the cards out of the deck. Each player has a favourite dish, so that sets come about."""
    rng.shuffle(deck)
    passed = [[deck.pop() for _ in range(sizes[len(players)])] for _ in players]
    favourites = [dish_of(rng.choice(cards)) for cards in passed]
    played = Round({player: Hand() for player in players}, [8, 5, 2])
    while passed[0]:
        picks = [_pick(cards, dish) for cards, dish in zip(passed, favourites, strict=True)]
        for hand, card in zip(played.hands.values(), picks, strict=True):
            if card != "miso" or picks.count("miso") == 1:
                _lay(hand.cards, card, deck, rng)
        _claim_uramaki(played)
        passed.append(passed.pop(0))
    return played


def _pick(cards, favourite):
    cards.remove(card := next((c for c in cards if dish_of(c) == favourite), cards[0]))
    return card


def _lay(cards, card, deck, rng):
    single = [c for c in cards if "-on-" not in c]
    if card == "menu":
        deck.remove(drawn := next(c for c in deck if c != "menu"))
        _lay(cards, drawn, deck, rng)
    elif card == "special-order":
        if single:
            _lay(cards, rng.choice(single), deck, rng)
    elif card == "takeout":
        for flipped in rng.sample(single, min(len(single), 2)):
            cards[cards.index(flipped)] = "flipped"
    elif card in NIGIRI and "wasabi" in cards:
        cards[cards.index("wasabi")] = f"{card}-on-wasabi"
    else:
        cards.append(card)


def _claim_uramaki(played):
    icons = {player: amount(hand.cards, "uramaki") for player, hand in played.hands.items()}
    for level in sorted({n for n in icons.values() if n >= 10}, reverse=True):
        claimers = [played.hands[player] for player in icons if icons[player] == level]
        for hand in claimers if played.prizes_left else ():
            hand.prizes.append(played.prizes_left[0])
            hand.discards.append([card for card in hand.cards if dish_of(card) == "uramaki"])
            hand.cards = [card for card in hand.cards if dish_of(card) != "uramaki"]
        del played.prizes_left[: min(len(claimers), 2)]


def _sushizock(rng):
    hands = {player: Hand() for player in NAMES[: rng.randint(2, 5)]}
    for tile in rng.sample(TILES, len(TILES)):
        hand = rng.choice(list(hands.values()))
        (hand.blue if tile > 0 else hand.red).append(tile)
    return Game("sushizock", list(hands), {}, [Round(hands)])


def _turn_by_turn(rng):
    players, tiles, moves = NAMES[: rng.randint(2, 5)], rng.sample(TILES, len(TILES)), []
    rows = {"blue": [t for t in tiles if t > 0], "red": [t for t in tiles if t < 0]}
    left = {colour: list(row) for colour, row in rows.items()}
    while any(left.values()):
        player, colour = players[len(moves) % len(players)], rng.choice(list(rows))
        victim = rng.choice([other for other in players if other != player])
        height = len(getattr(stacks_after(players, moves)[victim], colour))
        if height and rng.random() < 0.25:
            depth = {"position": rng.randint(1, height)} if rng.random() < 0.5 else {}
            moves.append({"player": player, "steal": colour, "from": victim} | depth)
        elif row := left[colour]:
            value = row.pop(rng.randrange(min(len(row), 5)))
            moves.append({"player": player, "take": colour, "value": value})
    played = Round(stacks_after(players, moves))
    return Game("sushizock", players, {"way": "moves"}, [played], rows, moves)


def stacks_after(players, moves):
    """Give each player's stacks. A steal's position counts from the bottom, or is the top."""
    hands = {player: Hand() for player in players}
    for move in moves:
        colour, tile = move.get("take") or move["steal"], move.get("value")
        if "steal" in move:
            tile = getattr(hands[move["from"]], colour).pop(move.get("position", 0) - 1)
        getattr(hands[move["player"]], colour).append(tile)
    return hands
