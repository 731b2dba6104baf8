"""What a change to a card game means for the desserts and tokens that are counted at its end."""

from collections import Counter
from itertools import takewhile
from typing import cast

from scorepad.play.log import Log
from scorepad.play.parts import COUNTED, ENTRIES, Parts, count_part
from scorepad.play.record import Record
from scoring.cards.game import CardGame


def as_counting(record: Record) -> Record:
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


def outdated(before: Record, after: Record) -> Parts:
    """Clear all counts if play goes on, and a player's desserts if those in their hands change."""
    old, new = before.game, after.game
    if not (isinstance(old, CardGame) and isinstance(new, CardGame) and new.counted):
        return {}
    counts = dict(zip(after.seat_ids, new.counted, strict=True))
    if (old.ended and not new.ended) or len(new.scored_rounds) > len(old.scored_rounds):
        return dict.fromkeys(map(count_part, counts))
    if all(count.cards is None for count in counts.values()):
        return {}
    was, now = _desserts(old, before.seat_ids), _desserts(new, after.seat_ids)
    if sum(was.values(), Counter()) == sum(now.values(), Counter()):
        return {}  # hands that change owners leave each count with its player
    return {
        count_part(player): None if count.tokens is None else {"tokens": count.tokens}
        for player, count in counts.items()
        if now[player] != was.get(player)
    }


def restored(after: Record, log: Log) -> Parts:
    """Bring back a count that taps have cleared, once that player's desserts are as they were."""
    sets: Parts = {}
    earlier: Parts = {}
    for change in takewhile(lambda change: change.kind == "entry", reversed(log.changes)):
        earlier |= {name: part for name, part in change.before.items() if name.startswith(ENTRIES)}
        for player in after.seat_ids:
            if (part := count_part(player)) in change.parts:
                games = cast(list[CardGame], [after.game, after.with_parts(earlier).game])
                now, was = (_desserts(game, after.seat_ids)[player] for game in games)
                if now == was and "cards" in (change.before[part] or ()):
                    sets.setdefault(part, change.before[part])
    return sets


def _desserts(game: CardGame, players: list[int]) -> dict[int, Counter[str]]:
    """Those in each player's hands, also in rounds that do not count."""
    found: dict[int, Counter[str]] = {player: Counter() for player in players}
    for hands in game.rounds:
        for player, hand in zip(players, hands, strict=True):
            cards = hand.cards if hand else {}
            found[player].update({c: n for c, n in cards.items() if game.box.dish_of[c].dessert})
    return found
