import pytest

from tests.games import game, points, totals, whys


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("tempura", [0, 0, 5, 5, 10, 10, 15]),
        ("sashimi", [0, 0, 0, 10, 10, 10, 20]),
        ("dumpling", [0, 1, 3, 6, 10, 15, 15, 15]),
        ("egg", [0, 1, 2, 3]),
        ("salmon", [0, 2, 4, 6]),
        ("squid", [0, 3, 6, 9]),
        ("egg-on-wasabi", [0, 3, 6]),
        ("salmon-on-wasabi", [0, 6, 12]),
        ("squid-on-wasabi", [0, 9, 18]),
        ("wasabi", [0, 0, 0]),
        ("chopsticks", [0, 0, 0]),
        ("pudding", [0, 0, 0]),
    ],
)
def test_points_by_count(card, expected):
    assert [totals(game([[card] * n, ""]))[0] for n in range(len(expected))] == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("wasabi squid", 9),
        ("squid wasabi", 3),
        ("wasabi egg squid", 3 + 3),
        ("wasabi tempura salmon", 6),
        ("wasabi wasabi egg squid salmon", 3 + 9 + 2),
        ("wasabi squid-on-wasabi egg", 9 + 3),
        ({"cards": ["wasabi", "squid"]}, 9),
        ({"cards": {"wasabi": 1, "squid": 1}}, 3),
    ],
)
def test_a_nigiri_goes_on_an_earlier_empty_wasabi(cards, expected):
    assert points(game([cards, ""]), "nigiri") == [expected, 0]


def test_a_wasabi_does_not_carry_into_the_next_round():
    assert totals(game(["wasabi", ""], ["squid", ""])) == [3, 0]


@pytest.mark.parametrize(
    ("cards", "dish", "expected"),
    [
        ("sashimi sashimi", "sashimi", ["2 sashimi: one short of a set"]),
        ("tempura tempura", "tempura", ["2 tempura: 1 set of 2, worth 5"]),
        ("sashimi " * 7, "sashimi", ["7 sashimi: 2 sets of 3, worth 10 each (2 short of another)"]),
        ("dumpling", "dumpling", ["1 dumpling: worth 1; one more would make it 3"]),
        ("dumpling " * 6, "dumpling", ["6 dumplings: 5 or more score 15"]),
        ("salmon salmon", "nigiri", ["2 salmon: worth 2 each"]),
        ("wasabi squid", "nigiri", ["1 squid on wasabi: tripled to 9"]),
        ("wasabi squid", "wasabi", []),
        ("squid wasabi", "wasabi", ["1 empty wasabi: no points without a nigiri on top"]),
        ("chopsticks", "chopsticks", ["1 pair of chopsticks: no points"]),
        ("pudding pudding", "pudding", ["2 puddings: kept for the end"]),
        ("egg", "maki", []),
    ],
)
def test_every_card_has_a_reason(cards, dish, expected):
    assert whys(game([cards, ""]), dish) == expected


@pytest.mark.parametrize(
    ("hands", "seat", "expected"),
    [
        (["maki2", ""], 1, "2 rolls: the most"),
        (["maki2", "maki1"], 2, "1 roll: the second most"),
        (["maki3 maki2"] * 2, 1, "5 rolls: tied for most with Ben (6 split 2 ways)"),
        (["maki2", "maki2", "maki1"], 3, "1 roll: a tie for most cancels second place"),
        (["maki3", "maki2", "maki1"], 3, "1 roll: no prize, since Ana has 3 and Ben has 2"),
        (
            ["maki1"] * 4,
            2,
            "1 roll: tied for most with Ana, Cy and Dee (6 split 4 ways;"
            " the rulebook drops the remainder)",
        ),
    ],
)
def test_maki_reasons(hands, seat, expected):
    assert whys(game(hands), "maki", seat) == [expected]


@pytest.mark.parametrize(
    ("hands", "seat", "expected"),
    [
        (["pudding", "", ""], 1, "1 pudding: the most"),
        (["pudding", "", ""], 2, "0 puddings: tied for fewest with Cy (−6 split 2 ways)"),
        (["pudding pudding", "pudding", ""], 2, "1 pudding: neither most nor fewest"),
        (["", ""], 1, "0 puddings: all have the same, so nobody scores (the rulebook's rule)"),
        (
            ["", "pudding"],
            1,
            "0 puddings: the fewest, but with two players nobody loses points"
            " (the rulebook's rule)",
        ),
    ],
)
def test_pudding_reasons(hands, seat, expected):
    assert whys(game(hands, rounds=1), "pudding", seat)[-1] == expected


def test_the_dummy_is_a_third_player_who_can_win():
    assert totals(game(["", "pudding", "pudding pudding"], rounds=1, dummy=True)) == [-6, 0, 6]
