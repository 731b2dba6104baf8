"""How each kind of dish scores, for the rules page."""

from collections.abc import Sequence

from scoring.text import Text, say
from scoring.words import commas, either, listed, sentences, signed

NO_POINTS = say("No points.")
TEA = say("Each scores the size of your largest set of one colour.")
TOKENS = say("1 for every two unused menu or chopsticks tokens, in any mix.")
TIES_SPLIT = say("Tied players split the points, and the remainder is dropped.")
TIES_IN_FULL = say("Tied players each get the points in full.")


def each(points: int) -> Text:
    # Translators: Points for each card.
    return say("%(points)s each.", points=points)


def sets(size: int, points: int) -> Text:
    return say("%(points)s for each set of %(size)s.", points=points, size=size)


def curve(steps: Sequence[int]) -> Text:
    # Translators: As in "Having 1, 2, 3 or more scores 2, 6 and 0."
    return say(
        "Having %(counts)s or more scores %(points)s.",
        counts=commas(range(1, len(steps) + 1)),
        points=_in_order(steps),
    )


def repeating_curve(steps: Sequence[int]) -> Text:
    # Translators: As in "A set of 1, 2 or 3 scores 2, 4 or 8."
    return say(
        "A set of %(counts)s scores %(points)s. One more starts a new set.",
        counts=either(range(1, len(steps) + 1)),
        points=either(steps),
    )


def nigiri(points: dict[str, int]) -> Text:
    return say("Egg %(egg)s, salmon %(salmon)s, squid %(squid)s.", **points)


def most(points: Sequence[int], big_table: int, at_big: Sequence[int], tie_cancels: bool) -> Text:
    more = say(
        "With %(players)s or more players: %(points)s.", players=big_table, points=listed(at_big)
    )
    return sentences(
        # Translators: The numbers are points. Icons are the rolls that are drawn on the cards.
        say("Most icons %(first)s, second most %(second)s.", first=points[0], second=points[1]),
        more if at_big else None,
        say("No icons, no points."),
        say("A tie for most cancels second place.")
        if tie_cancels
        else say("A tie for most keeps second place."),
    )


def most_and_fewest(points: int, two_level_score: bool) -> Text:
    return sentences(
        say(
            "Most +%(points)s, fewest −%(points)s; having none counts as fewest."
            " With two players nobody loses points.",
            points=points,
        ),
        say(
            "If all have the same, prize and penalty cancel. Two level players both get the prize;"
            " not if both have none (our ruling)."
        )
        if two_level_score
        else say("If all have the same, nobody scores."),
    )


def uramaki(goal: int, prizes: Sequence[int]) -> Text:
    first, second, third = prizes
    return say(
        "The first three times that someone reaches %(goal)s icons, they claim %(first)s,"
        " %(second)s then %(third)s and discard those cards. On the same turn more icons go first;"
        " players still level all get the prize, and the next one is skipped."
        " At the end of the round, the next open prize goes to the most icons left.",
        goal=goal,
        first=first,
        second=second,
        third=third,
    )


def onigiri(steps: Sequence[int]) -> Text:
    return say(
        "Each set of one, two, three or four different shapes scores %(points)s.",
        points=_in_order(steps),
    )


def edamame(limit: int) -> Text:
    return say("Each card scores 1 for each opponent who has any, %(most)s at most.", most=limit)


def soy_each(points: int) -> Text:
    return say("%(points)s each, if no player has more different colours than you.", points=points)


def soy_once(points: int) -> Text:
    return say(
        "%(points)s, once, if no player has more different colours than you."
        " Players who have soy sauce and are level split it.",
        points=points,
    )


def fruit(steps: Sequence[int]) -> Text:
    return say(
        "For each of watermelon, orange and pineapple, 0 to %(last)s or more icons score"
        " %(points)s.",
        last=len(steps) - 1,
        points=_in_order(steps),
    )


def _in_order(steps: Sequence[int]) -> Text:
    return listed([signed(points) for points in steps])
