"""A game that is known only by its final scores."""

from dataclasses import dataclass
from typing import Any, ClassVar

from scoring.cards.edition import ROUNDS, Edition
from scoring.cards.options import DUMMY_SEAT, read_options
from scoring.reading import MAX_NUMBER, InvalidGame, per_seat, read_int, sequence
from scoring.result import Line, PlayerResult, Result, places
from scoring.sushizock.box import Box
from scoring.sushizock.wording import NO_OPTIONS
from scoring.text import say
from scoring.words import listed

_TOTALS, _WINNERS, _FINAL = say("The totals"), say("The winners"), say("Final score")


@dataclass(frozen=True)
class TotalsGame:
    rounds: ClassVar[tuple[()]] = ()
    scored_rounds: ClassVar[tuple[()]] = ()
    scoring_dishes: ClassVar[tuple[str, ...]] = ()

    box: Edition | Box
    players: tuple[str, ...]
    options: dict[str, Any]
    totals: list[int]
    winners: list[int]  # seats. With none, all who are level at the top share.
    ended: bool

    @property
    def is_full_length(self) -> bool:
        return not self.ended and self.options.get("rounds", ROUNDS) == ROUNDS

    def is_dummy(self, seat: int) -> bool:
        return seat == DUMMY_SEAT and self.options.get("dummy", False)

    def has_score(self, seat: int) -> bool:
        return True

    def is_finished(self) -> bool:
        return True

    is_played = is_finished

    def score(self) -> Result:
        ranks = places([(total, seat in self.winners) for seat, total in enumerate(self.totals, 1)])
        players = tuple(
            PlayerResult(name, (), 0, total, place, (Line(None, "points", total, _FINAL),))
            for name, total, place in zip(self.players, self.totals, ranks, strict=True)
        )
        won, top = [self.players[seat - 1] for seat in self.winners], max(self.totals)
        why = say("Level on %(points)s. The tie went to %(names)s.", points=top, names=listed(won))
        return Result(True, players, (), why if 0 < len(won) < self.totals.count(top) else None)

    def tidy(self, entries: dict[str, Any]) -> dict[str, Any]:
        found = {"options": self.options, "totals": self.totals, "winners": self.winners}
        return {key: value for key, value in found.items() if value}


def level_at_top(totals: list[int]) -> list[int]:
    """Return the seats that have the highest total."""
    return [seat for seat, total in enumerate(totals, 1) if total == max(totals)]


def read_totals_game(
    box: Edition | Box, players: tuple[str, ...], entries: dict[str, Any], ended: bool
) -> TotalsGame:
    options = entries.get("options", {})
    if isinstance(box, Edition):
        read = read_options(options, box, len(players), needs_menu=False)
        box, options = read.edition, read.written
    elif options != {}:
        raise InvalidGame(NO_OPTIONS)
    typed = zip(players, per_seat(entries.get("totals"), _TOTALS, len(players)), strict=True)
    totals = [read_int(total, (_TOTALS, name), -MAX_NUMBER) for name, total in typed]
    seats = sequence(entries.get("winners", []), _WINNERS, len(players))
    winners = sorted({read_int(seat, _WINNERS, 1, len(players)) for seat in seats})
    for seat in set(winners) - set(level_at_top(totals)):
        raise InvalidGame(
            say("%(name)s is the winner, but lacks the highest score.", name=players[seat - 1])
        )
    return TotalsGame(box, players, options, totals, winners, ended)
