from collections import Counter
from functools import cache
from random import Random

import pytest

from scoring import odds
from tests.games import refusal


@pytest.mark.parametrize(
    ("face", "count", "chance"),
    [
        ("sushi", 1, 0.8251),
        ("sushi", 2, 0.8058),
        ("sushi", 3, 0.6792),
        ("sushi", 4, 0.4329),
        ("sushi", 5, 0.1439),
        ("bone", 3, 0.6792),
        ("blue", 3, 0.2975),
        ("red", 4, 0.0849),
    ],
)
def test_from_a_fresh_turn(face, count, chance):
    assert odds(face, count).to_dict() == {"chance": pytest.approx(chance, abs=5e-5), "keep": None}


def test_a_single_roll_is_binomial():
    assert odds("sushi", 2, rolls_left=1).chance == pytest.approx(10 * 2**3 / 3**5)


@pytest.mark.parametrize(
    ("goal", "kept", "rolled", "rolls_left", "chance", "keep"),
    [
        (("sushi", 2), {}, {"sushi": 2, "bone": 3}, 2, 1, {"sushi": 2, "bone": 3}),
        (("blue", 3), {"blue": 2}, {"blue": 2, "red": 1}, 1, 1, {"blue": 2, "red": 1}),
        (("sushi", 2), {"red": 2}, {"sushi": 3}, 0, 0, {"sushi": 3}),
        (("sushi", 5), {}, {"sushi": 4, "bone": 1}, 1, 1 / 3, {"sushi": 4}),
        # Keeping only three leaves two dice, and so two more rolls: 1/9 + 4/9 × 1/3 is less.
        (("sushi", 5), {}, {"sushi": 4, "bone": 1}, 2, 1 / 3, {"sushi": 4}),
        # One die must be set aside although none helps.
        (("blue", 3), {"blue": 2}, {"bone": 3}, 1, 1 - (5 / 6) ** 2, {"bone": 1}),
        # The last die cannot be rolled again.
        (("sushi", 5), {"sushi": 4}, {"bone": 1}, 1, 0, {"bone": 1}),
        (("sushi", 1), {"red": 1}, {"sushi": 2, "bone": 2}, 1, 2 / 3, {"sushi": 1, "bone": 2}),
    ],
)
def test_mid_turn(goal, kept, rolled, rolls_left, chance, keep):
    answer = odds(*goal, kept=kept, rolled=rolled, rolls_left=rolls_left)
    assert answer.to_dict() == {"chance": pytest.approx(chance), "keep": keep}


@pytest.mark.parametrize(("face", "count"), [("sushi", 1), ("bone", 4), ("blue", 3), ("red", 4)])
def test_following_the_advice_with_real_dice_gives_the_stated_chance(face, count):
    """The dice, the rules of a turn and the goal are all stated afresh here."""
    chance, sides = Random(7), ["sushi", "sushi", "bone", "bone", "blue", "red"]

    @cache
    def advice(kept, rolled, rolls_left):
        return Counter(odds(face, count, Counter(kept), Counter(rolled), rolls_left).keep)

    def turn():
        kept = ()
        for rolls_left in (2, 1, 0):
            rolled = tuple(sorted(chance.choices(sides, k=5 - len(kept))))
            keep = advice(kept, rolled, rolls_left)
            assert keep and keep <= Counter(rolled)
            kept = tuple(sorted([*kept, *keep.elements()]))
            if len(kept) == 5:
                break
        assert len(kept) == 5
        return kept.count(face) == count if face in ("sushi", "bone") else kept.count(face) >= count

    turns = 20_000  # four standard errors are at most 0.014
    rate = sum(turn() for _ in range(turns)) / turns
    assert rate == pytest.approx(odds(face, count).chance, abs=0.014)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"face": "fish"}, 'The face must be sushi, bone, blue or red, not "fish".'),
        ({"count": 6}, "The count must be a whole number from 1 to 5, not 6."),
        ({"kept": {"red": 1}}, "Mid-turn, the odds need the dice that were just rolled."),
        ({"kept": []}, "The kept dice must be an object, not a list."),
        ({"rolled": 5}, "The rolled dice must be an object, not 5."),
        ({"kept": {"red": 1}, "rolled": {"red": 5}}, "A turn has 5 dice, not 6."),
        ({"rolled": {"red": 5}}, "The rolls left must be a whole number from 0 to 2, not null."),
        ({"rolls_left": 0}, "The rolls left must be a whole number from 1 to 3, not 0."),
    ],
)
def test_bad_questions(question, message):
    assert refusal(of=odds, **{"face": "sushi", "count": 1} | question) == message
