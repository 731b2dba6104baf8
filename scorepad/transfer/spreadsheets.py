"""Reads a spreadsheet's plays, and raises the questions that it leaves open."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timezone, tzinfo
from functools import cache, partial
from itertools import groupby
from typing import Any

from scorepad.errors import Refusal
from scorepad.sums import read_sum
from scorepad.transfer import blocks, dates, grouping, lines, roles
from scorepad.transfer.cells import Book, Budget
from scorepad.transfer.exports import ENDED, FINISHED, UID, UTC_TIME
from scorepad.transfer.headings import is_summary
from scorepad.transfer.lines import Line
from scorepad.transfer.plays import (
    MAY_BE_SUM,
    ONLY_ZEROS,
    Hints,
    Play,
    Role,
    Score,
    Unclear,
    check_crowd,
    document,
    game_named,
)
from scoring.document import GAMES
from scoring.players import person
from scoring.reading import shown
from scoring.text import say, say_n
from scoring.words import commas, sentences

NO_GAME = say("The file does not say which game was played.")
_TITLES = re.compile(  # the longest first, so that Party is not taken for Sushi Go!
    "|".join(name.replace("-", r"[\W_]*") + "(?![a-z])" for name in sorted(GAMES, key=len)[::-1])
)


class Spreadsheet:
    """A spreadsheet, read with the person's answers so far. Nothing is scored here."""

    def __init__(self, book: Book, hints: Hints, budget: Budget) -> None:
        self._book, self._hints = book, hints
        self._blocks, self.columns = blocks.split(book, budget)
        self.faults = list(roles.set_answers(self.columns, hints.columns))  # of the roles
        for block in self._blocks:
            roles.offer_defaults(block)
        self.faults += dict.fromkeys(roles.layout_fault(own) for own in self._blocks if own.rows)
        self.faults = list(filter(None, self.faults))
        self.titled_game = ""  # if one title stands above all its rows
        self._sections = self._read_sections()
        self._lines = [line for section in self._sections for line in section]

    def _read_sections(self) -> list[list[Line]]:
        """Read the rows under each title. Among several titles, each names its own game."""
        sections = [
            (titles, list(own)) for titles, own in groupby(self._blocks, lambda b: b.titles)
        ]
        said, found = game_named(self._hints.game or "") or "", []
        for titles, own in sections:
            titled = next(filter(None, map(_game_in, titles)), "")
            if len(sections) == 1:
                self.titled_game, titled = titled, said or titled
            found.append(list(lines.read(own, titled or said)))
        return found

    def roles(self) -> list[Role]:
        """Return how each column is read, in the sheet's order."""
        return [
            Role(own.label, f"{own.role}:{own.name}" if own.name else own.role, own.other_role)
            for own in self.columns
        ]

    def lacks_games(self) -> bool:
        """Tell whether any row leaves its game to a title or to the person."""
        return not any("game" in line.said for line in self._lines) or not all(
            line.game for line in self._lines
        )

    def lacks_dates(self) -> bool:
        """Tell whether any row has no date, neither its own nor one from above."""
        return not all(line.date for line in self._lines)

    def question_of_order(self) -> str:
        """Return the question about day and month, if the dates do not settle it."""
        try:
            self._is_day_first()
        except Unclear as unclear:
            return str(unclear)
        return ""

    def _is_day_first(self) -> bool:
        return dates.is_day_first(sorted({self._date(line) for line in self._lines}))

    def _date(self, line: Line) -> str:
        return line.date or self._hints.played_on or ""

    def check(self) -> bool:
        """Raise `Unclear` for the first open question. Else return whether days come first."""
        hints = self._hints
        if problems := self.faults[:1] or list(filter(None, map(roles.doubt, self.columns))):
            raise Unclear("columns", sentences(*problems), self.roles())
        if self._lines and not any(line.game for line in self._lines):
            raise Unclear("game", NO_GAME, self.roles())
        if self._lines and not any(map(self._date, self._lines)):
            raise Unclear("played_on", say("The file has no dates."), self.roles())
        try:
            day_first = hints.dates == "day-first" if hints.dates else self._is_day_first()
        except Unclear as unclear:
            raise Unclear("dates", str(unclear), self.roles()) from None
        try:
            if hints.played_on:
                dates.read_date(hints.played_on, day_first)
        except Refusal as refusal:
            raise Unclear("played_on", str(refusal), self.roles()) from None
        return day_first

    def plays(self) -> tuple[list[Play | None], list[str]]:
        """Return each play, or None for one of another game, and notes on what was passed over."""
        read_date = cache(partial(dates.read_date, day_first=self.check()))

        def moment(line: Line) -> object:
            with suppress(Refusal):
                return read_date(self._date(line)) if line.game in GAMES else line.date
            return line.date

        found: list[Play | None] = []
        passed: list[Line] = []
        summaries: list[Line] = []
        for section in self._sections:
            games, sums = grouping.group(section, moment)
            passed += sums
            for game, is_sum in zip(games, grouping.may_be_sums(games), strict=True):
                first = game[0]
                if first.date[:1].isalpha() and is_summary(first.date):
                    summaries += game
                elif first.game and first.game not in GAMES:
                    found.append(None)
                else:
                    read = partial(_read, game, self._date(first), read_date, self._hints.zone)
                    doubt = MAY_BE_SUM if is_sum else ONLY_ZEROS if _has_only_zeros(game) else ""
                    found.append(Play(self._where(first), read, doubt, self._row_key(game)))
        notes = self._notes_on_sums(passed) + self._notes_on_summaries(summaries)
        return found, self.notes() + notes

    def _row_key(self, rows: list[Line]) -> str:
        """Hash a game's cells and their headings, as the file has them, whatever their roles.

        Only its first two rows count, since another answer may end the game at another row.
        """
        parts = [rows[0].date if "date" not in rows[0].said else ""]  # the date from above
        for row in rows[:2]:
            parts += (f"{row.columns[place].heading}={cell}" for place, cell in row.cells.items())
        data, _ = self._book.codec.encode("\n".join(parts), "backslashreplace")
        return f"row:{hashlib.sha256(data).hexdigest()[:16]}"

    def notes(self) -> list[str]:
        """Name the sheets that are not read."""
        read = {block.sheet for block in self._blocks}
        unread = [title for title, rows in self._book.sheets.items() if rows and title not in read]
        hidden, others = (commas(map(shown, own[:20])) for own in (self._book.hidden, unread))
        notes = (
            hidden and say("Hidden sheets are left out: %(sheets)s.", sheets=hidden),
            others
            and say("Sheets with no headings of plays are left out: %(sheets)s.", sheets=others),
        )
        return list(filter(None, notes))

    def _notes_on_sums(self, rows: list[Line]) -> list[str]:
        """Word a note on the rows that add up a game's players, if there are any."""
        if not rows:
            return []
        note = say_n(
            "%(num)s row is read as a sum, not as a player (%(where)s).",
            "%(num)s rows are read as sums, not as players (the first is %(where)s).",
            len(rows),
            where=self._where(rows[0]),
        )
        return [note]

    def _notes_on_summaries(self, rows: list[Line]) -> list[str]:
        """Word a note on the rows that have Total or Average as their date, if there are any."""
        if not rows:
            return []
        note = say_n(
            "%(num)s row is read as a sum, not as a game (%(where)s).",
            "%(num)s rows are read as sums, not as games (the first is %(where)s).",
            len(rows),
            where=self._where(rows[0]),
        )
        return [note]

    def _where(self, line: Line) -> str:
        """Name a row for a message, with its sheet if the file has several."""
        row = say("Row %(number)s", number=line.number)
        is_named = len(self._book.sheets) > 1
        return say("%(place)s: %(part)s", place=line.sheet, part=row) if is_named else row


