"""A spreadsheet's plays: with a column for each player, or a row for each player of a game."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, timezone
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

from scorepad.errors import Refusal, Unreadable
from scorepad.sums import read_sum
from scorepad.transfer import dates
from scorepad.transfer.exports import UNESCAPE
from scorepad.transfer.plays import OTHER_GAME, WRONG_FILE, Hints, Play, Score, Unclear, document
from scoring import InvalidGame
from scoring.document import GAMES, read_box
from scoring.players import person
from scoring.reading import shown, spelling
from scoring.text import say

# What a heading can mean, in our six languages and without accents. Any other is a player's name.
_HEADINGS = {
    "date": "date day when played playdate dateplayed played(local) datum tag wann fecha dia jour"
    " data dzien 日付 日時 日 年月日 プレイ日",
    "utc": "played(utc)",
    "game": "game spiel juego jeu gra ゲーム ゲーム名",
    "player": "player name spieler spielerin jugador jugadora nombre joueur joueuse nom gracz imie"
    " プレイヤー プレーヤー 名前",
    "score": "score scores points pts total totals finalscore punkte punktzahl ergebnis gesamt"
    " summe puntos puntuacion resultado resultat wynik punkty suma razem 得点 点数 スコア 合計"
    " ポイント 点",
    "winner": "winner winners won gewinner sieger ganador ganadora gagnant vainqueur zwyciezca"
    " 勝者 優勝",
    "place": "place rank position platz rang puesto posicion miejsce 順位",  # a rank, or where
    "location": "location where venue ort wo lugar lieu gdzie lokalizacja 場所",
    "note": "note notes comment comments notiz notizen bemerkung kommentar anmerkung nota notas"
    " comentario comentarios commentaire remarque notatka notatki uwagi komentarz メモ 備考"
    " コメント",
    "uid": "uid",
    "finished": "finished",
    "round": "round runde ronda manche runda ラウンド",
    "number": "# no nr n° id lp game# gameno gamenumber gameid playid spielnr partie partida partia"
    " 回 番号 time zeit uhrzeit hora heure czas 時間",  # may tell a day's games apart
    "players": "players joueurs jugadores gracze",  # their names, or how many
    "sum": "sum average",
    "": "duration length minutes year month week margin difference winningscore dauer jahr"
    " duracion duree",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_SCORE = re.compile(r"[-−+=]?\d{1,3}")
_YES = {"yes", "y", "x", "1", "true", "ja", "wahr", "si", "oui", "vrai", "tak", "✓", "○", "はい"}
_ABSENT = {"", "-", "–", "—", "－", "/", "x", "n/a", "dnp"}  # for one who did not play
_CARRIED = {"date", "game"}

Rows = list[tuple[int, list[str]]]  # those that are not empty, each with its number


class Row(NamedTuple):
    where: str
    cells: dict[str, str]  # by meaning
    scores: list[tuple[str, str]]  # names, and what stands for each
    is_wanted: bool  # and is neither one round of a game, nor a sum of its players


class Block(NamedTuple):
    """A row of headings and the rows below it. A sheet can have several."""

    sheet: str
    titles: list[str]  # the nearest first
    rows: Rows


@lru_cache(maxsize=1024)
def _meaning(heading: str) -> str | None:
    """That of "Round 2" is that of "Round", and so is that of "Round (of 3)"."""
    word = spelling(dates.without_accents(heading[:99]))
    return _MEANINGS.get(word, _MEANINGS.get(re.sub(r"\(.*\)|[\d.:?]+$", "", word)))


def is_header(cells: list[str]) -> bool:
    """It has a heading for dates and two more, and no date or score. Rounds may go by number."""
    meanings = {*map(_meaning, cells)}
    if not {"date", "utc"} & meanings or sum(map(bool, cells)) < 3:
        return False
    is_data = any(_SCORE.fullmatch(cell) or re.search(r"\d[-./]\d", cell) for cell in cells)
    return {"player", "score"} <= meanings or not is_data


def _blocks(sheet: str, rows: Rows, is_named: bool) -> Iterator[Block]:
    starts = [index for index, (_, cells) in enumerate(rows) if is_header(cells)]
    titles = [sheet, *(cell for _, cells in rows[: min(starts, default=0)] for cell in cells)][::-1]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        last = [*filter(None, rows[end - 1][1])]
        has_title = end < len(rows) and len(last) == 1
        yield Block(sheet if is_named else "", titles, rows[start : end - has_title])
        titles = [*last, sheet] if has_title else titles


def plays(sheets: dict[str, Rows], hints: Hints) -> list[Play]:
    """`sheets` are by title. One that has no header holds no plays."""
    blocks = [b for title, rows in sheets.items() for b in _blocks(title, rows, len(sheets) > 1)]
    if not blocks:
        raise Unreadable(WRONG_FILE)
    games = []
    are_several = any(block.titles != blocks[0].titles for block in blocks)
    for titles, pages in groupby(blocks, lambda block: block.titles):
        named = next(filter(None, map(_mentioned if are_several else _game, titles)), "")
        named = (named or hints.game if are_several else hints.game or named) or ""
        rows = _dated([row for block in pages for row in _rows(block)])
        games += [(own, own[0].cells.get("game") or named) for own in _grouped(rows)]
    if games and not any(game for _, game in games):
        raise Unclear("game", say("The file does not say which game was played."))
    days = {rows[0].cells.get("date", "") for rows, _ in games}
    day_first = hints.dates == "day-first" if hints.dates else dates.is_day_first(sorted(days))
    return [(rows[0].where, partial(_read, rows, game, day_first, hints)) for rows, game in games]


def _game(title: str) -> str | None:
    with suppress(InvalidGame):
        return read_box(title).name
    return None


def _mentioned(title: str) -> str | None:
    return max((name for name in GAMES if spelling(name) in spelling(title)), key=len, default=None)


def _column_meaning(heading: str, cells: list[str]) -> str | None:
    """None is a player's column. The cells tell a player called Dia from a day."""
    meaning, filled = _meaning(heading), [*filter(None, cells)]
    numbers = {cell for cell in filled if _SCORE.fullmatch(cell)}
    if meaning == "players":
        return "" if numbers else "player"
    if meaning == "game" and numbers:
        meaning = "number"
    if meaning == "number":  # and not that of the row
        return meaning if len([*groupby(filled)]) * 2 <= len(cells) else ""
    if meaning == "round" and heading.lower() == "ronda" and "1" not in numbers:
        return None
    if meaning in ("date", "winner", "player") and numbers - {"0", "1"} and _are_scores(filled):
        return None
    has_digits = any(re.search(r"\d", cell) for cell in filled)
    if meaning is None and not (heading and any(re.match(r"\W*\d|ca", cell) for cell in filled)):
        return ""
    return "" if meaning in ("date", None) and not has_digits else meaning


