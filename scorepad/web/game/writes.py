"""Reading and storing the writes of a phone's outbox. `static/js/sync/shapes.js` declares them."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from scorepad import jsonfile
from scorepad.errors import Conflict, Deleted, Refusal, Unavailable
from scorepad.play import writes
from scorepad.play.editor import Author, Editor
from scorepad.play.log import Change
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.way import Cell
from scorepad.store.games import Games
from scorepad.web import cookies
from scorepad.web.api.games import MAX_BASE
from scoring import InvalidGame
from scoring.reading import MAX_MOVES, MAX_NUMBER, one_of, read_int, sequence
from scoring.text import say

_LABEL = re.compile(r"[\w.-]{1,40}(~[0-9]{1,9})?", re.ASCII)

Sent = dict[str, Any]


class Outcome(NamedTuple):
    """What became of a write."""

    status: int
    record: Record  # as it is now, whether or not the write was taken
    said: dict[str, Any]


def perform(games: Games, key: str, body: bytes, peek: bool) -> Outcome:
    """Store the write in a request's body, or say why it was not taken."""
    sent = jsonfile.parse(body)
    if not isinstance(sent, dict):
        raise Refusal(say("A write must be an object."))
    read = _READERS[one_of(sent.get("kind"), "kind", _READERS)]
    author, editor = _author(sent), None
    try:
        with games.edit(key) as editor:
            made = editor.perform(
                lambda e: writes.decide(e, read(e, sent), author), author, bool(sent.get("yields"))
            )
    except (InvalidGame, Refusal) as error:
        if editor is None or isinstance(error, Deleted | Unavailable):
            raise
        if isinstance(error, Conflict):
            return Outcome(409, editor.record, {"error": str(error)})
        return Outcome(422, editor.record, {"error": str(error)} | _rest(editor, sent))
    if made and made.kind == "entry" and way_of(editor.record).has_rounds:
        cookies.note_entry(isinstance(sent.get("entry"), dict) and "total" in sent["entry"])
    said = {"base": _next_base(editor, sent, made, author), "change": made and made.number}
    if made and made.kind != "entry":  # the pad words its own taps
        said["told"] = Teller(editor.record, editor.log, peek).describe(made)
    return Outcome(200, editor.record, said)


def _author(sent: Sent) -> Author:
    """Read who sent a write, and the ids of the taps that it stands for."""
    name, phone = (_label(sent.get(key), key) for key in ("id", "phone"))
    covers = sequence(sent.get("covers", []), "covers", MAX_NUMBER)
    names = (*(_label(other, "covers") for other in covers), name)
    return Author(
        idempotency_key=name, phone=phone, is_tap=True, taps=names, alias=cookies.known_phone_id()
    )


def _label(label: object, name: str) -> str:
    """Return a short identifier that a write holds under `name`, or refuse the write."""
    if not (isinstance(label, str) and _LABEL.fullmatch(label)):
        raise Refusal(say('A write needs its "%(key)s".', key=name))
    return label


def _number(sent: Sent, name: str) -> int:
    return read_int(sent.get(name), name, -1, MAX_BASE)


def _player(editor: Editor, sent: Sent) -> int:
    writes.check_player(editor, player := _number(sent, "player"))
    return player


def _entry(editor: Editor, sent: Sent) -> writes.Write:
    cell = Cell(_number(sent, "round"), _player(editor, sent))
    # A write that gives way replaces nothing, so there is nobody's entry to ask about.
    takes_over = bool(sent.get("takesOver") or sent.get("yields"))
    return writes.EntryWrite(cell, sent.get("entry"), sent.get("over"), takes_over)


def _count(editor: Editor, sent: Sent) -> writes.Write:
    if not isinstance(amounts := sent.get("amounts"), dict):
        raise Refusal(say('A write needs its "%(key)s".', key="amounts"))
    number = None if sent.get("round") is None else _number(sent, "round")
    player, key = _player(editor, sent), _label(sent.get("key"), "key")
    return writes.AnswerWrite(number, player, key, amounts, sent.get("over"), sent.get("basis"))


def _claim(editor: Editor, sent: Sent) -> writes.Write:
    cell = Cell(_number(sent, "round"), _player(editor, sent))
    return writes.ClaimWrite(cell, _number(sent, "prize"), bool(sent.get("isLevel")))


def _answer(editor: Editor, sent: Sent) -> writes.Write:
    return writes.CheckWrite(
        _label(sent.get("check"), "check"), _label(sent.get("answer"), "answer")
    )


def _moves(editor: Editor, sent: Sent) -> writes.Write:
    keep, moves = read_int(sent.get("keep"), "keep"), sequence(sent.get("add"), "add", MAX_MOVES)
    return writes.MovesWrite(_number(sent, "base"), keep, moves)


def _undo(editor: Editor, sent: Sent) -> writes.Write:
    return writes.UndoWrite(
        _label(sent["write"], "write") if "write" in sent else _number(sent, "change")
    )


_READERS: dict[str, Callable[[Editor, Sent], writes.Write]] = {
    "entry": _entry,
    "count": _count,
    "claim": _claim,
    "answer": _answer,
    "moves": _moves,
    "undo": _undo,
}


def _next_base(editor: Editor, sent: Sent, made: Change | None, author: Author) -> Any:
    """Return the version on which the phone bases its next move.

    That move must conflict with any that the phone has not seen.
    """
    if made:
        return made.receipts[author.idempotency_key]
    if "add" in sent and "keep" in sent:
        if sent.get("yields"):  # the phone has dropped these moves, whoever else has played them
            return sent.get("base")
        # Only the same moves, and no more, show that the phone has the board as it is.
        played, added = len(editor.record.parts.get("moves", [])), sent["add"]
        if not (isinstance(added, list) and added and played - len(added) == sent["keep"]):
            return sent.get("base")
    return editor.record.version


def _rest(editor: Editor, sent: Sent) -> dict[str, Any]:
    """Return the part of a refused entry that the game would take, if there is one."""
    try:
        cell = Cell(_number(sent, "round"), _number(sent, "player"))
        way = as_entered(editor.record)
        way.entry(cell)
        rest = way.acceptable_part(sent.get("entry"), cell)
    except (InvalidGame, Refusal):
        return {}
    return {"rest": rest} if rest else {}
