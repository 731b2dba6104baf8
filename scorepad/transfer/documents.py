"""Reads the games in an imported file, and compares one with its stored copy."""

import json
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any, NamedTuple

from scorepad.errors import Refusal, TooLarge
from scorepad.play.editor import Edit
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.transfer.plays import Play, Role
from scoring import InvalidGame
from scoring.document import FORMAT, read_format, read_time, tidy
from scoring.players import person, read_name
from scoring.reading import fields, sequence, spelling
from scoring.text import say, say_as, say_n
from scoring.words import sentences

MAX_GAMES = 50_000  # in an upload
MOST_TABLES = 100  # in a backup
_TABLE_KEYS = ("format", "name", "games", "rematches", "tables", "backup")
_WORDS = {  # for each key of a document that two copies of a game can differ in
    "game": say_as("what differs", "the game"),
    "players": say_as("what differs", "the players"),
    "options": say_as("what differs", "the options"),
    "played_at": say_as("what differs", "the date"),
    "place": say_as("what differs", "the place"),
    "note": say_as("what differs", "the note"),
    "looks": say_as("what differs", "the looks"),
    "rounds": say_as("what differs", "the hands"),
    "counted": say_as("what differs", "the counts at the end"),
    "stacks": say_as("what differs", "the stacks"),
    "moves": say_as("what differs", "the moves"),
    "rows": say_as("what differs", "the rows"),
    "totals": say_as("what differs", "the final scores"),
    "winners": say_as("what differs", "the winners"),
    "ended": say_as("what differs", "the early end"),
}


class FileGame(NamedTuple):
    """A game as it was read from a file, before it is prepared for the store."""

    record: Record
    is_dated: bool  # or else its time is only that of this import
    chain: str  # the uid of the first game among its rematches
    is_foreign: bool = False  # from a spreadsheet or another app
    where: str = ""  # in its file, such as "Row 7"
    doubt: str = ""  # why it is not taken by default
    row_key: str = ""  # stands for its rows in a spreadsheet, however they are read


class File(NamedTuple):
    """An imported file of any kind: its games, and what was left out of it."""

    name: str
    games: Iterator[FileGame]  # each is read only as it is asked for
    size: int
    left_out: list[str]  # where and why, for each play that `games` has passed over
    others: int = 0  # plays of other games
    tables: tuple[object, ...] = ()  # of a phone's backup. `games` has those of them all.
    is_sheet: bool = False
    columns: Sequence[Role] = ()  # of a spreadsheet
    notes: Sequence[str] = ()  # on the sheets and rows that were passed over

    def remarks(self) -> list[str]:
        """Return the sentences that say what in the file is not imported."""
        count = len(self.left_out)
        remarks = (
            say_n("Left out: %(num)s play.", "Left out: %(num)s plays.", count),
            say_n(
                "%(num)s play is of another game.", "%(num)s plays are of other games.", self.others
            ),
        )
        return [*compress(remarks, (count, self.others)), *self.notes]


class Counts(NamedTuple):
    """How many of a file's games an import added, found here, left alone and replaced."""

    added: int
    same: int
    different: int  # and left as they are
    replaced: int

    def report(self) -> str:
        """Word the counts for the person who imported."""
        reports = (
            say_n("Imported %(num)s game.", "Imported %(num)s games.", self.added),
            # Translators: the number counts games.
            say_n("%(num)s already here.", "%(num)s already here.", self.same),
            say_n("Replaced %(num)s game.", "Replaced %(num)s games.", self.replaced),
            say_n(
                "Left alone: %(num)s game differs from its stored copy.",
                "Left alone: %(num)s games differ from their stored copies.",
                self.different,
            ),
        )
        counts = (self.added or not self.replaced, self.same, self.replaced, self.different)
        return sentences(*compress(reports, counts))


def is_table(value: object) -> bool:
    """Tell a table's file or a backup from one game's document."""
    return isinstance(value, dict) and any(spelling(key) in ("games", "tables") for key in value)


def read_file(value: object, most: int = MAX_GAMES) -> File:
    """Read our own JSON: a game, a table or a backup. One bad game refuses them all."""
    if not is_table(value):
        return File("", iter([_read_game(value, Counter(), {})]), 1, [])
    table = fields(value, say("The table"), _TABLE_KEYS)
    read_format(table.get("format", FORMAT))
    tables = sequence(table.get("tables", []), say("The table"), MOST_TABLES)
    parts = [fields(part, say("The table"), _TABLE_KEYS) for part in tables] or [table]
    chains = [
        chain
        for part in parts
        for chain in sequence(part.get("rematches", []), say("The rematches"), most)
    ]
    games = [game for part in parts for game in sequence(part.get("games"), say("The games"), most)]
    name = read_name(table.get("name", ""), say("The table's name"))
    marked = [value] if table.get("backup") else []
    file_games = _games(sequence(games, say("The games"), most), _chains(chains, most))
    return File(name, file_games, len(games), [], tables=tuple(tables or marked))