def _has_only_zeros(rows: list[Line]) -> bool:
    """Tell whether rows look prepared for a game that was not played. Our export has none such."""
    typed = (score.typed for row in rows for score in row.scores)
    return UTC_TIME not in rows[0].said and all(read_sum(score) == 0 for score in typed)


def _game_in(title: str) -> str | None:
    """Return the game that a title names, unless it names several."""
    named = {game_named(found) for found in _TITLES.findall(title.lower())}
    return named.pop() if len(named) == 1 else game_named(title)


def _read(
    rows: list[Line], date: str, read_date: Callable[[str], datetime], zone: tzinfo | None
) -> Any:
    """Return the document of the game in these rows, or refuse with what is wrong with them."""
    said = {key: cell for row in reversed(rows) for key, cell in row.said.items()}
    if not (game := rows[0].game):
        raise Refusal(NO_GAME)
    if said.get(FINISHED, "").lower() == "no":
        raise Refusal(say("It is not finished."))
    at = read_date(date)
    if UTC_TIME in said:  # our own export has both times
        utc = read_date(said[UTC_TIME])
        with suppress(ValueError, TypeError, OverflowError):
            at = utc.replace(tzinfo=UTC).astimezone(timezone(at - utc))
    scores = [score for row in rows for score in row.scores]
    check_crowd(game, scores)
    if not scores:
        raise Refusal(say("It has no scores."))
    for cell in {row.said["winner"] for row in rows if "winner" in row.said}:
        scores = _with_winners(scores, person(cell))
    found = document(
        game, at, zone, scores, place=said.get("location", ""), note=said.get("note", "")
    )
    ended = {"ended": True} if said.get(ENDED, "").lower() == "yes" else {}
    return found | ended | {"uid": said.get(UID)}


def _with_winners(scores: list[Score], cell: str) -> list[Score]:
    """Mark as winners those whom a cell names: in full, by their name's start, or with a remark."""
    everyone = [person(score.name) for score in scores]
    parts = re.split(r" ?[,;/&+、()] ?| (?:and|und|y|et|i) ", cell)
    starts = tuple(part for part in parts if sum(own.startswith(part) for own in everyone) == 1)
    return [
        score._replace(is_winner=True)
        if who and (who in (cell, *parts) or who.startswith(starts))
        else score
        for score, who in zip(scores, everyone, strict=True)
    ]
