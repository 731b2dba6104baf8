"""A game of any edition: its rounds, its desserts and who wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scoring.cards import unlikely
from scoring.cards.counted import Count, Missing, compared_keys, read_count, unsaid_keys
from scoring.cards.dish import Hand, RoundHands
from scoring.cards.edition import ROUNDS, Edition
from scoring.cards.hands import hand_of, read_hand
from scoring.cards.options import DUMMY_SEAT, Options, read_options
from scoring.cards.wording import reasons, refusals
from scoring.reading import per_seat, sequence, unquoted
from scoring.result import GameWarning, Line, PlayerResult, Result, places, typed_line
from scoring.words import sentences

Round = tuple[Hand | None, ...]


@dataclass(frozen=True)
class CardGame:
    box: Edition
    players: tuple[str, ...]
    options: Options
    rounds: tuple[Round, ...]  # all three, whether or not they are entered or scored
    ended: bool  # the table stopped, so missing hands are not waited for
    counted: tuple[Count, ...] | None  # by seat, if the document has it

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        return self.rounds[: self.options.rounds]

    @property
    def scoring_dishes(self) -> tuple[str, ...]:
        return tuple([dish.name for dish in self.box.dishes if dish.scores])

    @property
    def is_full_length(self) -> bool:
        return self.options.rounds == ROUNDS

    def is_dummy(self, seat: int) -> bool:
        return self.options.dummy and seat == DUMMY_SEAT

    def has_score(self, seat: int) -> bool:
        return True

    def is_finished(self) -> bool:
        return self.is_played() and not self.missing

    def is_played(self) -> bool:
        """Say whether no more hands are to come. The game may still wait for counts."""
        hands = [hand for hands in self.scored_rounds for hand in hands]
        if self.ended:
            return any(hand.is_entry for hand in hands if hand)
        return all(hand and hand.done for hand in hands)

    def has_all_hands(self, number: int) -> bool:
        """Say whether no more hands are to come in this round."""
        return self.is_played() or all(hand and hand.done for hand in self.rounds[number - 1])

    @cached_property
    def missing(self) -> tuple[Missing, ...]:
        """Return what must still be counted before the game is finished, given the hands so far."""
        found = []
        for number, hands in enumerate(self.scored_rounds, 1):
            unsaid = [(s, key) for s, hand in enumerate(hands, 1) for key in unsaid_keys(hand)]
            needed = compared_keys(self.box, hands) if unsaid else ()
            found += [Missing(seat, number, key) for seat, key in unsaid if key in needed]
        for seat, _ in enumerate(self.players, 1):
            found += [Missing(seat, None, key) for key in self._uncounted(seat)]
        return tuple(found)

    def _uncounted(self, seat: int) -> Iterator[str]:
        """Yield which of "cards" and "tokens" a player must still count at the end.

        In a document without `counted`, hands with `points` and the tokens are taken as complete.
        """
        count, is_counting = self.count(seat), self.counted is not None
        hands = self._hands_of(seat)
        if count.cards is None and any(
            hand.is_typed if is_counting else hand.total is not None for hand in hands
        ):
            yield "cards"
        is_due = is_counting and self.box.takes_tokens and not self.has_left(seat)
        if is_due and self._tokens(seat) is None:
            yield "tokens"

    def count(self, seat: int) -> Count:
        """Return what was counted for a seat at the end."""
        return self.counted[seat - 1] if self.counted else Count()

    def has_left(self, seat: int) -> bool:
        """Say whether a player sits out the last round that counts."""
        last = self.scored_rounds[-1][seat - 1]
        return last is not None and last.out

    def _hands_of(self, seat: int, rounds: int = ROUNDS) -> list[Hand]:
        return [hand for hands in self.scored_rounds[:rounds] if (hand := hands[seat - 1])]

    def _tokens(self, seat: int) -> int | None:
        counted, last = self.count(seat).tokens, self.scored_rounds[-1][seat - 1]
        return last.tokens if counted is None and last else counted

    def round_hands(self, hands: Round) -> RoundHands:
        """Return a round as its dishes see it: without those who sit out or entered nothing."""
        entered = {p: h for p, h in zip(self.players, hands, strict=True) if h and not h.out}
        return RoundHands(entered, self.seated(hands), self.box.ties, self.box.dish_of)

    def seated(self, hands: Round) -> int:
        """Count the players who do not sit this round out."""
        return len([hand for hand in hands if not (hand and hand.out)])

    def dealt_for(self, number: int) -> int:
        """Return the size of table that a round is set up for."""
        return max(self.seated(self.rounds[number - 1]), self.box.seats[0])

    def hand_size(self, number: int) -> int:
        return self.box.hand_sizes[self.dealt_for(number)]

    def desserts_added(self, number: int) -> int:
        added = self.box.desserts_added.get(self.dealt_for(number))
        return added[number - 1] if added else 0

    def passes_left(self, number: int) -> bool:
        return not (self.options.alternate and number == 2)

    def desserts_in_hands(self, seat: int, rounds: int = ROUNDS) -> Hand:
        hands = self._hands_of(seat, rounds)
        cards = {
            card.name: count
            for dish in self.box.desserts
            for card in dish.cards
            if (count := sum([hand.cards.get(card.name, 0) for hand in hands]))
        }
        return hand_of(cards, self.box, 0)

    def kept(self, seat: int) -> Hand:
        """Return what a player holds for the end: as counted, or else as their hands have it."""
        if (cards := self.count(seat).cards) is None:
            cards = self.desserts_in_hands(seat).cards
        return hand_of(cards, self.box, self._tokens(seat) or 0)

    def dessert_count(self, seat: int, rounds: int | None = None) -> int:
        """Count a player's desserts at the end, or in their hands of the first `rounds`."""
        held = self.kept(seat) if rounds is None else self.desserts_in_hands(seat, rounds)
        return sum(held.amounts.values())

    def end_lines(self) -> dict[str, list[Line]]:
        """Return what the desserts would score if the game ended now."""
        lines: dict[str, list[Line]] = {player: [] for player in self.players}
        stayed = {}
        for seat, player in enumerate(self.players, 1):
            if self.has_left(seat):
                lines[player].append(Line(None, self.box.desserts[0].name, 0, reasons.LEFT_EARLY))
            else:
                stayed[player] = self.kept(seat)
        round_ = RoundHands(stayed, len(stayed), self.box.ties, self.box.dish_of)
        for dish in self.box.dishes:
            if dish.dessert:
                for player, points, why in dish.score(round_):
                    lines[player].append(Line(None, dish.name, points, why))
        return lines

    def score(self) -> Result:
        played_rounds, finished = self._played_rounds(), self.is_finished()
        lines = self._lines(played_rounds, finished)
        sums = [_sums(lines[player], len(played_rounds)) for player in self.players]
        totals = [sum(rounds) + end for rounds, end in sums]
        ranks, tie_break = self._ranking(totals, finished)
        players = tuple(
            PlayerResult(name, rounds, end, total, place, tuple(lines[name]))
            for name, (rounds, end), total, place in zip(
                self.players, sums, totals, ranks, strict=True
            )
        )
        return Result(finished, players, self._warnings(played_rounds), tie_break)

    def _played_rounds(self) -> list[RoundHands]:
        """Return the rounds up to the last that has a hand."""
        played_rounds = [self.round_hands(hands) for hands in self.scored_rounds]
        while played_rounds and not played_rounds[-1].hands:
            played_rounds.pop()
        return played_rounds

    def _lines(self, played_rounds: list[RoundHands], finished: bool) -> dict[str, list[Line]]:
        lines: dict[str, list[Line]] = {player: [] for player in self.players}
        for number, round_ in enumerate(played_rounds, 1):
            self._add_round(lines, number, round_)
        if finished:
            for player, end_lines in self.end_lines().items():
                lines[player] += end_lines
        return lines

    def round_lines(self, number: int, alone: int | None = None) -> dict[str, list[Line]]:
        """Score one round. With a seat in `alone`, score as if no other had entered a hand."""
        lines: dict[str, list[Line]] = {player: [] for player in self.players}
        if number <= len(self.scored_rounds):
            round_ = self.round_hands(self.rounds[number - 1])
            if alone:
                own = self.players[alone - 1]
                round_ = round_._replace(hands={own: round_.hands[own]})
            self._add_round(lines, number, round_)
        return lines

    def _add_round(self, lines: dict[str, list[Line]], number: int, round_: RoundHands) -> None:
        for dish in self.box.dishes:
            for player, points, why in dish.keep(round_) if dish.dessert else dish.score(round_):
                if round_.hands[player].total is None:
                    lines[player].append(Line(number, dish.name, points, why))
        for player, hand in round_.hands.items():
            if hand.is_typed:
                lines[player].append(typed_line(number, hand.total or hand.points or 0))

    def _ranking(self, totals: list[int], finished: bool) -> tuple[list[int], str | None]:
        """Return each player's place, and how the tie-break decided one, if it did."""
        if not finished or len(set(totals)) == len(totals):
            return places(totals), None
        merits = [(total, self.dessert_count(seat)) for seat, total in enumerate(totals, 1)]
        return places(merits), sentences(*self.tie_breaks(totals).values()) or None

    def _warnings(self, played_rounds: list[RoundHands]) -> tuple[GameWarning, ...]:
        kept = [self.kept(seat) for seat, _ in enumerate(self.players, 1)]
        return tuple(unlikely.find_warnings(self.box, played_rounds, kept, self.options.rounds))

    def tie_breaks(self, totals: list[int]) -> dict[int, str]:
        """Return how the desserts decide between players who are level, by their total."""
        desserts = [self.dessert_count(seat) for seat, _ in enumerate(totals, 1)]
        found: dict[int, str] = {}
        for total in sorted(set(totals), reverse=True):
            level = [seat for seat, other in enumerate(totals) if other == total]
            if len({desserts[seat] for seat in level}) > 1:
                level.sort(key=desserts.__getitem__, reverse=True)
                have = {self.players[seat]: desserts[seat] for seat in level}
                found[total] = reasons.tie_break(self.box.words, total, have)
        return found

    def tidy(self, entries: dict[str, Any]) -> dict[str, Any]:
        rounds = unquoted(entries.get("rounds", []))
        counted = {"counted": unquoted(entries["counted"])} if "counted" in entries else {}
        return {"options": self.options.written, "rounds": rounds} | counted


def _sums(lines: list[Line], rounds: int) -> tuple[tuple[int, ...], int]:
    """Return a player's points in each round, and at the end."""
    sums = [0] * (rounds + 1)
    for number, _, points, _ in lines:
        sums[number or 0] += points
    return tuple(sums[1:]), sums[0]


def read_card_game(
    box: Edition, players: tuple[str, ...], entries: dict[str, Any], ended: bool
) -> CardGame:
    options = read_options(entries.get("options", {}), box, len(players))
    rounds: list[Round] = [(None,) * len(players)] * ROUNDS
    for number, typed in enumerate(sequence(entries.get("rounds", []), refusals.ROUNDS, ROUNDS), 1):
        hands = per_seat(typed, refusals.round_place(number), len(players))
        rounds[number - 1] = tuple(
            [
                read_hand(hand, options.edition, refusals.hand_place(number, name))
                for name, hand in zip(players, hands, strict=True)
            ]
        )
    counted = None
    if "counted" in entries:
        counts = zip(
            per_seat(entries["counted"], refusals.COUNTED, len(players)), players, strict=True
        )
        counted = tuple(read_count(count, options.edition, name) for count, name in counts)
    return CardGame(options.edition, players, options, tuple(rounds), ended, counted)
