"""Reading: what people type is understood, and what cannot be is named."""

import copy
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scoring
from scoring.document import read_time, tidy
from scoring.players import is_placeholder
from tests.games import ROWS, game, moves, party, refusal, roll, stacks, steal, take, totals

PLAIN = {"game": "sushi-go", "players": ["Ana", "Ben"]}


def test_only_game_and_players_are_required():
    assert totals(PLAIN) == totals(PLAIN | {"game": "sushizock", "rounds": []}) == [0, 0]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Sushi Go!", "sushi-go"),
        ("\ufeffSUSHI_ROLL", "sushi-roll"),
        ("Sushizock im Gockelwok", "sushizock"),
        ("Sushi Bar", "sushizock"),
    ],
)
def test_titles(typed, name):
    assert tidy(PLAIN | {"game": typed})["game"] == name


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        (["Maki 2"], 6),
        (["maki rolls 2"], 6),
        (["Salmon Nigiri"], 2),
        (["Wasabi", " SQUID "], 9),
        (["Egg Nigiri on Wasabi"], 3),
        (["dumplings", "Dumpling", "chopstick"], 3),
        ({"Cards": {"Tempura": 1, "tempura": 1.0, "egg": 0}}, 5),
        ({"cards": None, "points": 4, "out": False}, 4),
    ],
)
def test_obvious_spellings_read_the_same(cards, total):
    assert totals(game([cards, ""])) == [total, 0]


def test_tidy_keeps_labels_and_hands_as_entered():
    labels = {"uid": "x" * 100, "played_at": "2026-03-14T19:30:00Z"}
    typed = {"Game": "Sushi Go!", "PLAYERS": [" Ana  Li\ufeff", ""], "rounds": [(["Egg"], None)]}
    assert tidy(typed | labels | {"options": {"Rounds": 2.0, "pass": "LEFT", "dummy": False}}) == {
        "format": 1,
        "game": "sushi-go",
        "players": ["Ana Li", "Player 2"],
        "options": {"rounds": 2, "pass": "left", "dummy": False},
        "rounds": [[["Egg"], None]],
        **labels,
    }
    assert tidy(PLAIN | {"uid": "1"})["rounds"] == []


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "李雷", "👩‍👧", "x" * 40, "=1+1"])
def test_names_stay_text(name):
    assert scoring.score(PLAIN | {"players": [name, "Ben"]}).players[0].name == name


def test_placeholder_names():
    assert [is_placeholder(n) for n in ("Player 2", "player12", "Player", "Player 2b")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "typed", ["2026-03-14T19:30:00Z", "2026-03-14 19:30", "2026-03-14T21:30:00+02:00"]
)
def test_times_are_utc(typed):
    assert read_time(typed).isoformat() == datetime(2026, 3, 14, 19, 30, tzinfo=UTC).isoformat()


