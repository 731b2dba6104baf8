"""Warnings: what is unlikely in a card game, but is scored anyway."""

from collections.abc import Iterator

from scoring.cards.dish import Hand, Table
from scoring.cards.edition import Edition
from scoring.cards.wording import names, warnings
from scoring.result import GameWarning


def unlikely(box: Edition, tables: list[Table], players: int, last: int) -> Iterator[GameWarning]:
    for number, table in enumerate(tables, 1):
        # After someone leaves, tables deal for the old number of players or for the new one.
        if table.players == players:
            yield from _hand_sizes(box, table, number)
        if sum([hand.done for hand in table.hands.values()]) == table.players:
            for dish in box.dishes:
                yield from dish.check(table, number)
        for player, hand in table.hands.items():
            if hand.points and _may_be_counted_twice(box, hand, table):
                yield warnings.sum_and_cards(player, number, hand.points)
            if hand.tokens and number != last:
                yield warnings.tokens_early(player, number, last)
    yield from _deck_counts(box, tables)


def _may_be_counted_twice(box: Edition, hand: Hand, table: Table) -> bool:
    """A sum stands for cards that are not entered. Here it looks as if they all are."""
    is_whole = hand.size >= box.hand_sizes[max(table.players, box.seats[0])]
    needs_all = any(dish.counts_colours for dish in box.dishes)
    return (is_whole or needs_all) and any(box.dish_of[c].is_in_own_sum for c in hand.cards)


def _hand_sizes(box: Edition, table: Table, number: int) -> Iterator[GameWarning]:
    dealt = box.hand_sizes[table.players]
    for player, hand in table.hands.items():
        is_odd = hand.size > dealt if box.short_hands else hand.size != dealt
        if is_odd and hand.done and hand.points is None:
            yield warnings.hand_size(player, number, hand.size, dealt, box.has_dice)


def _deck_counts(box: Edition, tables: list[Table]) -> Iterator[GameWarning]:
    copies = box.copier[1] if box.copier and box.copier[0] in box.dishes else 0
    if any(pile.reshuffled for pile in box.deck):
        for number, table in enumerate(tables, 1):
            yield from _too_many(box, [table], True, copies, number)
    yield from _too_many(box, tables, False, copies * len(tables), None)


def _too_many(
    box: Edition, tables: list[Table], reshuffled: bool, copies: int, number: int | None
) -> Iterator[GameWarning]:
    played = dict.fromkeys(box.cards, 0)
    for table in tables:
        for hand in table.hands.values():
            for card, count in hand.cards.items():
                played[card] += count
    for pile in box.deck:
        if pile.reshuffled == reshuffled:
            count = sum([played.get(card, 0) for card in pile.cards])
            if count > pile.copies + copies:
                yield warnings.deck_count(names.title(pile.name), number, count, pile.copies)
