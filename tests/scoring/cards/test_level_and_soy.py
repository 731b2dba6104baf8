"""Two players who are level, ties for uramaki, the soy sauce promo, and numbers in quotes."""

import pytest

from scoring.document import score, tidy
from tests.games import game, moves, party, points, refusal, roll, stacks, totals, warnings, whys


@pytest.mark.parametrize(
    ("document", "dish", "expected"),
    [
        (party(["pudding", "pudding"], dishes="pudding", rounds=1), "pudding", [6, 6]),
        (party(["", ""], dishes="pudding", rounds=1), "pudding", [0, 0]),
        (party(["pudding"] * 3, dishes="pudding", rounds=1), "pudding", [0, 0, 0]),
        (party(["temaki", "temaki"], dishes="temaki"), "temaki", [4, 4]),
        (party(["temaki", "temaki", None], dishes="temaki"), "temaki", [0, 0, 0]),
        (party(["temaki", None], dishes="temaki"), "temaki", [0, 0]),
        (roll(["pudding3", "pudding1 pudding2"], rounds=1), "pudding", [6, 6]),
        (game(["pudding", "pudding"], rounds=1), "pudding", [0, 0]),
    ],
)
def test_two_who_are_level_both_get_the_prize_where_ties_are_paid_in_full(document, dish, expected):
    assert points(document, dish) == expected


def test_the_ruling_on_two_with_none_is_named():
    assert whys(roll(["", ""], rounds=1), "pudding") == [
        "0 pudding tokens: neither has any, so nobody scores (our ruling)"
    ]


@pytest.mark.parametrize(
    ("claims", "left", "is_odd"),
    [
        ([8, 8, 8], 2, False),
        ([8, 8, 8, 2], 0, False),
        ([8, 5, 5, 5], 0, False),
        ([8, 8, 8, 5], 0, True),
    ],
)
def test_a_tie_for_uramaki_skips_one_place_however_many_tie(claims, left, is_odd):
    document = party([*({"prizes": [prize]} for prize in claims), "uramaki4"], dishes="uramaki")
    assert points(document, "uramaki") == [*claims, left]
    assert bool(warnings(document, "uramaki-order")) == is_odd


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (["soy soy soy", "egg egg"], [4, 0]),
        (["soy maki1", "soy tempura"], [2, 2]),
        (["soy egg", "soy squid", "soy chopsticks", "tempura dumpling"], [1, 1, 1, 0]),
        (["soy egg", "soy"], [4, 0]),
        (["soy squid-on-wasabi egg", "maki1 pudding chopsticks"], [0, 0]),
    ],
)
def test_the_soy_sauce_promo(hands, expected):
    assert points(game(hands, soy=True), "soy") == expected


def test_the_promos_reasons():
    assert whys(game(["soy soy", "egg"], soy=True), "soy") == [
        "2 soy sauces: 1 colour and nobody has more, so 4, once"
    ]
    assert whys(game(["soy"] * 2, soy=True), "soy") == [
        "1 soy sauce: 1 colour and nobody has more (4 split 2 ways)"
    ]


def test_the_promo_needs_its_option_and_has_four_cards():
    assert '"Soy Sauce" needs the option soy' in refusal(game([["Soy Sauce"], ""], soy=False))
    assert "has no soy sauce promo" in refusal(roll(["", ""], soy=True))
    assert not warnings(game(["soy " * 3, ""], ["soy", ""], soy=True), "deck-count")
    assert warnings(game(["soy " * 3, ""], ["soy", "soy"], soy=True), "deck-count")


def test_a_whole_number_may_stand_in_quotes_and_is_stored_as_a_number():
    hand = {"cards": {"tempura": "2"}, "points": " −3 ", "prizes": ["8"]}
    document = party([hand, ""], dishes="uramaki", rounds="1")
    assert totals(document) == [5 - 3 + 8, 0]
    assert tidy(document)["rounds"][0][0] == {"cards": {"tempura": 2}, "points": -3, "prizes": [8]}
    assert tidy(stacks((["5"], ["-1"]), None))["stacks"][0] == {"blue": [5], "red": [-1]}
    taken = {"seat": "1", "take": "blue", "value": "4", "position": "2"}
    assert tidy(moves(taken))["moves"] == [{"seat": 1, "take": "blue", "value": 4, "position": 2}]


@pytest.mark.parametrize("typed", ["2.5", "two", "", "1_0", "9" * 5000])
def test_other_text_is_no_number(typed):
    assert "must be a whole number" in refusal(game([{"cards": {"egg": typed}}, ""]))


def test_soy_sauce_that_loses_names_whoever_has_most_colours():
    ana, _, _ = score(game(["soy", "egg tempura maki1", "egg"], soy=True)).players
    assert "Ben" in ana.lines[0].why
