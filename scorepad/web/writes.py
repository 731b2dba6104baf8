"""What the pad can write to a game. `static/js/sync/shapes.js` declares the same."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from scorepad import jsonfile
from scorepad.errors import Conflict, Deleted, Refusal, Unavailable
from scorepad.play import taps
from scorepad.play.editor import NOTHING, Author, Edit, Editor
from scorepad.play.log import Change
from scorepad.play.parts import entry_part, name_part
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import as_entered, as_turns
from scorepad.play.ways.turns import BOARD
from scorepad.play.ways.way import Cell
from scorepad.store.games import Games
from scorepad.web import cookies
from scorepad.web.api import MAX_BASE
from scoring import InvalidGame
from scoring.players import as_shown
from scoring.reading import MAX_MOVES, MAX_NUMBER, one_of, read_int, sequence
from scoring.text import say

_LABEL = re.compile(r"[\w.-]{1,40}(~[0-9]{1,9})?", re.ASCII)

Write = dict[str, Any]


class Outcome(NamedTuple):
    status: int
    record: Record  # as it is now, whether or not the write was taken
    said: dict[str, Any]


def perform(games: Games, key: str, body: bytes, peek: bool) -> Outcome:
    sent = jsonfile.parse(body)
    if not isinstance(sent, dict):
        raise Refusal(say("A write must be an object."))
    operation = _OPERATIONS[one_of(sent.get("kind"), "kind", _OPERATIONS)]
    name, phone = (_label(sent.get(key), key) for key in ("id", "phone"))
    author = Author(receipt=name, phone=phone, is_tap=True)
    covers = [
        _label(other, "covers") for other in sequence(sent.get("covers", []), "covers", MAX_NUMBER)
    ]
    editor = None
    try:
        with games.edit(key) as editor:
            if taps.is_taken(editor.record.taken, author.receipt):
                made = editor.log.made_by(author.receipt)
            else:
                yields = bool(sent.get("yields"))
                made = editor.perform(lambda _: operation(editor, sent), author, yields)
                taken = taps.with_names(editor.record.taken, [*covers, author.receipt])
                editor.record = replace(editor.record, taken=taken)
    except (InvalidGame, Refusal) as error:
        if editor is None or isinstance(error, Deleted | Unavailable):
            raise
        if isinstance(error, Conflict):
            return Outcome(409, editor.record, {"error": str(error)})
        return Outcome(422, editor.record, {"error": str(error)} | _rest(editor, sent))
    if made and made.kind == "entry" and "rounds" in editor.record.document:
        cookies.note_entry(isinstance(sent.get("entry"), dict) and "total" in sent["entry"])
    said = {"base": _next_base(editor, sent, made, author), "change": made and made.number}
    if made and made.kind != "entry":  # the pad words its own taps
        said["told"] = Teller(editor.record, editor.log, peek).told(made)
    return Outcome(200, editor.record, said)


def _label(label: object, name: str) -> str:
    if not (isinstance(label, str) and _LABEL.fullmatch(label)):
        raise Refusal(say('A write needs its "%(key)s".', key=name))
    return label


def _number(sent: Write, name: str) -> int:
    return read_int(sent.get(name), name, -1, MAX_BASE)


def _entry(editor: Editor, sent: Write) -> Edit:
    cell = Cell(_number(sent, "round"), _number(sent, "player"))
    if cell.player not in editor.record.seat_ids:
        if name := editor.log.last_known(name_part(cell.player)):
            raise Refusal(say("%(name)s is no longer in this game.", name=as_shown(name)))
        raise Refusal(say("That player is no longer in this game."))
    try:
        return as_entered(editor.record).put_over(cell, sent.get("entry"), sent.get("over"))
    except Conflict:
        # The two versions alone would not show that a hand has gone to someone else.
        cause = editor.log.latest_of(entry_part(*cell))
        if cause is None or cause.kind == "entry":
            raise
        told = Teller(editor.record, editor.log).told(cause)
        raise Conflict(say("Meanwhile: %(told)s", told=told)) from None


def _moves(editor: Editor, sent: Write) -> Edit:
    turns, keep = as_turns(editor.record), read_int(sent.get("keep"), "keep")
    moves = sequence(sent.get("add"), "add", MAX_MOVES)
    if not editor.is_stale(_number(sent, "base"), BOARD):
        return turns.play(keep, moves)
    if turns.holds(keep, moves) or (not moves and len(turns.moves) == keep):
        return NOTHING  # another phone has entered the same
    raise Conflict(
        say("The game changed elsewhere before move %(number)s arrived.", number=keep + 1)
    )


def _undo(editor: Editor, sent: Write) -> Edit:
    return editor.undo(_number(sent, "change"))


_OPERATIONS: dict[str, Callable[[Editor, Write], Edit]] = {
    "entry": _entry,
    "moves": _moves,
    "undo": _undo,
}


def _next_base(editor: Editor, sent: Write, made: Change | None, author: Author) -> Any:
    """The next move in the phone's queue must conflict with any that it has not seen."""
    if made:
        return made.receipts[author.receipt]
    if "add" in sent and "keep" in sent:
        # Only the same moves, and no more, show that the phone has the board as it is.
        played, added = len(editor.record.parts.get("moves", [])), sent["add"]
        if not (isinstance(added, list) and added and played - len(added) == sent["keep"]):
            return sent.get("base")
    return editor.record.version


def _rest(editor: Editor, sent: Write) -> dict[str, Any]:
    try:
        cell = Cell(_number(sent, "round"), _number(sent, "player"))
        way = as_entered(editor.record)
        way.entry(cell)
        rest = way.rest_of(sent.get("entry"), cell)
    except (InvalidGame, Refusal):
        return {}
    return {"rest": rest} if rest else {}
