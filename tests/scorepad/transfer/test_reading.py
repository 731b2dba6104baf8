"""Spreadsheets and BG Stats exports, as people save them."""

import io
import json
import zipfile
from datetime import date
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook

from scorepad.errors import Refusal, TooLarge
from scorepad.transfer import files
from scorepad.transfer.plays import Hints, Unclear
from tools.server import CHECKOUT

WIDE = "Date,Ana,Zoë,Cy,Note\n14.03.2025,41,30+8,,\n21.03.2025,35,44,29,First\n"
PLAYS = [("2025-03-14", {"Ana": 41, "Zoë": 38}), ("2025-03-21", {"Ana": 35, "Zoë": 44, "Cy": 29})]
LOGS = CHECKOUT.parent / "shared" / "logs"


def read(content, **hints):
    data = content if isinstance(content, bytes) else content.encode()
    file = files.read(data, Hints(**{"game": "sushi-go"} | hints), is_limited=True)
    return [file_game.record for file_game in file.games], file


def file_games(content, **hints):
    return list(files.read(content.encode(), Hints(**{"game": "sushi-go"} | hints), True).games)


def plays(content, **hints):
    records, file = read(content, **hints)
    assert file.left_out == []
    documents = [record.document for record in records]
    return [
        (d["played_at"][:10], dict(zip(d["players"], d["totals"], strict=True))) for d in documents
    ]


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def bg_stats(*played):
    """Each play is its scores by player id, and what else it has."""
    people = {1: "Ana", 2: "Ben", 9: "Anonymer Spieler"}
    made = [
        {"uuid": f"AB-{number}", "gameRefId": 1, "playDate": "2021-09-08 23:34:43", **more}
        | {"playerScores": [{"playerRefId": p, "score": s, "winner": w} for p, s, w in scores]}
        for number, (scores, more) in enumerate(played)
    ]
    players = [{"id": n, "name": name, "isAnonymous": n == 9} for n, name in people.items()]
    games = [{"id": 1, "bggId": 192291}, {"id": 2, "bggId": 13}]
    places = [{"id": 3, "name": "Pub"}]
    return json.dumps({"games": games, "players": players, "plays": made, "locations": places})


@pytest.mark.parametrize(
    "content",
    [
        WIDE,
        WIDE.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        WIDE.replace(",", "\t").encode("utf-16"),
        WIDE.replace("14.", "14.\xa0").replace(",", ",\xa0"),
        WIDE.replace(",", " | ").replace("\n", "\r"),
        "sep=;\nOur games, 2025;;;\n;;;\n" + WIDE.replace(",", ";").replace("\n", "\n;;;;\n"),
        "Nr,Tag,Notiz,Ana,Zoë,Cy,DATUM\n1,Fr,,41,38,-,14. März 2025\n2,Fr,,35,44,29,21. Mär 25",
        "Fecha,Jugador,Puntos\n2025-03-14,Ana,41\n,Zoë,38\n21/3/25,Ana,35\n,Zoë,44\n,Cy,29",
        "日付,Ana,Zoë,Cy\n2025年3月14日,４１,38,\n2025/3/21(金),35,44,29",
        workbook(
            ["Scores"],
            [],
            ["Date", "Ana", "Zoë", "Cy"],
            [date(2025, 3, 14), 41.0, "=30+8"],
            ["March 21, 2025", 35, 44, 29],
        ),
    ],
    ids=range(10),
)
def test_a_sheet_as_people_save_it(content):
    assert plays(content) == PLAYS


@pytest.mark.parametrize(
    "day",
    [
        *(
            "2025-03-04",
            "2025.3.4",
            "20250304",
            "4 Mar 2025",
            "4-Mar-25",
            "45720",
            "March 4th, 2025",
        ),
        *("Tuesday, 4 March 2025 8:30 PM", "Di., 4. März 2025", "martes, 4 de marzo de 2025"),
        *("mardi 4 mars 2025", "4 marca 2025 r.", "2025-03-04T23:30:00+09:00", "2025年3月4日(火)"),
        *(
            "令和7年3月4日",
            "25年3月4日",
            "mar. 4 mars 2025",
            "mar 4 de marzo de 2025",
            "Mar 4 2025",
        ),
    ],
)
def test_dates_that_are_clear(day):
    assert plays(f'Date,Ana,Ben\n"{day}",1,2') == [("2025-03-04", {"Ana": 1, "Ben": 2})]


