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
    """Set a cookie on whichever response this request comes to get."""

    @after_this_request
    def attach(response: Response) -> Response:
        response.set_cookie(
            name, value, age, path=path, secure=is_https(), httponly=True, samesite="Lax"
        )
        return response


def _table_keys() -> list[str]:
    return request.cookies.get("tables", "").split(".")[:MAX_TABLES]


def tables() -> list[Table]:
    """Return the tables whose links this phone has opened, with the one in use first."""
    return store().tables.find(_table_keys())


def current_table() -> Table | None:
    return next(iter(tables()), None)


def has_table_of(record: Record) -> bool:
    """Say whether this phone has the link of a game's table. If not, it is the game's guest."""
    return any(table.id == record.table_id for table in tables())


def games_without_backup() -> int:
    """Count this phone's games that no backup holds. Only the pocket site keeps track of that."""
    return store().count_without_backup(tables()) if settings().on_phone else 0


def use_table(*keys: str) -> None:
    """Add tables to those that this phone knows, and make the first of them the one in use."""
    known = dict.fromkeys(filter(None, [*keys, *_table_keys()]))
    _set("tables", ".".join([*known][:MAX_TABLES]), LONGEST)


def pick_language(code: str) -> None:
    """Remember the language that was picked. An empty code goes back to the browser's own."""
    _set(language.COOKIE, code, LONGEST if code else timedelta())


def types_totals() -> bool:
    """Say whether this phone's last entry was a typed total, rather than tapped cards."""
    return bool(g.get("types_totals", request.cookies.get("entering") == "totals"))


def note_entry(is_typed: bool) -> None:
    """Remember whether this phone typed a total, so that its next entry opens the same way."""
    if is_typed != types_totals():
        _set("entering", "totals" if is_typed else "cards", LONGEST)
        g.types_totals = is_typed  # for the answer that sets the cookie


def picked_player() -> int | None:
    """Return the id of the player that this phone picked, who may since have been removed."""
    return request.cookies.get("seat", type=int)


def own_player(record: Record) -> int | None:
    """Return the id of this phone's player, or `EVERYONE` if it enters for all.

    The answer is None if the phone has picked nobody, or its player is no longer in the game.
    """
    picked = picked_player()
    return picked if picked in (EVERYONE, *record.seat_ids) else None


def phone_id() -> str:
    """Return an id for this phone: a hash of the secret behind its CSRF tokens."""
    return hashlib.sha256(session.get("csrf_token", "").encode()).hexdigest()[:8]


def known_phone_id() -> str:
    """Return this phone's id, or "" if it has sent no cookie to derive one from."""
    return phone_id() if "csrf_token" in session else ""


def take_seat(key: str, player: int) -> None:
    """Note in the game and in a cookie that this phone enters for a player."""
    with store().games.edit(key) as editor:
        editor.seat_phone(phone_id(), player)
    _set("seat", str(player), FORTNIGHT, url_for("sheet.game", key=key))
    _set("joined", key, FORTNIGHT)


def scoreboard_origin() -> str | None:
    """Return the key of the game at which this phone's scoreboard began, if it moved on."""
    origin = request.cookies.get("origin", "")
    return origin if is_key(origin) else None


def note_scoreboard_origin(key: str, origin: str) -> None:
    """Remember that the scoreboard of game `key` was reached from game `origin`."""
    _set("origin", origin, FORTNIGHT, url_for("sheet.scoreboard", key=key))


def joined_game() -> Record | None:
    """Return the game in which this phone last took a seat, if it still exists."""
    return store().games.find(request.cookies.get("joined"))
