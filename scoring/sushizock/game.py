"""A game of Sushizock, from its final stacks or from its moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from scoring.reading import MAX_MOVES, InvalidGame, per_seat, sequence, unquoted
from scoring.result import GameWarning, PlayerResult, Result, places
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS, SUSHIZOCK, Box
from scoring.sushizock.moves import Board, Tile, read_rows, written
from scoring.sushizock.stacks import Stacks, read_stacks, tile_counts


@dataclass(frozen=True)
class TileGame:
    """A game that is known by its stacks."""

    box: ClassVar[Box] = SUSHIZOCK
    scoring_dishes: ClassVar[tuple[str, ...]] = SUSHIZOCK.scoring_dishes

    players: tuple[str, ...]
    stacks: tuple[Stacks | None, ...]
    board: Board
    ended: bool = False  # the table stopped, so missing stacks are not waited for

    @property
    def rounds(self) -> tuple[tuple[Stacks | None, ...]]:
        """Return the stacks as the game's one round."""
        return (self.stacks,)

    scored_rounds = rounds

    def is_dummy(self, seat: int) -> bool:
        return False

    def has_score(self, seat: int) -> bool:
        """Say whether a seat has a score. Stacks that were never entered do not count as 0."""
        stacks = self.stacks[seat - 1]
        return not self.ended or bool(stacks and stacks.is_entry)

    def is_finished(self) -> bool:
        return self.is_played()

    def is_played(self) -> bool:
        if self.ended:
            return any(stacks.is_entry for stacks in self.stacks if stacks)
        return all(stacks and stacks.done for stacks in self.stacks)

    def score(self) -> Result:
        lines = [tuple(stacks.lines()) if stacks else () for stacks in self.stacks]
        totals = [sum(line.points for line in own) for own in lines]
        ranks = places([(self.has_score(seat), total) for seat, total in enumerate(totals, 1)])
        players = tuple(
            PlayerResult(name, (total,), 0, total, place, own)
            for name, total, place, own in zip(self.players, totals, ranks, lines, strict=True)
        )
        return Result(self.is_finished(), players, tuple(self._warnings(self._has_all_tiles)))

    def shortfalls(self) -> list[GameWarning]:
        """Give the warnings of too few tiles, which is normal for a game that stopped early."""
        others = list(self._warnings(complete=False))
        return [found for found in self._warnings(self._has_all_tiles) if found not in others]

    @property
    def is_full_length(self) -> bool:
        """Say whether the rows were played out. A game `ended` with all stacks in was not."""
        return not (self.ended and all(stacks and stacks.done for stacks in self.stacks))

    @property
    def _has_all_tiles(self) -> bool:
        return all(s and s.done and not s.is_typed for s in self.stacks)

    def _warnings(self, complete: bool) -> Iterator[GameWarning]:
        for colour in COLOURS:
            in_row = self.board.rows[colour] if self.board.rows else []
            yield from tile_counts(colour, self.board.held(colour) + in_row, complete)

    def tidy(self, entries: dict[str, Any]) -> dict[str, Any]:
        return {"stacks": unquoted(entries["stacks"])} if entries.get("stacks") else {}


class MoveGame(TileGame):
    """A game whose stacks were built by its moves."""

    def tidy(self, entries: dict[str, Any]) -> dict[str, Any]:
        rows = {"rows": read_rows(entries["rows"])} if "rows" in entries else {}
        moves = map(written, entries.get("moves", []), self.board.moves)
        return rows | {"moves": list(moves)}


def read_tile_game(players: tuple[str, ...], entries: dict[str, Any], ended: bool) -> TileGame:
    if entries.get("options", {}) != {}:
        raise InvalidGame(wording.NO_OPTIONS)
    board = Board(players, None, [{colour: [] for colour in COLOURS} for _ in players], [])
    turn_keys = [key for key in ("moves", "rows") if key in entries]
    if turn_keys and "stacks" in entries:
        raise InvalidGame(wording.stacks_and_moves(turn_keys))
    if turn_keys and ended:
        raise InvalidGame(wording.ENDS_BY_ITSELF)
    if turn_keys:
        return _play_moves(board, entries)
    typed = per_seat(entries.get("stacks", [None] * len(players)), wording.STACKS, len(players))
    stacks = tuple(map(read_stacks, typed, map(wording.stacks_of, players)))
    for own, on_board in zip(stacks, board.stacks, strict=True):
        if own:
            on_board.update({colour: [*map(Tile, own.of(colour))] for colour in COLOURS})
    return TileGame(players, stacks, board, ended)


def _play_moves(board: Board, entries: dict[str, Any]) -> MoveGame:
    """Play a document's moves on an empty board, and return the game that results."""
    if "rows" in entries:
        board.rows = read_rows(entries["rows"])
    for move in sequence(entries.get("moves", []), wording.MOVES, MAX_MOVES):
        board.play(move)
    seats = range(1, len(board.players) + 1)
    return MoveGame(board.players, tuple(map(board.stacks_of, seats)), board)