@pytest.mark.parametrize(
    ("content", "hints", "answer", "day"),
    [
        ("Date,A,B\n03/04/2025,1,2", {}, {"dates": "day-first"}, "2025-04-03"),
        ("Date,A,B\n03.04.25,1,2", {}, {"dates": "month-first"}, "2025-03-04"),
        (WIDE, {"game": None}, {"game": "sushi-roll"}, "2025-03-14"),
        (WIDE.encode("cp1252"), {}, {"encoding": "windows-1252"}, "2025-03-14"),
    ],
)
def test_what_is_unclear_is_asked(content, hints, answer, day):
    with pytest.raises(Unclear) as caught:
        read(content, **hints)
    assert [caught.value.hint] == list(answer)
    assert plays(content, **answer)[0][0] == day


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        *((time, "20:11") for time in ("8:11 p.m.", "8:11 p. m.", "8:11PM", "8.11 pm", "à 20h11")),
        *((time, "20:11") for time in ("午後8:11", "8:11:00 午後", "午後8時11分", "20.11 Uhr")),
        *((time, "20:11") for time in ("20:11 h", "20 h 11", "20:11 Uhr", "20時11分")),
        *[("20h", "20:00"), ("20 Uhr", "20:00"), ("12:05 a.m.", "00:05"), ("午前8時半", "08:30")],
    ],
)
@pytest.mark.parametrize("day", ["2025/03/14", "14.03.2025", "2025年3月14日"])
def test_times_of_day(day, time, expected):
    [record], _ = read(f"Date,Ana,Ben\n{day} {time},1,2")
    assert record.document["played_at"] == f"2025-03-14T{expected}:00Z"


def test_a_bg_stats_game_with_no_id_goes_by_its_name():
    export = json.loads(
        bg_stats(*[([(1, "5", True), (2, "4", False)], {"gameRefId": n}) for n in (1, 2)])
    )
    export["games"] = [
        {"id": 1, "bggId": 0, "name": "Sushi Roll"},
        {"id": 2, "bggId": 13, "name": "Sushi Go"},
    ]
    records, file = read(json.dumps(export))
    assert [record.document["game"] for record in records] == ["sushi-roll"] and file.others == 1


def test_one_date_settles_the_order_of_all_and_a_player_may_be_called_dia():
    found = plays("Date,Dia,B\n3/4/2025,1,2\n3/14/2025,3,4")
    assert found == [("2025-03-04", {"Dia": 1, "B": 2}), ("2025-03-14", {"Dia": 3, "B": 4})]


def test_a_game_ends_where_the_game_changes_or_a_player_comes_again():
    rows = [
        "Sushi Go!,A,1,",
        "Sushi Go!,B,1,x",
        "Sushi Go!,a,3,",
        "Sushi Go!,B,4,",
        "Sushi Bar,C,5,",
    ]
    rows += ["Sushi Bar,D,6,", "Catan,A,9,"]
    records, file = read("Date,Game,Name,Score,Won\n" + "\n".join(f"2025-03-14,{r}" for r in rows))
    found = [(r.document["game"], [p.name for p in r.winners]) for r in records]
    assert found == [("sushi-go", ["B"]), ("sushi-go", ["B"]), ("sushizock", ["D"])]
    assert file.left_out == [] and file.remarks() == ["1 play is of another game."]


