"""Games out of a table and into one: JSON in the document format, and CSV for spreadsheets."""

import csv
import io
import json
import uuid
from collections import Counter
from typing import NamedTuple

from scorepad.errors import Refusal, TooLarge
from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring import InvalidGame
from scoring.cards.edition import ROUNDS
from scoring.document import FORMAT, read_format, tidy
from scoring.players import read_name
from scoring.reading import fields, sequence, spelling
from scoring.words import counted

MAX_GAMES = 10_000
GAME_NOUN = ("game", "games")


class Import(NamedTuple):
    name: str
    records: list[Record]

    def report(self, added: int) -> str:
        known = len(self.records) - added
        return f"Imported {counted(added, GAME_NOUN)}." + (
            f" {known} already here." if known else ""
        )


def game_json(record: Record) -> str:
    return json.dumps(record.document, ensure_ascii=False, indent=1) + "\n"


def table_json(name: str, records: list[Record]) -> str:
    """One game a line, which keeps a large table small and easy to search."""
    games = ",\n".join(compact(record.document) for record in records)
    return f'{{"format": {FORMAT}, "name": {compact(name)}, "games": [\n{games}\n]}}\n'


def is_table(value: object) -> bool:
    return isinstance(value, dict) and any(spelling(key) == "games" for key in value)


def read_import(value: object) -> Import:
    """A table's file, or one game's. One bad game refuses them all."""
    if not is_table(value):
        return Import("", [_record(value, Counter())])
    table = fields(value, "The table", ("format", "name", "games"))
    read_format(table.get("format", FORMAT))
    name = read_name(table.get("name", ""), "The table's name")
    records: dict[str, Record] = {}
    seen: Counter[str] = Counter()
    for number, game in enumerate(sequence(table.get("games"), "The games", MAX_GAMES), 1):
        try:
            record = _record(game, seen)
        except (InvalidGame, TooLarge) as error:
            raise Refusal(f"Game {number}: {error}") from None
        if records.setdefault(record.document["uid"], record).document != record.document:
            raise Refusal(f"Game {number}: an earlier, different game has the same uid.")
    return Import(name, list(records.values()))


def _record(game: object, seen: Counter[str]) -> Record:
    document = tidy(game)
    if "uid" not in document:
        # The same file must give the same uids again, and two equal games in it are two games.
        content = json.dumps(document, sort_keys=True)
        seen[content] += 1
        document["uid"] = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{seen[content]} {content}"))
    return Record.start(document)


def scores_csv(records: list[Record]) -> bytes:
    """A row for each player of each game."""
    text = io.StringIO()
    writer = csv.writer(text)
    rounds = [f"round {number}" for number in range(1, ROUNDS + 1)]
    writer.writerow(
        ["played (UTC)", "game", "finished", "player", *rounds, "end", "total", "place", "uid"]
    )
    for record in records:
        played = record.played_at.replace(tzinfo=None).isoformat(" ", "seconds")
        heading = [played, record.game.box.title, "yes" if record.result.finished else "no"]
        for player in record.result.players:
            points = [
                *(*player.rounds, *[None] * ROUNDS)[:ROUNDS],
                player.end,
                player.total,
                player.place,
            ]
            shown = [None] * len(points) if way_of(record).is_secret else points
            writer.writerow(
                [*heading, _as_text(player.name), *shown, _as_text(record.document["uid"])]
            )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
