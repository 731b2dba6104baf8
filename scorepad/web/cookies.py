"""What a phone remembers: its tables, its seat in a game, and the game it last joined."""

from datetime import timedelta

from flask import after_this_request, request, url_for
from werkzeug import Response

from scorepad.play.record import Record
from scorepad.store.tables import Table
from scorepad.web.context import is_https, store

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


def use_table(key: str) -> None:
    others = [other for other in _table_keys() if other and other != key]
    _set("tables", ".".join([key, *others][:MAX_TABLES]), LONGEST)


def seat_id() -> int | None:
    """0 is a phone that has chosen to enter for everyone."""
    return request.cookies.get("seat", type=int)


def own_seat(record: Record) -> int | None:
    chosen = seat_id()
    return record.seat_ids.index(chosen) + 1 if chosen in record.seat_ids else None


def take_seat(record: Record, chosen: int) -> None:
    _set("seat", str(chosen), FORTNIGHT, url_for("sheet.game", key=record.key))
    _set("joined", record.key, FORTNIGHT)


def joined_game() -> Record | None:
    return store().games.find(request.cookies.get("joined"))