@pytest.mark.parametrize(
    "rows",
    [
        "Date,Ana,Ben,Cy/DAY,41,38,/,35,44,29",
        "Date,Game #,Player,Score/DAY,1,Ana,41/DAY,1,Ben,38/DAY,2,Cy,29/DAY,2,Ana,35/DAY,2,Ben,44",
        "Date,Time,Name,Pts/DAY,19:00,Ana,41/,,Ben,38/,20:00,Cy,29/,,Ana,35/,,Ben,44",
        "No.,Date,Joueurs,Scores/1,DAY,Ana,41/2,,Ben,38/3,,Ana,35/4,,Ben,44/5,,Cy,29",
        "Date,Player,Score/DAY,Ana,41/,Ben,38/,Total,79/,Ana,35/,Ben,44/,Cy,29/,,108",
        "Date,Name,1,2,Total/DAY,Ana,1,40,41/,Ben,8,30,38/,Ana,5,30,35/,Ben,4,40,44/,Cy,9,20,29",
        "Date,Ana,Ben/DAY,41,38/Date,Cy,Ben,Ana/DAY,29,44,35",
        "Date,Round,Ana,Ben,Cy/DAY,1,20,8,/,2,21,30,/,Total,41,38,/DAY,Total,35,44,29",
        "Spiel Nr.,Datum,Ana,Ben,Cy,Dauer/1,DAY,41,38,DNP,0:40/2,DAY,35,44,29,0:55",
        "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3"
        "/DAY,Ana,41,Ben,38/DAY,Ana,35,Cy,29,Ben,44",
    ],
    ids=range(10),
)
def test_two_games_of_one_evening_however_they_are_laid_out(rows):
    assert plays(rows.replace("/", "\n").replace("DAY", "2025-03-14")) == [
        ("2025-03-14", {"Ana": 41, "Ben": 38}),
        ("2025-03-14", {"Ana": 35, "Ben": 44, "Cy": 29}),
    ]


def test_players_whose_names_are_headings_and_a_japanese_year_of_two_digits():
    found = plays("日付,Ronda,Won\n25/03/14,50,44")
    assert found == [("2025-03-14", {"Ronda": 50, "Won": 44})]
    for content in ("Date,Pudding,B\nDAY,1,2", "Date,Name,Score\nDAY,Pudding,1\n,B,2"):
        assert plays(content.replace("DAY", "2025-03-14"))[0][1] == {"Pudding": 1, "B": 2}


def test_each_title_of_several_names_its_own_game():
    block = "\nDate,A,B\n2025-03-14,1,2\n"
    records, file = read(block.join(["Sushi Go Party 2025", "Sushi Roll", "Catan", ""]), game=None)
    assert [record.document["game"] for record in records] == ["sushi-go-party", "sushi-roll"]
    assert file.left_out == ["Row 9: The file does not say which game was played."]


@pytest.mark.parametrize(
    "rows",
    [
        "Date,Ana,Ben,Gagnant(e)/2025-03-14,9,9,Ben (pudding)",
        "Date,Ana,Ben,Winner/2025-03-14,9,9,B",
        "Date,Player,Score,Place/2025-03-14,Ana,9,2nd/,Ben,9,1st",
    ],
)
def test_who_won_a_tie(rows):
    [record], _ = read(rows.replace("/", "\n"))
    assert [own.name for own in record.winners] == ["Ben"] and "place" not in record.document


def test_odd_rows_are_named_and_stop_no_other():
    rows = [
        ",76,82,29,",
        "Total,76,82,29,",
        "14.03.,1,2,,",
        "22.03.2025,4.5,2,,",
        "23.03.2025,4,,,",
    ]
    records, file = read(WIDE + "\n".join(rows))
    assert [(own.where, bool(own.doubt)) for own in file_games(WIDE + "\n".join(rows))] == [
        *[("Row 2", False), ("Row 3", False), ("Row 4", True)]
    ]
    assert len(records) == 3 and file.left_out == [
        'Row 6: "14.03." is not a date.',
        'Row 7: Ana: "4.5" is not a whole number.',
        "Row 8: Sushi Go! is for 2 to 5 players, not 1.",
    ]
    assert file.notes == ["1 row is read as a sum, not as a game (Row 5)."]


