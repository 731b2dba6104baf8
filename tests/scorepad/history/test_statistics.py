"""The statistics against small histories worked out from the rules, and against a plain recount."""

from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scoring
from scorepad.history.statistics import Against, Mean, against
from scorepad.play.record import new_key
from scorepad.store.schema import showings, tables
from tests.games import game, party, stacks

OUT = {"out": True}
QUIET = ["", ""]


@pytest.fixture
def history(app, visitor):
    """Send games to a new table, and give that table's figures by name."""

    def send(*documents, kind="sushi-go"):
        app.extensions["store"].tables.start(send.key or new(), "", "here")
        answer = visitor.post(f"/api/v1/tables/{send.key}/games", json={"games": documents})
        assert answer.status_code == 200, answer.json
        players = visitor.get(f"/api/v1/tables/{send.key}/statistics?game={kind}").json["players"]
        return {player.pop("name"): player for player in players}

    def new():
        send.key = new_key()
        return send.key

    send.key, send.new = None, new
    return send


def named(document, *names):
    return document | {"players": names}


def figures(player):
    return player["plays"], player["wins"], player["average"], player["best"]


@pytest.mark.on_both
def test_careers(history):
    players = history(
        # Ana 9 + 6 + 0, and 6 for pudding: 21. Ben 5 + 0 + 10: 15.
        named(
            game(["wasabi squid", "tempura " * 2], ["maki1", ""], ["pudding", "sashimi " * 3]),
            "ana",
            "Ben",
        ),
        # Ana 1, Ben 3, and Player 3 wins with 6.
        named(game(["egg", "squid", "maki1"], [""] * 3, [""] * 3), "Ana ", "Ben", ""),
        # Ended early, level on 30.
        game([{"points": 30}, {"points": 30}], rounds=1),
        # Ben 2, Cy 0, and the dummy wins with 3.
        named(game(["salmon", "", "squid"], [""] * 3, [""] * 3, dummy=True), "Ben", "Cy", "Dummy"),
    )
    assert {name: figures(player) for name, player in players.items()} == {
        "Ana": (3, 2, (21 + 1) / 2, 21),
        "Ben": (4, 1, (15 + 3 + 2) / 3, 15),
        "Cy": (1, 0, 0, 0),
    }
    assert players["Ana"]["dishes"]["nigiri"] == (9 + 1) / 2


def test_a_missing_entry_sets_no_average(history):
    ended = {"ended": True}
    ben = history(
        stacks(([], [1]), ([6, 6], [-1, -1])), stacks(([], [1]), None) | ended, kind="sushizock"
    )["Ben"]
    assert figures(ben) == (2, 1, 10, 10)
    players = history(game(["egg", "squid"], QUIET, ["egg", None]) | ended)
    assert (figures(players["Ana"]), figures(players["Ben"])) == ((1, 0, 2, 2), (1, 1, None, None))
    assert players["Ana"]["dishes"] == {}


def test_own_sums_count_for_the_average_and_not_for_the_dishes(history):
    by_cards = game(["maki1", "squid"], QUIET, QUIET)
    ben = history(by_cards, game([{"points": 9}, "maki1 egg"], QUIET, QUIET))["Ben"]
    assert (ben["average"], sum(ben["dishes"].values())) == ((3 + 7) / 2, 3)


def test_a_dish_that_was_not_on_the_menu_counts_as_0_so_that_a_column_adds_up(history):
    ana = history(
        party(["eel eel", ""], QUIET, QUIET, dishes="eel"),
        party(["egg", ""], QUIET, QUIET),
        kind="sushi-go-party",
    )["Ana"]
    assert (ana["dishes"]["eel"], sum(ana["dishes"].values()), ana["average"]) == (3.5, 4, 4)
    assert "tofu" not in ana["dishes"]


def test_a_space_inside_a_name_matters(history):
    played = game(QUIET, rounds=1)
    players = history(named(played, "Dan A", "Dan B"), named(played, "Dana", " dan  a"))
    assert {name: player["plays"] for name, player in players.items()} == {
        "dan a": 2,
        "Dan B": 1,
        "Dana": 1,
    }


