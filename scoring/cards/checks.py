"""Warnings: what is unlikely in a card game, but is scored anyway."""

from collections.abc import Iterator

from scoring.cards.dish import Hand, Table
from scoring.cards.edition import Edition
from scoring.result import GameWarning
from scoring.words import counted, signed


def warnings(box: Edition, tables: list[Table], players: int, last: int) -> Iterator[GameWarning]:
    for number, table in enumerate(tables, 1):
        # After someone leaves, tables deal for the old number of players or for the new one.
        if table.players == players:
            yield from _hand_sizes(box, table, number)
        if sum([hand.done for hand in table.hands.values()]) == table.players:
            for dish in box.dishes:
                yield from dish.check(table, number)
        for player, hand in table.hands.items():
            if hand.points and _may_be_counted_twice(box, hand, table):
                yield GameWarning(
                    "sum-and-cards",
                    f"{player} has an own sum of {signed(hand.points)} in round {number}, and the"
                    " cards score on top of it. Check that nothing is counted twice.",
                )
            if hand.tokens and number != last:
                yield GameWarning(
                    "tokens-early",
                    f"{player} has tokens in round {number}, but only round {last}'s count.",
                )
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
            has = counted(hand.size, box.piece)
            yield GameWarning(
                "hand-size", f"{player} has {has} in round {number}, but {dealt} were dealt."
            )


def _deck_counts(box: Edition, tables: list[Table]) -> Iterator[GameWarning]:
    copies = box.copier[1] if box.copier and box.copier[0] in box.dishes else 0
    if any(pile.reshuffled for pile in box.deck):
        for number, table in enumerate(tables, 1):
            yield from _too_many(box, [table], True, copies, f"Round {number}")
    yield from _too_many(box, tables, False, copies * len(tables), "The game")


def _too_many(
    box: Edition, tables: list[Table], reshuffled: bool, copies: int, where: str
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
                has = f"{count} {pile.label} {box.piece[1]}"
                yield GameWarning(
                    "deck-count", f"{where} has {has}, but the box holds {pile.copies}."
                )
