"""Gives each column its role: the one that the person chose, or else a default."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, islice, pairwise

from scorepad.sums import read_sum
from scorepad.transfer.blocks import Block, Column
from scorepad.transfer.exports import UTC_TIME
from scorepad.transfer.plays import ROLES, game_named, read_rank
from scoring.players import person
from scoring.reading import shown
from scoring.text import say
from scoring.words import commas, either

MOST_TRIED = 5  # columns of a block, in a test that reads all its rows
NO_SCORES = say(
    "No column says whose each score is. A sheet needs a column for each player,"
    " or columns of names and of scores."
)
MIXED_LAYOUTS = say("Take either a column for each player, or columns of names and of scores.")
UNPAIRED = say("Each column of names needs one column of scores.")
MOST_COMPARED = 12  # players' columns, among which one may be worked out from others
ROWS_COMPARED = 50
_EXPORTED = {"player": "name", "total": "score", "uid": "match"}  # whatever their cells are


def set_answers(columns: list[Column], said: Iterable[tuple[str | int, str]]) -> Iterator[str]:
    """Set the roles that the person has said, and yield what is wrong with any of them."""
    found: dict[str | int, Column] = {person(own.label): own for own in columns}
    found.update(enumerate(columns))
    for key, text in said:
        role, _, name = (part.strip() for part in text.partition(":"))
        if not (column := found.get(person(key) if isinstance(key, str) else key)):
            yield say(
                "No column is headed %(column)s. The headings are: %(headings)s.",
                column=shown(key),
                headings=commas(shown(own.label) for own in columns),
            )
        elif (role := role.lower()) not in ROLES or (name and role != "player"):
            yield say(
                "A column's role must be %(roles)s, not %(value)s.",
                roles=either(ROLES),
                value=shown(text),
            )
        else:
            column.role, column.name = role, name


def offer_defaults(block: Block) -> None:
    """Give a role to each of a block's columns that has none yet."""
    columns = list(block.columns.values())
    if not (fresh := [own for own in columns if not own.role]):
        return
    given = {own.role for own in columns}
    is_ours = any(own.label.lower() == UTC_TIME for own in columns)
    for column in fresh:
        column.role = (is_ours and _EXPORTED.get(column.label.lower())) or _first_role(column)
        if column.role == "game" and column.meaning.kind != "game":
            column.other_role = "ignore"  # Sushi Go is a menu of Party as well
    for role in ("date", "game"):
        rivals = sorted((own for own in fresh if own.role == role), key=_unlikeliness)
        for column in rivals[role not in given :]:
            column.role, column.other_role = "ignore", ""
    if "player" not in given and block.places("name") and not block.places("score"):
        _offer_scores(fresh, len(block.places("name")))
    is_paired = block.places("name") and block.places("score")
    if "player" not in given and (is_paired or given & {"name", "score"}):
        _offer_pairs(block, fresh)
    else:
        _offer_players(block, fresh, is_sure="player" in given)


def layout_fault(block: Block) -> str:
    """Say why a block's roles are neither of the two layouts, if they are not."""
    players, names, scores = map(block.places, ("player", "name", "score"))
    if players and (names or scores):
        return MIXED_LAYOUTS
    if not players and not (names and scores):
        rounds = [own for own in block.columns.values() if own.meaning.kind == "round"]
        return _holds_rounds(rounds[0]) if rounds else NO_SCORES
    if len(names) != len(scores):
        return UNPAIRED
    for column in (block.columns[place] for place in scores):
        if column.cells and all(map(_has_several_numbers, column.cells[:20])):
            return say(
                "%(column)s has several scores in one cell. Give each its own column or row.",
                column=shown(column.label),
            )
    return ""


def doubt(column: Column) -> str:
    """Word the question about a column that could have two roles. Return "" for any other."""
    if not column.other_role:
        return ""
    if column.meaning.kind == "round" and "1" in column.cells and column.role == "ignore":
        return _holds_rounds(column)
    label, roles = shown(column.label), (column.role, column.other_role)
    if "player" in roles:
        return say("%(column)s may or may not be a player.", column=label)
    if "score" in roles:
        return say("%(column)s may or may not hold the final scores.", column=label)
    if "game" in roles:
        return say("%(column)s may or may not say which game was played.", column=label)
    if "name" in roles:
        return say("%(column)s may or may not hold the players' names.", column=label)
    return say("%(column)s may or may not tell the games apart.", column=label)


