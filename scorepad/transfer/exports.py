"""Writes games out, as JSON documents and as rows for spreadsheets."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from typing import Any

from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring.cards.edition import ROUNDS
from scoring.document import FORMAT

COLUMNS = (
    *("played (UTC)", "game", "finished", "player", *(f"round {n}" for n in range(1, ROUNDS + 1))),
    *("end", "total", "place", "uid", "played (local)", "ended early", "location", "note"),
)
# The headings that an import looks up, in lower case.
UTC_TIME, FINISHED, ENDED, UID = "played (utc)", "finished", "ended early", "uid"
# Where a cell could begin under either list separator, and what would make it a formula.
# Text that has an apostrophe there already gets another, so that an import can take one off.
_START, _FORMULA = r"(^|[;,\t])", r"""(?=[\s"']*[=+\-@＝＋－＠])"""
_ESCAPE, UNESCAPE = re.compile(_START + _FORMULA), re.compile(f"{_START}'{_FORMULA}")


def game_json(record: Record) -> str:
    return json.dumps(record.document, ensure_ascii=False, indent=1) + "\n"


def table_json(name: str, rows: Iterable[Any]) -> bytes:
    """Write a table's file from its stored rows.

    Each game gets one line, which keeps a large table small and easy to search.
    """
    series, lines = defaultdict(list), []
    for row in rows:
        series[row.series].append(row.uid)
        lines.append(f"\n{row.document}")
    chains = [uids for uids in series.values() if len(uids) > 1]
    head = f'"format": {FORMAT}, "name": {compact(name)}'
    tail = f', "rematches": {compact(chains)}' if chains else ""
    return f'{{{head}, "games": [{",".join(lines)}\n]{tail}}}\n'.encode()


def backup_json(tables: list[bytes]) -> bytes:
    """Join tables' files into a backup. A single table stays a table's file, marked as a backup."""
    if len(tables) == 1:
        return b'{"backup": true, ' + tables[0][1:]
    return b'{"format": %d, "tables": [\n%b]}\n' % (FORMAT, b",".join(tables))


def scores_csv(records: Iterable[Record]) -> bytes:
    """Write the games' scores as CSV, with the byte-order mark that Excel needs for accents."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(COLUMNS)
    for row in score_rows(records, zone=None):
        # An apostrophe stops a spreadsheet from running what follows as a formula.
        writer.writerow(
            _ESCAPE.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row
        )
    return text.getvalue().encode("utf-8-sig")


def score_rows(records: Iterable[Record], zone: tzinfo | None) -> Iterator[list[object]]:
    """Yield a row under `COLUMNS` for each player of each game."""
    for record in records:
        game, finished = record.game, record.result.finished
        times = record.played_at, record.local_time(zone)
        utc, local = (at.replace(tzinfo=None, microsecond=0) for at in times)
        is_early = finished and (game.ended or not game.is_full_length)
        uid, place, note = (record.document.get(key, "") for key in ("uid", "place", "note"))
        is_secret = way_of(record).is_secret
        for player in record.result.players:
            rounds = (*player.rounds, *[None] * ROUNDS)[:ROUNDS]
            points = [*rounds, player.end, player.total, player.place if finished else None]
            yield [
                *(utc, game.box.title, _yes(finished), player.name),
                *([None] * len(points) if is_secret else points),
                *(uid, local, _yes(is_early), place, note),
            ]


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"
