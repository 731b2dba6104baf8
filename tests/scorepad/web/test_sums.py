"""A table that adds up in its head."""

import pytest

from tests.games import game, party, roll
from tests.visitor import words


def type_totals(visitor, key, number, *totals, **more):
    typed = {f"total{seat}": total for seat, total in enumerate(totals, 1)}
    return visitor.submit(f"/g/{key}/round/{number}/totals", **typed, **more)


def summed(visitor, document, rounds=3):
    key = visitor.create(document)
    for number in range(1, rounds + 1):
        type_totals(visitor, key, number, *[10] * len(document["players"]))
    return key


def test_a_round_is_one_change_that_acts_once_and_can_be_undone(visitor):
    key = visitor.create(game([None] * 3))
    for _ in range(2):
        assert "Round 1: Ana 12, Ben −3, Cy 0." in words(
            type_totals(visitor, key, 1, 12, "−3", 0, base=1)
        )
    assert (visitor.totals(key), visitor.game(key)["version"]) == ([12, -3, 0], 2)
    visitor.submit(f"/g/{key}/changes/2/undo")
    assert visitor.totals(key) == [0, 0, 0]


def test_cards_are_neither_wiped_nor_counted_twice(visitor):
    begun = {"cards": {"squid": 1, "maki2": 1, "pudding": 1}, "done": False}
    key = visitor.create(game([begun, "egg", None]))
    assert "with their cards" in visitor.read(f"/g/{key}/round/1/totals")
    assert "until everyone is in" in words(type_totals(visitor, key, 1, 20))
    type_totals(visitor, key, 1, 20, "", 7)
    assert visitor.totals(key) == [20, 1, 7]
    assert "1 pudding: kept for the end" in visitor.read(f"/g/{key}/why/1")


def test_cards_entered_meanwhile_hold_the_totals_back(visitor):
    key = visitor.create(game([None, None]))
    visitor.put_hand(key, 1, 2, ["squid"])
    assert type_totals(visitor, key, 1, 10, 11, base=1).status_code == 409
    assert visitor.totals(key) == [0, 3]


@pytest.mark.parametrize("totals", [("", ""), ("x", 1), ("−", 1), (10**6, 1), (1, 1, 1)])
def test_bad_totals_change_nothing(visitor, totals):
    key = visitor.create(game([None, None]))
    assert type_totals(visitor, key, 1, *totals).status_code == 422
    assert visitor.game(key)["version"] == 1


@pytest.mark.parametrize(
    ("document", "counts", "totals"),
    [
        (game([None] * 3), {"pudding1": 3, "pudding2": 1}, [36, 30, 24]),
        (game([None] * 3), {}, [30, 30, 30]),
        (party([None] * 2, dishes="icecream"), {"icecream2": 4}, [30, 42]),
        # Four melons are 6, and each fruit that is missing costs 2.
        (party([None] * 2, dishes="fruit"), {"fruit-ww1": 2}, [32, 24]),
        (roll([None] * 3), {"pudding11": 8, "pudding12": 7, "tokens3": 5}, [36, 30, 26]),
    ],
)
def test_desserts_are_asked_for_once_before_a_winner_is_named(visitor, document, counts, totals):
    key = summed(visitor, document)
    assert " win" not in visitor.read(f"/g/{key}")
    assert f"/g/{key}/desserts" in visitor.get(f"/g/{key}").text
    assert " win" in words(visitor.submit(f"/g/{key}/desserts", **counts))
    assert visitor.totals(key) == totals
    assert visitor.game(key)["result"]["warnings"] == []
    assert visitor.submit(f"/g/{key}/desserts", **counts).status_code == 409
    type_totals(visitor, key, 3, *[10] * len(totals))
    assert " win" in visitor.read(f"/g/{key}/desserts")
    assert visitor.totals(key) == totals


def test_desserts_that_were_entered_are_not_asked_for(visitor):
    key = summed(visitor, game([{"cards": ["pudding"], "done": False}, None]))
    assert "Ana wins" in visitor.read(f"/g/{key}")


def test_an_early_finish_asks_too_and_playing_on_takes_the_answer_back(visitor):
    key = summed(visitor, game([None, None]), rounds=1)
    assert "Puddings: how many does each player have?" in visitor.read(f"/g/{key}/finish")
    assert "1st Ben 16" in visitor.read(f"/g/{key}/finish?asked=1&pudding2=2")
    assert "Ben wins" in words(visitor.submit(f"/g/{key}/finish", asked=1, pudding2=2))
    assert "has 2" not in words(visitor.submit(f"/g/{key}/play-on"))
