"""Checks of desserts: kept ones that were tapped again, and counts that no longer fit."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import cast

from scorepad.play.checks.check import (
    Answer,
    Check,
    Place,
    as_played,
    changing_hand,
    dismissing,
    key_of,
    opening,
)
from scorepad.play.counts import counted_over_part, is_outdated
from scorepad.play.parts import count_part, present
from scorepad.play.record import Record
from scoring.cards import limits, repeats
from scoring.cards.dish import Hand
from scoring.cards.game import CardGame
from scoring.text import say, say_n


def tapped_again(record: Record, number: int, player: int, hand: Hand) -> Iterator[Check]:
    """Ask how many desserts a player has, if those of this hand could be the kept ones."""
    game, seat = cast(CardGame, record.game), record.seat_of(player)
    if not (possible := repeats.possible_repeats(game, number, seat)):
        return
    box, is_known = game.box, repeats.are_kept_known(game, number, seat)
    kept = repeats.kept_before(game, number, seat) if is_known else None
    tapped = repeats.desserts_of(hand, box)

    def key_for(new: Counter[str]) -> str:
        return key_of(
            "desserts", [number, player, kept and sorted(kept.items()), sorted(new.items())]
        )

    def answer_for(again: Counter[str]) -> Answer:
        new = repeats.amount_of(tapped - again, box)
        sets = dismissing(key_for(tapped - again))
        if again:
            sets |= changing_hand(number, player, hand, cards=dict(Counter(hand.cards) - again))
        if kept is None:
            return Answer(f"new-{new}", box.desserts[0].amount(new), sets=sets)
        in_all = box.desserts[0].amount(repeats.amount_of(kept, box) + new)
        detail = say_n("%(num)s is new", "%(num)s are new", new) if new else say("None is new")
        return Answer(f"new-{new}", in_all, detail, sets)

    about = {"name": record.name_of(player), "round": number}
    if kept is None:
        text = say("How many desserts did %(name)s get in round %(round)s alone?", **about)
    else:
        text = say("How many desserts does %(name)s have in all, after round %(round)s?", **about)
    answers = [*map(answer_for, _one_for_each_amount(game, number, hand, possible))]
    answers += [answer_for(Counter()), opening(say("Check the hand"), Place("pad", number, player))]
    yield Check(key_for(tapped), text, answers, number, player, is_prompt=True, is_about_kept=True)


def _one_for_each_amount(
    game: CardGame, number: int, hand: Hand, possible: list[Counter[str]]
) -> Iterator[Counter[str]]:
    """Yield one set of repeated desserts for each amount that identifies it, the largest first.

    An amount that different fruit cards could make is left out, and must be corrected on the pad.
    Dice with the same sum score alike, so any set of them will do.
    """
    by_amount = defaultdict(list)
    for again in possible:
        by_amount[repeats.amount_of(again, game.box)].append(again)
    excess = hand.size - game.hand_size(number)
    for _, sets in sorted(by_amount.items(), reverse=True):
        if len(sets) == 1 or game.box.has_dice:
            yield min(sets, key=lambda again: abs(again.total() - excess))


def outdated_counts(record: Record) -> Iterator[Check]:
    """Ask about each count of desserts that was given before its player's hands changed."""
    game = cast(CardGame, record.game)
    for seat, player in enumerate(record.seat_ids, 1):
        if not is_outdated(record, player) or (seat, None, "cards") in game.missing:
            continue
        count, in_hands = game.count(seat), game.desserts_in_hands(seat).cards
        hands = [hands[seat - 1] for hands in game.scored_rounds]
        is_tapped = not any(hand and hand.is_typed for hand in hands)
        if is_tapped and count.cards == in_hands:
            continue
        settled = {counted_over_part(player): None}
        answers = []
        if count.cards is not None:
            counted = game.box.desserts[0].amount(game.dessert_count(seat))
            answers.append(Answer("counted", counted, say("As counted before"), settled))
        if is_tapped:
            tapped = game.box.desserts[0].amount(repeats.amount_of(in_hands, game.box))
            sets = settled | {count_part(player): present({"tokens": count.tokens}) or None}
            answers.append(Answer("tapped", tapped, say("As in the tapped hands"), sets))
        text = say(
            "The hands of %(name)s have changed since the desserts were counted."
            " How many are there now?",
            name=record.name_of(player),
        )
        key = key_of("count", [player, count, sorted(in_hands.items())])
        yield Check(key, text, [*answers, opening(say("Count again"), Place("counts"))])


def too_many(record: Record) -> Iterator[Check]:
    """Ask if the counts add up to more desserts than can have come into play."""
    game = cast(CardGame, record.game)
    seats = range(1, len(game.players) + 1)
    count, most = sum(map(game.dessert_count, seats)), limits.most_desserts(game)
    if count > most and any(game.count(seat).cards for seat in seats):
        text = say(
            "The table has %(desserts)s, but no more than %(most)s can be in play.",
            desserts=game.box.desserts[0].amount(count),
            most=most,
        )
        key = key_of("too many desserts", count)
        yield Check(key, text, [opening(say("Correct a count"), Place("counts")), as_played(key)])
