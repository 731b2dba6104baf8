"""Keeps the desserts and tokens that are counted at a game's end in step with its hands.

A document with the key `counted` waits for those counts before it is finished. The pages add that
key, while a file or a program may leave it out.
"""

from collections import Counter
from typing import cast

from scorepad.play.parts import COUNTED, NOTED, Parts, count_part
from scorepad.play.record import Record
from scoring.cards.game import CardGame

_PLAYED_ON = "played on"  # a note that equals no desserts, so the count is always outdated


def with_counted_key(record: Record) -> Record:
    """Add the key `counted` to an unfinished card game, and return any other game as it is."""
    if COUNTED in record.parts or not isinstance(record.game, CardGame):
        return record
    return record if record.game.is_finished() else record.with_parts({COUNTED: True})


def carried_over(before: Record, after: Record) -> Parts:
    """Return the parts that add `counted` to a game that finished without it.

    They are needed once a page reopens or recounts such a game. Its hands held all that had been
    counted, so the counts are filled in from them and nobody is asked again.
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
    """Return the name of the part that notes the desserts in a player's hands at their count.

    The part is written once those hands change, and is removed by the next count.
    """
    return f"{NOTED}desserts/{player}"


def is_outdated(record: Record, player: int) -> bool:
    """Say whether a player's hands have changed since their desserts were counted."""
    noted = record.parts.get(counted_over_part(player))
    held = _desserts(cast(CardGame, record.game), record.seat_ids)[player]
    return noted is not None and noted != dict(held)


def outdating_parts(before: Record, after: Record) -> Parts:
    """Return the parts that mark the counts which a change may have made wrong.

    If the change takes an early finish back, they also clear the counts.
    """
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
    """Return the desserts in each player's hands, including rounds that are not scored."""
    found: dict[int, Counter[str]] = {player: Counter() for player in players}
    for hands in game.rounds:
        for player, hand in zip(players, hands, strict=True):
            cards = hand.cards if hand else {}
            found[player].update({c: n for c, n in cards.items() if game.box.dish_of[c].dessert})
    return found
