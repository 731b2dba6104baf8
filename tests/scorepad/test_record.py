from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad.play.parts import entry_part
from scorepad.play.record import Record, new_key
from scorepad.play.ways import way_of
from scoring import InvalidGame
from tests.games import game

CARDS = st.sampled_from(["egg", "wasabi", "Maki 2", "pudding", "tofu"])
COUNTS = st.dictionaries(CARDS, st.sampled_from([0, 1, "2", -1]))
ENTRIES = (
    st.none() | st.lists(CARDS) | st.fixed_dictionaries({"cards": COUNTS, "done": st.booleans()})
)
STARTS = [
    game([None, None]),
    game(["egg", None]),
    game(["egg", "squid"], [None, None]),
    game([None, None], ["egg", "maki1"], ["egg", None]),
]


@given(st.sampled_from(STARTS), st.integers(1, 3), st.integers(1, 2), ENTRIES)
def test_the_short_way_for_a_tap_ends_where_the_long_one_does(start, number, player, entry):
    record, tap = Record.start(start), {entry_part(number, player): entry}
    try:
        long = record.with_parts(tap | {"seats": record.seat_ids})
    except InvalidGame as refusal:
        with pytest.raises(InvalidGame) as same:
            record.with_parts(tap)
        assert str(same.value) == str(refusal)
    else:
        short = record.with_parts(tap)
        assert (short, short.text, short.parts) == (long, long.text, long.parts)
        assert short.result == long.result


HANDS = st.sampled_from([None, {"out": True}]) | st.fixed_dictionaries(
    {"cards": st.lists(st.sampled_from(["egg", "maki1", "pudding"])), "done": st.booleans()}
)
TAPS = st.builds(
    lambda number, player, hand: {entry_part(number, player): hand},
    st.integers(1, 2),
    st.integers(1, 3),
    HANDS,
)


@given(st.lists(TAPS | st.sampled_from([{"ended": True}, {"ended": None}]), min_size=8))
def test_a_view_that_is_partly_remembered_is_the_one_that_would_be_made_anew(changes):
    record = Record.start(game([None] * 3, rounds=2))
    for change in changes:
        with suppress(InvalidGame):
            record = record.with_parts(change)
        anew = replace(record, key=new_key())
        assert way_of(record).view(False) == way_of(anew).view(False)