def test_a_bg_stats_export():
    fine = [(1, "22+14-2+", False), (9, "34", True), (9, "3", False)]
    board = "Maki／My First Meal／Tempura／Sashimi／Miso Soup／Wasabi／Tea／Green Tea Ice Cream"
    export = bg_stats(
        (fine, {"locationRefId": 3, "comments": "Two\nlines", "board": board}),
        (fine, {"ignored": True}),
        (fine, {"gameRefId": 2}),
        (fine, {"playDate": None}),
        ([(1, "5", True), (2, None, False)], {}),
        ([(1, "5", True), (2, "86.5", False)], {}),
        ([(1, "5", True), (2, "6", False)], {}),
        ([(1, "5", True), (2, "5", True)], {"board": "Dinner For Two"}),
    )
    (first, last), file = read(export, zone=ZoneInfo("Europe/Berlin"))
    assert first.document == {
        "format": 1,
        "game": "sushi-go-party",
        "players": ["Ana", "Player 2", "Player 3"],
        "uid": "ab-0",
        "played_at": "2021-09-08T23:34:43+02:00",
        "place": "Pub",
        "note": "Two lines",
        "totals": [34, 34, 3],
        "winners": [2],
        "options": {"menu": ["maki", "tempura", "sashimi", "miso", "wasabi", "tea", "icecream"]},
    }
    assert (last.document["options"], len(last.winners)) == ({"menu": "dinner-for-two"}, 2)
    assert file.remarks() == ["Left out: 5 plays.", "1 play is of another game."]
    assert [reason.split(": ", 1)[1] for reason in file.left_out] == [
        *("It is marked as ignored.", "Its date or its players cannot be read."),
        *("Ben has no score.", 'Ben: "86.5" is not a whole number.'),
        "Ana is the winner, but lacks the highest score.",
    ]


@pytest.mark.skipif(not LOGS.is_dir(), reason="There is no shared/logs beside the checkout.")
def test_a_real_export():
    lines = (LOGS / "bgstats.expected.jsonl").read_text(encoding="utf-8").splitlines()
    content, expected = (LOGS / "bgstats.json").read_bytes(), list(map(json.loads, lines))
    assert plays(content) == [(play["day"], play["totals"]) for play in expected]
    found = [(r.document["game"], [p.name for p in r.winners]) for r in read(content)[0]]
    assert found == [(play["game"], play["winners"]) for play in expected]


def test_a_workbook_that_unpacks_to_far_more_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(workbook(["Date"])), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", b" " * 20_000_000)
    with pytest.raises(TooLarge, match="unpacks to 19 MB"):
        read(file.getvalue())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ana,Ben\nCy,Dee", "or a spreadsheet with headings: Date"),
        (workbook(["Date", "A", "B"])[:-99], "This workbook cannot be read"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it as .xlsx or CSV"),
        ("Date,A,B\n" + "1,2,3\n" * 200_000, "limit of 200000 rows"),
        ('Date,A,B\n"' + "x" * 200_000, "a quote that is not closed"),
        ("", "No games were found"),
        ("Date,Name,Points,Total\n2025-03-14,A,35,41", '"Points" may or may not hold the final'),
        ("Date,Round,A,B\n2025-03-14,1,5,6\n,2,7,8", '"Round" holds rounds'),
        ("Date,Name,Round 1,Round 2\n2025-03-14,A,5,6", '"Round 1" holds rounds'),
        ("2025-03-14,Ana,45,Ben,38\n2025-03-15,Ana,30,Ben,38", "has no row of headings"),
        ("Player;2025-03-14;2025-03-15\nAna;45;31\nBen;38;40", "players down the side"),
        ('{"a": 1}', "^This is not a file of Sushi Score or BG Stats"),
        ("[1]", "^This is not a file of Sushi Score or BG Stats"),
    ],
    ids=range(13),
)
def test_what_cannot_be_read_says_why(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)
