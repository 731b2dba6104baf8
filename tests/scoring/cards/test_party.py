import pytest

import scoring
from tests.games import party, points, totals, warnings, whys


@pytest.mark.parametrize(
    ("dish", "card", "expected"),
    [
        ("tempura", "tempura", [0, 0, 5, 5, 10]),
        ("sashimi", "sashimi", [0, 0, 0, 10, 10]),
        ("dumpling", "dumpling", [0, 1, 3, 6, 10, 15, 15]),
        ("eel", "eel", [0, -3, 7, 7, 7]),
        ("tofu", "tofu", [0, 2, 6, 0, 0]),
        ("miso", "miso", [0, 3, 6, 9]),
        ("onigiri", "onigiri-square", [0, 1, 2, 3]),
        ("takeout", "flipped", [0, 2, 4, 6]),
        ("wasabi", "salmon-on-wasabi", [0, 6, 12]),
        ("spoon", "spoon", [0, 0]),
        ("chopsticks", "chopsticks", [0, 0]),
        ("tea", "tea", [0, 1, 4, 9]),
        ("soy", "soy", [0, 4, 8]),
        ("icecream", "icecream", [0, 0, 0, 0, 12, 12, 12, 12, 24]),
    ],
)
def test_points_by_count(dish, card, expected):
    games = [party([[card] * n, "", ""], dishes=dish, rounds=1) for n in range(len(expected))]
    assert [totals(document)[0] for document in games] == expected


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [
        ([4, 3, 2, 1, 0], [6, 3, 0, 0, 0]),
        ([4, 3, 2, 1, 0, 0], [6, 4, 2, 0, 0, 0]),
        ([4, 4, 3, 3, 2, 2, 1, 0], [6, 6, 4, 4, 2, 2, 0, 0]),
        ([1, 0, 0, 0, 0, 0], [6, 0, 0, 0, 0, 0]),
    ],
)
def test_maki_has_a_third_prize_from_six_players(rolls, expected):
    assert points(party([["maki1"] * n for n in rolls]), "maki") == expected


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([2, 1, 0], [4, 0, -4]),
        ([2, 2, 1, 1], [4, 4, -4, -4]),
        ([1, 0], [4, 0]),
        ([1, 1, 1], [0, 0, 0]),
        ([0, 0, 0], [0, 0, 0]),
    ],
)
def test_temaki(counts, expected):
    assert points(party([["temaki"] * n for n in counts], dishes="temaki"), "temaki") == expected


def test_a_hand_not_yet_entered_does_not_lose_for_temaki():
    assert totals(party(["temaki", "", None], dishes="temaki")) == [4, -4, 0]


def claims(*prizes, cards=""):
    return {"prizes": list(prizes), "cards": cards.split()}


def uramaki(*hands):
    return party(list(hands), dishes="uramaki")


class TestUramaki:
    @pytest.mark.parametrize(
        ("hands", "expected"),
        [
            (["uramaki3", "uramaki4", ""], [0, 8, 0]),
            (["uramaki4", "uramaki4", "uramaki3"], [8, 8, 0]),
            (["", "", ""], [0, 0, 0]),
            ([claims(8), "uramaki5", "uramaki3"], [8, 5, 0]),
            ([claims(8, cards="uramaki5"), "uramaki3", ""], [13, 0, 0]),
            ([claims(8, 5), "uramaki3", ""], [13, 2, 0]),
            ([claims(8), claims(8), "uramaki3"], [8, 8, 2]),
            ([claims(8), claims(5), claims(5, cards="uramaki3")], [8, 5, 5]),
            ([claims(8), claims(5), claims(2, cards="uramaki5")], [8, 5, 2]),
        ],
    )
    def test_claims_and_the_next_open_place(self, hands, expected):
        assert points(uramaki(*hands), "uramaki") == expected
        assert not scoring.score(uramaki(*hands)).warnings

    def test_reasons(self):
        document = uramaki(claims(8, cards="uramaki3"), "uramaki4", "")
        assert whys(document, "uramaki") == [
            "Reached 10 uramaki and claimed the 8",
            "3 uramaki: not the most left at the end",
        ]
        assert whys(document, "uramaki", 2) == ["4 uramaki: the most left at the end"]
        assert whys(document, "uramaki", 3) == []
        assert whys(uramaki("uramaki3", claims(8, 5, 2)), "uramaki") == [
            "3 uramaki: every prize was already claimed"
        ]

    def test_ten_icons_left_while_a_place_is_open_is_a_warning(self):
        assert warnings(uramaki("uramaki5 uramaki5", "uramaki5 uramaki4"), "uramaki-unclaimed") == [
            "Ana has 10 uramaki in round 1. Reaching 10 claims a prize at once, and those cards"
            " are discarded."
        ]
        assert not warnings(uramaki("uramaki5 uramaki5", claims(8, 5, 2)), "uramaki-unclaimed")

    def test_claims_out_of_order_are_a_warning_once_all_are_entered(self):
        assert warnings(uramaki(claims(5), claims(8), claims(8)), "uramaki-order") == [
            "The uramaki claims in round 1 are 8, 8 and 5. They go 8, 5 and 2, and a tie skips"
            " the next place."
        ]
        assert not warnings(uramaki(claims(5), None), "uramaki-order")
        assert not warnings(uramaki(claims(5, 8), ""), "uramaki-order")
        assert warnings(uramaki(claims(8, 8), ""), "uramaki-order") == [
            "Ana claims the same uramaki prize twice in round 1."
        ]


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ("circle square", 4),
        ("circle square triangle", 9),
        ("circle square triangle rectangle", 16),
        ("circle circle circle square square triangle", 9 + 4 + 1),
    ],
)
def test_onigiri(shapes, expected):
    cards = [f"onigiri-{shape}" for shape in shapes.split()]
    assert totals(party([cards, ""], dishes="onigiri")) == [expected, 0]


