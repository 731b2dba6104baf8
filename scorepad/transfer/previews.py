"""Packs a file's scored games for a preview, and finds where a backup's tables belong."""

import gzip
import io
import json
from collections.abc import Callable, Iterable, Mapping
from itertools import count, islice, repeat
from typing import NamedTuple

from scorepad.jsonfile import compact
from scorepad.store.batches import Rows
from scorepad.store.tables import Table
from scorepad.transfer.documents import MAX_GAMES, File, read_file
from scorepad.transfer.scored import ScoredGame
from scoring.players import is_placeholder, person
from scoring.text import say

MOST_REASONS = 100  # that are shown, of why plays were left out
ELSEWHERE = say("It is in another of your tables.")


class Outline(NamedTuple):
    """What finding a home for one of a file's tables goes by."""

    name: str
    uids: set[str]
    players: set[str]


class Packed(NamedTuple):
    """A file's scored games as compressed lines of JSON, and what placing them needs."""

    data: bytes
    is_backup: bool
    parts: list[Outline]

    @classmethod
    def of(cls, file: File, translate: Callable[[str], str]) -> "Packed":
        """Score the games, keeping one in memory at a time.

        Texts lose their templates in JSON, so they are translated now.
        """
        most = max(file.size, MAX_GAMES)  # the whole file has passed its limit
        parts, numbers = list[Outline](), count()
        with gzip.open(games := io.BytesIO(), "wt", 1, "utf-8", newline="\n") as lines:
            for part in [read_file(table, most) for table in file.tables] or [file]:
                parts.append(outline := Outline(part.name, set(), set()))
                for own in part.games:
                    said = own._replace(where=translate(own.where), doubt=translate(own.doubt))
                    scored = ScoredGame.of(said, next(numbers))
                    outline.uids.add(scored.uid)
                    outline.players.update(scored.players)
                    lines.write(f"{scored.to_json()}\n")
        sizes = [(name, len(uids)) for name, uids, _ in parts]
        texts = [[*map(translate, own)] for own in (file.remarks(), file.left_out[:MOST_REASONS])]
        head = compact([sizes, bool(file.tables), *texts, len(file.left_out)])
        return cls(gzip.compress(f"{head}\n".encode()) + games.getvalue(), bool(file.tables), parts)


class Part(NamedTuple):
    """One table of a backup, or all of any other file."""

    name: str
    scored_games: list[ScoredGame]


class Contents(NamedTuple):
    """A held file, unpacked: its scored games, and what was left out of it."""

    parts: list[Part]
    is_backup: bool
    remarks: list[str]
    reasons: list[str]
    left_out: int

    @classmethod
    def unpack(cls, data: bytes) -> "Contents":
        """Read the `data` of a `Packed`."""
        with gzip.open(io.BytesIO(data)) as lines:
            sizes, *rest = json.loads(next(lines))
            scored_games = map(ScoredGame.from_json, lines, repeat({}))
            return cls(
                [Part(name, list(islice(scored_games, size))) for name, size in sizes], *rest
            )

    @property
    def size(self) -> int:
        return sum(len(part.scored_games) for part in self.parts)


def find_homes(
    parts: list[Outline], stored: Mapping[Table, Rows], picked: Table | None
) -> list[Table | None]:
    """Give each of a backup's tables the one with its name, or else with most of its games.

    `picked` takes a lone table, or the first that has no home. Of several, one whose players
    are all strangers to a table goes there only by its name or games. None is a new table.
    """
    if picked and len(parts) == 1:
        return [picked]
    here = {table: {row.uid for row in rows} for table, rows in stored.items()}
    people = {
        table: _people(name for row in rows for name in json.loads(row.document)["players"])
        for table, rows in stored.items()
    }

    def are_strangers(part: Outline, table: Table) -> bool:
        theirs, ours = _people(part.players), people.get(table)
        return bool(theirs and ours and theirs.isdisjoint(ours))

    fits = []
    for index, part in enumerate(parts):
        for table in here:
            is_namesake = table.name == part.name
            fit = (
                is_namesake and bool(part.name),
                len(part.uids & here[table]),
                is_namesake and not are_strangers(part, table),
            )
            fits += [(fit, index, table)] if any(fit) else []
    found: list[Table | None] = [None] * len(parts)
    for _, index, table in sorted(fits, key=lambda own: own[0], reverse=True):
        if not found[index] and table not in found:
            found[index] = table
    for index, part in enumerate(parts):
        if picked and picked not in found and not (found[index] or are_strangers(part, picked)):
            found[index] = picked
    return found


def _people(names: Iterable[str]) -> set[str]:
    return {person(name) for name in set(names) if not is_placeholder(name)}


def mark_moved(
    scored_games: list[ScoredGame], home: Table | None, stored: Mapping[Table, Rows]
) -> list[ScoredGame]:
    """Mark the games that have moved to another of the phone's tables since the backup."""
    others = (rows for table, rows in stored.items() if table != home)
    moved = {row.uid for rows in others for row in rows if not row.deleted}
    return [own._replace(doubt=ELSEWHERE) if own.uid in moved else own for own in scored_games]
