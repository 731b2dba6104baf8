"""Starting a game, and picking its menu."""

from flask import Blueprint, abort, render_template, request

from scorepad.play import progress, seating
from scorepad.play.record import Record
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, go, store
from scorepad.web.forms.setup import OWN_MENU, MenuForm, StartForm
from scoring.cards.menu import Menus
from scoring.document import GAMES
from scoring.players import is_placeholder

routes = Blueprint("start", __name__)


@routes.route("/new/<name>", methods=["GET", "POST"])
def new(name: str) -> Page:
    box = GAMES.get(name) or abort(404)
    menus = box.menus
    table = cookies.current_table()
    last = _people(store().tables.newest(table) if table else None)
    form = StartForm(count=min(max(len(last), box.seats[0]), box.seats[-1]))
    if menus and not form.preset.data:
        form.show(next(iter(menus.presets)))
    if form.is_ready():
        if menus and "surprise" in request.form:
            form.surprise(menus, form.count.data or 0)
        else:
            with form.attempt():
                record = Record.start(form.document(box))
                record.table_id = table.id if table else 0
                if new_table := store().games.add(record, client_address()):
                    cookies.use_table(new_table)
                return go("turns.rows" if form.way.data == "rows" else "pad.play", key=record.key)
    recent = [name for name in last if not is_placeholder(name)]
    return form.page(f"start/{box.family}.html", box=box, menus=menus, recent=recent)


@routes.route("/g/<key>/menu", methods=["GET", "POST"])
def menu(key: str) -> Page:
    record = store().games.get(key)
    menus, players = _menus(record.game.box.name), len(record.game.players)
    form = MenuForm()
    if request.method == "GET":
        form.show(record.document["options"]["menu"])
    elif "surprise" in request.form:
        form.surprise(menus, players)
    elif form.is_ready():
        with form.attempt():
            with store().games.edit(key) as edited:
                progress.set_menu(edited, form.menu())
            return go("pad.play", key=key)
    return form.game_page("game/menu.html", record=record, menus=menus, players=players)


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


def _people(record: Record | None) -> list[str]:
    if not record:
        return []
    return list(record.game.players[: -1 if seating.has_dummy(record) else None])
