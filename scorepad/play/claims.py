"""Uramaki's prizes, which are claimed in the middle of a round."""

from typing import NamedTuple, cast

from scorepad.errors import Refusal
from scorepad.play.editor import NOTHING, Edit
from scorepad.play.parts import entry_part
from scorepad.play.record import Record
from scoring.cards.game import CardGame
from scoring.cards.party import URAMAKI
from scoring.text import say


class Race(NamedTuple):
    open: int | None  # the next prize
    last: int | None  # the latest that was claimed, which a player who is level gets too
    claimed: dict[int, tuple[int, ...]]  # by player, for all who play the round
    goal: int = URAMAKI.goal

    @property
    def holders(self) -> list[int]:
        """The players who have the latest prize."""
        return [player for player, prizes in self.claimed.items() if self.last in prizes]


def race(record: Record, number: int) -> Race | None:
    game = cast(CardGame, record.game)
    if URAMAKI not in game.box.dishes:
        return None
    round_ = game.round_hands(hands := game.rounds[number - 1])
    pairs = zip(record.seat_ids, hands, strict=True)
    claimed = {p: hand.prizes if hand else () for p, hand in pairs if not (hand and hand.out)}
    return Race(URAMAKI.open_prize(round_), min(URAMAKI.places_used(round_), default=None), claimed)


def claim(record: Record, number: int, player: int, prize: int, is_level: bool) -> Edit:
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
