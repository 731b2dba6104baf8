import copy
import gettext
import json
import marshal
import pickle

import pytest

import scoring
from scoring.languages import ENGLISH, Language
from scoring.text import say, say_as, say_n, translated
from scoring.words import either, listed, sentences
from tests.games import game


class Backwards(gettext.NullTranslations):
    def gettext(self, message):
        return {"%(name)s has %(cards)s.": "%(cards)s <- %(name)s"}.get(message, message.upper())

    def ngettext(self, one, many, count):
        return ("none", "single", "pair", "%(num)s lots")[min(count, 3)]

    def pgettext(self, context, message):
        return {", ": "/", "%(first)s %(second)s": "%(first)s%(second)s"}.get(message, context)


BACKWARDS = Language("xx", Backwards())


def has(count):
    return say("%(name)s has %(cards)s.", name="Ana", cards=say_n("a card", "%(num)s cards", count))


def test_a_text_is_its_english():
    assert (has(1), has(0), has(-1)) == ("Ana has a card.", "Ana has 0 cards.", "Ana has a card.")
    assert json.dumps([has(2)]) == '["Ana has 2 cards."]'
    assert type(pickle.loads(pickle.dumps(has(2)))) is str
    assert translated(has(2), ENGLISH) == "Ana has 2 cards."


def test_a_language_picks_its_own_order_and_plurals():
    texts = {"all": [has(0), (has(2), has(5)), "Ana", 3]}
    assert translated(copy.deepcopy(texts), BACKWARDS) == {
        "all": ["none <- Ana", ("pair <- Ana", "5 lots <- Ana"), "Ana", 3]
    }


def test_an_error_keeps_its_template():
    assert translated(str(ValueError(has(1))), BACKWARDS) == "single <- Ana"


def test_a_name_is_never_taken_for_a_template():
    assert say("%(name)s won.", name="%(name)s 100%") == "%(name)s 100% won."


def test_lists_and_sentences():
    assert [listed(list("ABC")[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert (either([1]), either([1, 2]), either([1, 2, 3])) == ("1", "1 or 2", "1, 2 or 3")
    both = sentences(has(1), None, say_as("verb", "Deal."))
    assert (both, translated(both, BACKWARDS)) == ("Ana has a card. Deal.", "single <- Anaverb")


def test_a_results_dict_holds_only_plain_strings():
    level = game(*[["egg pudding", "egg"]], rounds=1) | {"players": ["", ""]}
    level["rounds"][0][1] = {"cards": ["egg"], "points": 6}
    found = scoring.score(level).to_dict()
    assert found["tie_break"] and found["warnings"]
    assert marshal.loads(marshal.dumps(found)) == found


def test_an_unnamed_seat_that_stands_twice_is_named_in_the_language():
    with pytest.raises(scoring.InvalidGame, match="Spieler 2"):
        scoring.score({"game": "sushi-go", "players": ["Player 2", ""]}, language="de")
