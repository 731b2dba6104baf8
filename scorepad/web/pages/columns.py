"""The page that shows how a file is read, and lets the person change that."""

from flask import render_template
from werkzeug.datastructures import MultiDict

from scorepad.store.tables import Table
from scorepad.transfer.plays import Hints
from scorepad.web.context import Page
from scorepad.web.zone import zone


def hints_of(values: MultiDict[str, str]) -> Hints:
    """Read the page's fields."""
    game, dates, encoding = (values.get(name) or None for name in ("game", "dates", "encoding"))
    return Hints(game, dates, encoding, zone(), played_on=values.get("played_on") or None)


def page(content: bytes, table: Table | None, action: str, values: MultiDict[str, str]) -> Page:
    """Render the answers in `values` and the open questions, in a form that posts to `action`."""
    return render_template("table/columns.html", table=table, action=action)
