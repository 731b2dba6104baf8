"""Describes plays: games from other apps and spreadsheets, which have only final scores."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from typing import Any, NamedTuple

from scorepad.errors import Refusal
from scorepad.play.record import written_time
from scorepad.sums import read_sum
from scoring import InvalidGame
from scoring.document import GAMES, MOST_PLAYERS, TEXTS, read_box
from scoring.players import person, read_players
from scoring.reading import shown
from scoring.text import say
from scoring.totals import level_at_top

ROLES = (  # of a spreadsheet's columns
    *("date", "game", "player", "name", "score", "winner", "rank", "match", "location", "note"),
    "ignore",
)
_CONTROL = re.compile("[\\x00-\\x1f]")
MAY_BE_SUM = say("It may be a sum of the rows above.")
ONLY_ZEROS = say("Every score is 0, so it may not have been played.")
NO_DATE = say("It has no date.")
WRONG_FILE = say(
    "No games were found. Pick an export of Sushi Score or BG Stats, or a spreadsheet with"
    " headings: Date and a column for each player, or else Date, Player and Score."
)


class Hints(NamedTuple):
    """What the person who imports has said, for a file that does not."""

    game: str | None = None
    dates: str | None = None  # "day-first" or "month-first"
    encoding: str | None = None
    zone: tzinfo | None = UTC  # for times that name none. None is this computer's.
    columns: tuple[tuple[str | int, str], ...] = ()  # a heading or an index, and its role
    played_on: str | None = None  # the day of plays that have none


class Role(NamedTuple):
    """How one column of a spreadsheet is read."""

    heading: str
    role: str  # as `Hints.columns` would give it
    other: str  # the role that it could have as well, if any


class Unclear(Refusal):
    """The file can be read in several ways. `hint` names the field of `Hints` that settles it."""

    def __init__(self, hint: str, message: str, columns: Sequence[Role] = ()) -> None:
        super().__init__(message)
        self.hint, self.columns = hint, columns


class Score(NamedTuple):
    """One player's score in a play, as it was typed."""

    name: str  # empty for someone anonymous
    typed: str
    is_winner: bool


class Play(NamedTuple):
    """One game in a spreadsheet or another app's file, which is not read yet."""

    where: str  # in its file
    read: Callable[[], dict[str, Any]]  # gives its document, or refuses
    doubt: str = ""  # why it may be no play at all
    row_key: str = ""  # stands for its rows in a spreadsheet, however they are read


@lru_cache(maxsize=1024)
def game_named(title: str) -> str | None:
    """Return the name of our game with this title, whatever its punctuation or year in brackets."""
    with suppress(InvalidGame):
        return read_box(re.sub(r"\(\d{4}\)$|\W", "", person(title[:99]))).name
    return None


def read_rank(cell: str) -> int | None:
    """Read a place such as 2, 2.0 or 2nd."""
    found = re.fullmatch(r"[#=]?(\d{1,2})(?:[.,]0+)?\D{0,3}", cell)
    return int(found[1]) if found else None


def check_crowd(game: str, scores: Sequence[Score]) -> None:
    """Refuse more players than any game has, before time is spent on each."""
    if len(scores) > MOST_PLAYERS:
        read_players([score.name for score in scores], GAMES[game].title, GAMES[game].seats)


def document(
    game: str, at: datetime, zone: tzinfo | None, scores: list[Score], **texts: str
) -> Any:
    """Make a game's document. `texts` are its place and note, which are cut to our limits."""
    check_crowd(game, scores)
    if not 1900 <= at.year <= datetime.now(UTC).year + 1:
        raise Refusal(say("Check the year."))
    at = at if at.tzinfo else at.replace(tzinfo=zone) if zone else at.astimezone()
    totals = [_total(seat, score) for seat, score in enumerate(scores, 1)]
    found: dict[str, Any] = {
        "game": game,
        "players": [score.name for score in scores],
        "totals": totals,
    }
    winners = [seat for seat, score in enumerate(scores, 1) if score.is_winner]
    found |= {"winners": winners if winners != level_at_top(totals) else None}
    for key, typed in texts.items():
        text = " ".join(_CONTROL.sub(" ", typed).split())
        found[key] = (text if len(text) <= TEXTS[key] else text[: TEXTS[key] - 1] + "…") or None
    return found | {"played_at": written_time(at)}


def _total(seat: int, score: Score) -> int:
    """Return a typed score as a number, or refuse with the player's name."""
    name = score.name or say("Player %(number)s", number=seat)
    if not score.typed.strip():
        raise Refusal(say("%(name)s has no score.", name=name))
    if (total := read_sum(score.typed)) is None:
        problem = say("%(value)s is not a whole number.", value=shown(score.typed))
        raise Refusal(say("%(label)s: %(problem)s", label=name, problem=problem))
    return total
