"""Starting a game, and picking its menu."""

import hashlib
import hmac
import secrets
from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for

from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.changing import change, receipt
from scorepad.web.context import Page, client_address, go, store
from scorepad.web.forms.setup import OWN_MENU, START_FORMS, MenuForm
from scoring.cards.menu import Menus
from scoring.document import GAMES
from scoring.players import is_placeholder

routes = Blueprint("start", __name__)


@routes.route("/new/<name>", methods=["GET", "POST"])
def new(name: str) -> Page:
    box = GAMES.get(name) or abort(404)
    table = _table()
    newest = store().tables.newest(table) if table else None
    last = way_of(newest).people if newest else []
    count = min(max(len(last), box.seats[0]), box.seats[-1])
    form = START_FORMS[box.family](count=count)
    form.table.data = table.key if table else ""
    if box.menus and not form.preset.data:
        form.show(next(iter(box.menus.presets)))
    if form.is_ready():
        if "rules" in request.form:
            return go("rules.of_box", name=name, back=form.address())
        if box.menus and "surprise" in request.form:
            form.surprise(box.menus, form.count.data or 0)
            return redirect(f"{form.address()}#menu", 303)
        with form.attempt():
            record = _once(
                replace(Record.start(form.document(box)), table_id=table.id if table else 0)
            )
            cookies.use_table(store().games.add(record, client_address()))
            return go("turns.rows" if form.opens_with_rows() else "pad.play", key=record.key)
    recent = [name for name in last if not is_placeholder(name)]
    return form.page(
        f"start/{box.family}.html", box=box, table=table, recent=recent, once=secrets.token_hex(8)
    )


@routes.route("/g/<key>/menu", methods=["GET", "POST"])
def menu(key: str) -> Page:
    record = store().games.get(key)
    menus, players = _menus(record.game.box.name), len(record.game.players)
    form = MenuForm()
    if not form.typed():
        form.show(record.document["options"]["menu"])
    elif "surprise" in request.form:
        form.surprise(menus, players)
        return redirect(f"{form.address(count=players)}#menu", 303)
    elif form.is_ready():
        with form.attempt():
            return change(
                key,
                lambda editor: as_hands(editor.record).set_menu(form.menu()),
                lambda _: url_for("pad.play", key=key),
            )
    return form.game_page("game/menu.html", record, menus=menus, players=players)


@routes.get("/new/<name>/advice")
def advice(name: str) -> str:
    """What is wrong with the menu that is being picked."""
    menus, preset = _menus(name), request.args.get("preset", OWN_MENU)
    picked = menus.presets.get(preset) or request.args.getlist("dishes")
    problems = menus.problems(picked, request.args.get("count", 0, int))
    return render_template("parts/advice.html", problems=list(problems))


def _menus(name: str) -> Menus:
    box = GAMES.get(name)
    return (box and box.menus) or abort(404)


def _table() -> Table | None:
    """The one that the page named, whichever another tab has opened since."""
    if named := request.values.get("table"):
        return next(iter(store().tables.find([named])), None)
    return cookies.current_table()


def _once(record: Record) -> Record:
    """A form that is sent twice gives the same key, and so one game."""
    if "once" not in request.form:
        return record
    sent = f"{cookies.phone()} {request.form['once']} {receipt()}"
    signed = hmac.new(store().secret.encode(), sent.encode(), hashlib.sha256)
    return replace(record, key=signed.hexdigest()[: len(record.key)])