TELL_APART = " Add a letter to tell them apart."
BAD_UID = "The uid must be text of 1 to 100 characters."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": None}, 'The game needs a "game" entry.'),
        ({"players": None}, 'The game needs a "players" entry.'),
        (
            {"game": "chess"},
            'The game must be sushi-go, sushizock, sushi-go-party or sushi-roll, not "chess".',
        ),
        ({"Game": "sushi-go"}, 'The game has "game" twice.'),
        ({"format": 2}, "Format 2 needs a newer Sushi Score. This one reads 1."),
        ({"format": 0}, "The format must be a whole number from 1 to 999, not 0."),
        ({"players": list("ABCDEF")}, "Sushi Go! is for 2 to 5 players, not 6."),
        ({"players": ["Ana"]}, "Sushi Go! is for 2 to 5 players, not 1."),
        ({"players": "Ana"}, 'The players must be a list, not "Ana".'),
        ({"players": ["Ana", ["Ben"]]}, "The name of player 2 must be text, not a list."),
        ({"players": ["Ana", None]}, "The name of player 2 must be text, not null."),
        (
            {"players": ["Ana", "x" * 10_000]},
            "The name of player 2 may have 40 characters at most, not 10000.",
        ),
        ({"players": ["\0", "B"]}, "The name of player 1 holds a character that is not text."),
        ({"players": ["\ud83d", "B"]}, "The name of player 1 holds a character that is not text."),
        (
            {"players": ["Jo Ann", "jo  ann "]},
            f'Players 1 and 2 are both called "jo ann".{TELL_APART}',
        ),
        ({"players": ["Zoe\u0308", "Zoë"]}, f'Players 1 and 2 are both called "Zoë".{TELL_APART}'),
        ({"uid": 7}, BAD_UID),
        ({"uid": ""}, BAD_UID),
        ({"uid": "\n"}, BAD_UID),
        ({"uid": "x" * 101}, BAD_UID),
        (
            {"played_at": "Tuesday"},
            'played_at must be a time such as "2026-03-14T19:30:00Z", not "Tuesday".',
        ),
        ({"stacks": [None, None]}, 'Sushi Go! has no "stacks".'),
        ({"game": "sushizock", "rounds": [[]]}, 'Sushizock has no "rounds".'),
        ({"options": []}, "The options must be an object, not a list."),
        (
            {"options": {"round": 1}},
            'The options has an unknown key "round".'
            " It may have rounds, pass, dummy, soy and menu.",
        ),
        (
            {"options": {"rounds": 4}},
            "The option rounds must be a whole number from 1 to 3, not 4.",
        ),
        (
            {"options": {"rounds": 0}},
            "The option rounds must be a whole number from 1 to 3, not 0.",
        ),
        ({"options": {"pass": False}}, "The option pass must be left or alternate, not false."),
        ({"options": {"dummy": 1}}, "The option dummy must be true or false, not 1."),
        ({"options": {"dummy": True}}, "The dummy is the third of three players, but there are 2."),
        ({"game": "sushi-roll", "options": {"dummy": True}}, "Sushi Roll has no dummy."),
        ({"options": {"menu": "sushi-go"}}, "Sushi Go! has no menu."),
        ({"rounds": {}}, "The rounds must be a list, not an object."),
        ({"rounds": [[[], []]] * 4}, "The rounds may hold 3 at most, not 4."),
        ({"rounds": [{1}]}, "Round 1 must be a list, not that."),
        (
            {"rounds": [[[], []], [[]]]},
            "Round 2 must have one entry for each of the 2 players, not 1."
            " Write null for one that is not entered yet.",
        ),
    ],
)
def test_a_bad_document_names_the_place_and_the_cause(change, message):
    assert refusal(PLAIN | change) == message


COUNT = "the count of egg must be a whole number from 0 to 100, not"
SITS_OUT = "a player who sits out can have nothing else in that hand."


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (["pizza"], 'unknown card "pizza".'),
        (["SASHIMEE"], 'unknown card "SASHIMEE". Did you mean "sashimi"?'),
        (["x\n" + "y" * 28], f'unknown card "x?{"y" * 28}".'),
        (["y" * 31], f'unknown card "{"y" * 30}…".'),
        (["maki"], '"maki" is not a card to enter. Write maki1, maki2 or maki3.'),
        (["Nigiri"], '"Nigiri" is not a card to enter. Write egg, salmon or squid.'),
        ([3], "a card must be a name, not 3."),
        (["egg"] * 101, "the cards may hold 100 at most, not 101."),
        ({"cards": {"egg-on-wasabi": 50, "egg": 1}}, "the cards may hold 100 at most, not 101."),
        ({"cards": {"pizza": 1}}, 'unknown card "pizza".'),
        ({"cards": {"egg": -1}}, f"{COUNT} -1."),
        ({"cards": {"egg": True}}, f"{COUNT} true."),
        ({"cards": {"egg": 1.5}}, f"{COUNT} 1.5."),
        ({"cards": {"egg": "2.5"}}, f'{COUNT} "2.5".'),
        ({"cards": {"egg": 10**30}}, f"{COUNT} a huge number."),
        ({"cards": "egg"}, 'the cards must be a list, not "egg".'),
        ({"done": "yes"}, 'done must be true or false, not "yes".'),
        ({"out": 1}, "out must be true or false, not 1."),
        ({"points": 1000}, "points must be a whole number from -999 to 999, not 1000."),
        ({"tokens": -1}, "tokens must be a whole number from 0 to 999, not -1."),
        ({"tokens": 2}, "Sushi Go! has no tokens."),
        ({"prizes": [8]}, "prizes are for uramaki, which is not on the menu."),
        ({"prizes": 8}, "the prizes must be a list, not 8."),
        ({"out": True, "cards": ["egg"]}, SITS_OUT),
        ({"out": True, "points": 3}, SITS_OUT),
        ({"out": True, "done": False}, SITS_OUT),
        (7, "a hand must be a list of cards, an object or null, not 7."),
        (
            {"egg": 2},
            'the hand has an unknown key "egg". It may have cards, done, points, total, prizes,'
            " colours, tokens and out.",
        ),
    ],
)
def test_a_bad_hand_names_the_round_and_the_player(cards, message):
    assert refusal(game(["", ""], ["", cards])) == f"Round 2, Ben: {message}"


