"""A file's scored games as they are held for a preview, and where a backup's tables belong."""

import gzip
import io
import json
from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

from scorepad.jsonfile import compact
from scorepad.store.batches import Rows
from scorepad.store.tables import Table
from scorepad.transfer.arrivals import Arrival
from scorepad.transfer.documents import MAX_GAMES, File, read_file
from scorepad.transfer.imports import prepare
from scoring.text import say

MOST_REASONS = 100  # that are shown, of why plays were left out
ELSEWHERE = say("It is in another of your tables.")


class Part(NamedTuple):
    """One table of a backup, or all of any other file."""

    name: str
    arrivals: list[Arrival]


class Contents(NamedTuple):
    parts: list[Part]
    is_backup: bool
    remarks: list[str]
    reasons: list[str]
    left_out: int

    @classmethod
    def of(cls, file: File) -> "Contents":
        """Read and score all of a file's games."""
        parts: list[Part] = []
        most = max(file.size, MAX_GAMES)  # the whole file has passed its limit
        for own in [read_file(table, most) for table in file.tables] or [file]:
            first = sum(len(part.arrivals) for part in parts)
            parts.append(Part(own.name, prepare(own.games, first)))
        reasons = file.left_out[:MOST_REASONS]
        return cls(parts, bool(file.tables), file.remarks(), reasons, len(file.left_out))

    @property
    def size(self) -> int:
        return sum(len(part.arrivals) for part in self.parts)

    def pack(self, translate: Callable[[str], str]) -> bytes:
        """Write a line of JSON for each game. Texts lose their templates, so are translated now."""
        sizes = [(part.name, len(part.arrivals)) for part in self.parts]
        texts = [list(map(translate, own)) for own in (self.remarks, self.reasons)]
        with gzip.open(packed := io.BytesIO(), "wt", 1, "utf-8", newline="\n") as lines:
            print(compact([sizes, self.is_backup, *texts, self.left_out]), file=lines)
            for own in (arrival for part in self.parts for arrival in part.arrivals):
                said = own._replace(where=translate(own.where), doubt=translate(own.doubt))
                print(said.to_json(), file=lines)
        return packed.getvalue()

    @classmethod
    def unpack(cls, packed: bytes) -> "Contents":
        with gzip.open(io.BytesIO(packed)) as lines:
            sizes, *rest = json.loads(next(lines))
            arrivals = map(Arrival.from_json, lines)
            return cls([Part(name, list(islice(arrivals, size))) for name, size in sizes], *rest)


def homes(
    parts: list[Part], stored: Mapping[Table, Rows], picked: Table | None
) -> list[Table | None]:
    """Give each of a backup's tables the one with its name, or else with most of its games.

    `picked` takes a lone table, or the first that has no home. None stands for a new table.
    """
    if picked and len(parts) == 1:
        return [picked]
    here = {table: {row.uid for row in rows} for table, rows in stored.items()}
    fits = []
    for index, (name, arrivals) in enumerate(parts):
        uids = {own.uid for own in arrivals}
        for table in here:
            fit = bool(name) and table.name == name, len(uids & here[table]), table.name == name
            fits += [(fit, index, table)] if any(fit) else []
    found: list[Table | None] = [None] * len(parts)
    for _, index, table in sorted(fits, key=lambda own: own[0], reverse=True):
        if not found[index] and table not in found:
            found[index] = table
    if picked not in found and None in found:
        found[found.index(None)] = picked
    return found


def doubting_moved(part: Part, home: Table | None, stored: Mapping[Table, Rows]) -> Part:
    """Mark the games that have moved to another of the phone's tables since the backup."""
    others = (rows for table, rows in stored.items() if table != home)
    moved = {row.uid for rows in others for row in rows if not row.deleted}
    marked = [own._replace(doubt=ELSEWHERE) if own.uid in moved else own for own in part.arrivals]
    return Part(part.name, marked)
