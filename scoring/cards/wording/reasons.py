"""Why a line has its points. Most begin with an amount, such as "3 rolls".

A remark in brackets is a sentence of its own, which follows a reason that is whole without it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scoring.cards.wording import names
from scoring.text import Text, say, say_n
from scoring.words import commas, listed, sentences, signed

Reason = Callable[[Text], Text]  # of an amount

LEFT_EARLY = say("Left early, so desserts neither score nor cost (our ruling)")
FLIPPED_HAVE_NO_COLOUR = say("(our ruling: flipped cards have no colour)")
DESSERTS_COUNT_ONCE = say("(our ruling: desserts count only in the round they were played)")
AT_THE_LIMIT = say("(the limit)")


def remarked(reason: Text, *remarks: Text | None) -> Text:
    """Return a reason, followed by those of the remarks that are not None."""
    return sentences(reason, *remarks) if any(remarks) else reason


# Dishes that depend only on how many a player has.


def kept(amount: Text) -> Text:
    # Translators: In all reasons, the amount is a counted dish, such as "3 puddings".
    return say("%(amount)s: kept for the end", amount=amount)


def no_points(amount: Text) -> Text:
    return say("%(amount)s: no points", amount=amount)


def empty_wasabi(amount: Text) -> Text:
    return say("%(amount)s: no points without a nigiri on top", amount=amount)


def each(amount: Text, points: int) -> Text:
    return say("%(amount)s: %(points)s each", amount=amount, points=points)


def short_of_a_set(amount: Text, missing: int) -> Text:
    return say_n(
        "%(amount)s: one short of a set",
        "%(amount)s: %(num)s short of a set",
        missing,
        amount=amount,
    )


def sets(amount: Text, count: int, size: int, points: int) -> Text:
    # Translators: As in "6 sashimi: 2 sets of 3, worth 10 each".
    return say_n(
        "%(amount)s: %(num)s set of %(size)s, worth %(points)s",
        "%(amount)s: %(num)s sets of %(size)s, worth %(points)s each",
        count,
        amount=amount,
        size=size,
        points=points,
    )


def short_of_another(missing: int) -> Text:
    # Translators: Cards that are missing for one more set.
    return say_n("(one short of another)", "(%(num)s short of another)", missing)


def on_the_curve(amount: Text, points: int, with_one_more: int) -> Text:
    return say(
        "%(amount)s: worth %(points)s; one more would make it %(more)s",
        amount=amount,
        points=signed(points),
        more=with_one_more,
    )


def end_of_the_curve(amount: Text, last: int, points: int) -> Text:
    # Translators: As in "6 dumplings: 5 or more score 15".
    return say(
        "%(amount)s: %(last)s or more score %(points)s", amount=amount, last=last, points=points
    )


def several_sets(amount: Text, sizes: Sequence[int], points: Sequence[int]) -> Text:
    scored = zip(sizes, points, strict=True)
    each_set = [say("a set of %(size)s scores %(points)s", size=n, points=p) for n, p in scored]
    # Translators: As in "4 tempura: a set of 3 scores 10, a set of 1 scores 1".
    return say("%(amount)s: %(sets)s", amount=amount, sets=commas(each_set))


def nigiri(card: str, count: int, points: int) -> Text:
    return say_n(
        "%(amount)s: worth %(points)s",
        "%(amount)s: worth %(points)s each",
        count,
        amount=names.AMOUNTS[card](count),
        points=points,
        card=card,
    )


def nigiri_on_wasabi(card: str, count: int, points: int) -> Text:
    return say_n(
        "%(amount)s: tripled to %(points)s",
        "%(amount)s: tripled to %(points)s each",
        count,
        amount=names.AMOUNTS[card](count),
        points=points,
        card=card,
    )


def onigiri(shapes: int) -> Text:
    return say_n(
        "An onigiri set of %(num)s shape", "An onigiri set of %(num)s different shapes", shapes
    )


def fruit(kind: str, count: int, points: int) -> Text:
    amount = names.AMOUNTS[kind](count)
    return say("%(amount)s: worth %(total)s", amount=amount, total=signed(points))


def tokens(amount: Text) -> Text:
    return say("%(amount)s: 1 for every two", amount=amount)


# Dishes that go to whoever has most, or fewest.


class Rank(NamedTuple):
    alone: Reason
    tied: Callable[[Text, Text], Text]  # with a list of the others


MOST = Rank(
    lambda a: say("%(amount)s: the most", amount=a),
    lambda a, others: say("%(amount)s: tied for most with %(others)s", amount=a, others=others),
)
SECOND_MOST = Rank(
    lambda a: say("%(amount)s: the second most", amount=a),
    lambda a, others: say(
        "%(amount)s: tied for second most with %(others)s", amount=a, others=others
    ),
)
THIRD_MOST = Rank(
    lambda a: say("%(amount)s: the third most", amount=a),
    lambda a, others: say(
        "%(amount)s: tied for third most with %(others)s", amount=a, others=others
    ),
)
FEWEST = Rank(
    lambda a: say("%(amount)s: the fewest", amount=a),
    lambda a, others: say("%(amount)s: tied for fewest with %(others)s", amount=a, others=others),
)
MOST_LEFT = Rank(
    lambda a: say("%(amount)s: the most left at the end", amount=a),
    lambda a, others: say(
        "%(amount)s: tied for most left at the end with %(others)s", amount=a, others=others
    ),
)
PLACES = (MOST, SECOND_MOST, THIRD_MOST)


def tied(amount: Text, rank: Rank, others: Sequence[str], share: Text) -> Text:
    return sentences(rank.tied(amount, listed(others)), share)


def in_full(prize: int) -> Text:
    return say("(each gets the full %(prize)s)", prize=signed(prize))


def split(prize: int, ways: int) -> Text:
    # Translators: Points shared by two or more tied players, as in "(6 split 2 ways)".
    return say("(%(prize)s split %(ways)s ways)", prize=signed(prize), ways=ways)


def split_with_remainder(prize: int, ways: int) -> Text:
    return say(
        "(%(prize)s split %(ways)s ways; the rulebook drops the remainder)",
        prize=signed(prize),
        ways=ways,
    )


def behind(amount: Text, ahead: dict[str, int]) -> Text:
    have = [_has(name, count) for name, count in ahead.items()]
    # Translators: As in "1 roll: no prize, since Ana has 3 and Ben has 2".
    return say("%(amount)s: no prize, since %(others)s", amount=amount, others=listed(have))


def _has(name: str, count: int) -> Text:
    return say("%(name)s has %(count)s", name=name, count=count)


def cancelled_by_a_tie(amount: Text) -> Text:
    return say("%(amount)s: a tie for most cancels second place", amount=amount)


def in_between(amount: Text) -> Text:
    return say("%(amount)s: neither most nor fewest", amount=amount)


def fewest_of_two(amount: Text) -> Text:
    return say(
        "%(amount)s: the fewest, but with two players nobody loses points (the rulebook's rule)",
        amount=amount,
    )


def all_level(amount: Text) -> Text:
    return say(
        "%(amount)s: all have the same, so nobody scores (the rulebook's rule)", amount=amount
    )


def cancel_out(amount: Text) -> Text:
    return say("%(amount)s: all have the same, so prize and penalty cancel", amount=amount)


def neither_has_any(amount: Text) -> Text:
    return say("%(amount)s: neither has any, so nobody scores (our ruling)", amount=amount)


def claimed(goal: int, prize: int) -> Text:
    # Translators: The goal is always 10, and the prize is 8, 5 or 2 points.
    return say("Reached %(goal)s uramaki and claimed the %(prize)s", goal=goal, prize=prize)


def all_claimed(amount: Text) -> Text:
    return say("%(amount)s: every prize was already claimed", amount=amount)


def not_most_left(amount: Text) -> Text:
    return say("%(amount)s: not the most left at the end", amount=amount)


# Dishes that look at other cards.


def edamame(amount: Text, opponents: int, points: int) -> Text:
    return say_n(
        "%(amount)s: %(num)s opponent has some, so %(points)s each",
        "%(amount)s: %(num)s opponents have some, so %(points)s each",
        opponents,
        amount=amount,
        points=points,
    )


def most_colours_each(amount: Text, colours: int, points: int) -> Text:
    return say_n(
        "%(amount)s: %(num)s colour and nobody has more, so %(points)s each",
        "%(amount)s: %(num)s colours and nobody has more, so %(points)s each",
        colours,
        amount=amount,
        points=points,
    )


def most_colours_once(amount: Text, colours: int, points: int) -> Text:
    return say_n(
        "%(amount)s: %(num)s colour and nobody has more, so %(points)s, once",
        "%(amount)s: %(num)s colours and nobody has more, so %(points)s, once",
        colours,
        amount=amount,
        points=points,
    )


def most_colours_shared(amount: Text, colours: int, share: Text) -> Text:
    reason = say_n(
        "%(amount)s: %(num)s colour and nobody has more",
        "%(amount)s: %(num)s colours and nobody has more",
        colours,
        amount=amount,
    )
    return sentences(reason, share)


def fewer_colours(amount: Text, colours: int, leader: str, most: int) -> Text:
    return say_n(
        "%(amount)s: %(num)s colour, but %(name)s has %(most)s",
        "%(amount)s: %(num)s colours, but %(name)s has %(most)s",
        colours,
        amount=amount,
        name=leader,
        most=most,
    )


def largest_colour(amount: Text, dish: str, size: int) -> Text:
    return say_n(
        "%(amount)s: the largest colour (%(dish)s) has %(num)s card, so %(num)s each",
        "%(amount)s: the largest colour (%(dish)s) has %(num)s cards, so %(num)s each",
        size,
        amount=amount,
        dish=names.title(dish),
    )


def tie_break(edition: names.EditionWords, total: int, desserts: dict[str, int]) -> Text:
    have = [edition.has_desserts(name, count) for name, count in desserts.items()]
    # Translators: The list is as in "Ben has 3 puddings and Ana has 1 pudding".
    return say(
        "Level on %(total)s, so the rulebook's tie-break decides: %(list)s.",
        total=total,
        list=listed(have),
    )


# Hands that are counted outside a game.

LOOSE_WASABI = say('If a nigiri lay on the wasabi, enter the two as one, such as "Egg on wasabi".')
DESSERTS_OF_THIS_ROUND = say("For colours, these desserts count as played in this round.")


def depends_on_others(amount: Text) -> Text:
    return say("%(amount)s: depends on the other hands, so add one to compare", amount=amount)


def counted_as_none(hands: Sequence[str]) -> Text:
    # Translators: The list is as in "Hand 3 and Hand 4".
    return say_n(
        "%(hands)s has nothing entered, and counts as having none.",
        "%(hands)s have nothing entered, and count as having none.",
        len(hands),
        hands=listed(hands),
    )


def depends_on_claims(amount: Text) -> Text:
    return say("%(amount)s: open until the prize is claimed", amount=amount)


CLAIMS_OUT_OF_ORDER = say("Check the claims: prizes go from the best down, and a tie skips one.")