def test_a_hand_may_hold_a_hundred_cards():
    assert totals(game([["egg"] * 100, {"cards": {"egg": 100}}])) == [100, 100]


def test_prizes_and_tokens_are_checked_too():
    assert refusal(party([{"prizes": [7]}, ""], dishes="uramaki")) == (
        "Round 1, Ana: a prize must be 8, 5 or 2, not 7."
    )
    assert refusal(party([{"prizes": [8], "out": True}, ""], dishes="uramaki")).endswith(SITS_OUT)
    assert refusal(roll([{"tokens": 1, "out": True}, ""])).endswith(SITS_OUT)


def test_scoring_needs_only_the_standard_library():
    code = "import scoring; print(issubclass(scoring.InvalidGame, ValueError))"
    checkout = next(folder for folder in Path(__file__).parents if (folder / "app.py").exists())
    ran = subprocess.run([sys.executable, "-S", "-c", code], cwd=checkout, capture_output=True)
    assert ran.stdout.strip() == b"True"


WORDS = "cards done points prizes tokens out egg menu blue red take steal from position value seat"
words = st.sampled_from(WORDS.split()) | st.text(st.characters(), max_size=5)
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 13) | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)
SOUND = [
    game(["wasabi egg", {"cards": {"maki1": 1}, "done": True, "points": 3}], rounds=1, dummy=False)
    | {"format": 1, "uid": "a", "played_at": "2026-01-01"},
    party([{"prizes": [8]}, "soy", "fruit-ww"], dishes="uramaki soy fruit", rounds=1),
    roll([{"tokens": 2}, {"out": True}], rounds=1),
    stacks(([1, 2], [-1]), {"points": 2, "done": False}),
    moves(take(1, 3, position=1), steal(2, "blue", 1, position=1), rows=ROWS),
]


def slots(value):
    """Every place in a document that holds something."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@st.composite
def damaged(draw):
    document = copy.deepcopy(draw(st.sampled_from(SOUND)))
    holder, key = draw(st.sampled_from(list(slots(document))))
    holder[key] = draw(anything)
    return document


@settings(max_examples=1500)
@given(damaged() | anything)
def test_anything_at_all_gives_a_result_or_invalid_game(document):
    try:
        result = scoring.score(document)
    except scoring.InvalidGame as error:
        assert len(str(error).encode().splitlines()) == 1
    else:
        assert scoring.score(tidy(document)) == result


@pytest.mark.parametrize("between", ["\ud800", "\n", "é"])
def test_only_plain_text_stands_between_date_and_time(between):
    document = game(["", ""]) | {"played_at": f"2026-03-14{between}19:30:00"}
    assert refusal(document).startswith("played_at must be a time")


def test_tidy_adds_no_rows_to_moves():
    assert tidy(moves(take(1, 5))) == {"format": 1} | moves(take(1, 5))
