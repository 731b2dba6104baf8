"""Reads a block's rows by the roles of its columns."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from scorepad.transfer import dates
from scorepad.transfer.blocks import ABSENT, Block, Column
from scorepad.transfer.cells import Cells
from scorepad.transfer.exports import ENDED, FINISHED, UID, UNESCAPE, UTC_TIME
from scorepad.transfer.headings import is_total, meaning
from scorepad.transfer.plays import Score, game_named, read_rank
from scoring.players import person
from scoring.reading import spelling

_YES = {"yes", "y", "x", "w", "true", "ja", "wahr", "si", "oui", "vrai", "tak", "✓", "○", "はい"}


class Line(NamedTuple):
    """One row: a whole game, or one player of a game."""

    sheet: str
    number: int
    cells: Cells
    columns: dict[int, Column]
    said: dict[str, str]  # its own cells, by their role or by the heading of our export
    scores: list[Score]
    is_whole: bool  # it is a whole game, and not one player of a game
    follows_gap: bool
    # These three are the row above's, where that applies.
    date: str
    game: str  # one of ours by its name, or another's title
    match: str

    @property
    def first_cell(self) -> str:
        return next(iter(self.cells.values()))


class Layout:
    """Where a block's rows have their scores and all else."""

    def __init__(self, block: Block) -> None:
        columns = block.columns
        self._players = {n: columns[n].name or columns[n].heading for n in block.places("player")}
        self._pairs = list(zip(block.places("name"), block.places("score"), strict=False))
        self._pair_at = {place: n for n, pair in enumerate(self._pairs) for place in pair}
        self._winners, self._ranks = (
            places if len(places := block.places(role)) == len(self._pairs) else []
            for role in ("winner", "rank")
        )
        labels = {own.label.lower(): place for place, own in columns.items()}
        self.is_ours = UTC_TIME in labels
        self._roles = {place: own.role for place, own in columns.items()}
        self._exported = {
            key: labels[key]
            for key in (UTC_TIME, FINISHED, ENDED, UID)
            if key in labels and (self.is_ours or key == UID)
        }
        self._date_heading = " ".join(columns[n].heading for n in block.places("date"))
        marks = (n for n in block.places("ignore") if columns[n].marks_totals)
        self._rounds = next(marks, None)
        self.is_whole = len(self._pairs) != 1

    def is_round(self, cells: Cells) -> bool:
        """Tell whether a row is one round, in a block that has the totals as well."""
        return self._rounds is not None and not is_total(cells.get(self._rounds, ""))

    def said(self, cells: Cells) -> dict[str, str]:
        """Return a row's first cell of each role, and its cells under our export's headings."""
        found = {self._roles[place]: cell for place, cell in reversed(cells.items())}
        if "date" in found:
            found["date"] = dates.under_heading(found["date"], self._date_heading)
        return found | {key: cells[n] for key, n in self._exported.items() if n in cells}

    def scores(self, cells: Cells) -> list[Score]:
        """Return the score of each player in a row, without those who did not play."""
        if self._players:
            found = [Score(self._players[n], cells[n], False) for n in cells if n in self._players]
        else:
            filled = sorted({self._pair_at[place] for place in cells if place in self._pair_at})
            found = [self._score(cells, pair) for pair in filled]
        return [score for score in found if score.typed.lower() not in ABSENT]

    def _score(self, cells: Cells, pair: int) -> Score:
        name, score = self._pairs[pair]
        flag = cells.get(self._winners[pair], "") if self._winners else ""
        rank = cells.get(self._ranks[pair], "") if self._ranks else ""
        is_winner = bool(flag and _is_yes(flag)) or bool(rank and read_rank(rank) == 1)
        return Score(cells.get(name, ""), cells.get(score, ""), is_winner)


def read(blocks: Iterable[Block], usual_game: str) -> Iterator[Line]:
    """Read blocks that follow one another. An empty date is the one above, as in merged cells."""
    date = game = match = ""
    for block in blocks:
        layout = Layout(block)
        for number, cells, follows_gap in _rows(block, layout.is_ours):
            said = layout.said(cells)
            goes_on = not layout.is_whole and said.get("date", date) == date
            if title := said.get("game"):
                game = game_named(title) or f"other {spelling(title)}"
            elif "date" in said and not goes_on:
                game = ""
            if "match" in said or follows_gap or not goes_on:
                match = person(said.get("match", ""))
            date = said.get("date", date)
            if layout.is_round(cells):
                continue
            if (scores := layout.scores(cells)) or (layout.is_whole and len(cells) > 1):
                where = block.sheet, number, cells, block.columns
                shape = layout.is_whole, follows_gap
                yield Line(*where, said, scores, *shape, date, game or usual_game, match)


def _rows(block: Block, is_ours: bool) -> Iterator[tuple[int, Cells, bool]]:
    """Yield each row's number and cells, and whether a gap stands above it.

    A gap is more empty rows than the fewest between any two rows of the block.
    """
    step = min((after[0] - before[0] for before, after in pairwise(block.rows)), default=1)
    above = block.rows[0][0] if block.rows else 0
    for number, cells in block.rows:
        if is_ours and not block.sheet:  # a workbook's text has no apostrophes added
            cells = {place: UNESCAPE.sub(r"\1", cell) for place, cell in cells.items()}
        yield number, cells, number - above > step
        above = number


def _is_yes(cell: str) -> bool:
    """Tell whether a cell in a column of winners marks its player as one."""
    return (
        dates.without_accents(cell) in _YES
        or read_rank(cell) == 1
        or meaning(cell).kind == "winner"
    )
