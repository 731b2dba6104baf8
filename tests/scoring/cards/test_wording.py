"""The words of the card games: that every name has some, and that all can be translated."""

import gettext
import re

import pytest

import scoring
from scoring.cards.dish import Hand
from scoring.cards.examples import examples
from scoring.cards.party import MENUS, PARTY
from scoring.cards.shapes import Curve
from scoring.cards.sushi_go import SOY, SUSHI_GO
from scoring.cards.sushi_roll import SUSHI_ROLL
from scoring.cards.wording import names, refusals
from scoring.languages import Language
from scoring.result import Line
from scoring.text import translated
from tests.games import game, party, refusal, roll, warnings, whys

EDITIONS = pytest.mark.parametrize("box", [SUSHI_GO, PARTY, SUSHI_ROLL], ids=lambda box: box.name)


class Wordless(gettext.NullTranslations):
    """Keeps only a text's arguments, so that any letter left was never translated."""

    def gettext(self, message):
        return " ".join(re.findall(r"%\(\w+\)s", message))

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


def english_in(texts):
    return re.findall("[A-Za-z]+", " ".join(translated(texts, Language("xx", Wordless()))))


@EDITIONS
def test_all_that_an_edition_says_can_be_translated(box):
    texts = [box.ties.rule, box.between_rounds, box.words.tie_break, box.words.desserts(2)]
    texts += [card.label for card in box.cards.values()]
    texts += [names.title(pile.name) for pile in box.deck]
    for dish in (*box.dishes, SOY):
        texts += [dish.title, dish.amount(2), dish.rule(box.ties), dish.words.use, dish.words.note]
    for dish in box.dishes:
        texts += [why for one in examples(dish, box, "甲乙丙", 3) for why in one.reasons]
    assert english_in(texts) == []


def test_ties_warnings_and_the_tie_break_can_be_translated():
    hands = ["maki3 " + "squid " * 6, "maki3 squid squid squid pudding", {"points": 6}]
    result = scoring.score(game(hands, rounds=1) | {"players": ["甲", "乙", "丙"]})
    assert [player.total for player in result.players] == [18, 18, 3]
    assert {warning.code for warning in result.warnings} == {"hand-size", "deck-count"}
    texts = [line.why for player in result.players for line in player.lines]
    assert english_in([*texts, result.tie_break, *(w.message for w in result.warnings)]) == []


def test_the_menus():
    assert MENUS.outline() == ["Nigiri", "1 roll", "3 appetizers", "2 specials", "1 dessert"]
    titles = [MENUS.title_of(preset) for preset in MENUS.presets]
    assert (titles[0], len(set(titles))) == ("My first meal", 8)
    assert refusals.not_for_so_many("Spoon", 1) == "The Spoon card cannot be played with 1 player."


def test_a_line_says_which_nigiri_it_is_about():
    lines = scoring.score(game(["egg wasabi squid maki1 tempura", "maki1"])).players[0].lines
    assert [line.card for line in lines] == [None, None, "egg", "squid-on-wasabi"]
    assert Line(1, "nigiri", 1, "Plain").card is None


def test_an_example_names_its_player():
    assert [one.player for one in examples(SUSHI_GO.dishes[0], SUSHI_GO, "ABC", 3)] == [*"ABC"]


@pytest.mark.parametrize(
    ("document", "dish", "expected"),
    [
        (game(["egg", ""]), "nigiri", "1 egg: worth 1"),
        (game(["egg-on-wasabi " * 2, ""]), "nigiri", "2 eggs on wasabi: tripled to 3 each"),
        (game(["sashimi", ""]), "sashimi", "1 sashimi: 2 short of a set"),
        (
            game(["tempura " * 3, ""]),
            "tempura",
            "3 tempura: 1 set of 2, worth 5 (one short of another)",
        ),
        (
            game(["maki1", "maki1", "maki2"]),
            "maki",
            "1 roll: tied for second most with Ben (3 split 2 ways;"
            " the rulebook drops the remainder)",
        ),
        (party(["maki1", "maki2", "maki3", "", "", ""]), "maki", "1 roll: the third most"),
        (
            party(["maki1", "maki2", "maki3", "maki1", "", ""]),
            "maki",
            "1 roll: tied for third most with Dee (each gets the full 2)",
        ),
        (party(["", "temaki", "temaki"], dishes="temaki"), "temaki", "0 temaki: the fewest"),
        (
            party(["uramaki3"] * 2, dishes="uramaki"),
            "uramaki",
            "3 uramaki: tied for most left at the end with Ben (each gets the full 8)",
        ),
        (
            party(["edamame", "edamame", ""], dishes="edamame"),
            "edamame",
            "1 edamame: 1 opponent has some, so 1 each",
        ),
        (
            party(["soy egg", "egg maki1 tempura"], dishes="soy"),
            "soy",
            "1 soy sauce: 2 colours, but Ben has 3",
        ),
        (
            game(["soy egg", ""], soy=True),
            "soy",
            "1 soy sauce: 2 colours and nobody has more, so 4, once",
        ),
        (
            game(["soy egg"] * 2, soy=True),
            "soy",
            "1 soy sauce: 2 colours and nobody has more (4 split 2 ways)",
        ),
        (
            roll(["pudding2"] * 2, rounds=1),
            "pudding",
            "2 pudding tokens: tied for most with Ben (each gets the full 6)",
        ),
    ],
)
def test_the_other_form_of_a_reason(document, dish, expected):
    assert whys(document, dish)[-1] == expected


def test_a_hint_may_warn_of_a_loss_that_is_two_cards_away():
    dish = Curve("tofu", (), steps=(2, 2, 0))
    assert dish.hint(Hand({}, {"tofu": 1}, 1)) == "2 more make it 0"


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (
            party(["egg icecream", "egg"], rounds=1),
            "Ana has 1 dessert card and Ben has 0 dessert cards.",
        ),
        (
            roll(["pudding1", "squid squid"], rounds=1),
            "Ana has 1 pudding token and Ben has 0 pudding tokens.",
        ),
    ],
)
def test_the_tie_break_counts_each_editions_desserts(document, expected):
    assert scoring.score(document).tie_break.endswith(f"decides: {expected}")


def test_the_promos_refusals():
    assert refusal(game(["soy", ""])) == 'Round 1, Ana: "soy" needs the option soy.'
    assert refusal(roll(["", ""], soy=True)) == "Sushi Roll has no soy sauce promo."
    assert refusal(game(["", ""], soy=1)) == "The option soy must be true or false, not 1."


def test_the_warning_of_a_sum_beside_a_whole_hand():
    document = game([{"points": -2, "cards": ["egg"] * 10}, None])
    assert warnings(document, "sum-and-cards") == [
        "Ana has an own sum of −2 in round 1, and the cards score on top of it."
        " Check that nothing is counted twice."
    ]


@pytest.mark.parametrize(
    "document",
    [
        game([7, ""]),
        game([{"cards": {"egg": -1}}, ""]),
        game([{"tokens": 1}, ""]),
        game(["", ""], dummy=True),
        party(["", ""], menu=["spoon", "eel"]),
    ],
)
def test_a_refusal_can_be_translated(document):
    with pytest.raises(scoring.InvalidGame) as raised:
        scoring.score(document)
    assert set(english_in([str(raised.value)])) <= {"Ana", "egg", "Sushi", "Go"}
