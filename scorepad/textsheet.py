"""The score sheet as plain text."""

import unicodedata

from scoring import Line, Result
from scoring.languages import Language
from scoring.text import Text, say, say_as, translated
from scoring.words import commas, signed


def text_sheet(title: str, result: Result, language: Language) -> str:
    """Return the ranking with every line of points and its reason, aligned for a terminal."""
    heading = title if result.finished else say("%(game)s (not finished)", game=title)
    whens = {x.round: translated(_when(x), language) for p in result.players for x in p.lines}
    width = max(map(_width, whens.values()), default=0)
    rows = [heading]
    for player in sorted(result.players, key=lambda player: player.place):
        sums = [*player.rounds, *([player.end] if player.end else [])]
        detail = f" ({translated(commas(sums), language)})" if len(sums) > 1 else ""
        name = translated(player.name, language)
        rows += ["", f"{player.place}. {name}: {player.total}{detail}"]
        for line in player.lines:
            when = whens[line.round] + " " * (width - _width(whens[line.round]))
            rows.append(f"   {when} {line.points:>4}  {translated(line.why, language)}")
    notes = [result.tie_break] if result.tie_break else []
    notes += [say("Warning: %(message)s", message=warning.message) for warning in result.warnings]
    return "\n".join(translated([*rows, "", *notes], language)).rstrip()


def summary(title: str, result: Result, language: Language) -> str:
    """Return the ranking in a few lines, for sharing in a message."""
    lines = [
        # Translators: a line of a shared result, as in "1. Ana: 42".
        say("%(place)s. %(name)s: %(points)s", place=p.place, name=p.name, points=signed(p.total))
        for p in sorted(result.players, key=lambda player: player.place)
    ]
    return "\n".join([title, *translated(lines, language)])


def _when(line: Line) -> Text:
    if line.round:
        return say_as("when points were scored", "round %(number)s", number=line.round)
    return say_as("when points were scored", "end")


def _width(text: str) -> int:
    """Return the columns that a text takes in a terminal, where a Japanese letter takes two."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
