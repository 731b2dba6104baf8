"""What scoring a game gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from scoring.text import say

_OWN_SUM = say("Added up by the player")


class Line(NamedTuple):
    """Some points and the reason for them. `round` is None at the end of the game."""

    round: int | None
    dish: str
    points: int
    why: str

    @property
    def card(self) -> str | None:
        """Return the kind of card that the reason names as its argument `card`, if any."""
        return _arguments(self.why).get("card")


class GameWarning(NamedTuple):
    """Something unlikely, which was scored all the same."""

    code: str
    message: str

    @property
    def facts(self) -> dict[str, Any]:
        """Return what the message is filled with. `name` and `round` say which hand it is about."""
        return _arguments(self.message)


def _arguments(text: str) -> dict[str, Any]:
    arguments = getattr(text, "arguments", None)
    return arguments if isinstance(arguments, dict) else {}


@dataclass(frozen=True)
class PlayerResult:
    name: str
    rounds: tuple[int, ...]
    end: int
    total: int
    place: int
    lines: tuple[Line, ...]

    def to_dict(self) -> dict[str, Any]:
        lines = [_plain(line._asdict()) for line in self.lines]
        return _plain(vars(self)) | {"rounds": list(self.rounds), "lines": lines}


@dataclass(frozen=True)
class Result:
    finished: bool
    players: tuple[PlayerResult, ...]
    warnings: tuple[GameWarning, ...]
    tie_break: str | None = None  # says how, if the tie-break decided a place

    def to_dict(self) -> dict[str, Any]:
        return _plain(vars(self)) | {
            "players": [player.to_dict() for player in self.players],
            "warnings": [_plain(warning._asdict()) for warning in self.warnings],
        }


def _plain(entries: dict[str, Any]) -> dict[str, Any]:
    """Turn each `Text` into a plain `str`, since YAML and marshal refuse subclasses."""
    return {key: str.__str__(v) if isinstance(v, str) else v for key, v in entries.items()}


def typed_line(number: int, points: int) -> Line:
    """Return the line for points that a player added up and typed."""
    return Line(number, "points", points, _OWN_SUM)


def places(merits: Sequence[Any]) -> list[int]:
    """Return the place of each merit. The highest is first, and equals share one: 1, 1, 3."""
    best_first = sorted(merits, reverse=True)
    return [best_first.index(merit) + 1 for merit in merits]
