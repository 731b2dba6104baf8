"""What a phone remembers: its tables, seat, latest game, language and way to enter a hand."""

import hashlib
from datetime import timedelta

from flask import after_this_request, g, request, session, url_for
from werkzeug import Response

from scorepad.play.record import Record
from scorepad.play.ways.entered import EVERYONE
from scorepad.store.rows import is_key
from scorepad.store.tables import Table
from scorepad.web import language
from scorepad.web.context import is_https, settings, store

LONGEST = timedelta(days=400)  # browsers allow no more, so each visit renews it
FORTNIGHT = timedelta(days=14)
MAX_TABLES = 100  # what fits in a cookie


def _set(name: str, value: str, age: timedelta, path: str = "/") -> None:
    @after_this_request
    def attach(response: Response) -> Response:
        response.set_cookie(
            name, value, age, path=path, secure=is_https(), httponly=True, samesite="Lax"
        )
        return response


def _table_keys() -> list[str]:
    return request.cookies.get("tables", "").split(".")[:MAX_TABLES]


def tables() -> list[Table]:
    """The one in use comes first."""
    return store().tables.find(_table_keys())


def current_table() -> Table | None:
    return next(iter(tables()), None)


def has_table_of(record: Record) -> bool:
    """Whether this phone has the link of a game's table, and so is more than its guest."""
    return any(table.id == record.table_id for table in tables())


def games_without_backup() -> int:
    """Count this phone's games that no backup holds. Only the pocket site keeps track of that."""
    return store().count_without_backup(tables()) if settings().on_phone else 0


def use_table(*keys: str) -> None:
    """The first is in use from now on."""
    known = dict.fromkeys(filter(None, [*keys, *_table_keys()]))
    _set("tables", ".".join([*known][:MAX_TABLES]), LONGEST)


def pick_language(code: str) -> None:
    """With none, the phone's own counts again."""
    _set(language.COOKIE, code, LONGEST if code else timedelta())


def types_totals() -> bool:
    """Whether this phone last typed a total, and did not tap cards."""
    return bool(g.get("types_totals", request.cookies.get("entering") == "totals"))


def note_entry(is_typed: bool) -> None:
    if is_typed != types_totals():
        _set("entering", "totals" if is_typed else "cards", LONGEST)
        g.types_totals = is_typed  # for the answer that sets the cookie


def picked_player() -> int | None:
    """As it was picked: they may have been removed since."""
    return request.cookies.get("seat", type=int)


def own_player(record: Record) -> int | None:
    """None until this phone has picked one of the players, or `EVERYONE`."""
    picked = picked_player()
    return picked if picked in (EVERYONE, *record.seat_ids) else None


def phone() -> str:
    """Tells phones apart, by the secret behind their forms' tokens."""
    return hashlib.sha256(session.get("csrf_token", "").encode()).hexdigest()[:8]


def known_phone() -> str:
    """Give this phone's name, or "" if it has sent no cookie to go by."""
    return phone() if "csrf_token" in session else ""


def take_seat(key: str, player: int) -> None:
    with store().games.edit(key) as editor:
        editor.seat_phone(phone(), player)
    _set("seat", str(player), FORTNIGHT, url_for("sheet.game", key=key))
    _set("joined", key, FORTNIGHT)


def scoreboard_origin() -> str | None:
    """The key of the game from which this phone's scoreboard came to the one that it asks for."""
    origin = request.cookies.get("origin", "")
    return origin if is_key(origin) else None


def note_scoreboard_origin(key: str, origin: str) -> None:
    _set("origin", origin, FORTNIGHT, url_for("sheet.scoreboard", key=key))


def joined_game() -> Record | None:
    return store().games.find(request.cookies.get("joined"))
