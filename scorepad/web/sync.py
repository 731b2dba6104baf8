"""The pad's private route: its view of a game, and its writes. `static/js` is the other side."""

import re
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from scorepad import jsonfile
from scorepad.errors import Conflict, Deleted, Refusal, Unavailable
from scorepad.play.editor import NOTHING, Author, Edit, Editor
from scorepad.play.log import Change
from scorepad.play.parts import entry_part, name_part
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import as_entered, as_turns
from scorepad.play.ways.entered import EntryView
from scorepad.play.ways.turns import BOARD
from scorepad.play.ways.way import Place
from scorepad.web import assets, live
from scorepad.web.api import MAX_BASE
from scorepad.web.context import peeking, store
from scorepad.web.language import in_spoken, spoken
from scoring import InvalidGame
from scoring.languages import Language
from scoring.players import as_shown
from scoring.reading import MAX_MOVES, one_of, sequence, whole
from scoring.text import say, translated

routes = Blueprint("sync", __name__, url_prefix="/g/<key>/pad")
_LABEL = re.compile(r"[\w.-]{1,40}", re.ASCII)

Write = dict[str, Any]


@routes.get("")
def view(key: str) -> Response:
    return live.unless_unchanged(key, _view, _variant())


@routes.post("")
def write(key: str) -> ResponseReturnValue:
    sent = jsonfile.parse(request.get_data())
    if not isinstance(sent, dict):
        raise Refusal(say("A write must be an object."))
    operation = _OPERATIONS[one_of(sent.get("kind"), "kind", _OPERATIONS)]
    author = Author(receipt=_label(sent, "id"), phone=_label(sent, "phone"))
    editor = None
    try:
        with store().games.edit(key) as editor:
            made = editor.perform(
                lambda _: operation(editor, sent), author, bool(sent.get("yields"))
            )
    except (InvalidGame, Refusal) as error:
        if editor is None or isinstance(error, Deleted | Unavailable):
            raise
        refusal = {"error": str(error), "view": live.pad_view(editor.record, peeking())}
        if isinstance(error, Conflict):
            return in_spoken(refusal), 409
        return in_spoken(refusal) | _rest(editor, sent), 422
    outcome = {
        "base": _next_base(editor, sent, made, author),
        "change": made and made.number,
        "told": made and Teller(editor.record, editor.log, peeking()).told(made),
        # A page that is still open from an earlier release takes a write for lost without this.
        "view": {"version": editor.record.version},
    }
    latest = live.of_game(key, editor.record.version, _variant())
    return live.tagged(_view(editor.record, **outcome), latest)


def _variant() -> str:
    return f"-{peeking()}-{assets.stamp()}"


def _view(record: Record, **more: Any) -> Response:
    """A write's answer is a view too, so that the phones which wait can be sent the same bytes."""
    view, language = live.pad_view(record, peeking()) | more, spoken()
    rounds = [[_text(own, language) for own in entries] for entries in view.pop("rounds", ())]
    text = jsonfile.compact(translated(view, language))
    if rounds:
        text = f'{text[:-1]},"rounds":[[{"],[".join(map(",".join, rounds))}]]}}'
    return Response(text, content_type="application/json")


def _text(own: EntryView, language: Language) -> str:
    if language.code not in own.texts:
        own.texts[language.code] = jsonfile.compact(translated(own, language))
    return own.texts[language.code]


def _label(sent: Write, name: str) -> str:
    if not (isinstance(label := sent.get(name), str) and _LABEL.fullmatch(label)):
        raise Refusal(say('A write needs its "%(key)s".', key=name))
    return label


def _number(sent: Write, name: str) -> int:
    return whole(sent.get(name), name, -1, MAX_BASE)


def _entry(editor: Editor, sent: Write) -> Edit:
    place = Place(_number(sent, "round"), _number(sent, "player"))
    if place.player not in editor.record.seat_ids:
        if name := editor.log.last_known(name_part(place.player)):
            raise Refusal(say("%(name)s is no longer in this game.", name=as_shown(name)))
        raise Refusal(say("That player is no longer in this game."))
    try:
        return as_entered(editor.record).put_over(place, sent.get("entry"), sent.get("over"))
    except Conflict:
        # The two versions alone would not show that a hand has gone to someone else.
        cause = editor.log.latest_of(entry_part(*place))
        if cause is None or cause.kind == "entry":
            raise
        told = Teller(editor.record, editor.log).told(cause)
        raise Conflict(say("Meanwhile: %(told)s", told=told)) from None


def _moves(editor: Editor, sent: Write) -> Edit:
    turns, keep = as_turns(editor.record), whole(sent.get("keep"), "keep")
    moves = sequence(sent.get("add"), "add", MAX_MOVES)
    if not editor.is_stale(_number(sent, "base"), BOARD):
        return turns.play(keep, moves)
    if turns.holds(keep, moves) or (not moves and len(turns.moves) == keep):
        return NOTHING  # another phone has entered the same
    raise Conflict(
        say("The game changed on another phone before move %(number)s arrived.", number=keep + 1)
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
        place = Place(_number(sent, "round"), _number(sent, "player"))
        way = as_entered(editor.record)
        way.entry(place)
        rest = way.rest_of(sent.get("entry"), place)
    except (InvalidGame, Refusal):
        return {}
    return {"rest": rest} if rest else {}
