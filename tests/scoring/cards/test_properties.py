from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import scoring
from scoring.cards.party import MENUS
from scoring.document import read, tidy
from tests.games import NAMES, game, points, totals


@st.composite
def games(draw):
    name = draw(st.sampled_from(["sushi-go", "sushi-go-party", "sushi-roll"]))
    players = draw(st.integers(2, 8 if name == "sushi-go-party" else 5))
    options = {"rounds": draw(st.integers(1, 3))}
    if name == "sushi-go-party":
        options["menu"] = MENUS.surprise(players, draw(st.randoms(use_true_random=False)))
    document = {"game": name, "players": NAMES[:players], "options": options}
    hand = st.lists(st.sampled_from(list(read(document).box.cards)), max_size=10)
    hands = st.lists(hand, min_size=players, max_size=players)
    return document | {"rounds": draw(st.lists(hands, min_size=1, max_size=3))}


def standings(document):
    return {p.name: (p.rounds, p.end, p.place) for p in scoring.score(document).players}


@given(games(), st.data())
def test_seat_order_changes_nothing(document, data):
    order = data.draw(st.permutations(range(len(document["players"]))))
    moved = document | {
        "players": [document["players"][seat] for seat in order],
        "rounds": [[hands[seat] for seat in order] for hands in document["rounds"]],
    }
    assert standings(moved) == standings(document)


@given(games())
def test_lines_add_up_to_totals(document):
    for player in scoring.score(document).players:
        assert player.total == sum(player.rounds) + player.end
        for number, expected in [*enumerate(player.rounds, 1), (None, player.end)]:
            assert sum(line.points for line in player.lines if line.round == number) == expected
        assert all(line.why for line in player.lines)


def as_they_lie(drafted):
    table = []
    for card in drafted:
        if card in ("egg", "salmon", "squid") and "wasabi" in table:
            table[table.index("wasabi")] = f"{card}-on-wasabi"
        else:
            table.append(card)
    return {"cards": dict(Counter(table))}


@given(games())
def test_both_forms_of_a_hand_agree(document):
    lying = [[as_they_lie(hand) for hand in hands] for hands in document["rounds"]]
    assert standings(document | {"rounds": lying}) == standings(document)


@given(games())
def test_tidying_changes_no_result(document):
    assert scoring.score(tidy(document)) == scoring.score(document)


@given(st.lists(st.integers(0, 4), min_size=2, max_size=5))
def test_a_split_never_pays_more_than_its_prize(amounts):
    maki = points(game([["maki1"] * n for n in amounts]), "maki")
    assert sum(p for p, n in zip(maki, amounts, strict=True) if n == max(amounts)) <= 6
    assert sum(p for p, n in zip(maki, amounts, strict=True) if n < max(amounts)) <= 3
    puddings = totals(game([["pudding"] * n for n in amounts], rounds=1))
    assert sum(p for p in puddings if p > 0) <= 6
    assert sum(p for p in puddings if p < 0) >= -6
