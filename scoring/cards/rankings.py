"""Dishes that go to whoever has most, or fewest."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.ties import Ties
from scoring.cards.wording import reasons, rules
from scoring.text import Text

BIG_TABLE = 6  # players


class Ranking(Dish):
    compared = True

    def hint(self, hand: Hand) -> str:
        return self.amount(hand.amounts.get(self.name, 0))

    def award(
        self, amounts: dict[str, int], amount: int, rank: reasons.Rank, prize: int, ties: Ties
    ) -> Iterator[Award]:
        """Give a prize to all who have `amount`."""
        winners = _having(amounts, amount)
        if len(winners) == 1:
            yield winners[0], prize, self.because(rank.alone, amount)
            return
        points, share = ties.share(prize, len(winners))
        for player in winners:
            others = [other for other in winners if other != player]
            yield player, points, reasons.tied(self.amount(amount), rank, others, share)

    def no_prize(
        self, amounts: dict[str, int], amount: int, why: reasons.Reason
    ) -> Iterator[Award]:
        for player in _having(amounts, amount):
            yield player, 0, self.because(why, amount)


@dataclass(frozen=True, eq=False)
class Most(Ranking):
    """Prizes down the places, for players who have any."""

    points: tuple[int, ...]
    big_table_points: tuple[int, ...] = ()

    def score(self, table: Table) -> Iterator[Award]:
        amounts = table.amounts(self)
        prizes = (table.players >= BIG_TABLE and self.big_table_points) or self.points
        levels = sorted(set(amounts.values()) - {0}, reverse=True)
        for place, amount in enumerate(levels):
            if place >= len(prizes):
                ahead = {p: n for p, n in amounts.items() if n >= levels[len(prizes) - 1]}
                why = reasons.behind(self.amount(amount), ahead)
                yield from [(player, 0, why) for player in _having(amounts, amount)]
            elif place and table.ties.cancel_lower_places and len(_having(amounts, levels[0])) > 1:
                yield from self.no_prize(amounts, amount, reasons.cancelled_by_a_tie)
            else:
                rank = reasons.PLACES[place]
                yield from self.award(amounts, amount, rank, prizes[place], table.ties)

    def rule(self, ties: Ties) -> Text:
        return rules.most(self.points, BIG_TABLE, self.big_table_points, ties.cancel_lower_places)

    def worth(self, card: Card) -> str:
        return "/".join(map(str, self.points))


def _having(amounts: dict[str, int], amount: int) -> list[str]:
    return [player for player in amounts if amounts[player] == amount]


@dataclass(frozen=True, eq=False)
class MostAndFewest(Ranking):
    """A prize for most, and as big a penalty for fewest. Having none counts."""

    points: int

    def score(self, table: Table) -> Iterator[Award]:
        amounts = table.amounts(self)
        levels = sorted(set(amounts.values()))
        for amount in levels:
            if len(levels) == 1:
                yield from self._all_level(table, amounts, amount)
            elif amount == levels[-1]:
                yield from self.award(amounts, amount, reasons.MOST, self.points, table.ties)
            elif amount != levels[0]:
                yield from self.no_prize(amounts, amount, reasons.in_between)
            elif table.players == 2:
                yield from self.no_prize(amounts, amount, reasons.fewest_of_two)
            else:
                yield from self.award(amounts, amount, reasons.FEWEST, -self.points, table.ties)

    def worth(self, card: Card) -> str:
        return f"±{self.points}"

    def waits(self, hand: Hand) -> bool:
        return True

    def _all_level(self, table: Table, amounts: dict[str, int], amount: int) -> Iterator[Award]:
        """Where ties are paid in full, prize and penalty cancel. Two players have no penalty."""
        if table.ties.split or not table.players == len(amounts) == 2:
            yield from self.no_prize(amounts, amount, reasons.all_level)
        elif amount:
            yield from self.award(amounts, amount, reasons.MOST, self.points, table.ties)
        else:
            yield from self.no_prize(amounts, amount, reasons.neither_has_any)

    def rule(self, ties: Ties) -> Text:
        return rules.most_and_fewest(self.points, two_level_score=not ties.split)
