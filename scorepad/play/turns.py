"""Following Sushizock move by move. `base` is the version that the phone last saw."""

from dataclasses import replace
from typing import Any

from scorepad.errors import Conflict, Refusal
from scorepad.play import entries
from scorepad.play.record import Record
from scoring import InvalidGame
from scoring.sushizock.moves import read_rows


def _moves(record: Record) -> list[Any]:
    if not record.is_followed and any(record.tiles.stacks):
        raise Refusal("This game is entered as final stacks, so it takes no moves.")
    return list(record.document.get("moves", []))


def put(record: Record, number: int, move: object, base: int | None) -> None:
    moves = _moves(record)
    if not 1 <= number <= len(moves) + 1:
        raise Conflict(f"The next move is number {len(moves) + 1}, not {number}.")
    is_new = number > len(moves)
    if not is_new and _is_stored(record, number, move):
        return
    if base != record.version and (base is not None or not is_new):
        raise Conflict(f"The game changed on another phone before move {number} arrived.")
    moves[number - 1 : number] = [move]
    record.change(moves=moves, stacks=None)


def correct(record: Record, number: int, move: object, base: int) -> None:
    """As `put`, but later takes may shift along their row: they were tapped on a wrong one."""
    try:
        put(record, number, move, base)
    except InvalidGame:
        moves = _moves(record)
        record.change(moves=[*moves[: number - 1], move, *_by_value(moves[number:])], stacks=None)


def undo(record: Record, number: int, base: int | None) -> None:
    moves = _moves(record)
    is_stale = base not in (None, record.version)
    if is_stale and number == len(moves) + 1:
        return  # a retry: the move is gone already
    if is_stale:
        raise Conflict(f"The game changed on another phone before move {number} was undone.")
    if not moves or number != len(moves):
        raise Conflict(f"Only the last move can be undone, and {len(moves)} are played.")
    record.change(moves=moves[:-1])


def set_rows(record: Record, rows: dict[str, list[int]] | None, base: int) -> None:
    moves, stored = _moves(record), record.document.get("rows")
    if base != record.version and stored and stored != (rows and read_rows(rows)):
        raise Conflict("The game changed on another phone meanwhile, and has other rows.")
    try:
        record.change(rows=rows, moves=moves, stacks=None)
    except InvalidGame:
        record.change(rows=rows, moves=_by_value(moves), stacks=None)


def to_stacks(record: Record) -> None:
    """Carry on with final stacks, starting from what is known. The moves are kept aside."""
    if not record.is_followed:
        return
    known = [{"blue": [*s.blue], "red": [*s.red], "done": False} for s in record.tiles.stacks if s]
    record.shelved = {key: record.document.get(key) for key in ("moves", "rows")}
    entries.write(record, [known], moves=None, rows=None)


def to_moves(record: Record, base: int) -> None:
    """Back to the moves that were kept aside, or to the start. The stacks go."""
    if not record.is_followed:
        if base != record.version:
            raise Conflict("The stacks were changed on another phone meanwhile, so they stay.")
        record.change(**{"moves": [], "stacks": None} | record.shelved)
        record.revisions = [[revision + 1 for revision in record.revisions[0]]]
        record.shelved = {}


def _by_value(moves: list[Any]) -> list[Any]:
    return [move | {"position": None} if "take" in move else move for move in moves]


def with_moves(record: Record, moves: list[Any]) -> Record:
    """The game that other moves would make."""
    return replace(record, document=record.document | {"moves": moves})


def _is_stored(record: Record, number: int, move: object) -> bool:
    try:
        sent = with_moves(record, [*record.document["moves"][: number - 1], move]).tiles.board
    except InvalidGame:
        return False
    return sent.moves[-1] == record.tiles.board.moves[number - 1]
