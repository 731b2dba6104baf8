"""Where a phone goes next, once a form has saved an entry."""

from flask import url_for

from scorepad.play.checks.finding import due_checks
from scorepad.play.questions import questions
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.way import Cell
from scorepad.web import cookies


def counts_url(record: Record, back: str | None = None) -> str | None:
    """Return the address of whatever the table must count now. It leads on to `back`, if given."""
    if not (uncounted := way_of(record).uncounted):
        return None
    return url_for("totals.counts", key=record.key, number=uncounted[0].round, back=back)


def entry_url(record: Record, cell: Cell, is_typed: bool | None = None) -> str:
    """Return the URL at which a cell is entered: the keypad for totals, or the pad.

    Unless `is_typed` says which, it is the one that this phone used last.
    """
    if way_of(record).has_rounds and (cookies.types_totals() if is_typed is None else is_typed):
        return url_for("totals.totals", key=record.key, number=cell.number)
    return url_for("pad.entry", key=record.key, **cell._asdict())


def after_entry(record: Record, number: int, players: list[int], stays: bool = False) -> str:
    """Return the URL to go to once these players' entries in a round are saved.

    Questions about them come first. Then a phone with no player of its own goes on to the next
    player, unless it `stays`.
    """
    way, own = as_entered(record), cookies.own_player(record)
    if way.has_rounds and any(q.is_open and q.player in players for q in questions(record, number)):
        return url_for("totals.counts", key=record.key, number=number)
    if any(c.is_prompt and c.round == number and c.player in players for c in due_checks(record)):
        return url_for("sheet.sheet", key=record.key)
    if not (own or stays) and (cell := way.next_entry(own, number)):
        return entry_url(record, cell, is_typed=False)
    return counts_url(record) or url_for("sheet.sheet", key=record.key)
