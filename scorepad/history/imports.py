"""Games on their way in: reading a table's file or one game's, and comparing with a stored copy."""

import json
import uuid
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from scorepad.errors import Refusal, TooLarge
from scorepad.play.editor import EVERYTHING, Edit
from scorepad.play.parts import State, split
from scorepad.play.record import Record
from scoring import InvalidGame
from scoring.document import FORMAT, MOST_PLAYERS, read_format, read_time, tidy
from scoring.players import person, read_name
from scoring.reading import fields, sequence, spelling
from scoring.words import counted

MAX_GAMES = 50_000  # in an upload
GAME_NOUN = ("game", "games")
_WORDS = {"played_at": "the date", "rounds": "the hands", "ended": "the early end"}


class Arriving(NamedTuple):
    record: Record
    is_dated: bool  # or else its time is only that of this import
    chain: str  # the uid of the first game among its rematches


class File(NamedTuple):
    name: str
    games: Iterator[Arriving]  # each is read only as it is asked for


class Counts(NamedTuple):
    added: int
    same: int
    different: int  # and left as they are
    replaced: int

    def report(self) -> str:
        differ = ("game differs from its stored copy", "games differ from their stored copies")
        sentences = [
            f"Imported {counted(self.added, GAME_NOUN)}.",
            self.same and f"{self.same} already here.",
            self.replaced and f"Replaced {counted(self.replaced, GAME_NOUN)}.",
            self.different and f"Left alone: {counted(self.different, differ)}.",
        ]
        return " ".join(sentence for sentence in sentences if sentence)


def is_table(value: object) -> bool:
    return isinstance(value, dict) and any(spelling(key) == "games" for key in value)


def read_file(value: object, most: int = MAX_GAMES) -> File:
    """One bad game refuses them all."""
    if not is_table(value):
        return File("", iter([_arriving(value, Counter(), {})]))
    table = fields(value, "The table", ("format", "name", "games", "rematches"))
    read_format(table.get("format", FORMAT))
    name = read_name(table.get("name", ""), "The table's name")
    chains = _chains(sequence(table.get("rematches", []), "The rematches", most), most)
    return File(name, _games(sequence(table.get("games"), "The games", most), chains))


def _chains(rematches: list[Any], most: int) -> dict[str, str]:
    chains = [sequence(chain, "A chain of rematches", most) for chain in rematches]
    if not all(isinstance(uid, str) for chain in chains for uid in chain):
        raise Refusal("A chain of rematches must be a list of uids.")
    return {uid: chain[0] for chain in chains for uid in chain}


def _games(games: list[Any], chains: dict[str, str]) -> Iterator[Arriving]:
    seen: Counter[str] = Counter()
    numbers: dict[str, int] = {}
    for number, game in enumerate(games, 1):
        try:
            arriving = _arriving(game, seen, chains)
        except (InvalidGame, TooLarge) as error:
            raise Refusal(f"Game {number}: {error}") from None
        first = numbers.setdefault(arriving.record.document["uid"], number)
        if first == number:
            yield arriving
        elif tidy(games[first - 1]) != tidy(game):
            raise Refusal(f"Game {number}: an earlier, different game has the same uid.")


def _arriving(game: object, seen: Counter[str], chains: dict[str, str]) -> Arriving:
    is_labelled = isinstance(game, dict) and game.get("uid") and game.get("played_at")
    document: Any = game if is_labelled else tidy(game)
    if "uid" not in document:
        # The same file must give the same uids again, and two equal games in it are two games.
        content = json.dumps(document, sort_keys=True)
        seen[content] += 1
        document["uid"] = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{seen[content]} {content}"))
    record = Record.start(document)
    uid = record.document["uid"]
    return Arriving(record, "played_at" in document, chains.get(uid, uid))


def differences(stored: dict[str, Any], arriving: dict[str, Any], is_dated: bool) -> list[str]:
    """In words. One moment is the same in any zone."""
    keys = [key for key in stored | arriving if stored.get(key) != arriving.get(key)]
    if not is_dated or read_time(stored["played_at"]) == read_time(arriving["played_at"]):
        keys = [key for key in keys if key != "played_at"]
    return [_WORDS.get(key, f"the {key}") for key in keys]


def replacement(stored: Record, document: dict[str, Any], is_dated: bool) -> Edit:
    """A player keeps their id by their name, or else by their seat."""
    if document["game"] != stored.document["game"]:
        raise Refusal(f"The game with the uid {document['uid']} is {stored.game.box.title} here.")
    by_name = dict(zip(map(person, stored.document["players"]), stored.seat_ids, strict=True))
    kept = [by_name.get(person(name)) for name in document["players"]]
    fresh = max(MOST_PLAYERS + stored.version, *stored.seat_ids) + 1
    by_seat = dict(enumerate(player if player not in kept else None for player in stored.seat_ids))
    ids = [player or by_seat.get(index) or fresh + index for index, player in enumerate(kept)]
    dated = {} if is_dated else {"played_at": stored.document["played_at"]}
    parts = split(State(document | dated, ids, shelved={}, deleted=False))
    return Edit("import", dict.fromkeys(stored.parts) | parts, reads=EVERYTHING)
