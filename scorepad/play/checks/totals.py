"""Checks of typed totals: numbers that the box cannot give, and prizes that a total may lack."""

from collections.abc import Iterator
from itertools import combinations
from typing import cast

from scorepad.play.checks.check import (
    Answer,
    Check,
    Place,
    as_played,
    changing_hand,
    key_of,
    opening,
)
from scorepad.play.parts import NOTED, entry_part
from scorepad.play.record import Record
from scoring.cards import limits, standing
from scoring.cards.dish import Dish, Hand
from scoring.cards.game import CardGame
from scoring.result import Line
from scoring.text import say
from scoring.words import commas, listed, sentences, signed


def impossible_total(
    record: Record, number: int, player: int, total: int | None, possible: range
) -> Iterator[Check]:
    """Ask about a typed total that is outside the `possible` range."""
    if total is None or total in possible:
        return
    key, part = key_of("total", [number, player, total]), entry_part(number, player)
    whose = record.name_of(player)
    if isinstance(record.game, CardGame):
        whose = say("%(name)s, round %(number)s", name=whose, number=number)
    text = say(
        "%(whose)s: this game cannot give a total of %(points)s.", whose=whose, points=signed(total)
    )
    answers = [opening(say("It is mistyped"), Place("pad", number, player)), as_played(key)]
    if total < 0 and -total in possible:
        sets = {part: record.parts[part] | {"total": -total}}
        answers.insert(0, Answer("plus", _make_it(-total), sets=sets))
    yield Check(key, text, answers, number, player, is_prompt=True)


def impossible_counts(record: Record, number: int, player: int, hand: Hand) -> Iterator[Check]:
    """Ask about counts beside a typed total that are more than one hand can hold."""
    if hand.total is None or limits.are_counts_possible(cast(CardGame, record.game), number, hand):
        return
    key = key_of("counts", [number, player, sorted(hand.amounts.items()), hand.colours])
    text = say(
        "What was counted for %(name)s in round %(round)s is more than a hand can hold.",
        name=record.name_of(player),
        round=number,
    )
    answers = [opening(say("Correct a count"), Place("counts", number)), as_played(key)]
    yield Check(key, text, answers, number, player, is_prompt=True)


def prizes_in_total(
    record: Record, number: int, player: int, hand: Hand, is_settled: bool
) -> Iterator[Check]:
    """Ask whether a typed total has the points that depend on the other hands.

    The answer is noted with those points and the dishes that it named. If either is new, it is
    asked again.
    """
    if (total := hand.total) is None or not (is_settled or total < sum(hand.prizes)):
        return
    game, seat = cast(CardGame, record.game), record.seat_of(player)
    lines, unknown = standing.compared_points(game, number, seat, is_settled)
    points, part = sum(line.points for line in lines), f"{NOTED}prizes/{number}/{player}"
    included, named = _earlier_answer(record, part, total)
    unnamed = [dish for dish in unknown if dish.name not in named]
    is_new = bool(lines) if included is None else is_settled and included != points
    if not (is_new or unnamed):
        return

    def adding(amount: int, label: str, detail: str = "") -> Answer:
        """Return the answer that adds `amount` to the total, and notes what it now includes."""
        sets = changing_hand(number, player, hand, total=total + amount)
        note = [total + amount, points, *(dish.name for dish in unknown)]
        return Answer(f"add-{amount}", label, detail, sets | {part: note})

    answers = [adding(0, say("Yes, %(points)s is right", points=signed(total)))]
    if is_new:
        for amount, detail in _corrections(game, lines, included):
            answers.append(adding(amount, _make_it(total + amount), detail))
    answers.append(opening(say("Change the total"), Place("pad", number, player)))
    about = {"name": record.name_of(player), "round": number, "points": signed(total)}
    text = _question(game, lines, unnamed, about)
    key = key_of("prizes", [number, player, total, points, [dish.name for dish in unnamed]])
    yield Check(key, text, answers, number, player, is_prompt=True)


def _earlier_answer(record: Record, part: str, total: int) -> tuple[int | None, list[str]]:
    """Return the points that this total was confirmed to include, and the dishes asked about.

    An answer that was given for another total does not count.
    """
    noted_total, included, *named = record.parts.get(part, (None, None))
    return (included, named) if noted_total == total else (None, [])


def _corrections(
    game: CardGame, lines: list[Line], included: int | None
) -> Iterator[tuple[int, str]]:
    """Yield each amount by which a total may be wrong, with a sentence that explains it."""
    if included is None:
        for amount, some in _sums_of(lines).items():
            yield amount, say("Add %(prizes)s", prizes=_describe_prizes(game, some))
    else:
        change = sum(line.points for line in lines) - included
        yield change, say("The prizes were %(points)s before.", points=signed(included))


def _question(
    game: CardGame, lines: list[Line], unknown: list[Dish], about: dict[str, object]
) -> str:
    """Word the question about a total, from its known prizes and its `unknown` dishes."""
    whose = {"name": about["name"], "round": about["round"]}
    if lines:
        gets = say(
            "%(name)s gets %(prizes)s in round %(round)s.",
            prizes=_describe_prizes(game, lines),
            **whose,
        )
    elif unknown:
        gets = say("%(name)s has a typed total in round %(round)s.", **whose)
    else:
        gets = say("%(name)s now gets no prize in round %(round)s.", **whose)
        return sentences(gets, say("Is the %(points)s still right?", points=about["points"]))
    if not unknown:
        return sentences(gets, say("Is that in the %(points)s?", points=about["points"]))
    asks = say(
        "Does the %(points)s include all prizes, also any for %(dishes)s?",
        points=about["points"],
        dishes=listed([dish.title for dish in unknown]),
    )
    return sentences(gets, asks)


def _sums_of(lines: list[Line]) -> dict[int, tuple[Line, ...]]:
    """Give each sum that a total may lack, with its lines: all of them first."""
    found: dict[int, tuple[Line, ...]] = {}
    for size in range(len(lines), 0, -1):
        for some in combinations(lines, size):
            if amount := sum(line.points for line in some):
                found.setdefault(amount, some)
    return found


def _describe_prizes(game: CardGame, lines: list[Line] | tuple[Line, ...]) -> str:
    """Word lines of points as a list, such as "6 for Maki, 4 for Soy sauce"."""
    titles = {dish.name: dish.title for dish in game.box.dishes}
    return commas(
        say("%(points)s for %(dish)s", points=signed(line.points), dish=titles[line.dish])
        for line in lines
    )


def _make_it(total: int) -> str:
    return say("Make it %(points)s", points=signed(total))
