"""The routes of `/api/v1` for a whole table. `static/openapi.json` describes them."""

from typing import Any

from flask import Blueprint, Response, request, url_for

from scorepad import jsonfile
from scorepad.errors import Refusal
from scorepad.history.figures import Scope
from scorepad.store.tables import Table
from scorepad.transfer import imports
from scorepad.transfer.documents import Counts, read_file
from scorepad.web.context import client_address, figures, store
from scorepad.web.transfer import holding, large
from scoring.document import GAMES
from scoring.reading import one_of, shown
from scoring.text import say

routes = Blueprint("table_api", __name__, url_prefix="/api/v1/tables/<key>")
_SWITCH = {"1": True, "true": True, "0": False, "false": False}
# The pocket site sends from another origin. No cookie is used, so the key is all that it takes.
_ANY_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Allow-Private-Network": "true",
}


@routes.post("/games")
def import_games(table: Table) -> dict[str, int]:
    """Import a file's games into the table at once, with no preview."""
    if (replace := _SWITCH.get(asked := request.args.get("replace", "0"))) is None:
        # Translators: Keep replace, which is a key in a program's request.
        raise Refusal(say("replace must be 1 or 0, not %(value)s.", value=shown(asked)))
    large.lock_for_tables(table)
    # Read now, so that a correction made while the file is being scored is not replaced.
    before = store().batches.games(table) if replace else []
    file = read_file(jsonfile.parse(request.get_data(), jsonfile.MAX_IMPORT))
    arrivals = imports.prepare(file.games)
    store().quota.spend_on_import(client_address(), len(arrivals))
    choices = imports.Plan.of(arrivals, before).replacing_all() if replace else imports.Choices()
    batch = imports.take_in(store(), table, file.name, arrivals, choices)
    return Counts(*batch.about["counts"])._asdict()


@routes.post("/previews")
def preview(table: Table) -> tuple[dict[str, str], int]:
    """Hold a file for Import's preview, where a person makes the choices."""
    file = read_file(jsonfile.parse(request.get_data(), jsonfile.MAX_IMPORT))
    packed = holding.pack(file)
    state = holding.State(is_sent=True, tables=holding.tables_for(packed, table, []))
    held = holding.hold(table, state, games=packed.data)
    return {"path": url_for("preview.show", held=held)}, 201


@routes.get("/statistics")
def statistics(table: Table) -> dict[str, Any]:
    game = one_of(request.args.get("game"), say("The game"), GAMES)
    store().tables.rescore(table)
    players = [
        {
            "name": career.name,
            "plays": career.plays,
            "wins": career.wins,
            "average": career.average.value,
            "best": career.best,
            "dishes": {dish: mean.value for dish, mean in career.dishes.items()},
        }
        for career in figures().careers(Scope(table, game))
    ]
    return {"players": players}


@routes.after_request
def _allow_any_origin(response: Response) -> Response:
    if request.endpoint != "table_api.statistics":
        response.headers.update(_ANY_ORIGIN)
    return response
