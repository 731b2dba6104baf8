"""Sushizock's moves in words."""

from scoring.sushizock.moves import Board
from scoring.words import ordinal, signed


def is_shown(board: Board, number: int, peek: bool) -> bool:
    """Whether a page may give the value of a move's tile."""
    return peek or board.is_over() or board.is_face_up(number)


def told(board: Board, peek: bool) -> list[str]:
    """A line for each move. A covered tile keeps its value to itself."""
    lines = []
    for number, move in enumerate(board.moves, 1):
        shown = is_shown(board, number, peek)
        tile = f"a {move.colour} {signed(move.value) if shown else 'tile'}"
        name = board.players[move.seat - 1]
        if move.victim and move.position:
            where = f"{ordinal(move.position)} from the bottom"
            lines.append(f"{name} stole {tile} from {board.players[move.victim - 1]}, {where}")
        else:
            lines.append(f"{name} took {tile}")
    return lines
