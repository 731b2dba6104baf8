"""Dishes that go to whoever has most, or fewest."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.ties import Ties
from scoring.words import counted, listed

RANKS = ("most", "second most", "third most")
BIG_TABLE = 6  # players


class Ranking(Dish):
    compared = True

    def hint(self, hand: Hand) -> str:
        return counted(hand.amounts.get(self.name, 0), self.noun)

    def award(
        self, amounts: dict[str, int], amount: int, rank: str, prize: int, ties: Ties
    ) -> Iterator[Award]:
        """Give a prize to all who have `amount`."""
        winners = [player for player in amounts if amounts[player] == amount]
        has = counted(amount, self.noun)
        if len(winners) == 1:
            yield winners[0], prize, f"{has}: the {rank}"
            return
        points, why = ties.share(prize, len(winners))
        for player in winners:
            others = listed([other for other in winners if other != player])
            yield player, points, f"{has}: tied for {rank} with {others}, {why}"

    def no_prize(self, amounts: dict[str, int], amount: int, why: str) -> Iterator[Award]:
        for player in amounts:
            if amounts[player] == amount:
                yield player, 0, f"{counted(amount, self.noun)}: {why}"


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
                ahead = [f"{p} has {n}" for p, n in amounts.items() if n >= levels[len(prizes) - 1]]
                yield from self.no_prize(amounts, amount, f"no prize, since {listed(ahead)}")
            elif place and table.ties.cancel_lower_places and _is_tied(amounts, levels[0]):
                yield from self.no_prize(amounts, amount, "a tie for most cancels second place")
            else:
                yield from self.award(amounts, amount, RANKS[place], prizes[place], table.ties)

    def rule(self, ties: Ties) -> str:
        rule = f"Most {self.noun[1]} {self.points[0]}, second most {self.points[1]}."
        if self.big_table_points:
            rule += f" With {BIG_TABLE} or more players: {listed(self.big_table_points)}."
        tie = "cancels" if ties.cancel_lower_places else "keeps"
        return f"{rule} No {self.noun[1]}, no points. A tie for most {tie} second place."

    def worth(self, card: Card) -> str:
        return "/".join(map(str, self.points))


def _is_tied(amounts: dict[str, int], amount: int) -> bool:
    return list(amounts.values()).count(amount) > 1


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
                yield from self.award(amounts, amount, "most", self.points, table.ties)
            elif amount != levels[0]:
                yield from self.no_prize(amounts, amount, "neither most nor fewest")
            elif table.players == 2:
                why = "the fewest, but with two players nobody loses points (the rulebook's rule)"
                yield from self.no_prize(amounts, amount, why)
            else:
                yield from self.award(amounts, amount, "fewest", -self.points, table.ties)

    def worth(self, card: Card) -> str:
        return f"±{self.points}"

    def waits(self, hand: Hand) -> bool:
        return True

    def _all_level(self, table: Table, amounts: dict[str, int], amount: int) -> Iterator[Award]:
        """Where ties are paid in full, prize and penalty cancel. Two players have no penalty."""
        if table.ties.split or not table.players == len(amounts) == 2:
            why = "all have the same, so nobody scores (the rulebook's rule)"
            yield from self.no_prize(amounts, amount, why)
        elif amount:
            yield from self.award(amounts, amount, "most", self.points, table.ties)
        else:
            yield from self.no_prize(
                amounts, amount, "neither has any, so nobody scores (our ruling)"
            )

    def rule(self, ties: Ties) -> str:
        rule = (
            f"Most +{self.points}, fewest −{self.points}; having none counts as fewest."
            " With two players nobody loses points. If all have the same, nobody scores."
        )
        if ties.split:
            return rule
        return (
            f"{rule} But two level players both get the prize; not if both have none (our ruling)."
        )
