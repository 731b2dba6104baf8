"""What a change to a card game means for the desserts and tokens that are counted at its end."""

from collections import Counter
from typing import cast

from scorepad.play.parts import COUNTED, NOTED, Parts, count_part
from scorepad.play.record import Record
from scoring.cards.game import CardGame

_PLAYED_ON = "played on"  # a note that no hands match


def with_counted_key(record: Record) -> Record:
    """The game as a page writes to it: a card game that is not finished gains `counted`."""
    if COUNTED in record.parts or not isinstance(record.game, CardGame):
        return record
    return record if record.game.is_finished() else record.with_parts({COUNTED: True})


def carried_over(before: Record, after: Record) -> Parts:
    """Gives `counted` to a game that finished without it, once a page reopens or recounts it.

    Its hands held all that had been counted, so nobody is asked for that again.
    """
    game = before.game
    if COUNTED in before.parts or not isinstance(game, CardGame):
        return {}
    if COUNTED not in after.parts and after.game.is_finished():
        return {}
    sets: Parts = {COUNTED: True}
    counting = before.with_parts(sets).game
    assert isinstance(counting, CardGame)
    for seat, _, key in counting.missing:
        part = count_part(before.seat_ids[seat - 1])
        given = sets.get(part) or after.parts.get(part) or {}
        sets[part] = {key: getattr(game.kept(seat), key)} | given
    return sets


def counted_over_part(player: int) -> str:
    """Name the note of the desserts that a player's hands held when their count was given.

    It is written once those hands change, and goes with the next count.
    """
    return f"{NOTED}desserts/{player}"


def is_outdated(record: Record, player: int) -> bool:
    """Say whether a player's hands have changed since their desserts were counted."""
    noted = record.parts.get(counted_over_part(player))
    held = _desserts(cast(CardGame, record.game), record.seat_ids)[player]
    return noted is not None and noted != dict(held)


def outdating_parts(before: Record, after: Record) -> Parts:
    """Note the counts that a change may have made wrong. If play goes on, clear them too."""
    old, new = before.game, after.game
    if not (isinstance(old, CardGame) and isinstance(new, CardGame) and old.counted):
        return {}
    plays_on = _plays_on(old, new)
    sets: Parts = dict.fromkeys(map(count_part, after.seat_ids)) if plays_on else {}
    was, now = _desserts(old, before.seat_ids), _desserts(new, after.seat_ids)
    for player, count in zip(before.seat_ids, old.counted, strict=True):
        note = counted_over_part(player)
        if player not in now or _counted(before, player) != _counted(after, player):
            sets[note] = None
        elif count.cards is not None and plays_on:
            sets[note] = _PLAYED_ON
        elif count.cards is not None and now[player] != was[player] and note not in after.parts:
            sets[note] = dict(was[player])
    return {name: part for name, part in sets.items() if part != after.parts.get(name)}


def _plays_on(old: CardGame, new: CardGame) -> bool:
    """Say whether a change takes an early finish back."""
    return (old.ended and not new.ended) or len(new.scored_rounds) > len(old.scored_rounds)


def _counted(record: Record, player: int) -> object:
    """Give the desserts of a player's count, without its tokens."""
    return (record.parts.get(count_part(player)) or {}).get("cards")


def _desserts(game: CardGame, players: list[int]) -> dict[int, Counter[str]]:
    """Those in each player's hands, also in rounds that do not count."""
    found: dict[int, Counter[str]] = {player: Counter() for player in players}
    for hands in game.rounds:
        for player, hand in zip(players, hands, strict=True):
            cards = hand.cards if hand else {}
            found[player].update({c: n for c, n in cards.items() if game.box.dish_of[c].dessert})
    return found
