import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad.play.parts import entry_part
from scorepad.play.record import Record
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