def read_plays(plays: Sequence[Play | None], most: int) -> File:
    """Make games of plays, where None stands for a play of another game.

    A play that cannot be read is listed in `left_out`, and does not stop the rest.
    """
    ours, left_out = sequence(list(filter(None, plays)), say("The games"), most), list[str]()

    def games() -> Iterator[FileGame]:
        seen: Counter[str] = Counter()
        for where, read, doubt, row_key in ours:
            try:
                document = read()
                if not document["uid"]:  # a note that is added later must not make it another game
                    scores = sorted(
                        zip(map(person, document["players"]), document["totals"], strict=True)
                    )
                    document["uid"] = _uid_from_content(
                        [document["game"], document["played_at"][:10], scores], seen
                    )
                elif seen[document["uid"]]:
                    raise Refusal(say("It stands twice in the file."))
                seen[document["uid"]] += 1
                record = Record.start(document)
                yield FileGame(record, True, document["uid"], True, where, doubt, row_key)
            except (InvalidGame, Refusal) as error:
                left_out.append(say("%(label)s: %(problem)s", label=where, problem=str(error)))

    return File("", games(), len(ours), left_out, others=len(plays) - len(ours))


def _uid_from_content(content: object, seen: Counter[str]) -> str:
    """Make a uid from a game's content, and from how often `seen` has had that content.

    So the same file gives the same uids again, and two equal games in it stay two.
    """
    seen[text := json.dumps(content, sort_keys=True)] += 1
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{seen[text]} {text}"))


def _chains(rematches: list[Any], most: int) -> dict[str, str]:
    """Return, for each uid in a chain of rematches, the uid of the chain's first game."""
    chains = [sequence(chain, say("A chain of rematches"), most) for chain in rematches]
    if not all(isinstance(uid, str) for chain in chains for uid in chain):
        raise Refusal(say("A chain of rematches must be a list of uids."))
    return {uid: chain[0] for chain in chains for uid in chain}


def _games(games: list[Any], chains: dict[str, str]) -> Iterator[FileGame]:
    """Yield a table's games, skipping exact repeats.

    An invalid game, or two different ones with one uid, refuse the whole file. `chains` maps a uid
    to the first uid among its rematches.
    """
    seen: Counter[str] = Counter()
    numbers: dict[str, int] = {}
    for number, game in enumerate(games, 1):
        try:
            file_game = _read_game(game, seen, chains)
        except (InvalidGame, TooLarge) as error:
            raise Refusal(
                say("Game %(number)s: %(problem)s", number=number, problem=str(error))
            ) from None
        first = numbers.setdefault(file_game.record.document["uid"], number)
        if first == number:
            yield file_game
        elif tidy(games[first - 1]) != tidy(game):
            raise Refusal(
                say("Game %(number)s: an earlier, different game has the same uid.", number=number)
            )


def _read_game(game: object, seen: Counter[str], chains: dict[str, str]) -> FileGame:
    """Check one document, and give it a uid if it has none."""
    is_labelled = isinstance(game, dict) and game.get("uid") and game.get("played_at")
    document: Any = game if is_labelled else tidy(game)
    if "uid" not in document:
        document["uid"] = _uid_from_content(document, seen)
    record = Record.start(document)
    uid = record.document["uid"]
    return FileGame(record, "played_at" in document, chains.get(uid, uid))


def differences(stored: dict[str, Any], incoming: dict[str, Any], is_dated: bool) -> list[str]:
    """Name the parts in which two documents differ. One moment is the same in any zone."""
    keys = [key for key in stored | incoming if stored.get(key) != incoming.get(key)]
    if not is_dated or read_time(stored["played_at"]) == read_time(incoming["played_at"]):
        keys = [key for key in keys if key != "played_at"]
    return [_WORDS.get(key, key) for key in keys]


def replacement(stored: Record, document: dict[str, Any], is_dated: bool) -> Edit:
    """Return the edit that replaces a stored game by an imported document.

    Only final scores can become another game's, as when a sheet was read as the wrong one.
    """
    are_totals = "totals" in document and "totals" in stored.document
    if document["game"] != stored.document["game"] and not are_totals:
        raise Refusal(
            say(
                "The game with the uid %(uid)s is %(title)s here.",
                uid=document["uid"],
                title=stored.game.box.title,
            )
        )
    dated = {} if is_dated else {"played_at": stored.document["played_at"]}
    return way_of(stored).replace_with(document | dated, "import")