@pytest.mark.parametrize(("opponents", "each"), [(0, 0), (1, 1), (3, 3), (4, 4), (5, 4), (7, 4)])
def test_edamame(opponents, each):
    hands = ["edamame edamame"] + ["edamame"] * opponents + [""] * (7 - opponents)
    assert totals(party(hands, dishes="edamame"))[0] == 2 * each


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (["soy egg", "tempura sashimi"], [4, 0]),
        (["soy egg", "soy tempura"], [4, 4]),
        (["soy egg", "tempura sashimi maki1"], [0, 0]),
        (["soy egg", "wasabi squid egg wasabi maki1 maki2"], [4, 0]),
        (["soy icecream", "egg tempura"], [4, 0]),
        (["egg", "soy"], [0, 4]),
    ],
)
def test_soy(hands, expected):
    assert points(party(hands, dishes="soy wasabi"), "soy") == expected


def test_colours_leave_out_flipped_cards_and_earlier_desserts():
    assert points(party(["soy", "egg flipped"], dishes="soy takeout"), "soy") == [4, 0]
    assert points(party(["", "icecream"], ["soy", "egg"], dishes="soy"), "soy") == [4, 0]
    assert points(party(["tea flipped flipped", ""], dishes="tea takeout"), "tea") == [1, 0]
    assert points(party(["icecream " * 3, ""], ["tea", ""], dishes="tea"), "tea") == [1, 0]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("tea wasabi squid egg wasabi", 4),
        ("tea tea maki1 maki3 maki3", 6),
        ("tea icecream icecream", 2),
        ("tea egg tempura tempura", 2),
    ],
)
def test_tea(cards, expected):
    assert points(party(["", cards], dishes="tea wasabi"), "tea") == [0, expected]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("", -6),
        ("wo", 0 + 0 - 2),
        ("ww", 1 - 2 - 2),
        ("oo op", -2 + 3 + 0),
        ("pp pp", -2 - 2 + 6),
        ("ww ww wp", 10 - 2 + 0),
        ("ww ww ww wo", 10 + 0 - 2),
    ],
)
def test_fruit(cards, expected):
    hand = [f"fruit-{card}" for card in cards.split()]
    assert totals(party([hand, ""], dishes="fruit", rounds=1))[0] == expected


def test_desserts_add_up_over_the_rounds():
    assert totals(party(["icecream icecream", ""], ["icecream", ""], ["icecream", ""])) == [12, 0]


NO_COLOUR = " (our ruling: flipped cards have no colour)"


@pytest.mark.parametrize(
    ("dishes", "hands", "expected"),
    [
        ("eel", ["eel", ""], ["1 eel: worth −3; one more would make it 7"]),
        ("tofu", ["tofu tofu tofu", ""], ["3 tofu: 3 or more score 0"]),
        ("miso", ["miso miso", ""], ["2 miso soups: 3 each"]),
        (
            "onigiri",
            ["onigiri-circle onigiri-circle onigiri-square", ""],
            ["An onigiri set of 2 different shapes", "An onigiri set of 1 shape"],
        ),
        ("edamame", ["edamame"] * 5, ["1 edamame: 4 opponents have some, so 4 each"]),
        ("edamame", ["edamame"] * 6, ["1 edamame: 5 opponents have some, so 4 each (the limit)"]),
        ("soy", ["soy egg", ""], ["1 soy sauce: 2 colours and nobody has more, so 4 each"]),
        ("soy", ["soy", "egg maki1"], ["1 soy sauce: 1 colour, but Ben has 2"]),
        (
            "soy takeout",
            ["soy", "flipped"],
            ["1 soy sauce: 1 colour and nobody has more, so 4 each" + NO_COLOUR],
        ),
        (
            "tea",
            ["tea egg egg", ""],
            ["1 tea: the largest colour (Nigiri) has 2 cards, so 2 each"],
        ),
        (
            "tea takeout",
            ["tea flipped", ""],
            ["1 tea: the largest colour (Tea) has 1 card, so 1 each"],
        ),
        (
            "tea takeout",
            ["tea flipped flipped", ""],
            ["1 tea: the largest colour (Tea) has 1 card, so 1 each" + NO_COLOUR],
        ),
        (
            "tea",
            ["tea icecream icecream", ""],
            [
                "1 tea: the largest colour (Ice cream) has 2 cards, so 2 each"
                " (our ruling: desserts count only in the round they were played)"
            ],
        ),
        (
            "fruit",
            ["fruit-ww fruit-wo", ""],
            [
                "2 fruit cards: kept for the end",
                "3 watermelons: worth 3",
                "1 orange: worth 0",
                "0 pineapples: worth −2",
            ],
        ),
    ],
)
def test_reasons(dishes, hands, expected):
    assert whys(party(hands, dishes=dishes, rounds=1), dishes.split()[0]) == expected


def test_party_cards_as_people_type_them():
    cards = ["Onigiri Circle", "Square Onigiri", "Miso Soup", "Uramaki 3", "Fruit OW"]
    document = party([cards, ""], dishes="onigiri miso uramaki fruit", rounds=1)
    assert totals(document)[0] == 4 + 3 + 8 - 2