def _first_role(column: Column) -> str:
    """Return a column's role by its heading if its cells fit that, or else by its cells alone."""
    kind, shape, cells = column.meaning.kind, column.shape, set(column.cells)
    if kind in ("score", "note", "location"):
        return kind
    if kind == "rank":
        is_rank = sum(read_rank(cell) is not None for cell in cells) * 2 >= len(cells)
        return "rank" if is_rank else "location"
    if shape == "numbers":
        is_flag = kind == "winner" and all(read_sum(cell) in (0, 1, None) for cell in cells)
        return "winner" if is_flag else "ignore"
    if shape == "dates" or (kind == "date" and any(re.search(r"\d", cell) for cell in cells)):
        return "date"
    if kind == "winner" or (kind == "game" and not all(cell[-1].isdigit() for cell in cells)):
        return kind  # "Game 2" is no title
    if any(game_named(cell) for cell in cells if cell[:5].lower() == "sushi"):
        return "game"
    return "name" if kind == "name" or column.heading.lower() == "players" else "ignore"


def _unlikeliness(column: Column) -> tuple[bool, ...]:
    """Return a key that sorts rival columns for one role, the likeliest first.

    A time stamp comes after any other date, and an unknown heading after a known one.
    """
    is_stamp = bool(re.search("utc|stamp", column.heading.lower()))
    return is_stamp, column.meaning.kind != column.role, column.shape != "dates"


def _offer_scores(fresh: list[Column], names: int) -> None:
    """Look for the scores that go with names, where no heading is plainly theirs."""
    numbers = [own for own in fresh if own.role == "ignore" and own.shape == "numbers"]
    worded = [own for own in numbers if "score" in own.meaning.mentions]
    for column in worded[-names:] or (numbers if len(numbers) == names else []):
        column.role = "score"
        column.other_role = "" if worded == numbers else "ignore"


def _offer_pairs(block: Block, fresh: list[Column]) -> None:
    """Keep as many names as scores, and look for a column that tells one game from the next."""
    pairs = min(len(block.places("name")), len(block.places("score")))
    for role in ("name", "score"):
        offered = [own for own in fresh if own.role == role]
        wanted = max(0, pairs - len(block.places(role)) + len(offered))
        if role == "score" and pairs == 1:
            offered.reverse()  # a total stands after its parts
        for column in sorted(offered, key=lambda own: not own.cells)[wanted:] if pairs else ():
            column.role, column.other_role = "ignore", role if wanted and column.cells else ""
    for column in (own for own in fresh if own.role == "ignore"):
        is_by_round = column.heading.isalpha() and {"1", "2"} <= set(column.cells)
        if column.meaning.kind == "round" and is_by_round and not column.marks_totals:
            column.other_role = "match"
    if pairs == 1:
        _offer_match(block, fresh)


def _offer_match(block: Block, fresh: list[Column]) -> None:
    """Give the role "match" to a column of numbers or times that tells the games apart.

    Its equal values must stand together, and must not put a player into one game twice.
    """
    name, keys = block.places("name")[0], block.places("date")[:1] + block.places("game")[:1]
    likely = [
        place
        for place, own in block.columns.items()
        if own in fresh and own.role == "ignore" and own.cells
        if own.shape == "times" or own.meaning.mentions & {"match", "game"}
    ]
    for place in [] if block.places("match") else likely[:MOST_TRIED]:
        column, games, seats = block.columns[place], [], set()
        game = [""] * (len(keys) + 1)
        for _, cells in block.rows:
            game = [cells.get(key, above) for key, above in zip([*keys, place], game, strict=True)]
            games.append(tuple(game))
            seats.add((*game, cells.get(name) or len(games)))
        is_together = sum(1 for _ in groupby(games)) * 2 <= len(games)
        if column.heading.lower() in ("match", "uid") or (len(seats) == len(games) and is_together):
            column.role = "match"
            return
        if len(seats) == len(games) >= 2 * len(set(games)):
            column.other_role = "match"


