"""Games on their way out: as JSON documents, and as CSV for spreadsheets."""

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


def table_json(name: str, records: Iterable[Record]) -> bytes:
    """One game a line, which keeps a large table small and easy to search."""
    series, lines = defaultdict(list), []
    for record in records:
        series[record.series].append(record.document["uid"])
        lines.append(f"\n{compact(record.document)}")
    chains = [uids for uids in series.values() if len(uids) > 1]
    head = f'"format": {FORMAT}, "name": {compact(name)}'
    tail = f', "rematches": {compact(chains)}' if chains else ""
    return f'{{{head}, "games": [{",".join(lines)}\n]{tail}}}\n'.encode()


def scores_csv(records: Iterable[Record], zone: tzinfo | None, separator: str = ",") -> str:
    """Without the byte-order mark, Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(COLUMNS)
    writer.writerows(row for record in records for row in _rows(record, zone))
    return "\ufeff" + text.getvalue()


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
