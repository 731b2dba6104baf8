"""A game's one page: the view that its scripts get, and the sheet or the end that goes with it.

Every screen's address is answered with this page. `static/js/game/page.js` is the other side.
"""

import zlib
from functools import lru_cache
from typing import Any

from flask import g, request
from markupsafe import Markup

from scorepad.history import charts, periods
from scorepad.history.rivalry import rivalry
from scorepad.history.standings import standings
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.textsheet import summary
from scorepad.transfer import bgstats
from scorepad.web import assets, cookies
from scorepad.web.context import figures, peeking, store
from scorepad.web.game.pages import game_page
from scorepad.web.language import request_language
from scorepad.web.translation.zone import zone
from scoring.languages import Language
from scoring.players import person
from scoring.text import translated


def page_context(record: Record, screen: str) -> dict[str, Any]:
    """Return what `game/screens.html` needs to open on a screen."""
    sheet = sheet_html(record, is_open=screen == "sheet")
    return {"screen": screen, "view": view_of(record), "sheet": sheet, "peek": peeking()}


def form_layout(record: Record, screen: str) -> dict[str, Any]:
    """Return the layout around a screen's plain form, and the context which that needs.

    A form that comes back with a problem gets an ordinary page, on which no script hides it.
    """
    if request.method == "POST":
        return {"layout": "game/frame.html"}
    return {"layout": "game/screens.html"} | page_context(record, screen)


def view_of(record: Record) -> dict[str, Any]:
    """Return all that this phone's scripts know of a game."""
    view, board = _shared_view(record, peeking(), request_language()), way_of(record).board_template
    view = view | {"seat": cookies.picked_player(), "typesTotals": cookies.types_totals()}
    return view | {"html": game_page(board, record, peek=peeking())} if board else view


@lru_cache(maxsize=64)  # every phone at a table asks for each version
def _shared_view(record: Record, peek: bool, language: Language) -> dict[str, Any]:
    """Return the part of the view that is the same for every phone, translated."""
    view: dict[str, Any] = translated(way_of(record).view(peek), language)
    # When the shape changes, the page itself is out of date.
    return view | {"shape": f"{view['shape']} {assets.stamp()} {language.code}"}


def sheet_html(record: Record, is_open: bool = False) -> str:
    """Render the score sheet, or the end of a finished game.

    `is_open` means that the page opens on it. Only then does it confirm a form's change.
    """
    way = way_of(record)
    if record.result.finished:
        return game_page(way.template("end"), record, is_open=is_open, **_end_context(record))
    own = cookies.own_player(record)
    is_removed = bool(cookies.picked_player()) and own is None
    return game_page(way.template("sheet"), record, is_open=is_open, own=own, is_removed=is_removed)


def other_games_checksum(record: Record) -> str:
    """Return a checksum of what the end says about the table's other games.

    An ETag needs it, because those can change while this game's version does not.
    """
    if not record.game.is_finished():
        return ""
    return f"{zlib.crc32(repr(_other_games(record)).encode()):x}"


def _other_games(record: Record) -> dict[str, Any]:
    """Return what the end says of the table's other games, read once for the page and its ETag."""
    known: dict[Record, dict[str, Any]] = g.setdefault("other_games", {})
    if record not in known:
        known[record] = _read_other_games(record)
    return known[record]


def _read_other_games(record: Record) -> dict[str, Any]:
    """Count tonight's wins and who is ahead. A guest is told nothing of other games."""
    if not cookies.has_table_of(record):
        return {"games_tonight": 0, "wins": [], "rivalry": None}
    results = [played.result for played in store().games.evening(record, periods.EVENING)]
    ranked = standings(([(person(p.name), p.place) for p in own.players], 1) for own in results)
    seats = {person(seat.name): seat for seat in record.seats}
    return {
        "games_tonight": len(results),
        "wins": [(seats[who], own.wins) for who, own in ranked.items() if who in seats],
        "rivalry": rivalry(figures(), record, zone()),
    }


@lru_cache(maxsize=64)  # every phone at a table gets the end at once, and this is most of it
def _rounds_html(record: Record, _language: Language) -> Markup:
    """Render a finished card game's rounds and charts, in the request's language."""
    race, bars = charts.race(record.result), charts.bars(record.game, record.result)
    return Markup(game_page("hands/rounds.html", record, race=race, bars=bars))


def _end_context(record: Record) -> dict[str, Any]:
    """Return what the template of a finished game's end needs."""
    game, result = record.game, record.result
    later = store().games.latest_rematch(record.key)
    return _other_games(record) | {
        "rematch_begun": later is not None and not later.game.is_finished(),
        "rounds_html": way_of(record).has_rounds and _rounds_html(record, request_language()),
        "summary": summary(game.box.title, result, request_language()),
        "day": record.local_time(zone()).date(),
        "place": record.document.get("place", ""),
        "note": record.document.get("note", ""),
        "bg_stats": bgstats.link(record),
        "games_without_backup": cookies.games_without_backup(),
    }
