"""What the pad says of a hand while its round is being entered."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.cards import party as dishes
from scoring.cards import sushi_go, sushi_roll
from scoring.cards.standing import is_settled, shares
from scoring.document import read
from tests.games import game, party, roll


def standing(document, seat=1):
    return {s.dish.name: s[1:] for s in shares(read(document), 1)[seat - 1]}


@pytest.mark.parametrize(
    ("document", "dish", "expected"),
    [
        (game(["sashimi sashimi", None]), "sashimi", (0, False, "one more for 10")),
        (game(["sashimi " * 4, None]), "sashimi", (10, False, "2 more for 20")),
        (game(["tempura tempura", None]), "tempura", (5, False, "")),
        (game(["dumpling dumpling", None]), "dumpling", (3, False, "one more for 6")),
        (game(["dumpling " * 5, None]), "dumpling", (15, False, "")),
        (game(["wasabi", None]), "wasabi", (0, False, "no nigiri on it")),
        (game(["pudding", None]), "pudding", (0, False, "for the end")),
        (game(["maki3 maki2", None]), "maki", (0, True, "5 rolls")),
        (game(["maki1", {"cards": [], "done": False}]), "maki", (0, True, "1 roll")),
        (game(["maki1", ""]), "maki", (6, False, "1 roll")),
        (game(["maki1", None]) | {"ended": True}, "maki", (6, False, "1 roll")),
        (party(["tofu tofu", None], dishes="tofu"), "tofu", (6, False, "one more makes it 0")),
        (party(["eel", None], dishes="eel"), "eel", (-3, False, "one more for 7")),
        (party(["miso", None], dishes="miso"), "miso", (3, False, "")),
        (party(["", None], dishes="temaki"), "temaki", (0, True, "0 temaki")),
        (
            party(["onigiri-circle", None], dishes="onigiri"),
            "onigiri",
            (1, False, "next shape +3"),
        ),
        (
            party([{"prizes": [8], "cards": ["uramaki4"]}, None], dishes="uramaki"),
            "uramaki",
            (8, True, "4 of 10"),
        ),
        (party([{"prizes": [8]}, None], dishes="uramaki"), "uramaki", (8, False, "")),
        (roll(["sashimi", None]), "sashimi", (0, False, "one more for 6")),
    ],
)
def test_a_dishs_points_and_what_is_missing(document, dish, expected):
    own = document["rounds"][0][0]
    document["rounds"][0][0] = (own if isinstance(own, dict) else {"cards": own}) | {"done": False}
    assert standing(document)[dish] == expected


def test_a_finished_hand_is_not_told_what_more_cards_would_score():
    found = standing(game(["sashimi sashimi maki2 pudding", None]))
    assert [hint for *_, hint in found.values()] == ["2 rolls", "", "for the end"]


@given(st.data(), st.sampled_from(["maki soy tea", "temaki edamame", "uramaki edamame soy"]))
def test_no_other_hand_changes_the_points_until_all_are_in(data, menu):
    cards = st.lists(
        st.sampled_from(sorted(read(party([""] * 3, dishes=menu)).box.cards)), max_size=8
    )
    own, other = data.draw(cards), data.draw(cards)
    alone, beside = (standing(party([own, second, None], dishes=menu)) for second in (None, other))
    assert alone == beside


@pytest.mark.parametrize(
    ("dish", "worths"),
    [
        (sushi_go.TEMPURA, ["×2 = 5"]),
        (sushi_go.DUMPLING, ["1·3·6·10·15"]),
        (sushi_go.NIGIRI, ["1", "2", "3"]),
        (sushi_go.WASABI, ["3", "6", "9", "×3"]),
        (sushi_go.MAKI, ["6/3"] * 3),
        (sushi_go.PUDDING, ["±6"]),
        (sushi_go.CHOPSTICKS, [""]),
        (dishes.EEL, ["−3·7"]),
        (dishes.MISO, ["3"]),
        (dishes.URAMAKI, ["8/5/2"] * 3),
        (dishes.ONIGIRI, ["1·4·9·16"] * 4),
        (dishes.EDAMAME, ["0–4"]),
        (dishes.FRUIT, ["−2…10"] * 6),
        (sushi_roll.TEMPURA, ["1·5·10"]),
    ],
)
def test_what_a_tile_says_that_it_is_worth(dish, worths):
    assert [dish.worth(card) for card in dish.cards] == worths


def test_a_hand_that_is_scored_alone_meets_no_other():
    played = read(game(["maki3", "maki1 egg", "maki2"]))
    lines = played.round_lines(1, alone=2)
    points = {name: [line.points for line in own] for name, own in lines.items()}
    assert points == {"Ana": [], "Ben": [6, 1], "Cy": []}


def test_a_hand_is_settled_once_all_the_others_are_done():
    played = read(game(["egg", None, "squid"]))
    assert [is_settled(played, 1, seat) for seat in (1, 2, 3)] == [False, True, False]
    assert shares(played, 1)[1] == []


def test_a_round_that_is_not_scored_has_no_lines():
    played = read(game(["egg", "squid"], ["egg", "egg"], rounds=1))
    assert [len(played.round_lines(number)["Ana"]) for number in (1, 2)] == [1, 0]


def test_the_last_one_to_enter_sees_every_line_of_a_dish_settled():
    last = {"cards": ["maki2", "egg", "squid"], "done": False}
    found = standing(game([last, "maki1"]))
    assert (found["maki"][:2], found["nigiri"][:2]) == ((6, False), (1 + 3, False))


@pytest.mark.parametrize(("eggs", "hint"), [(7, "one more for 10"), (8, ""), (9, "")])
def test_a_full_hand_is_not_told_what_more_cards_would_score(eggs, hint):
    """Two players are dealt 10 cards each."""
    hand = {"cards": {"sashimi": 2, "egg": eggs}, "done": False}
    assert standing(game([hand, None]))["sashimi"] == (0, False, hint)
