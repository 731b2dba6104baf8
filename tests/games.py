"""Short ways to write game documents, and to read their results."""

import pytest

import scoring

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
ROWS = {
    "blue": [3, 1, 6, 2, 5, 4, 1, 6, 2, 3, 5, 4],
    "red": [-1, -2, -4, -1, -3, -2, -1, -1, -2, -3, -1, -2],
}


def hand(cards):
    return cards.split() if isinstance(cards, str) else cards


def game(*rounds, name="sushi-go", **options):
    """Each round is a list of hands, and a hand may be its cards in a string."""
    return {
        "game": name,
        "players": NAMES[: len(rounds[0])],
        "options": options,
        "rounds": [[hand(cards) for cards in hands] for hands in rounds],
    }


def party(*rounds, dishes="", **options):
    """A Party game whose menu has these dishes, filled up with harmless ones."""
    courses = [
        (1, "maki temaki uramaki"),
        (3, "tempura sashimi dumpling eel tofu onigiri edamame miso"),
        (2, "chopsticks wasabi soy tea takeout special-order spoon menu"),
        (1, "icecream pudding fruit"),
    ]
    menu = []
    for picks, course in courses:
        menu += sorted(course.split(), key=lambda dish: dish not in dishes.split())[:picks]
    return game(*rounds, name="sushi-go-party", **{"menu": menu, **options})


def roll(*rounds, **options):
    return game(*rounds, name="sushi-roll", **options)


def stacks(*piles):
    entries = [{"blue": p[0], "red": p[1]} if isinstance(p, tuple) else p for p in piles]
    return {"game": "sushizock", "players": NAMES[: len(piles)], "stacks": entries}


def moves(*played, players=2, **more):
    return {"game": "sushizock", "players": NAMES[:players], "moves": list(played), **more}


def take(seat, value, **more):
    return {"seat": seat, "take": "blue" if value > 0 else "red", "value": value, **more}


def steal(seat, colour, victim, **more):
    return {"seat": seat, "steal": colour, "from": victim, **more}


def all_takes():
    """Ana and Ben empty the rows from the left: Ana 22 − 12 = 10, Ben 20 − 11 = 9."""
    return [take(n % 2 + 1, value) for n, value in enumerate(ROWS["blue"] + ROWS["red"])]


def totals(document):
    return [player.total for player in scoring.score(document).players]


def places(document):
    return [player.place for player in scoring.score(document).players]


def points(document, dish):
    players = scoring.score(document).players
    return [sum(line.points for line in p.lines if line.dish == dish) for p in players]


def whys(document, dish, seat=1):
    return [x.why for x in scoring.score(document).players[seat - 1].lines if x.dish == dish]


def warnings(document, code):
    return [w.message for w in scoring.score(document).warnings if w.code == code]


def refusal(*arguments, of=scoring.score, **named):
    with pytest.raises(scoring.InvalidGame) as caught:
        of(*arguments, **named)
    return str(caught.value)


def counting(document):
    """As a page leaves it: a card game has `counted` from its first write."""
    empty = {"counted": [None] * len(document["players"])}
    return empty | document if "rounds" in document else document
