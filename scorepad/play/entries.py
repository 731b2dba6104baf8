"""Writing entries: a hand of cards, or a player's final stacks."""

from typing import Any

from scorepad.errors import Conflict, NotFound, Refusal
from scorepad.play.record import Record
from scoring.cards.game import CardGame
from scoring.document import read

Grid = list[list[Any]]  # entries as they were written, by round and seat


def grid(record: Record) -> Grid:
    document = record.document
    rounds = document.get("rounds", [document["stacks"]] if "stacks" in document else [])
    empty = [None] * len(record.seat_ids)
    return [list(rounds[n] if n < len(rounds) else empty) for n in range(len(record.revisions))]


def as_parts(record: Record, entries: Grid) -> dict[str, Any]:
    """The part of a document that holds these entries."""
    if not isinstance(record.game, CardGame):
        return {"stacks": entries[0]}
    last = max((n for n, hands in enumerate(entries, 1) if hands != [None] * len(hands)), default=0)
    return {"rounds": entries[:last]}


def write(record: Record, entries: Grid, **other_parts: Any) -> None:
    """Store the entries, and raise the revision of each that changed."""
    before = grid(record)
    record.change(**as_parts(record, entries), **other_parts)
    for revisions, old_round, new_round in zip(record.revisions, before, entries, strict=True):
        for index, (old, new) in enumerate(zip(old_round, new_round, strict=True)):
            revisions[index] += old != new


def check_place(record: Record, number: int, seat: int) -> None:
    if not 1 <= number <= len(record.revisions):
        raise NotFound(f"This game has no round {number}.")
    if not 1 <= seat <= len(record.seat_ids):
        raise NotFound(f"This game has no seat {seat}.")


def put(record: Record, number: int, seat: int, entry: object, base: int) -> None:
    """Write one entry, unless it has changed since revision `base`."""
    check_place(record, number, seat)
    if record.document.get("moves") or "rows" in record.document:
        raise Refusal("This game is followed turn by turn. Switch it to final stacks first.")
    entries = grid(record)
    entries[number - 1][seat - 1] = entry
    if base == record.revisions[number - 1][seat - 1]:
        write(record, entries, moves=None)
        return
    # A retry says what is already stored, and is harmless.
    sent = read(record.document | as_parts(record, entries) | {"moves": None})
    if sent.rounds != record.game.rounds:
        raise _changed_meanwhile(record, seat)


def swap(record: Record, number: int, seat: int, other: int, base: int) -> None:
    """Give an entry to the player it belongs to, and take theirs in return."""
    check_place(record, number, seat)
    check_place(record, number, other)
    if base != record.revisions[number - 1][seat - 1]:
        raise _changed_meanwhile(record, seat)
    entries = grid(record)
    hands = entries[number - 1]
    hands[seat - 1], hands[other - 1] = hands[other - 1], hands[seat - 1]
    write(record, entries)


def plain(record: Record, number: int, seat: int) -> dict[str, Any] | None:
    """An entry in the one form that the pad edits, however it was written."""
    entry = record.game.rounds[number - 1][seat - 1]
    if entry is None:
        return None
    found = entry._asdict()
    written = ("cards", "blue", "red", "prizes", "tokens", "out")
    parts = {key: found[key] for key in written if found.get(key)}
    own_sum = {} if entry.points is None else {"points": entry.points}
    return parts | own_sum | {"done": entry.done}


def is_blank(entry: dict[str, Any] | None) -> bool:
    """Whether a plain entry holds nothing that could be lost."""
    return not any(value for key, value in (entry or {}).items() if key not in ("done", "out"))


def _changed_meanwhile(record: Record, seat: int) -> Conflict:
    name = record.game.players[seat - 1]
    return Conflict(f"The entry for {name} was changed on another phone meanwhile.")