def test_the_cache_is_rebuilt_when_the_rules_are_others(app, history):
    right = history(game(["egg", "squid"], QUIET, QUIET))
    with app.extensions["store"].database.writing() as connection:
        connection.execute(showings.update(), {"score": 99})
        connection.execute(tables.update(), {"figured": "older rules"})
    assert history() == right and right["Ben"]["best"] == 3


@pytest.mark.parametrize(
    ("total", "games", "shown"),
    [(161, 4, "40.3"), (155, 4, "38.8"), (-1, 4, "-0.3"), (-1, 40, "0.0")],
)
def test_halves_are_rounded_away_from_zero(total, games, shown):
    assert str(Mean(total, games).rounded()) == shown


def test_a_record_against_each_opponent():
    lineups = [
        ([("ana", 1), ("ben", 2), ("cy", 1)], 3),
        ([("ana", 2), ("ben", 1)], 1),
        ([("ben", 1), ("cy", 2)], 5),
    ]
    assert against(lineups, "ana") == {"ben": Against(3, 1, 0), "cy": Against(0, 0, 3)}


CARDS = st.lists(
    st.sampled_from(["egg", "squid", "maki1", "maki2", "tempura", "pudding"]), max_size=3
)
HANDS = st.one_of(
    *[CARDS] * 5,
    st.sampled_from([None, OUT, {"points": 0}]),
    st.fixed_dictionaries(
        {"cards": CARDS}, optional={"points": st.integers(-3, 9), "done": st.booleans()}
    ),
)


@st.composite
def documents(draw):
    names = draw(
        st.lists(
            st.sampled_from(["Ana", "Ben", "Cy", "Dan A", "Dana", "Player 5"]),
            min_size=2,
            max_size=4,
            unique=True,
        )
    )
    hands = draw(st.sampled_from([CARDS, HANDS]))
    rounds = [[draw(hands) for _ in names] for _ in range(3)]
    document = game(*rounds, rounds=draw(st.sampled_from([3, 3, 3, 2])))
    return document | {"players": names, "ended": draw(st.booleans())}


def recount(stored):
    """Straight from the rules for History, with no cache and none of its code."""

    def is_in(hand):
        return isinstance(hand, list) or (hand not in (None, OUT) and hand.get("done", True))

    found = defaultdict(lambda: {"plays": 0, "wins": 0, "totals": [], "by_cards": []})
    for document in stored:
        result, rounds = scoring.score(document), document["rounds"]
        is_full = len(rounds) == document["options"]["rounds"] == 3
        by_cards = all(
            h == OUT or (is_in(h) and "points" not in h) for hands in rounds for h in hands
        )
        for seat, player in enumerate(result.players if result.finished else ()):
            own = found[player.name]
            own["plays"] += 1
            own["wins"] += player.place == 1
            if is_full and all(is_in(hands[seat]) for hands in rounds):
                own["totals"].append(player.total)
                own["by_cards"] += [player] * by_cards

    def mean(values):
        return float(Fraction(sum(values), len(values))) if values else None

    def points(player, dish):
        return sum(line.points for line in player.lines if line.dish == dish)

    dishes = ("maki", "tempura", "sashimi", "nigiri", "dumpling", "pudding")
    return {
        name: {
            "plays": own["plays"],
            "wins": own["wins"],
            "average": mean(own["totals"]),
            "best": max(own["totals"], default=None),
            "dishes": {
                d: mean([points(p, d) for p in own["by_cards"]]) for d in dishes if own["by_cards"]
            },
        }
        for name, own in found.items()
        if name != "Player 5"
    }


@pytest.mark.on_both
def test_the_statistics_are_a_plain_recount(app, visitor, history):
    store = app.extensions["store"]

    @given(st.lists(documents(), min_size=1, max_size=6), st.data())
    @settings(max_examples=40)
    def check(played, data):
        history.new()
        history(*played)
        for record in list(store.tables.all_games(store.tables.get(history.key))):
            change = data.draw(st.sampled_from(["none", "correct", "correct", "delete"]))
            if change == "correct":
                visitor.put_hand(record.key, data.draw(st.integers(1, 3)), 1, data.draw(HANDS))
            elif change == "delete":
                visitor.submit(f"/g/{record.key}/delete")
        assert history() == recount(visitor.get(f"/t/{history.key}/export.json").json["games"])

    check()