def _are_scores(cells: list[str]) -> bool:
    return sum(bool(_SCORE.fullmatch(cell)) for cell in cells) * 2 > len(cells)


def _rows(block: Block) -> Iterator[Row]:
    (_, header), *body = block.rows
    columns = [[cells[n] for _, cells in body if cells[n:]] for n, _ in enumerate(header)]
    meanings = list(map(_column_meaning, header, columns))
    players, names, scores, rounds = (
        [n for n, own in enumerate(meanings) if own == meaning]
        for meaning in (None, "player", "score", "round")
    )
    if names and len(scores) > len(names):
        raise Unreadable(
            say(
                "Both %(one)s and %(other)s could be the final score. Delete or rename one.",
                one=shown(header[scores[0]]),
                other=shown(header[scores[1]]),
            )
        )
    pairs = [*zip(names, scores, strict=False)]
    numbered = {*columns[rounds[0]]} if len(rounds) == 1 else set()
    is_by_round = {"1", "2"} <= numbered and "4" not in numbered
    has_totals = "score" in map(_meaning, numbered)
    if not has_totals and (is_by_round or (rounds[1:] and not pairs)):
        column = shown(header[rounds[0]])
        raise Unreadable(say("%(column)s holds rounds. Give the final scores.", column=column))
    date_heading = header[meanings.index("date")] if "date" in meanings else ""
    for number, typed in body:
        typed = [UNESCAPE.sub(r"\1", cell) for cell in typed] if "utc" in meanings else typed
        typed = typed + [""] * (len(header) - len(typed))
        cells = {key: cell for key, cell in [*zip(meanings, typed, strict=False)][::-1] if key}
        if "date" in cells:
            cells["date"] = dates.under_heading(cells["date"], date_heading)
        where = say("Row %(number)s", number=number)
        where = say("%(place)s: %(part)s", place=block.sheet, part=where) if block.sheet else where
        found = [(typed[name], typed[score]) for name, score in pairs]
        if len(pairs) != 1:
            found = found or [(header[n], typed[n]) for n in players]
            found = [(name, score) for name, score in found if score.lower() not in _ABSENT]
            cells["row"] = str(number)
        is_sum = _is_sum(cells.get("player", "")) or (len(pairs) == 1 and sum(map(bool, typed)) < 2)
        is_sum &= "utc" not in cells  # our own export has only players
        if is_sum or (has_totals and not _is_sum(cells["round"])):
            found = []
        yield Row(where, cells, found, is_wanted=bool(found) or not (is_sum or has_totals))


