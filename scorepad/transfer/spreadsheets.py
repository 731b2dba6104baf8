"""A spreadsheet's plays: with a column for each player, or a row for each player of a game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, timezone
from functools import partial
from typing import Any, NamedTuple

from scorepad.errors import Refusal, Unreadable
from scorepad.sums import read_sum
from scorepad.transfer import dates
from scorepad.transfer.exports import UNESCAPE
from scorepad.transfer.plays import OTHER_GAME, WRONG_FILE, Hints, Play, Score, Unclear, document
from scoring import InvalidGame
from scoring.document import read_box
from scoring.players import person
from scoring.reading import spelling
from scoring.text import say

# What a heading can mean, in our six languages and without accents. Any other is a player's name.
_HEADINGS = {
    "date": "date day when played playdate dateplayed played(local) datum tag wann fecha dia jour"
    " data dzien 日付 日時 日 年月日 プレイ日",
    "utc": "played(utc)",
    "game": "game spiel juego jeu gra ゲーム ゲーム名",
    "player": "player name spieler spielerin jugador jugadora nombre joueur joueuse nom gracz imie"
    " プレイヤー プレーヤー 名前",
    "score": "score points total finalscore punkte punktzahl ergebnis gesamt summe puntos"
    " puntuacion resultado resultat wynik punkty suma razem 得点 点数 スコア 合計 ポイント 点",
    "winner": "winner winners won gewinner sieger ganador ganadora gagnant vainqueur zwyciezca"
    " 勝者 優勝",
    "place": "place rank position platz rang puesto posicion miejsce 順位",  # a rank, or where
    "location": "location where venue ort wo lugar lieu gdzie lokalizacja 場所",
    "note": "note notes comment comments notiz notizen bemerkung kommentar anmerkung nota notas"
    " comentario comentarios commentaire remarque notatka notatki uwagi komentarz メモ 備考"
    " コメント",
    "uid": "uid",
    "finished": "finished",
    "": "# no no. nr nr. n° id lp lp. game# gameno. round runde partie ronda partida manche"
    " runda 回 番号 sum average time duration minutes players year month week zeit uhrzeit dauer"
    " jahr hora duracion heure duree czas 時間",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_SCORE = re.compile(r"[-−+=]?\d{1,3}")
_YES = {"yes", "y", "x", "1", "true", "ja", "wahr", "si", "oui", "vrai", "tak", "✓", "○", "はい"}
_ABSENT = {"", "-", "–", "—", "/", "x", "n/a"}  # in place of the score of one who did not play

Rows = list[tuple[int, list[str]]]  # those that are not empty, each with its number


class Row(NamedTuple):
    where: str
    cells: dict[str, str]  # by meaning
    scores: list[tuple[str, str]]  # names, and what stands for each


def _meaning(heading: str) -> str | None:
    return _MEANINGS.get(spelling(dates.without_accents(heading)).rstrip(":"))


def header_index(rows: Rows) -> int | None:
    """The first row with a heading for dates and two more. All above it is a title."""
    for index, (_, cells) in enumerate(rows[:100]):
        if sum(map(bool, cells)) > 2 and {"date", "utc"} & set(map(_meaning, cells)):
            return index
    return None


def plays(sheets: dict[str, Rows], hints: Hints) -> list[Play]:
    """`sheets` are by title. One that has no header holds no plays."""
    starts = {title: header_index(rows) for title, rows in sheets.items()}
    if set(starts.values()) <= {None}:
        raise Unreadable(WRONG_FILE)
    games = []
    for title, start in starts.items():
        if start is not None:
            above = [title, *(cell for _, cells in sheets[title][:start] for cell in cells)]
            named = hints.game or next(filter(None, map(_game, above)), "")
            rows = _rows(title if len(sheets) > 1 else "", sheets[title][start:])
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


def _column_meaning(heading: str, cells: list[str]) -> str | None:
    """None is a player's column. The cells tell a player called Dia from a day."""
    meaning, has_digits = _meaning(heading), any(re.search(r"\d", cell) for cell in cells)
    if meaning in ("date", "game") and any(_SCORE.fullmatch(cell) for cell in cells):
        return "" if meaning == "game" else None
    if meaning is None and not (heading and any(map(_SCORE.match, cells))):
        return ""
    return "" if meaning == "date" and not has_digits else meaning


def _rows(title: str, rows: Rows) -> Iterator[Row]:
    (_, header), *body = rows
    columns = [[cells[n] for _, cells in body if cells[n:]] for n, _ in enumerate(header)]
    meanings = list(map(_column_meaning, header, columns))
    is_long = "player" in meanings and "score" in meanings
    players = [n for n, meaning in enumerate(meanings) if meaning is None]
    for number, typed in body:
        if typed == header:  # as on each printed page
            continue
        typed = [UNESCAPE.sub(r"\1", cell) for cell in typed] if "utc" in meanings else typed
        typed = typed + [""] * (len(header) - len(typed))
        cells = {key: cell for key, cell in [*zip(meanings, typed, strict=False)][::-1] if key}
        scores = [(header[n], typed[n]) for n in players if typed[n].lower() not in _ABSENT]
        where = say("Row %(number)s", number=number)
        where = say("%(place)s: %(part)s", place=title, part=where) if title else where
        if is_long:
            yield Row(where, cells, [(cells["player"], cells["score"])])
        else:
            yield Row(where, cells | {"row": str(number)}, scores)


def _grouped(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """A game ends where the date or the game changes, or a player comes again."""
    game: list[Row] = []
    seated: set[str] = set()
    for row in rows:
        names = {person(name) for name, _ in row.scores} - {""}
        keys = [key for key in ("row", "uid", "utc", "date", "game") if row.cells.get(key)]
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
    is_rank = read_sum(first("place").rstrip(".")) is not None
    scores = [
        Score(name, typed, _is_winner(name, row.cells))
        for row in rows
        for name, typed in row.scores
    ]
    place = first("location") or ("" if is_rank else first("place"))
    found = document(game, at, hints.zone, scores, place=place, note=first("note"))
    return found | {"uid": first("uid") or None}


def _is_winner(name: str, cells: dict[str, str]) -> bool:
    said = person(cells.get("winner", ""))
    if "row" not in cells and (said in _YES or cells.get("place", "").rstrip(".") == "1"):
        return True
    parts = re.split(r"\s*[,;/&+、]\s*| (?:and|und|y|et|i) ", said)
    return bool(name) and person(name) in (said, *parts)
