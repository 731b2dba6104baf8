"""Starting a game, and picking its menu."""

import hmac
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for

from scorepad.play.looks import Regular, looks_at_table
from scorepad.play.record import Record
from scorepad.play.ways import as_hands
from scorepad.store.regulars import last_company, last_set_up, regulars
from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, redirect_to, store
from scorepad.web.game.changing import change, key_once
from scorepad.web.starting.setup_forms import OWN_MENU, START_FORMS, MenuForm, StartForm
from scorepad.web.translation.zone import zone
from scoring.cards.edition import Edition
from scoring.cards.menu import Menus
from scoring.document import GAMES, read
from scoring.sushizock.box import Box

routes = Blueprint("start", __name__)


@routes.route("/new/<name>", methods=["GET", "POST"])
def new(name: str) -> Page:
    """Show the set-up form with the table's last choices, and start the game that it sends."""
    box = GAMES.get(name) or abort(404)
    table = named_table()
    last = last_company(store().tables, table.id) if table else []
    if len(last) not in box.seats:  # then it is not the same company that plays
        last = []
    known = regulars(store().tables, table.id) if table else []
    form = START_FORMS[box.family](count=box.seats[0])
    if (
        table
        and not form.submitted_data()
        and (before := last_set_up(store().tables, table.id, name))
    ):
        form.start_from(before)
    if last and not form.submitted_data():
        form.fill_in_company(last)
    form.table.data = table.key if table else ""
    if box.menus and not form.preset.data:
        form.select_menu(next(iter(box.menus.presets)))
    if form.validate_on_submit():
        if address := _apply_other_button(form, box):
            return redirect(address, 303)
        with form.attempt():
            return redirect_to("pad.play", key=add_game(form.document(box), table, known))
    return form.page(
        f"start/{box.family}.html",
        box=box,
        table=table,
        regulars=known,
        last=last,
        presets=box.menus and form.presets(box.menus, form.count.data or 0),
    )


def _apply_other_button(form: StartForm, box: Edition | Box) -> str | None:
    """Apply a button that does not start the game, and return the address that it leads to.

    Return None if Start was pressed.
    """
    if "rules" in request.form:
        return url_for("rules.of_box", name=box.name, back=form.address())
    if box.menus and "surprise" in request.form:
        form.select_random_menu(box.menus, form.count.data or 0)
        return f"{form.address(surprised=1)}#menu"
    if "draw" in request.form:
        form.draw_starter()
        return f"{form.address(drawn=1)}#draw"
    if "clear" in request.form:
        form.clear_names()
        return f"{form.address()}#names"
    if "up" in request.form:
        form.move_up(request.form.get("up", 0, int))
        return f"{form.address()}#names"
    return None


def add_game(document: dict[str, Any], table: Table | None, known: list[Regular]) -> str:
    """Store a form's game once, with the regulars' own looks, and give its key."""
    looks = looks_at_table(read(document).players, known)
    record = Record.start(document | {"looks": [look.text for look in looks]}, zone())
    record = replace(record, key=key_once(), table_id=table.id if table else 0)
    table_key = table.key if table else _first_table_key(record.key)
    store().games.add(record, client_address(), table_key)
    cookies.use_table(table_key)
    return record.key


def _first_table_key(game_key: str) -> str:
    """Derive the key of the table that a phone's first game starts.

    A form that is sent again gets the same key, even if its game has moved to another table.
    """
    return hmac.digest(store().secret.encode(), f"table {game_key}".encode(), "sha256").hex()[:32]


@routes.route("/g/<key>/menu", methods=["GET", "POST"])
def menu(record: Record) -> Page:
    """Show the menu of a game that has begun, and change it to the one that is sent."""
    menus, players = _menus(as_hands(record).game.box.name), len(record.game.players)
    form = MenuForm()
    if not form.submitted_data():
        form.select_menu(record.document["options"]["menu"])
    elif "surprise" in request.form:
        form.select_random_menu(menus, players)
        return redirect(f"{form.address(count=players, surprised=1)}#menu", 303)
    elif form.validate_on_submit():
        with form.attempt():
            return change(
                record.key,
                lambda editor: as_hands(editor.record).set_menu(form.menu()),
                lambda _: url_for("pad.play", key=record.key),
            )
    presets = form.presets(menus, players)
    return form.game_page("game/menu.html", record, menus=menus, players=players, presets=presets)


@routes.get("/new/<name>/advice")
def advice(name: str) -> str:
    """Render the first problem of the menu that is being picked.

    A list of all its problems would cover the menu.
    """
    menus, preset = _menus(name), request.args.get("preset", OWN_MENU)
    picked = menus.presets.get(preset) or request.args.getlist("dishes")
    problems = menus.problems(picked, request.args.get("count", 0, int))
    return render_template("parts/advice.html", problem=next(problems, None))


def _menus(name: str) -> Menus:
    """Return a game's menus, or answer 404 if it has none."""
    box = GAMES.get(name)
    return (box and box.menus) or abort(404)


def named_table() -> Table | None:
    """Return the table that the request names, or else the phone's current one.

    A form names its table because another tab may have opened a different one since.
    """
    if named := request.values.get("table"):
        return next(iter(store().tables.find([named])), None)
    return cookies.current_table()
