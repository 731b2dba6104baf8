"""A game's list of changes, and the ways back: undo one, go back, or bring a version back."""

from collections.abc import Callable

from flask import Blueprint, request, url_for

from scorepad.errors import Conflict, Refusal
from scorepad.play.editor import Edit, Editor
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import way_of
from scorepad.web.context import Page, local_path, peeking, redirect_to
from scorepad.web.game.changing import change
from scorepad.web.game.pages import can_undo, game_page
from scoring import InvalidGame

routes = Blueprint("changes", __name__, url_prefix="/g/<key>/changes")


@routes.get("")
def log(editor: Editor) -> str:
    changes = [made for made in reversed(editor.log.changes) if not made.is_void]
    teller = Teller(editor.record, editor.log, peeking())
    return game_page("changes/log.html", editor.record, changes=changes, teller=teller)


@routes.get("/<int:number>")
def one(editor: Editor, number: int) -> str:
    """Show one change, with the ways back from it that are still possible."""
    made = editor.log.get(number)
    earlier = _trial(editor, Editor.go_back, number)
    again = _trial(editor, Editor.again, number)
    is_secret = way_of(editor.record).is_secret or (earlier and way_of(earlier).is_secret)
    return game_page(
        "changes/one.html",
        editor.record,
        made=made,
        teller=Teller(editor.record, editor.log, peeking()),
        later=[c for c in editor.log.changes if c.number > number and not c.is_void],
        can_undo=can_undo(editor, made),
        can_bring_back=again and again.parts != editor.record.parts,
        earlier=earlier,
        is_secret=is_secret,
    )


@routes.post("/<int:number>/undo")
def undo(key: str, number: int) -> Page:
    try:
        return change(key, lambda editor: editor.undo(number), _onward)
    except Conflict:
        return redirect_to(
            ".one", key=key, number=number
        )  # which says why not, and offers to go back


@routes.post("/<int:number>/go-back")
def go_back(key: str, number: int) -> Page:
    """Take the game back to how it was before a change."""
    return change(key, lambda editor: editor.go_back(number), _onward)


@routes.post("/<int:number>/again")
def again(key: str, number: int) -> Page:
    """Make an entry, or the moves, what this change once made them."""
    return change(key, lambda editor: editor.again(number), _onward)


def _onward(record: Record) -> str:
    return local_path(request.form.get("next")) or url_for("sheet.game", key=record.key)


def _trial(editor: Editor, operation: Callable[[Editor, int], Edit], number: int) -> Record | None:
    """Return the game as an operation would leave it, or None if that is refused."""
    try:
        return editor.record.with_parts(operation(editor, number).sets)
    except (InvalidGame, Refusal):
        return None
