"""The dishes of Sushi Go Party! that fit none of the shared shapes."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, product

from scoring.cards import points
from scoring.cards.dish import Award, Card, Dish, Hand, RoundHands
from scoring.cards.rankings import Ranking
from scoring.cards.ties import Ties
from scoring.cards.wording import hints, reasons, rules, warnings
from scoring.result import GameWarning
from scoring.text import Text
from scoring.words import ladder, signed


class Uramaki(Ranking):
    prizes = (8, 5, 2)
    goal = 10
    fewest_cards = 2  # that reach the goal
    most_cards = 12  # that the box has

    def open_prize(self, round_: RoundHands) -> int | None:
        """Give the prize that follows as many places as were claimed."""
        used = sum(self.places_used(round_).values())
        return self.prizes[used] if used < len(self.prizes) else None

    def best_open_prize(self, round_: RoundHands) -> int | None:
        """Give the best prize that is neither claimed nor skipped, also if a lower one is gone."""
        gone = {
            self.prizes.index(prize) + skipped
            for prize, places in self.places_used(round_).items()
            for skipped in range(places)
        }
        return next((prize for place, prize in enumerate(self.prizes) if place not in gone), None)

    def has_room_for_claims(self, hand: Hand, dealt: int, more: int = 0) -> bool:
        """Say whether a hand is short enough to have discarded for its claims, and for `more`."""
        return hand.size + self.fewest_cards * (len(hand.prizes) + more) <= dealt

    def discards_for(self, hand: Hand, claims: int) -> list[Counter[str]]:
        """Give each set of a hand's uramaki that up to so many claims can have discarded.

        A claim takes all that its player has at that moment, so cards that came later stay.
        The largest set comes first.
        """
        held = Counter({card: hand.cards.get(card.name, 0) for card in self.cards})
        found = [+held]
        is_possible = held.total() <= self.most_cards  # beyond that, the sets grow too fast
        for counts in product(*(range(n + 1) for n in held.values())) if is_possible else ():
            some = +Counter(dict(zip(held, counts, strict=True)))
            icons = [card.icons for card in some.elements()]
            is_one_claim = sum(icons) >= self.goal > sum(icons) - max(icons, default=0)
            are_several = claims > 1 and sum(icons) >= 2 * self.goal
            if (is_one_claim or are_several) and some not in found:
                found.append(some)
        found.sort(key=Counter.total, reverse=True)
        return [Counter({card.name: count for card, count in some.items()}) for some in found]

    def places_used(self, round_: RoundHands) -> dict[int, int]:
        """Return how many places each claimed prize has used up, the best prize first.

        A tie uses two places, however many players tie.
        """
        claims = Counter(prize for hand in round_.hands.values() for prize in hand.prizes)
        return {prize: min(claims[prize], 2) for prize in self.prizes if prize in claims}

    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            for prize in hand.prizes:
                yield player, prize, reasons.claimed(self.goal, prize)
        amounts = round_.amounts(self)
        left = self.open_prize(round_)
        paid = points.most(amounts, [left] if left else [], round_.ties)
        for player, amount in amounts.items():
            if left and player in paid:
                why = self.why_paid(player, amounts, reasons.MOST_LEFT, left, round_.ties)
                yield player, paid[player], why
            elif amount:
                unpaid = reasons.not_most_left if left else reasons.all_claimed
                yield player, 0, self.because(unpaid, amount)

    def worth(self, card: Card) -> str:
        return "/".join(map(str, self.prizes))

    def hint(self, hand: Hand) -> str:
        icons = hand.amounts.get(self.name)
        return hints.towards(self.goal, icons) if icons else ""

    def sure(self, hand: Hand) -> int:
        return sum(hand.prizes)

    def check(self, round_: RoundHands, number: int) -> Iterator[GameWarning]:
        for player, amount in round_.amounts(self).items():
            if amount >= self.goal and self.open_prize(round_):
                yield warnings.uramaki_unclaimed(player, number, amount, self.goal)
        for player, hand in round_.hands.items():
            if len(set(hand.prizes)) < len(hand.prizes):
                yield warnings.uramaki_twice(player, number)
        claims = sorted((p for hand in round_.hands.values() for p in hand.prizes), reverse=True)
        used = self.places_used(round_)
        if [self.prizes.index(prize) for prize in used] != [0, *accumulate(used.values())][:-1]:
            yield warnings.uramaki_order(number, claims, self.prizes)

    def rule(self, ties: Ties) -> Text:
        return rules.uramaki(self.goal, self.prizes)


class Onigiri(Dish):
    steps = (1, 4, 9, 16)

    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            counts = [hand.cards.get(card.name, 0) for card in self.cards]
            for shapes in points.onigiri_sets(counts):
                yield player, points.curve(shapes, self.steps), reasons.onigiri(shapes)

    def rule(self, ties: Ties) -> Text:
        return rules.onigiri(self.steps)

    def worth(self, card: Card) -> str:
        return ladder(self.steps)

    def hint(self, hand: Hand) -> str:
        shapes = sum(card.name in hand.cards for card in self.cards)
        if not 0 < shapes < len(self.steps):
            return ""
        return hints.next_shape(self.steps[shapes] - self.steps[shapes - 1])


class Edamame(Dish):
    compared = True
    most = 4

    def score(self, round_: RoundHands) -> Iterator[Award]:
        holders = {player: count for player, count in round_.amounts(self).items() if count}
        opponents = len(holders) - 1
        each = points.edamame_each(opponents, self.most)
        limit = reasons.AT_THE_LIMIT if opponents > each else None
        for player, count in holders.items():
            why = reasons.edamame(self.amount(count), opponents, each)
            yield player, count * each, reasons.remarked(why, limit)

    def rule(self, ties: Ties) -> Text:
        return rules.edamame(self.most)

    def worth(self, card: Card) -> str:
        return f"0–{self.most}"


FRUITS = {"w": "watermelon", "o": "orange", "p": "pineapple"}


class Fruit(Dish):
    steps = (-2, 0, 1, 3, 6, 10)

    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            # A card's name ends in the initials of its two fruits.
            icons = "".join(card.name[-2:] * hand.cards.get(card.name, 0) for card in self.cards)
            for initial, fruit in FRUITS.items():
                count = icons.count(initial)
                scored = points.fruit(count, self.steps)
                yield player, scored, reasons.fruit(fruit, count, scored)

    def rule(self, ties: Ties) -> Text:
        return rules.fruit(self.steps)

    def worth(self, card: Card) -> str:
        return f"{signed(self.steps[0])}…{self.steps[-1]}"
