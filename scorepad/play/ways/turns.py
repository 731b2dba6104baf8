"""Sushizock, followed move by move."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from scorepad.errors import NotFound, Refusal
from scorepad.play.editor import NOTHING, Edit
from scorepad.play.parts import PADDING, Move, Parts, entry_part, move_by_seat
from scorepad.play.record import Record
from scorepad.play.ways.ambiguities import PEEK, Asker
from scorepad.play.ways.move_list import NO_SUCH_TILE, MoveList, Rows
from scorepad.play.ways.stacks import describe_stacks, excusing_shortfalls
from scorepad.play.ways.way import Way
from scoring import InvalidGame
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS
from scoring.sushizock.game import TileGame
from scoring.sushizock.moves import Board, Tile, read_rows
from scoring.text import Text, say
from scoring.words import sentences, signed

BOARD = ("moves", "rows")  # the parts that a move depends on


class Lying(NamedTuple):
    """A tile where it lies now."""

    colour: str
    number: int  # which one it is, for `revalue`
    value: int | None  # None if it is covered
    owner: str | None  # None in the row


class Turns(Way):
    name = "turns"
    board_template = "turns/live.html"

    def __init__(
        self, record: Record, answers: Mapping[str, str] | None = None, peek: bool = False
    ) -> None:
        """Take a game, and the `answers` given so far to the questions of `ambiguities.py`.

        With `peek`, those questions may show covered tiles.
        """
        super().__init__(record)
        answers = answers or {}
        peek = peek or answers.get(PEEK) == "1"
        self._asker = Asker(answers, record.name_of, lambda n: self.is_shown(n, peek))

    @property
    def game(self) -> TileGame:
        return cast(TileGame, self.record.game)

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def moves(self) -> list[Move]:
        return list(self.record.parts.get("moves", []))

    @property
    def rows(self) -> Rows | None:
        """Return the two rows as they lay at the start, if they were entered."""
        return self.record.parts.get("rows")

    @property
    def is_secret(self) -> bool:
        return not self.game.is_finished()

    @property
    def starter(self) -> int | None:
        return self.board.moves[0].seat if self.board.moves else None

    def is_shown(self, number: int, peek: bool) -> bool:
        """Say whether a page may show the value of a move's tile."""
        return peek or not self.is_secret or self.board.is_face_up(number)

    def describe_moves(self, peek: bool) -> list[str]:
        """Return a line for each move, without the values of covered tiles unless `peek`."""
        lines: list[str] = []
        for number, move in enumerate(self.board.moves, 1):
            value = signed(move.value) if self.is_shown(number, peek) else None
            name = self.game.players[move.seat - 1]
            victim = move.victim and self.game.players[move.victim - 1]
            if not victim:
                lines.append(took(move.colour, value, name=name))
            elif move.from_top:
                lines.append(_stole_top(move.colour, value, name=name, victim=victim))
            else:
                lines.append(_stole(move.colour, value, name=name, victim=victim, at=move.position))
        return lines

    def tiles(self, peek: bool) -> list[Lying]:
        """Return every tile: the rows from the left, and then each stack from the bottom."""
        move_list, found = self.move_list(), []
        for colour, row in (self.board.rows or {}).items():
            pairs = zip(move_list.in_row(colour), row, strict=True)
            found += [Lying(colour, index, value, None) for index, value in pairs]
        for name, stacks in zip(self.game.players, self.board.stacks, strict=True):
            for colour, stack in stacks.items():
                for tile in stack:
                    value = tile.value if self.is_shown(tile.move or 0, peek) else None
                    found.append(Lying(colour, move_list.index_of(tile.take or 0), value, name))
        return found

    def tile(self, colour: str, index: int, peek: bool) -> Lying:
        for tile in self.tiles(peek):
            if (tile.colour, tile.number) == (colour, index):
                return tile
        raise NotFound(NO_SUCH_TILE)

    def describe(self, entry: object) -> str:
        return describe_stacks(entry)

    def view(self, peek: bool) -> dict[str, Any]:
        board, ids = self.board, self.record.seat_ids
        return super().view(peek) | {
            "shape": f"{self.name} {peek}",
            "turn": ids[board.turn() - 1],
            "next": {p: ids[board.seat_after(seat) - 1] for seat, p in enumerate(ids, 1)},
            "movers": [move["player"] for move in self.moves],
            "moves": [
                {key: part for key, part in move.items() if key not in ("value", "position")}
                for move in self.moves
            ],
            "heights": {
                player: {colour: len(stacks[colour]) for colour in COLOURS}
                for player, stacks in zip(ids, board.stacks, strict=True)
            },
            "log": self.describe_moves(peek),
        }

    def has_played(self, player: int) -> bool:
        return any(player in (move["player"], move.get("from")) for move in self.moves)

    def is_open_to_newcomers(self) -> bool:
        return not self.game.is_finished()

    def check_move(self, number: int, beyond: int = 0) -> None:
        """Raise `NotFound` unless this move exists, or is at most `beyond` past the last."""
        if not 1 <= number <= len(self.moves) + beyond:
            raise NotFound(say("This game has no move %(number)s.", number=number))

    def holds(self, keep: int, moves: list[Move]) -> bool:
        """Say whether these moves were played already, after the first `keep`."""
        if not moves or len(self.moves) < keep + len(moves):
            return False
        try:
            sent = Turns(self.record.with_parts(self.play(keep, moves).sets)).board.moves
        except (InvalidGame, Refusal):
            return False
        return sent == self.board.moves[: len(sent)]

    # Operations.

    def play(self, keep: int, moves: list[Move], asks: bool = False) -> Edit:
        """Keep the first moves, and play these after them. Undo keeps all but the last.

        A take with no `slot` or `position` means the leftmost of its value, unless this `asks`.
        """
        if keep < 0:
            raise Refusal(say("There is no move before the first."))
        played = self.moves[:keep]
        kept = len(played)
        for move in moves:
            is_take = isinstance(move, dict) and move.get("take") in COLOURS
            if is_take and (asks or "slot" in move):
                before = Turns(self.record.with_parts(self._edit("moves", {"moves": played}).sets))
                move_list = MoveList(before.moves, before.board.moves, self.rows, self._asker)
                move = move_list.placed(move)
            played = [*played, move]
        return self._edit("moves", {"moves": played}, keep=kept)

    def replace(self, number: int, move: Move) -> Edit:
        """Overwrite one move. The others stay as written, whichever tiles they now take."""
        moves = self.moves
        moves[number - 1] = move
        return self._edit("correct", {"moves": moves}, move=number)

    def correct(self, number: int, move: Move) -> Edit:
        """Correct one move, so that the others keep the tiles that they took."""
        self.check_move(number)
        move_list = self.move_list()
        other = move_list.correct(number, move)
        if other:
            return self._edit("swap", self._replayed(move_list), move=number, other=other)
        return self._edit("correct", self._replayed(move_list, number), move=number)

    def swap(self, number: int, other: int) -> Edit:
        self.check_move(number)
        self.check_move(other)
        move_list = self.move_list()
        move_list.swap(number, other)
        return self._edit("swap", self._replayed(move_list), move=number, other=other)

    def insert(self, number: int, move: Move) -> Edit:
        self.check_move(number, beyond=1)
        move_list = self.move_list()
        move_list.insert(number, move)
        return self._edit("insert", self._replayed(move_list), move=number)

    def delete(self, number: int) -> Edit:
        self.check_move(number)
        move_list = self.move_list()
        move_list.delete(number)
        return self._edit("delete-move", self._replayed(move_list), move=number)

    def revalue(self, colour: str, index: int, value: object) -> Edit:
        """Correct the value of one tile, wherever it lies now."""
        move_list = self.move_list()
        old, new = move_list.revalue(colour, index, value)
        return self._edit("tile", move_list.parts(), colour=colour, old=old, new=new)

    def set_rows(self, rows: object) -> Edit:
        move_list = self.move_list()
        move_list.lay_out(None if rows is None else read_rows(rows))
        return self._edit("rows", move_list.parts())

    def switch(self) -> Edit:
        """Go over to final stacks, starting from what is known. The moves are kept aside."""
        return Edit("to-stacks", self._as_stacks(done=self.board.is_over()))

    def reopen_as_stacks(self) -> Edit:
        """Go over to final stacks that each player must confirm, also after the last tile."""
        return Edit("to-stacks", self._as_stacks(done=False))

    def stop(self) -> Edit:
        """End the game early. A document cannot say that of moves, so it gets their stacks."""
        if self.board.is_over():
            return NOTHING
        if not self.moves:
            raise Refusal(say("Nothing is entered, so this game has no result."))
        sets = self._as_stacks(done=True) | {"ended": True}
        sets |= excusing_shortfalls(self.record.with_parts(sets))
        return Edit("stop", sets, reads=("seats",))

    def _as_stacks(self, done: bool) -> Parts:
        """Return the parts that put the moves aside, and store the stacks that they built."""
        sets: Parts = {
            entry_part(1, player): {"blue": [*own.blue], "red": [*own.red], "done": done}
            for player, own in zip(self.record.seat_ids, self.game.stacks, strict=True)
            if own
        }
        shelved = {"moves": self.moves, "rows": self.rows}
        return sets | {"shelved": shelved, "moves": None, "rows": None}

    def move_list(self) -> MoveList:
        return MoveList(self.moves, self.board.moves, self.rows, self._asker)

    def _replayed(self, move_list: MoveList, corrected: int = 0) -> Parts:
        """Return the parts of corrected moves, after checking that they can all be played.

        If the correction makes another move steal a different tile, the author is asked first.
        """
        before, after = self._stolen(self.move_list()), self._stolen(move_list, corrected)
        thieves = {
            number: self.moves[number - 1]["player"]
            for number, tile in after.items()
            if tile.take != before[number].take and tile.value != before[number].value
        }
        if thieves:
            self._asker.confirm_steals(thieves)
        return move_list.parts()

    def _stolen(self, move_list: MoveList, corrected: int = 0) -> dict[int, Tile]:
        """Play the moves, and return the tile of each steal that is not new or corrected.

        Moves go by their numbers in the list that the author saw, in a refusal too.
        """
        parts, players, listed = move_list.parts(), self.game.players, move_list.listed
        rows = parts["rows"] and read_rows(parts["rows"])
        board = Board(players, rows, [{colour: [] for colour in COLOURS} for _ in players], [])
        stolen = {}
        for number, move in zip(listed, parts["moves"], strict=True):
            is_other = number not in (0, corrected)
            place = wording.move(number) if number else say("The new move")
            try:
                board.play(move_by_seat(move, self.record.seat_ids), place)
            except InvalidGame as error:
                lead = say("That would make a later move impossible.") if is_other else None
                raise Refusal(sentences(lead, str(error))) from None
            if is_other and "steal" in move:
                tile = board.stacks[board.moves[-1].seat - 1][move["steal"]][-1]
                stolen[number] = tile._replace(take=listed[(tile.take or 0) - 1])
        return stolen

    def _edit(self, kind: str, sets: Parts, **about: Any) -> Edit:
        about["names"] = {
            str(player): self.record.name_of(player) for player in self.record.seat_ids
        }
        return Edit(kind, sets | {PADDING: None, "ended": None}, about, reads=BOARD)

    def _rematch_keys(self) -> dict[str, Any]:
        return {"moves": []}