def _is_sum(label: str) -> bool:
    return _meaning(label) in ("score", "sum")


def _dated(rows: list[Row]) -> Iterator[Row]:
    """An empty date is the one above, as in merged cells, unless the row adds up the others."""
    above: dict[str, str] = {}
    sums: Counter[str] = Counter()
    for count, row in enumerate(rows):
        own = {name: read_sum(typed) or 0 for name, typed in row.scores}
        is_sum = count > 1 and all(sums[name] == total for name, total in own.items())
        is_labelled = any(map(_is_sum, filter(None, map(row.cells.get, ("game", "note")))))
        if not row.cells.get("date") and not ("row" in row.cells and (is_sum or is_labelled)):
            row.cells.update({k: row.cells[k] or above.get(k, "") for k in _CARRIED & {*row.cells}})
        above = row.cells
        sums.update(own)
        if row.is_wanted:
            yield row


def _grouped(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """A game ends where the date or the game changes, or a player comes again."""
    game: list[Row] = []
    seated: set[str] = set()
    for row in rows:
        names = {person(name) for name, _ in row.scores} - {""}
        keys = [
            key for key in ("row", "uid", "utc", "date", "game", "number") if row.cells.get(key)
        ]
        if game and (names & seated or any(row.cells[k] != game[0].cells[k] for k in keys)):
            yield game
            game, seated = [], set()
        game.append(row)
        seated |= names
    yield from [game] if game else []


def _read(rows: list[Row], title: str, day_first: bool, hints: Hints) -> Any:
    def first(key: str) -> str:
        return next(filter(None, (row.cells.get(key) for row in rows)), "")

    if not (game := _game(title)):
        raise Refusal(OTHER_GAME if title else say("The file does not say which game was played."))
    if first("finished") == "no":
        raise Refusal(say("It is not finished."))
    at = dates.read_date(first("date") or first("utc"), day_first)
    if first("utc"):  # our own export has both times
        utc = dates.read_date(first("utc"), day_first)
        with suppress(ValueError, TypeError):
            at = utc.replace(tzinfo=UTC).astimezone(timezone(at - utc))
    is_rank = _rank(first("place")) is not None
    everyone = {person(name) for row in rows for name, _ in row.scores}
    scores = [
        Score(name, typed, _is_winner(person(name), row.cells, everyone))
        for row in rows
        for name, typed in row.scores
    ]
    place = first("location") or ("" if is_rank else first("place"))
    found = document(game, at, hints.zone, scores, place=place, note=first("note"))
    return found | {"uid": first("uid") or None}


def _rank(cell: str) -> int | None:
    found = re.fullmatch(r"(\d+)\D{0,3}", cell)
    return int(found[1]) if found else None


def _is_winner(who: str, cells: dict[str, str], everyone: set[str]) -> bool:
    """A winner may stand by the start of their name, or with a remark in brackets."""
    said = person(cells.get("winner", ""))
    if "row" not in cells and (said in _YES or _rank(cells.get("place", "")) == 1):
        return True
    parts = re.split(r" ?[,;/&+、()] ?| (?:and|und|y|et|i) ", said)
    starts = [part for part in parts if sum(own.startswith(part) for own in everyone) == 1]
    return bool(who) and (who in (said, *parts) or who.startswith((*starts,)))
