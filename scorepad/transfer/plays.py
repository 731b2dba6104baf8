"""Plays from other people's files, of which only the final scores are known."""

from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from typing import Any, NamedTuple

from scorepad.errors import Refusal
from scorepad.play.record import written_time
from scorepad.sums import read_sum
from scoring.document import TEXTS
from scoring.reading import shown
from scoring.text import say
from scoring.totals import level_at_top

OTHER_GAME = say("It is not one of our four games.")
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
    columns: tuple[tuple[str, str], ...] = ()  # headings, each with its role
    played_on: str | None = None  # the day of plays that have none


class Unclear(Refusal):
    """The file could be read in several ways, until that one of the `Hints` is given."""

    def __init__(self, hint: str, message: str) -> None:
        super().__init__(message)
        self.hint = hint


class Score(NamedTuple):
    name: str  # empty for someone anonymous
    typed: str
    is_winner: bool


Play = tuple[str, Callable[[], dict[str, Any]]]  # where it stands, and what gives its document


def document(
    game: str, at: datetime, zone: tzinfo | None, scores: list[Score], **texts: str
) -> Any:
    """`texts` are its place and note, which are cut to our limits."""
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
        text = " ".join("".join(c if c >= " " else " " for c in typed).split())
        found[key] = (text if len(text) <= TEXTS[key] else text[: TEXTS[key] - 1] + "…") or None
    return found | {"played_at": written_time(at)}


def _total(seat: int, score: Score) -> int:
    name = score.name or say("Player %(number)s", number=seat)
    if not score.typed.strip():
        raise Refusal(say("%(name)s has no score.", name=name))
    if (total := read_sum(score.typed)) is None:
        problem = say("%(value)s is not a whole number.", value=shown(score.typed))
        raise Refusal(say("%(label)s: %(problem)s", label=name, problem=problem))
    return total
