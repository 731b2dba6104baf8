"""Schema 0003 told from a game's version whether it waited for its desserts."""

import pytest
import sqlalchemy as sa

from tests.games import game, party, roll
from tests.stored.release import as_schema_0003

pytestmark = pytest.mark.on_both
SUMS = [{"points": 9}, {"points": 7}]
ANSWERED = [{"points": 9, "cards": {"pudding": 0}}, {"points": 7, "cards": {"pudding": 0}}]
FINAL = {"game": "sushi-go", "players": ["Ana", "Ben"], "totals": [9, 7], "note": "On points"}


def with_last(hand):
    return SUMS, SUMS, [hand, {"points": 7}]


@pytest.mark.parametrize(
    ("document", "version", "waits"),
    [
        (game(SUMS, SUMS, SUMS), 4, True),
        (roll(SUMS, SUMS, SUMS), 4, True),
        (game(SUMS, SUMS, SUMS), 1, False),  # imported whole
        (game(SUMS, SUMS, ANSWERED), 5, False),
        (game(*[["squid", "egg"]] * 3), 7, False),
        (game(*[[{"Points": 9}, {"POINTS": 7}]] * 3), 4, True),
        (game(*with_last({"points": 9, "Cards": ["Puddings"]})), 4, False),
        (game(SUMS, SUMS, ANSWERED, rounds=2), 4, True),  # the answer is in no scored round
        (game(SUMS, SUMS, SUMS) | {"ended": True}, 4, False),
        (party(SUMS, SUMS, SUMS), 4, True),
        (party(*with_last({"points": 9, "cards": {"Green Tea Ice Cream": 1}})), 4, False),
        (party(*with_last({"points": 9, "cards": {"fruit-wo": 0}}), dishes="fruit"), 4, False),
        (roll(*with_last({"points": 9, "cards": ["pudding2"], "tokens": 0})), 4, False),
        (FINAL, 2, False),
    ],
)
def test_a_game_goes_on_waiting_or_stays_finished(make_app, document, version, waits):
    old = make_app()
    key = old.test_client().create(document)
    before = old.test_client().totals(key)
    with old.extensions["store"].database.writing() as connection:
        connection.execute(sa.text(f"UPDATE games SET version = {version}"))
    as_schema_0003(old.extensions["store"])
    old.extensions["store"].close()

    visitor = make_app().test_client()
    assert visitor.game(key)["result"]["finished"] is not waits
    assert ("The end waits for the counts of Ana and Ben" in visitor.read(f"/g/{key}")) is waits
    assert visitor.totals(key) == before
    assert visitor.game(key)["document"].get("rounds") == document.get("rounds")
