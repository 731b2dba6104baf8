"""Dishes that go to whoever has most, or fewest: their reasons, hints and rule texts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards import points
from scoring.cards.dish import Award, Card, Dish, Hand, RoundHands
from scoring.cards.ties import Ties
from scoring.cards.wording import reasons, rules
from scoring.text import Text

BIG_TABLE = 6  # players


class Ranking(Dish):
    compared = True

    def hint(self, hand: Hand) -> str:
        return self.amount(hand.amounts.get(self.name, 0))

    def takers(self, round_: RoundHands) -> list[list[str]]:
        """Group the players who gain by this dish, best first.

        The list is empty while a typed hand has not said how much of the dish it has.
        """
        paid: Counter[str] = Counter()
        if all(hand.total is None or hand.says_cards for hand in round_.hands.values()):
            for player, scored, _ in self.score(round_):
                paid[player] += scored
        gains = sorted({gain for gain in paid.values() if gain > 0}, reverse=True)
        return [[player for player in paid if paid[player] == gain] for gain in gains]

    def why_paid(
        self, player: str, amounts: dict[str, int], rank: reasons.Rank, prize: int, ties: Ties
    ) -> Text:
        """Return the reason for a prize, which names the others if the player tied for it."""
        amount = amounts[player]
        if others := [other for other in amounts if amounts[other] == amount and other != player]:
            share = ties.reason(prize, len(others) + 1)
            return reasons.tied(self.amount(amount), rank, others, share)
        return self.because(rank.alone, amount)


@dataclass(frozen=True, eq=False)
class Most(Ranking):
    """Prizes down the places, for players who have any."""

    points: tuple[int, ...]
    big_table_points: tuple[int, ...] = ()

    def score(self, round_: RoundHands) -> Iterator[Award]:
        amounts = round_.amounts(self)
        prizes = (round_.players >= BIG_TABLE and self.big_table_points) or self.points
        paid, levels = points.most(amounts, prizes, round_.ties), points.levels(amounts)
        for player, amount in amounts.items():
            if not amount:
                continue
            place = levels.index(amount)
            if player in paid:
                rank = reasons.PLACES[place]
                why = self.why_paid(player, amounts, rank, prizes[place], round_.ties)
            elif place < len(prizes):
                why = self.because(reasons.cancelled_by_a_tie, amount)
            else:
                ahead = {p: n for p, n in amounts.items() if n >= levels[len(prizes) - 1]}
                why = reasons.behind(self.amount(amount), ahead)
            yield player, paid.get(player, 0), why

    def rule(self, ties: Ties) -> Text:
        return rules.most(self.points, BIG_TABLE, self.big_table_points, ties.cancel_lower_places)

    def worth(self, card: Card) -> str:
        return "/".join(map(str, self.points))


@dataclass(frozen=True, eq=False)
class MostAndFewest(Ranking):
    """A prize for most, and as big a penalty for fewest. Having none counts."""

    points: int

    def score(self, round_: RoundHands) -> Iterator[Award]:
        amounts = round_.amounts(self)
        paid = points.most_and_fewest(amounts, self.points, round_.players, round_.ties)
        for player in amounts:
            yield player, paid.get(player, 0), self._why(player, amounts, player in paid, round_)

    def _why(self, player: str, amounts: dict[str, int], is_paid: bool, round_: RoundHands) -> Text:
        amount, highest, lowest = amounts[player], max(amounts.values()), min(amounts.values())
        if is_paid and amount == highest:
            return self.why_paid(player, amounts, reasons.MOST, self.points, round_.ties)
        if is_paid:
            return self.why_paid(player, amounts, reasons.FEWEST, -self.points, round_.ties)
        if highest != lowest:
            why = reasons.fewest_of_two if amount == lowest else reasons.in_between
            return self.because(why, amount)
        if round_.ties.split:
            return self.because(reasons.all_level, amount)
        are_two = round_.players == len(amounts) == 2
        return self.because(reasons.neither_has_any if are_two else reasons.cancel_out, amount)

    def worth(self, card: Card) -> str:
        return f"±{self.points}"

    def waits(self, hand: Hand) -> bool:
        return True

    def rule(self, ties: Ties) -> Text:
        return rules.most_and_fewest(self.points, two_level_score=not ties.split)
