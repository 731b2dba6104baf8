"""Reads the exports of BG Stats, and makes the link that sends it a play."""

import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import quote

from scorepad.errors import Refusal
from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.play.showings import is_somebody
from scorepad.play.ways import way_of
from scorepad.transfer.plays import Hints, Play, Score, document, game_named
from scoring import InvalidGame
from scoring.cards.party import MENUS, PARTY
from scoring.players import person
from scoring.reading import spelling
from scoring.text import say

LINK = "https://app.bgstatsapp.com/createPlay.html?data="
BGG_IDS = {"sushi-go": 133473, "sushi-go-party": 192291, "sushi-roll": 271869, "sushizock": 37400}
FULL_TITLES = {"sushizock": "Sushizock im Gockelwok"}
BETWEEN = "／"  # the parts of a play's `board`
_DISHES = MENUS.other_names | {
    spelling(text): dish.name for dish in MENUS.dishes() for text in (dish.name, dish.title)
}
_PRESETS = {spelling(name): name for name in MENUS.presets}


def is_export(value: object) -> bool:
    return isinstance(value, dict) and value.keys() >= {"games", "players", "plays"}


def plays(export: dict[str, Any], hints: Hints) -> Iterator[Play | None]:
    """Yield each play of our four games, and None for a play of another."""
    games, players, places = (_by_id(export.get(key)) for key in ("games", "players", "locations"))
    ours = {str(number): name for name, number in BGG_IDS.items()}

    def read(play: dict[str, Any], game: str) -> Any:
        if play.get("ignored"):
            raise Refusal(say("It is marked as ignored."))
        try:
            scores = [_score(own, players[str(own["playerRefId"])]) for own in play["playerScores"]]
            place = _text(places.get(str(play.get("locationRefId")), {}).get("name"))
            at, note = datetime.fromisoformat(play["playDate"]), _text(play.get("comments"))
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Refusal(say("Its date or its players cannot be read.")) from None
        menu = _menu(_text(play.get("board")), len(scores)) if game == PARTY.name else None
        labels = {"uid": _text(play.get("uuid")).lower() or None, "options": menu}
        return document(game, at, hints.zone, scores, place=place, note=note) | labels

    for play in _objects(export["plays"]):
        box = games.get(str(play.get("gameRefId")), {})
        number = str(box.get("bggId") or 0)
        game = game_named(_text(box.get("name"))) if number == "0" else ours.get(number)
        yield Play(_text(play.get("playDate"))[:16], partial(read, play, game)) if game else None


def _objects(value: object) -> list[dict[str, Any]]:
    """Return the objects in a JSON list, and none if the value is no list."""
    return [own for own in value if isinstance(own, dict)] if isinstance(value, list) else []


def _by_id(value: object) -> dict[str, dict[str, Any]]:
    return {str(own.get("id")): own for own in _objects(value)}


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _score(own: dict[str, Any], player: dict[str, Any]) -> Score:
    name = "" if player.get("isAnonymous") else _text(player["name"])
    typed = _text(own.get("score")).rstrip("+- ")  # the app keeps a sum as it was left: 86+84+
    return Score(name, typed, bool(own.get("winner")))


def _menu(board: str, players: int) -> dict[str, Any] | None:
    """Return the options for the dishes or the preset that `board` names, if that menu is legal."""
    parts = [spelling(part) for part in re.split(f"[{BETWEEN}/,]", board)]
    dishes = list(dict.fromkeys(_DISHES[part] for part in parts if part in _DISHES))
    with suppress(InvalidGame):
        preset = next((_PRESETS[part] for part in parts if part in _PRESETS), None)
        return {"menu": MENUS.read(dishes or preset, players)[0]}
    return None


def link(record: Record) -> str:
    """Return the address that opens BG Stats with this game as a new play."""
    box, starter = record.game.box, way_of(record).starter
    game = {"name": FULL_TITLES.get(box.name, box.title), "sourceGameId": box.name}
    players = []
    for seat, own in enumerate(record.result.players, 1):
        if record.game.is_dummy(seat) and own.place > 1:  # no player, but a play needs its winner
            continue
        name = own.name if is_somebody(record.game, seat) else f"Player {seat}"
        result = {"score": own.total, "rank": own.place, "winner": own.place == 1}
        who = {"name": name, "sourcePlayerId": person(name), "startPlayer": seat == starter}
        players.append(who | result)
    play = {
        "sourceName": "Sushi Score",
        # Hashed, since a document's uid is whatever its author chose.
        "sourcePlayId": str(uuid.uuid5(uuid.NAMESPACE_OID, record.document["uid"])),
        "playDate": record.played_at.replace(tzinfo=None).isoformat(" ", "seconds"),
        "game": game | {"bggId": BGG_IDS[box.name], "highestWins": True, "noPoints": False},
        "players": players,
    }
    labels = {"location": record.document.get("place"), "comments": record.document.get("note")}
    if menu := record.document.get("options", {}).get("menu"):
        served = MENUS.read(menu, len(record.game.players))[1]
        labels["board"] = BETWEEN.join(d.title for d in MENUS.dishes()[1:] if d.name in served)
    return LINK + quote(
        compact(play | {key: text for key, text in labels.items() if text}), safe=""
    )