# `static/js/pad/move-words.js` words the moves that still wait on a phone, which may have no
# connection. Keep its sentences for takes the same as these, so that they share their translations.
def took(colour: str, value: str | None, **about: object) -> Text:
    """Describe a take, with no value if the tile is covered."""
    if colour == "blue" and value:
        # Translators: A blue tile (sushi) of that value, as in "Ana took a blue 5".
        return say("%(name)s took a blue %(value)s", value=value, **about)
    if colour == "blue":
        return say("%(name)s took a blue tile", **about)
    if value:
        # Translators: A red tile (fish bone) of that value, as in "Ana took a red −2".
        return say("%(name)s took a red %(value)s", value=value, **about)
    return say("%(name)s took a red tile", **about)


def _stole_top(colour: str, value: str | None, **about: object) -> Text:
    if colour == "blue" and value:
        return say(
            "%(name)s stole a blue %(value)s from %(victim)s, off the top", value=value, **about
        )
    if colour == "blue":
        return say("%(name)s stole a blue tile from %(victim)s, off the top", **about)
    if value:
        return say(
            "%(name)s stole a red %(value)s from %(victim)s, off the top", value=value, **about
        )
    return say("%(name)s stole a red tile from %(victim)s, off the top", **about)


def _stole(colour: str, value: str | None, **about: object) -> Text:
    if colour == "blue" and value:
        # Translators: As in "Ben stole a blue 5 from Ana, #2 from the bottom": the second tile.
        return say(
            "%(name)s stole a blue %(value)s from %(victim)s, #%(at)s from the bottom",
            value=value,
            **about,
        )
    if colour == "blue":
        return say("%(name)s stole a blue tile from %(victim)s, #%(at)s from the bottom", **about)
    if value:
        return say(
            "%(name)s stole a red %(value)s from %(victim)s, #%(at)s from the bottom",
            value=value,
            **about,
        )
    return say("%(name)s stole a red tile from %(victim)s, #%(at)s from the bottom", **about)