def _offer_players(block: Block, fresh: list[Column], is_sure: bool) -> None:
    """Offer each column of numbers as a player's, and doubt it under a known heading."""
    for column in fresh:
        role = column.role
        if role in ("name", "score", "rank"):
            column.role = "ignore"
        if role == "name":
            column.other_role = "name" if column.cells and not is_sure else ""
        elif role in ("note", "location"):
            column.other_role = "player" if column.shape == "numbers" else ""
        elif column.role != "ignore" or not column.may_hold_scores:
            continue
        elif _is_name(column):
            column.role = "player"
            column.other_role = "" if column.shape == "numbers" else "ignore"
        elif not (_counts_rows(column) or column.marks_totals):
            column.other_role = "player"
    _doubt_derived(block, fresh)
    players = set(block.places("player"))
    doubted = {
        n: own for n, own in block.columns.items() if own in fresh and own.other_role == "player"
    }
    for place in [n for n, own in doubted.items() if own.meaning.kind == "score"][:MOST_TRIED]:
        if _adds_up(block, place, players):
            doubted[place].other_role = ""
        elif players and doubted[place].heading.isalpha():
            doubted[place].role, doubted[place].other_role = "player", "ignore"


def _doubt_derived(block: Block, fresh: list[Column]) -> None:
    """Doubt each player's column that may only say something about other players' columns."""
    places = block.places("player")
    names = {person(block.columns[place].heading) for place in places}
    for index, place in enumerate(places):
        if (column := block.columns[place]) not in fresh:
            continue
        is_about_another = not names.isdisjoint(_ends_of(column.heading))
        if is_about_another and column.meaning.mentions:  # such as "Ana wins", and not "Ana B"
            column.role, column.other_role = "ignore", "player"
        elif is_about_another or (
            index < MOST_COMPARED and _is_worked_out(block, place, places[:index])
        ):
            column.other_role = "ignore"


def _ends_of(heading: str) -> Iterator[str]:
    """Yield what stands before and after each break between a heading's words."""
    for cut, (before, after) in enumerate(pairwise(heading[:99]), 1):
        is_in_word = after.islower() and before.isalpha()
        is_in_run = (before + after).isdigit() or (before.isupper() and after.isupper())
        if not (is_in_word or is_in_run):
            yield from (person(heading[:cut]), person(heading[cut:]))


def _is_worked_out(block: Block, place: int, earlier: list[int]) -> bool:
    """Tell whether a column is the sum of the `earlier` ones, or the sum or difference of two.

    One row proves nothing, since three real scores fit by chance too often.
    """
    filled = islice((cells for _, cells in block.rows if place in cells), ROWS_COMPARED)
    rows = [{n: read_sum(cells.get(n, "")) or 0 for n in (place, *earlier)} for cells in filled]
    if len(earlier) < 2 or sum(row[place] != 0 for row in rows) < 2:
        return False
    return all(row[place] == sum(row[n] for n in earlier) for row in rows) or any(
        all(row[place] == row[one] + row[other] for row in rows)
        or all(abs(row[place]) == abs(row[one] - row[other]) for row in rows)
        for one, other in combinations(earlier, 2)
    )


def _is_name(column: Column) -> bool:
    """Tell whether numbers under this heading can only be a player's, as under Won or Player 2."""
    if column.meaning.kind == "name":
        return not column.heading.isalpha()
    if column.meaning.kind == "round":
        return column.heading.isalpha() and not ("1" in column.cells or column.marks_totals)
    return bool(column.heading) and column.meaning.mentions <= {"date", "winner"}


def _counts_rows(column: Column) -> bool:
    """Tell whether a column is headed as a running number, or not at all, and counts like one."""
    if column.heading and not column.meaning.mentions & {"match", "game"}:
        return False
    numbers = [number for number in map(read_sum, column.cells) if number is not None]
    steps = all(abs(after - before) == 1 or after == 1 for before, after in pairwise(numbers))
    return steps and (len(numbers) > 2 or min(numbers, default=0) <= 1)


def _adds_up(block: Block, total: int, players: set[int]) -> bool:
    """Tell whether the column at `total` is the sum of the `players` columns in every row."""
    return all(
        read_sum(cells[total]) == sum(read_sum(cells[n]) or 0 for n in cells if n in players)
        for _, cells in block.rows
        if total in cells
    )


def _has_several_numbers(cell: str) -> bool:
    return bool(re.search(r"\d[^\d.]+\d", cell)) and read_sum(cell) is None and cell[0] != "="


def _holds_rounds(column: Column) -> str:
    """Word the refusal of a column that holds rounds where final scores are needed."""
    return say("%(column)s holds rounds. Give the final scores.", column=shown(column.label))
