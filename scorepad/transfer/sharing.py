"""A result on its way elsewhere: as a few lines of text, or as a link for BG Stats."""

import uuid
from urllib.parse import quote

from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.showings import is_somebody
from scoring import Result
from scoring.languages import ENGLISH, Language
from scoring.players import person
from scoring.text import say, translated
from scoring.words import signed

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
BGG_IDS = {"sushi-go": 133473, "sushi-go-party": 192291, "sushi-roll": 271869}
FULL_TITLES = {"sushizock": "Sushizock im Gockelwok"}


def summary(title: str, result: Result, language: Language = ENGLISH) -> str:
    ranked = sorted(result.players, key=lambda player: player.place)
    lines = [
        # Translators: a line of a shared result, as in "1. Ana: 42".
        say("%(place)s. %(name)s: %(points)s", place=p.place, name=p.name, points=signed(p.total))
        for p in ranked
    ]
    return "\n".join([title, *translated(lines, language)])


def bg_stats_link(record: Record) -> str:
    box = record.game.box
    game = {
        "name": FULL_TITLES.get(box.name, box.title),
        "sourceGameId": box.name,
        "highestWins": True,
        "noPoints": False,
    }
    if box.name in BGG_IDS:
        game["bggId"] = BGG_IDS[box.name]
    starter = way_of(record).starter
    play = {
        "sourceName": "Sushi Score",
        # Hashed, since a document's uid is whatever its author chose.
        "sourcePlayId": str(uuid.uuid5(uuid.NAMESPACE_OID, record.document["uid"])),
        "playDate": record.played_at.replace(tzinfo=None).isoformat(" ", "seconds"),
        "game": game,
        "players": [
            {
                "name": player.name,
                "sourcePlayerId": person(player.name),
                "score": player.total,
                "rank": player.place,
                "winner": player.place == 1,
                "startPlayer": seat == starter,
            }
            for seat, player in enumerate(record.result.players, 1)
            if is_somebody(record.game, seat)  # BG Stats would remember who "Player 2" was
        ],
    }
    labels = {"location": record.document.get("place"), "comments": record.document.get("note")}
    play |= {name: text for name, text in labels.items() if text}
    return BG_STATS + quote(compact(play), safe="")
