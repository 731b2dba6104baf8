"""Each score says which number is which, and a prize says why it was given."""

import html
import re

import pytest

from tests.games import game, moves, party, stacks, steal, take

FIVE_FIVE_THREE = ["maki3 maki2", "maki3 maki2", "maki3"]


def labels(visitor, document, page=""):
    text = visitor.get(f"/g/{visitor.create(document)}{page}").text
    return [html.unescape(label) for label in re.findall(r'aria-label="([^"]*)"', text)]


def test_the_sheet(visitor):
    found = labels(visitor, game(["squid maki1 pudding pudding", None]))
    assert "3 points, not yet counting Maki: Ana, round 1. See why" in found
    assert "3 points, not yet counting Maki: Ana, total. See why" in found
    assert "2 puddings: Ana, desserts" in found


def test_the_end_and_the_scoreboard(visitor):
    played = game(["squid pudding pudding", "egg", "egg pudding"], rounds=1)
    found = labels(visitor, played)
    assert "1st: Ana has 9 points. That includes 6 points for 2 puddings." in found
    assert "3rd: Ben has −5 points. That includes −6 points for 0 puddings." in found
    panel = (
        "The winner: Ana has 9 points. Round 1 gave 3 points. The end of the game gave 6 points."
    )
    assert panel in found
    assert panel in visitor.read(f"/g/{visitor.create(played)}/scoreboard")
    assert {"3 points", "6 points"} <= set(labels(visitor, played, "/why/1"))


def test_a_name_is_escaped_once(visitor):
    played = stacks(([5], [1]), ([2], [1])) | {"players": ['"A" & <b>', "Ben"]}
    assert '1st: "A" & <b> has 4 points.' in labels(visitor, played)


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("", "Ana's blue stack: it has 2 tiles, and the top one is worth 1."),
        ("/turns", "Steal from Ben's red stack: it has 1 tile, worth −2."),
        ("/turns?peek=1", "Steal from Ana's blue stack: from the bottom, its tiles are 5 and 1."),
    ],
)
def test_a_stack(visitor, page, expected):
    assert expected in labels(visitor, moves(take(1, 5), take(2, -2), take(1, 1)), page)


@pytest.mark.parametrize(
    ("position", "told"), [(2, "1 from Ana, off the top"), (1, "5 from Ana, #1 from the bottom")]
)
def test_a_steal_says_where_its_tile_lay(visitor, position, told):
    key = visitor.create(moves(take(1, 5), take(1, 1), steal(2, "blue", 1, position=position)))
    assert f"Ben stole a blue {told}" in visitor.read(f"/g/{key}/moves?peek=1")


@pytest.mark.parametrize(
    ("document", "told"),
    [
        (game(FIVE_FIVE_THREE), "Ana and Ben."),
        (party(FIVE_FIVE_THREE), "Ana and Ben, then Cy."),
        (party(["maki1", "maki2", "maki3", "egg", "egg", "egg"]), "Cy, then Ben, then Ana."),
    ],
)
def test_the_sheet_names_all_who_got_a_maki_prize(visitor, document, told):
    assert f"Maki went to {told}" in visitor.read(f"/g/{visitor.create(document)}")


def test_a_round_gives_its_reasons_once_all_hands_are_in(visitor):
    key = visitor.create(game([*FIVE_FIVE_THREE[:2], None]))
    assert "tied" not in visitor.read(f"/g/{key}/round/1")
    visitor.put_hand(key, 1, 3, ["maki3"])
    page = visitor.read(f"/g/{key}/round/1")
    assert "Ana · 5 rolls: tied for most with Ben (6 split 2 ways)" in page
    assert "Cy · 3 rolls: a tie for most cancels second place" in page


def test_the_rules_have_both_halves_of_the_tie_rule_together(visitor):
    page = visitor.read("/rules/sushi-go")
    assert "A tie for most cancels second place. Tied players split the points" in page
    assert "Maki 3 = 0 3 rolls: a tie for most cancels second place" in page


def test_only_a_strange_link_is_said_to_be_on_another_phone(make_app):
    phone = make_app(on_phone=True).test_client()
    strange = phone.read(f"/g/{'a' * 32}")
    assert "That game is not on this phone" in strange and "was copied" not in strange
    own = phone.read(f"/g/{phone.create(game([None] * 2))}/round/9")
    assert "This game has no round 9." in own and "lives only" not in own
