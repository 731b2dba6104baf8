"""Each warning is a question with its causes, and an answer holds on every phone."""

import pytest

from tests.games import game, roll, stacks
from tests.visitor import words

NINE = "maki2 " + "dumpling " * 4 + "tempura " * 4
TEN = "sashimi " * 6 + "salmon " * 4


@pytest.fixture
def short(sit):
    return sit(game([NINE, TEN], rounds=1))


def test_an_answer_holds_for_every_phone_and_the_warning_stays_in_the_result(short):
    short.answer("We played it that way")
    assert "were dealt" not in short.another().read("/sheet")
    assert short.view["checks"] == []
    assert [warning["code"] for warning in short.game["result"]["warnings"]] == ["hand-size"]


def test_a_cause_makes_its_correction_which_undo_takes_back(short):
    page = short.answer("Left out: Chopsticks")
    assert short.game["result"]["warnings"] == []
    assert "Ana, round 1:" in words(page)
    short.press(page, "Undo")
    assert short.questions == ["Ana has 9 cards in round 1, but 10 were dealt."]


def test_open_questions_stand_beside_the_winner_and_the_ranking(sit):
    page = sit(game([NINE, "egg"], rounds=1)).get("/sheet").text
    podium = page.partition('class="winner"')[2].partition('class="after')[0]
    assert [part.count("were dealt") for part in podium.split('class="ranking"')] == [1, 1]
    assert "<details" not in podium and "All are right" not in page


def test_the_same_answer_from_two_phones_counts_once_and_another_is_asked_about(short):
    key = short.view["checks"][0]["key"]

    def answer(name):
        return short.another().write(kind="answer", check=key, answer=name)

    assert answer("chopsticks").json["change"]
    assert answer("chopsticks").json["change"] is None
    assert answer("as-played").status_code == 409
    assert short.cards(1)["chopsticks"] == 1


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (game([{"cards": TEN.split(), "points": 3}, None]), "Count only the cards"),
        (roll([{"total": 3, "tokens": 2}, None]), "Take them out of that round"),
    ],
)
def test_a_cause_mends_its_warning(sit, document, cause):
    table = sit(document)
    table.answer(cause)
    assert table.game["result"]["warnings"] == []


def test_too_many_of_a_card_leads_to_the_hands_that_have_it(sit):
    table = sit(game(["squid " * 4 + "sashimi " * 6, "squid " * 2 + "tempura " * 8]))
    assert table.answers == [
        "Ana, round 1 4 × Squid",
        "Ben, round 1 2 × Squid",
        "We played it that way",
    ]


def test_missing_tiles_lead_to_each_players_stacks(sit):
    assert sit(stacks(([1], [1]), ([2], [2]))).answers[1:3] == [
        "Check the stacks of Ana",
        "Check the stacks of Ben",
    ]


def test_a_table_that_is_still_playing_gets_its_stacks_back_open(sit):
    table = sit(stacks(([1], [1]), ([2], [2])))
    table.answer("We are still playing")
    assert (table.game["result"]["finished"], table.questions) == (False, [])
    assert table.entry(2) == {"blue": [2], "red": [-2], "done": False}
