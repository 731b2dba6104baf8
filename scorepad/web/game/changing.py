"""Changing a game from a form.

A form that is sent twice changes it once. One that was filled in before someone else's change gets
a question, and every change is confirmed with a button that undoes it.
"""

import hashlib
import hmac
from collections.abc import Callable, Collection, Sequence

from flask import redirect, request

from scorepad.jsonfile import compact
from scorepad.play.editor import Author, Edit, Editor, Stale
from scorepad.play.log import Change
from scorepad.play.record import Record, new_key
from scorepad.play.telling import Teller
from scorepad.web import cookies
from scorepad.web.context import Page, peeking, store
from scorepad.web.game.pages import game_page

MEANWHILE_SHOWN = 8


def change(
    key: str,
    operation: Callable[[Editor], Edit],
    onward: Callable[[Record], str],
    even_deleted: bool = False,
) -> Page:
    """Make the change that a form asks for, and go to the address that `onward` gives."""
    author = Author(request.form.get("base", -1, int), idempotency_key(), cookies.phone_id())
    try:
        with store().games.edit(key, even_deleted) as editor:
            made = editor.perform(operation, author, yields="yields" in request.form)
    except Stale as stale:
        return conflict_page(editor, stale)
    return redirect_and_confirm(onward(editor.record), made)


def redirect_and_confirm(url: str, made: Change | None) -> Page:
    """Redirect to a page, with the change's number as `did` so that the page confirms it."""
    return redirect(f"{url}{'&' if '?' in url else '?'}did={made.number}" if made else url, 303)


def idempotency_key() -> str:
    """Return a hash of the form's path and fields, which is the same if it is sent again."""
    fields = sorted(item for item in request.form.items(multi=True) if item[0] != "csrf_token")
    return hashlib.sha256(compact([request.path, fields]).encode()).hexdigest()[:16]


def key_once() -> str:
    """Return the key for a new game, table or merge.

    A form with a `once` field gets the same key if it is sent again, so that it adds nothing twice.
    """
    if "once" not in request.form:
        return new_key()
    sent = f"{cookies.phone_id()} {idempotency_key()}"
    return hmac.new(store().secret.encode(), sent.encode(), hashlib.sha256).hexdigest()[:32]


def conflict_page(
    editor: Editor, stale: Stale, saved: Collection[str] = (), objections: Sequence[str] = ()
) -> Page:
    """Show what changed meanwhile, and offer to send the form again without its `saved` fields."""
    teller = Teller(editor.record, editor.log, peeking())
    # What this author has just tapped in is no secret from them.
    own = Teller(stale.trial, editor.log, peeking() or stale.wanted.kind == "entry")
    if "change" in stale.wanted.about:  # it may lead back to a state in which no tile is covered
        own = teller
    page = game_page(
        "changes/stale.html",
        editor.record,
        meanwhile=[teller.describe(made) for made in stale.meanwhile[-MEANWHILE_SHOWN:]],
        earlier=max(len(stale.meanwhile) - MEANWHILE_SHOWN, 0),
        wanted=stale.wanted,
        told=own.describe(stale.wanted),
        trial=stale.trial,
        fields=[
            (name, value)
            for name, value in request.form.items(multi=True)
            if name not in ("base", "csrf_token", "yields", "takes_over", *saved)
        ],
        objections=objections,
        is_rest=bool(saved),
    )
    return page, 409
