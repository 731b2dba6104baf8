"""Games on their way out, a piece at a time: as JSON documents, and as CSV for spreadsheets."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import tzinfo

from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring.cards.edition import ROUNDS
from scoring.document import FORMAT

COLUMNS = (
    *("played (UTC)", "game", "finished", "player", *(f"round {n}" for n in range(1, ROUNDS + 1))),
    *("end", "total", "place", "uid", "played (local)", "ended early", "location", "note"),
)
# Where a cell could begin under either list separator, and what would make it a formula.
_FORMULA = re.compile(r"""(^|[;,\t])(?=[\s"]*[=+\-@＝＋－＠])""")


def game_json(record: Record) -> str:
    return json.dumps(record.document, ensure_ascii=False, indent=1) + "\n"


def table_json(name: str, records: Iterable[Record]) -> Iterator[bytes]:
    """One game a line, which keeps a large table small and easy to search."""
    yield f'{{"format": {FORMAT}, "name": {compact(name)}, "games": ['.encode()
    series = defaultdict(list)
    for index, record in enumerate(records):
        series[record.series].append(record.document["uid"])
        yield f"{',' if index else ''}\n{compact(record.document)}".encode()
    chains = [uids for uids in series.values() if len(uids) > 1]
    yield (f'\n], "rematches": {compact(chains)}}}\n' if chains else "\n]}\n").encode()


def scores_csv(records: Iterable[Record], zone: tzinfo | None) -> Iterator[bytes]:
    """Commas and UTF-8, for programs. Without the byte-order mark, Excel garbles accents."""
    return _delimited(records, zone, ",", "utf-8")


def scores_for_excel(records: Iterable[Record], zone: tzinfo | None) -> Iterator[bytes]:
    """Excel splits UTF-16 at tabs, whichever list separator its computer has."""
    return _delimited(records, zone, "\t", "utf-16-le")


def _delimited(
    records: Iterable[Record], zone: tzinfo | None, between: str, encoding: str
) -> Iterator[bytes]:
    def lines(rows: Iterable[Iterable[object]]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=between).writerows(rows)
        return text.getvalue()

    yield ("\ufeff" + lines([COLUMNS])).encode(encoding)
    for record in records:
        yield lines(_rows(record, zone)).encode(encoding)


def _rows(record: Record, zone: tzinfo | None) -> Iterator[list[object]]:
    """One for each player."""
    game, finished = record.game, record.result.finished
    utc, local = (
        f"{at.replace(tzinfo=None, microsecond=0)}"
        for at in (record.played_at, record.local_time(zone))
    )
    is_early = finished and (game.ended or len(game.scored_rounds) < len(game.rounds))
    uid, place, note = (_as_text(record.document.get(key, "")) for key in ("uid", "place", "note"))
    is_secret = way_of(record).is_secret
    for player in record.result.players:
        rounds = (*player.rounds, *[None] * ROUNDS)[:ROUNDS]
        points = [*rounds, player.end, player.total, player.place if finished else None]
        yield [
            *(utc, game.box.title, _yes(finished), _as_text(player.name)),
            *([None] * len(points) if is_secret else points),
            *(uid, local, _yes(is_early), place, note),
        ]


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running what follows as a formula."""
    return _FORMULA.sub(r"\1'", cell)
