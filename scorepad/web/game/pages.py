"""Rendering a page of one game, with the confirmation of the change that led to it."""

from typing import Any, NamedTuple

from flask import g, render_template, request, url_for

from scorepad.errors import Conflict
from scorepad.play.editor import Editor
from scorepad.play.log import Change
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import way_of
from scorepad.web import cookies
from scorepad.web.context import keep_peek, peeking, store
from scorepad.web.loading import url_values


class Confirmation(NamedTuple):
    """What the page after a change says about it, and the button that undoes it."""

    number: int  # of the change, in the game's log
    told: str  # the change in words
    button: str | None  # its label, or None if the change can no longer be undone alone
    takes_back: bool  # the change is itself an undo, so a pad's Undo must not reverse it
    undoes: int | None  # the number of the change that it has undone
    phone: str
    page_url: str  # where the button leads back to


def game_page(template: str, record: Record, **context: Any) -> str:
    return render_template(template, **game_context(record) | context)


def game_context(record: Record) -> dict[str, Any]:
    """Return what the template of every page of a game gets."""
    if "confirmation" not in g:  # one answer may render the page, its sheet and its board
        g.confirmation = _confirmation(record)
    return {"record": record, "way": way_of(record), "confirmation": g.confirmation}


def _confirmation(record: Record) -> Confirmation | None:
    """Describe the change that the query names as `did`, if the game has such a change."""
    if (number := request.args.get("did", type=int)) is None:
        return None
    editor = store().games.with_log(record.key)
    if not (made := editor.log.find(number)):
        return None
    teller = Teller(editor.record, editor.log, peeking())
    return Confirmation(
        number=number,
        told=teller.describe(made),
        button=teller.undo_label(made) if can_undo(editor, made) else None,
        takes_back=teller.takes_back(made),
        undoes=made.about["change"] if made.kind == "undo" else None,
        phone=cookies.phone_id(),
        page_url=url_for(str(request.endpoint), peek=keep_peek(), **url_values()),
    )


def can_undo(editor: Editor, made: Change) -> bool:
    """Say whether a change can be undone by itself, without those that came after it."""
    try:
        editor.undo(made.number)
    except Conflict:
        return False
    return True
