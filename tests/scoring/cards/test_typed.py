"""Hands that are typed as totals, and what is counted at the end."""

import pytest

import scoring
from tests.games import game, party, places, refusal, roll, stacks, totals, warnings, whys

NONE = {"cards": {}}


def typed(total, **beside):
    return {"total": total} | beside


def counted(document, *counts):
    return document | {"counted": list(counts)}


def puddings(count):
    return {"cards": {"pudding": count}}


def is_finished(document):
    return scoring.score(document).finished


def test_a_total_is_all_that_a_hand_scored():
    document = game([typed(12, cards=["maki3", "squid", "pudding"]), "maki2"])
    assert totals(document) == [12, 3]
    [line] = scoring.score(document).players[0].lines
    assert (line.round, line.dish, line.points) == (1, "points", 12)


def test_a_total_is_all_that_the_stacks_scored():
    document = stacks({"total": -2, "blue": [6], "red": [1]}, ([3], [1]))
    assert (totals(document), is_finished(document)) == ([-2, 2], True)


@pytest.mark.parametrize(
    ("dishes", "tapped", "beside", "points"),
    [
        ("maki", "maki2", {"cards": {"maki3": 1}}, 3),
        ("maki", "maki2", NONE, 6),
        ("temaki", "egg", {"cards": {"temaki": 1}}, 1 - 4),
        ("uramaki", "uramaki3", {"cards": {}, "prizes": [8]}, 5),
        ("uramaki", "uramaki3", {"cards": {"uramaki4": 1}}, 0),
        ("edamame", "edamame edamame", {"cards": {"edamame": 1}}, 2),
        ("soy", "soy egg", {"colours": 3}, 0 + 1),
        ("soy", "soy egg", {"colours": 2}, 4 + 1),
    ],
)
def test_a_tapped_hand_waits_for_what_it_is_compared_with(dishes, tapped, beside, points):
    def played(**said):
        hands = [tapped, typed(9, **said), typed(0, cards={}, colours=0)]
        if dishes == "temaki":
            hands[2]["cards"] = {"temaki": 2}
        return counted(party(hands, dishes=dishes, rounds=1), None, NONE, NONE)

    assert not is_finished(played())
    assert not is_finished(played() | {"ended": True})
    assert is_finished(played(**beside))
    assert totals(played(**beside)) == [points, 9, 0]


def test_the_promos_soy_is_split_with_a_typed_hand_that_has_some():
    def played(**said):
        return counted(game(["soy egg", typed(5, **said)], soy=True, rounds=1), None, NONE)

    assert not is_finished(played(colours=2)) and not is_finished(played(cards=["soy"]))
    assert totals(played(colours=2, cards=["soy"])) == [1 + 2, 5]


@pytest.mark.parametrize("other", [typed(3), "squid", {"points": 3}])
def test_nothing_is_compared_where_nothing_depends_on_it(other):
    document = counted(game([typed(5), other], rounds=1), NONE, NONE)
    assert (is_finished(document), totals(document)) == (True, [5, 3])


def test_a_typed_round_of_temaki_asks_nothing():
    document = party([typed(5), typed(3), {"points": 1}], dishes="temaki", rounds=1)
    assert is_finished(document := counted(document, NONE, NONE, NONE))
    assert totals(document) == [5, 3, 1]


def test_a_count_takes_the_place_of_the_desserts_in_the_hands():
    document = game(["pudding pudding", "pudding", []], ["egg", typed(1), "egg"], rounds=2)
    assert not is_finished(document) and not is_finished(document | {"ended": True})
    assert not is_finished(counted(document, puddings(2), None, NONE))
    assert totals(counted(document, None, puddings(3), None)) == [1, 1 + 6, 1 - 6]
    assert totals(counted(document, NONE, puddings(3), None)) == [1 - 3, 1 + 6, 1 - 3]


def test_a_total_in_a_round_that_does_not_count_asks_nothing():
    assert is_finished(game(["egg", "squid"], [typed(4), None], rounds=1))


def test_the_dummy_and_a_leaver_are_waited_for():
    assert not is_finished(game(["egg", "egg", typed(0)], dummy=True, rounds=1))
    left = game(["egg", "squid", typed(3)], [[], [], {"out": True}], rounds=2)
    assert not is_finished(left)
    left = counted(left, None, None, puddings(1))
    assert (totals(left), places(left)) == ([1, 3, 3], [3, 2, 1])


def test_points_and_tokens_are_waited_for_only_beside_counted():
    summed, rolled = game([{"points": 4}, "egg"], rounds=1), roll(["egg", "squid"], rounds=1)
    assert is_finished(summed) and not is_finished(counted(summed, None, None))
    assert is_finished(counted(summed, NONE, None))
    assert is_finished(rolled) and not is_finished(counted(rolled, {"tokens": 0}, NONE))


def test_tokens_stand_in_the_count_or_the_last_hand_and_a_leaver_has_none():
    hands = [{"cards": ["pudding2"], "tokens": 5}, {"tokens": 0}, {"tokens": 9}, {"out": True}]
    document = counted(roll(hands, rounds=1), NONE, None, {"tokens": 2}, None)
    assert (is_finished(document), totals(document)) == (True, [2, 0, 1, 0])


def test_a_count_breaks_a_tie():
    document = counted(game([typed(10), typed(16)], rounds=1), puddings(2), puddings(1))
    assert (totals(document), places(document)) == ([16, 16], [1, 2])
    assert "2 puddings" in whys(document, "pudding")[0]


def test_only_what_was_counted_or_tapped_is_checked_against_the_box():
    beside = typed(9, cards={"maki3": 9})
    document = game([beside, "pudding"], rounds=1)
    assert warnings(counted(document, puddings(9), None), "deck-count") == []
    assert warnings(counted(document, puddings(10), None), "deck-count") == [
        "Pudding: the game has 11, but the box holds 10."
    ]
    assert warnings(game([beside, typed(0)]), "hand-size") == []


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (game([typed(1, points=2), None]), 'Round 1, Ana: write "points" or "total", not both.'),
        (stacks({"total": 1, "points": 1}, None), '"points" or "total", not both.'),
        (game([typed(1000), None]), "total must be a whole number from -999 to 999"),
        (game([typed(0, out=True), None]), "a player who sits out can have nothing else"),
        (game([{"colours": 3}, None]), '"colours" can only stand beside a "total".'),
        (counted(game([None, None]), None), "one entry for each of the 2 players"),
        (counted(game([None, None]), {"cards": ["egg"]}, None), '"egg" is not a dessert.'),
        (counted(game([None, None]), None, {"tokens": 1}), "At the end, Ben: Sushi Go! has no"),
        (counted(game([None, None]), {"total": 1}, None), 'unknown key "total"'),
        (counted(stacks(None, None), None, None), 'Sushizock has no "counted".'),
    ],
)
def test_what_cannot_be_meant_is_refused(document, message):
    assert message in refusal(document)
