"""Holds a file's game after scoring, with all that matching and storing it need."""

import json
import zlib
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from scorepad.errors import Refusal
from scorepad.history.twins import Scores, renamed_scores, scores_of
from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.store.rows import Prepared, to_showings
from scorepad.transfer.documents import FileGame
from scoring.players import person
from scoring.text import say

# Starts a key of `Record.sources` that holds a play's names and totals. No uid has a tab.
SCORES_KEY = "\tscores "


class ScoredGame(NamedTuple):
    """A game from an imported file, scored and ready to be matched and stored."""

    game: Prepared
    scores: Scores
    number: int  # its place in the file, by which a preview's choices go
    players: Sequence[str]
    played_at: str  # as its file has it
    checksum: str  # of another app's play, to tell later whether it was changed there
    is_totals: bool  # it has only final scores
    # These six are as in `FileGame`.
    is_dated: bool
    is_foreign: bool
    chain: str
    where: str
    doubt: str
    row_key: str
    scores_in_file: Scores = ()  # if players have been renamed since
    new_names: Sequence[str] = ()  # that players were given since it was scored

    @classmethod
    def of(cls, file_game: FileGame, number: int) -> "ScoredGame":
        """Prepare a file's game for the store. `number` is its place in the file, from 0."""
        record, checksum = file_game.record, ""
        document, scores = record.document, scores_of(record)
        if file_game.is_foreign:
            # The offset is that of whoever imports, and not the file's.
            content = document | {"played_at": document["played_at"][:19]}
            checksum = f"{zlib.crc32(repr(content).encode()):x}"
            record.sources.update(_sources(document["uid"], checksum, file_game.row_key, scores))
        return cls(
            Prepared.of(record),
            scores,
            number,
            document["players"],
            document["played_at"],
            checksum,
            "totals" in document,
            file_game.is_dated,
            file_game.is_foreign,
            file_game.chain,
            file_game.where,
            file_game.doubt,
            file_game.row_key,
        )

    @property
    def uid(self) -> str:
        return str(self.game.row["uid"])

    @property
    def box(self) -> str:
        """Return the name of the game that was played, such as "sushi-go"."""
        return str(self.game.row["game"])

    @property
    def day(self) -> str:
        return self.played_at[:10]

    @property
    def document(self) -> Any:
        return json.loads(self.game.row["document"])

    @property
    def sources(self) -> dict[str, str]:
        """Return what a stored game remembers of this one, once the two are matched."""
        if not self.is_foreign:
            return {self.uid: ""}
        return _sources(self.uid, self.checksum, self.row_key, self.scores_in_file or self.scores)

    def renamed(self, names: dict[str, str]) -> "ScoredGame":
        """Return this game with some players renamed, or refuse if one would sit twice.

        `names` gives a known player's name for some of the file's persons.
        """
        if not names or names.keys().isdisjoint(map(person, self.players)):
            return self
        players = [names.get(person(name), name) for name in self.players]
        people = list(map(person, players))
        for seat, who in enumerate(people):
            if (first := people.index(who)) != seat:
                raise Refusal(
                    say(
                        "%(one)s and %(other)s played in the same game, so they are two people.",
                        one=self.players[first],
                        other=self.players[seat],
                    )
                )
        row = self.game.row | {"document": compact(self.document | {"players": players})}
        return self._replace(
            game=self.game._replace(row=row),
            scores=renamed_scores(self.scores, names),
            players=players,
            scores_in_file=self.scores_in_file or self.scores,
            new_names=[name for name in players if name not in self.players],
        )

    def to_store(self, series: str) -> Prepared:
        """Return the rows to insert, with the game in the chain of rematches `series`."""
        game = self.game._replace(row=self.game.row | {"series": series})
        if self.new_names:  # History's rows hold the names
            return game._replace(showings=to_showings(Record.start(self.document)))
        return game

    def to_json(self) -> str:
        """Write the game as one line of JSON, to be held for a preview."""
        row = self.game.row | {"played_at": self.game.row["played_at"].isoformat()}
        return compact([row, self.game.showings, *self[1:]])

    @classmethod
    def from_json(cls, text: bytes, shared: dict[Any, Any]) -> "ScoredGame":
        """Read what `to_json` wrote. Equal values are kept once, in `shared`, to save memory."""

        def once(values: Collection[Any]) -> tuple[Any, ...]:
            return tuple(map(shared.setdefault, values, values))

        row, showings, scores, number, players, *rest = json.loads(text)
        row["played_at"] = datetime.fromisoformat(row["played_at"])
        row = dict(zip(once(row), row.values(), strict=True))
        game = Prepared(row, list(map(once, showings)))
        return cls(game, once(list(map(once, scores))), number, once(players), *rest)


def _sources(uid: str, checksum: str, row_key: str, scores: Scores) -> dict[str, str]:
    """Return the entries of `Record.sources` for a play: its uid, its rows and its players."""
    rows = {row_key: checksum} if row_key else {}
    return {uid: checksum, SCORES_KEY + compact(scores): ""} | rows
