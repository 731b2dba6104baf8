"""Who plays: renaming, joining, leaving."""

from scorepad.errors import Refusal
from scorepad.play import entries, progress
from scorepad.play.record import Record
from scoring.cards.options import DUMMY_SEAT

OUT = {"out": True}


def seat_of(record: Record, seat_id: int) -> int:
    if seat_id not in record.seat_ids:
        raise Refusal("That player is no longer in this game.")
    return record.seat_ids.index(seat_id) + 1


def rename(record: Record, names: dict[int, str]) -> None:
    """`names` are by seat."""
    record.change(players=[names.get(s, old) for s, old in enumerate(record.game.players, 1)])


def has_dummy(record: Record) -> bool:
    return bool(record.document.get("options", {}).get("dummy"))


def before_first_score(record: Record) -> bool:
    return bool(progress.waiting_for(record.game, 1))


def can_add(record: Record) -> bool:
    return before_first_score(record) and len(record.seat_ids) < record.game.box.seats[-1]


def add(record: Record, name: str) -> None:
    if not before_first_score(record):
        raise Refusal("Players can join only before the first round is scored.")
    if has_dummy(record):  # the newcomer takes its place
        record.change(players=[*record.game.players[:-1], name], **_without_dummy(record))
        return
    grid = [[*row, None] for row in entries.grid(record)]
    parts = {} if record.is_followed else entries.as_parts(record, grid)
    record.change(players=[*record.game.players, name], **parts)
    # The version keeps the new id clear of those that removed players had.
    record.seat_ids = [*record.seat_ids, max(record.seat_ids) + record.version]
    record.revisions = [[*row, 0] for row in record.revisions]


def has_played(record: Record, seat: int) -> bool:
    if record.is_followed:
        return any(seat in (move.seat, move.victim) for move in record.tiles.board.moves)
    numbers = range(1, len(record.revisions) + 1)
    return not all(entries.is_blank(entries.plain(record, n, seat)) for n in numbers)


def can_remove(record: Record, seat: int) -> bool:
    if len(record.seat_ids) == record.game.box.seats[0] or (
        has_dummy(record) and seat != DUMMY_SEAT
    ):
        return False
    return not has_played(record, seat) or (before_first_score(record) and not record.is_followed)


def remove(record: Record, seat: int, with_entry: bool = False) -> None:
    name = record.game.players[seat - 1]
    if not can_remove(record, seat):
        raise Refusal(f"{name} cannot be removed: they have played, or too few would be left.")
    if has_played(record, seat) and not with_entry:
        raise Refusal(f"{name} has an entry by now. Removing them would delete it too.")
    stay = [index for index in range(len(record.seat_ids)) if index != seat - 1]
    if record.is_followed:
        parts = {"moves": [_moved_up(move, seat) for move in record.document["moves"]]}
    else:
        parts = entries.as_parts(record, [[row[i] for i in stay] for row in entries.grid(record)])
    record.change(players=[record.game.players[i] for i in stay], **parts, **_without_dummy(record))
    record.seat_ids = [record.seat_ids[i] for i in stay]
    # A write still on its way to a seat that has moved must not land on the new occupant.
    record.revisions = [
        row[: seat - 1] + [max(row) + 1] * (len(row) - seat) for row in record.revisions
    ]
    record.shelved = {}


def sits_out(record: Record, seat: int) -> bool:
    last = entries.plain(record, len(record.game.scored_rounds), seat)
    return bool(last and last.get("out"))


def sit_out(record: Record, seat: int) -> None:
    """Keep what the player has entered, and wait for them no more."""
    game, grid = record.cards, entries.grid(record)
    if game.seated(game.scored_rounds[-1]) <= game.box.seats[0]:
        raise Refusal("That would leave one player. Use Finish now instead.")
    for number, hands in enumerate(grid, 1):
        entry = entries.plain(record, number, seat)
        if not (entry and entry["done"]):
            hands[seat - 1] = OUT if entries.is_blank(entry) else (entry or {}) | {"done": True}
    entries.write(record, grid)


def come_back(record: Record, seat: int) -> None:
    """From the round in play. After the end, every round that they missed opens again."""
    first = min(progress.open_rounds(record.cards), default=1)
    grid = entries.grid(record)
    for number in range(first, len(grid) + 1):
        if (entries.plain(record, number, seat) or {}).get("out"):
            grid[number - 1][seat - 1] = None
    entries.write(record, grid)


def _without_dummy(record: Record) -> dict[str, object]:
    """The dummy exists only at a table of three."""
    options = record.document.get("options")
    return {"options": options | {"dummy": None}} if options else {}


def _moved_up(move: dict[str, int], gone: int) -> dict[str, int]:
    return move | {key: move[key] - 1 for key in ("seat", "from") if move.get(key, 0) > gone}
