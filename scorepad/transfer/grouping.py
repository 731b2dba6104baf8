"""Puts a sheet's rows together into games, and tells which of those may be sums."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache

from scorepad.sums import read_sum
from scorepad.transfer.exports import UTC_TIME
from scorepad.transfer.headings import is_summary, is_total
from scorepad.transfer.lines import Line
from scoring.document import MOST_PLAYERS
from scoring.players import person

Game = list[Line]


def group(lines: list[Line], moment: Callable[[Line], object]) -> tuple[list[Game], list[Line]]:
    """Return the games, and the rows that only add up their players. `moment` reads a row's date.

    Rows with the same match on one day are one game. Without a match, a game ends at an empty row,
    where the date or the game changes, or where a player comes again.
    """
    games: list[Game] = []
    sums: list[Line] = []
    by_match: dict[tuple[object, str, str], Game] = {}
    game: Game = []
    seated: set[str] = set()
    grand_total = cache(lambda: _sum([line for line in lines if not _has_no_player(line)]))
    for line in lines:
        if _has_no_player(line) and _is_sum(line, game, grand_total()):
            sums.append(line)
            continue
        name = "" if line.is_whole else person(line.scores[0].name)
        if line.match:
            day = at.date() if isinstance(at := moment(line), datetime) else at
            game = by_match.setdefault((day, line.game, line.match), [])
        elif not game or name in seated or _starts_game(line, game[0], moment):
            game, seated = [], set()
        if not game:
            games.append(game)
        game.append(line)
        seated.update([name] if name else [])
    return games, sums


def _starts_game(line: Line, first: Line, moment: Callable[[Line], object]) -> bool:
    if line.is_whole or first.is_whole or line.follows_gap or first.match:
        return True
    return line.game != first.game or (line.date != first.date and moment(line) != moment(first))


def _has_no_player(line: Line) -> bool:
    """Tell whether a row of one name and score has no name, or one such as Total."""
    if line.is_whole or UTC_TIME in line.said:  # our own export has only players
        return False
    name = line.scores[0].name
    return not name or is_summary(name)


def _is_sum(line: Line, game: Game, grand_total: int) -> bool:
    """Tell whether a row is an average, or adds up its game or the whole sheet.

    The numbers decide, since Suma is a name as well as the Polish for a total.
    """
    name, typed, _ = line.scores[0]
    totals = [grand_total, _sum(game)] if 1 < len(game) <= MOST_PLAYERS else [grand_total]
    return name.lower() == "average" or (bool(game) and read_sum(typed) in totals)


def _sum(lines: list[Line]) -> int:
    return sum(read_sum(score.typed) or 0 for line in lines for score in line.scores)


def may_be_sums(games: list[Game]) -> Iterator[bool]:
    """Tell for each game whether it may only sum up those above. One with its own date never does.

    It may if it has a label, if it follows such a game, if it stands apart below the last date, or
    if it has each player's total, best score or number of wins.
    """
    dated = ["date" in game[0].said for game in games]
    if all(dated):
        yield from (False for _ in games)
        return
    last_dated = max((n for n, is_dated in enumerate(dated) if is_dated), default=len(games))
    totals, bests, wins = Counter[str](), Counter[str](), Counter[str]()
    is_sum, count = False, 0
    for index, game in enumerate(games):
        line = game[0]
        scores = {person(own.name): read_sum(own.typed) or 0 for row in game for own in row.scores}
        is_sum = (
            not dated[index]
            and index > 0
            and (
                (is_sum and dated[0])
                or _is_labelled(line, games[0][0])
                or (line.is_whole and line.follows_gap and index > last_dated)
                or (count > 1 and any(_agree(scores, own) for own in (totals, bests, wins)))
            )
        )
        yield is_sum
        if not is_sum:
            count, top = count + 1, max(scores.values(), default=0)
            for name, score in scores.items():
                totals[name] += score
                bests[name] = max(score, bests.get(name, score))
                wins[name] += score == top


def _is_labelled(line: Line, first: Line) -> bool:
    """Tell whether a row has a word in place of its running number, or "Total" as its note."""
    is_numbered = first.first_cell.isdigit() and first.first_cell != first.said.get("date")
    own = line.first_cell
    is_word = own[0].isalpha() and own not in map(line.said.get, ("game", "name", "note", "winner"))
    return (line.is_whole and is_numbered and is_word) or is_total(line.said.get("note", ""))


def _agree(scores: dict[str, int], figures: Counter[str]) -> bool:
    """Tell whether each player's score equals their figure, such as their total so far."""
    return all(figures[name] == score for name, score in scores.items())
