"""Uramaki's prizes, which are claimed in the middle of a round."""

from typing import NamedTuple, cast

from scorepad.errors import Refusal
from scorepad.play.editor import NOTHING, Edit
from scorepad.play.log import Log
from scorepad.play.parts import entry_part
from scorepad.play.record import Record
from scoring.cards.game import CardGame
from scoring.cards.party import URAMAKI
from scoring.text import say


class Race(NamedTuple):
    """The state of one round's race for the uramaki prizes."""

    number: int  # of the round
    open: int | None  # the best prize that is left
    last: int | None  # the lowest that was claimed, which a player who is level gets too
    claimed: dict[int, tuple[int, ...]]  # by player, for all who play the round
    playing: list[int]  # those whose hands are not done
    goal: int = URAMAKI.goal

    @property
    def holders(self) -> list[int]:
        """Return the players who have the `last` prize."""
        return [player for player, prizes in self.claimed.items() if self.last in prizes]


def race(record: Record, number: int) -> Race | None:
    """Return the state of a round's uramaki prizes, or None if uramaki is not on the menu."""
    game = cast(CardGame, record.game)
    if URAMAKI not in game.box.dishes:
        return None
    round_ = game.round_hands(hands := game.rounds[number - 1])
    pairs = list(zip(record.seat_ids, hands, strict=True))
    claimed = {p: hand.prizes if hand else () for p, hand in pairs if not (hand and hand.out)}
    playing = [player for player, hand in pairs if not (hand and hand.done)]
    last = min(URAMAKI.places_used(round_), default=None)
    return Race(number, URAMAKI.best_open_prize(round_), last, claimed, playing)


def running_races(record: Record) -> list[Race]:
    """Give the races of the rounds that the table may be playing, the latest first.

    It may have gone on to the next round without entering one hand.
    """
    game = cast(CardGame, record.game)
    races = [now for n, _ in enumerate(game.scored_rounds, 1) if (now := race(record, n))]
    running: list[Race] = []
    for before, now in zip([None, *races], races, strict=False):
        is_begun = now.last or len(now.playing) < len(now.claimed)
        if now.playing and (is_begun or not before or len(before.playing) <= 1):
            running.insert(0, now)
    return [] if game.is_played() else running


def claim(record: Record, number: int, player: int, prize: int, is_level: bool) -> Edit:
    """Return the edit that gives a player the open prize, or the last one if they tied for it."""
    now, name = race(record, number), record.name_of(player)
    if now and prize in now.claimed.get(player, ()):
        return NOTHING  # another phone has entered the same
    if not (now and player in now.claimed and prize == (now.last if is_level else now.open)):
        raise Refusal(
            say("The %(prize)s has been claimed meanwhile. The sheet can take a tie.", prize=prize)
        )
    hand = cast(CardGame, record.game).rounds[number - 1][record.seat_of(player) - 1]
    prizes = {"prizes": sorted([*now.claimed[player], prize], reverse=True)}
    entry = (hand.written() if hand else {"done": False}) | prizes
    return Edit("claim", {entry_part(number, player): entry}, {"name": name, "prize": prize})


def claimed_by_name(log: Log, number: int, player: int) -> set[int]:
    """Give the prizes that were claimed for a player on the sheet, and not as part of a hand."""
    part = entry_part(number, player)
    return {c.about["prize"] for c in log.changes if c.kind == "claim" and part in c.parts}
