"""Finds a sheet's rows of headings, and what a heading says in our six languages."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from scorepad.transfer.cells import Cells, Row
from scorepad.transfer.dates import without_accents

# Without accents. A heading of several words is of the first kind among them: "Game Name" is a
# game. All are roles but "round" and "measure", which keep numbers from passing for a player's.
_WORDS = {
    "match": "match # no nr n° id uid lp number session partie partida partia 回 番号",
    "round": "round runde ronda manche runda ラウンド",
    "measure": "duration length minutes mins time players week month margin diff difference average"
    " dauer duracion duree czas 時間",
    "score": "score scores points pts total totals sum finalscore punkte punktzahl ergebnis gesamt"
    " summe puntos puntuacion resultado resultat wynik punkty suma razem 得点 点数 スコア 合計"
    " ポイント 点",
    "winner": "winner winners won win gewinner sieger ganador ganadora gagnant vainqueur zwyciezca"
    " 勝者 優勝",
    "rank": "place rank position platz rang puesto posicion miejsce 順位",
    "note": "note notes comment comments notiz notizen bemerkung kommentar anmerkung nota notas"
    " comentario comentarios commentaire remarque notatka notatki uwagi komentarz メモ 備考"
    " コメント",
    "location": "location where venue ort wo lugar lieu gdzie lokalizacja 場所",
    "date": "date day when played playdate timestamp datum tag wann fecha dia jour data dzien"
    " 日付 日時 日 年月日 プレイ日",
    "game": "game spiel juego jeu gra ゲーム ゲーム名",
    "name": "player name spieler spielerin jugador jugadora jugadores nombre joueur joueuse joueurs"
    " nom gracz gracze imie プレイヤー プレーヤー 名前",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_NUMBER_OR_DATE = re.compile(r"[-−+=]?\d+$|.*\d[-./]\d")
DATED, NAMED, PLAIN = 3, 2, 1  # the grades of a row of headings


class Meaning(NamedTuple):
    """What the known words of a heading say about its column."""

    kind: str  # empty unless all its words are known
    mentions: frozenset[str]  # the kinds of those that are


@lru_cache(maxsize=1024)
def meaning(heading: str) -> Meaning:
    """Look up a heading's words, without numbers, single letters and remarks in brackets."""
    plain = without_accents(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:99]))
    words = re.findall(r"[^\W\d_]+|[#°]", re.sub(r"\(.*\)", "", plain))
    if whole := _KINDS.get("".join(words)):
        return Meaning(whole, frozenset([whole]))
    kinds = {_KINDS.get(word, "") for word in words if not re.fullmatch("[a-z]", word)}
    first = "" if "" in kinds else next((kind for kind in _WORDS if kind in kinds), "")
    return Meaning(first, frozenset(kinds - {""}))


def is_total(label: str) -> bool:
    """Tell whether a label is a word such as Total, Score or Sum."""
    return meaning(label).kind == "score"


def is_summary(label: str) -> bool:
    """Tell whether a row with this label gives a total or an average of other rows."""
    return is_total(label) or label.lower() == "average"


def find_headers(rows: list[Row]) -> tuple[int, list[int]]:
    """Return the best grade among a sheet's rows, and the indexes of the rows that have it.

    Where no heading is known, they are the first row of text above a number, and its repeats.
    """
    grades = [_grade(cells) for _, cells in rows]
    if best := max(grades, default=0):
        return best, [index for index, grade in enumerate(grades) if grade == best]
    for (_, cells), (_, below) in pairwise(rows):
        if len(cells) > 1 and not _has_data(cells) and _has_data(below):
            return PLAIN, [index for index, row in enumerate(rows) if row[1] == cells]
    return 0, []


def _grade(cells: Cells) -> int:
    """Rate a row as headings: `DATED`, `NAMED` with names and scores but no date, or 0."""
    kinds = {meaning(cell).kind for cell in cells.values() if not cell[0].isdigit()}
    if {"name", "score"} <= kinds:  # among which rounds may go by their numbers
        return DATED if "date" in kinds else NAMED
    return DATED if "date" in kinds and len(cells) > 2 and not _has_data(cells) else 0


def _has_data(cells: Cells) -> bool:
    """Tell whether a row holds a number or a date, and so is no row of headings."""
    return any(map(_NUMBER_OR_DATE.match, cells.values()))
