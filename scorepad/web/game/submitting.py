"""Storing what a plain form enters during play, as the same writes that a phone's outbox sends."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from flask import request

from scorepad.errors import Conflict
from scorepad.play.editor import NOTHING, Author, Edit, Editor, Stale
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.way import Cell
from scorepad.play.writes import UNKNOWN, EntryWrite, OthersEntry, Write, decide
from scorepad.web import cookies
from scorepad.web.context import Page, store
from scorepad.web.game.changing import conflict_page, idempotency_key, redirect_and_confirm


class Filled(NamedTuple):
    """A write, and the fields of the form that it was typed in."""

    write: Write
    fields: Collection[str] = ()


@dataclass
class _Decisions:
    """A form's writes, sorted into those that can be stored and those that conflict."""

    accepted: list[Edit] = field(default_factory=list)
    saved_fields: list[str] = field(default_factory=list)
    disputed: list[Edit] = field(default_factory=list)
    objections: list[str] = field(default_factory=list)  # about other phones' entries


def submit(
    key: str,
    filled_in: Callable[[Editor, Record | None], list[Filled]],
    onward: Callable[[Record], str],
    join: Callable[[list[Edit]], Edit] = lambda edits: edits[0],
) -> Page:
    """Store a form's writes as one change, and ask about those that conflict.

    `filled_in` gets the game as the form showed it, or None if that is no longer known.
    `join` makes one edit of several.
    """
    author = Author(None, idempotency_key(), cookies.phone_id())
    base = request.form.get("base", -1, int)
    with store().games.edit(key) as editor:
        found = _decide_each(editor, filled_in(editor, editor.at_version(base)), author)
        meanwhile = editor.log.since(base)
        made = editor.perform(
            lambda _: join(found.accepted) if found.accepted else NOTHING,
            author,
            yields="yields" in request.form,
        )
    if found.disputed and (trial := editor.trial(join(found.disputed), author)):
        return conflict_page(editor, Stale(meanwhile, *trial), found.saved_fields, found.objections)
    return redirect_and_confirm(onward(editor.record), made)


def _decide_each(editor: Editor, filled: list[Filled], author: Author) -> _Decisions:
    """Turn each write into an edit, and set aside those that conflict."""
    found, earlier = _Decisions(), editor.log.made_by(author.idempotency_key)
    scratch = replace(editor)  # two answers of one player fill the same part, one after the other
    for write, fields in filled:
        try:
            edit = decide(scratch, write, author)
        except Conflict as conflict:
            edit = write.edit(scratch)
            # An earlier copy of this request may have stored it, before someone changed it again.
            if not (earlier and earlier.touches(edit.sets)):
                found.disputed.append(edit)
                found.objections += [str(conflict)] if isinstance(conflict, OthersEntry) else []
                continue
        found.saved_fields += fields
        if edit.sets:
            found.accepted.append(edit)
            scratch.record = scratch.record.with_parts(edit.sets)
    return found


def entry_write(seen: Record | None, cell: Cell, entry: object) -> EntryWrite:
    """Return the write of a hand or of stacks, over the entry that the form showed."""
    is_shown = seen and way_of(seen).has_entries and cell.player in seen.seat_ids
    over = as_entered(seen).plain(cell) if seen and is_shown else UNKNOWN
    return EntryWrite(cell, entry, over, takes_over="takes_over" in request.form)
