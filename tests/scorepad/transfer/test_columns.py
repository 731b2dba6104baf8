"""The roles that a sheet's columns are offered, and those that a person gives them."""

import json
import re

import pytest

from scorepad.errors import Refusal
from scorepad.transfer import files
from scorepad.transfer.plays import Hints, Unclear
from tests.scorepad.transfer.test_reading import LOGS, file_games, plays, read

FIRST, SECOND = {"Ana": 41, "Ben": 38}, {"Cy": 29, "Dee": 44}
SHEETS = LOGS / "sheets"
EXPECTED = (SHEETS / "expected.jsonl").read_bytes().splitlines() if SHEETS.is_dir() else []


def sheet(rows):
    return rows.replace("/", "\n").replace("DAY", "2025-03-14")


def totals(rows, *columns, **hints):
    given = tuple(tuple(own.split("=")) for own in columns)
    return [scores for _, scores in plays(sheet(rows), columns=given, **hints)]


def asked(rows, **hints):
    with pytest.raises(Unclear) as caught:
        read(sheet(rows), **hints)
    return caught.value


AS_SAVED = {
    "as it is": str,
    "semicolons": lambda text: text.replace(",", ";").replace("\n", "\r\n"),
    "tabs": lambda text: text.replace(",", "\t"),
    "capitals": lambda text: re.sub(r"\w{4,}", lambda word: word[0].upper(), text),
    "title": lambda text: f"Our games,kept by Ana\n\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n,,\n"),
    "empty column": lambda text: "," + text.replace("\n", "\n,"),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize(
    "rows",
    [
        "Timestamp,Ana,Ben,Cy,Dee/DAY 20:00:00,41,38/DAY 21:00:00,,,29,44",
        "Evening,Ana,Ben,Cy,Dee/DAY,41,38/14 March 2025,,,29,44",
        "Date,Ana,Ben,Cy,Dee,Total/DAY,41,38,,,79/DAY,,,29,44,73",
        "Date,Game Name,Ana,Ben,Cy,Dee/DAY,Sushi Go,41,38/DAY,Azul,1,2/DAY,Sushi Go (2013),,,29,44",
        "Date,P1 Name,P1 Score,P2 Name,P2 Score/DAY,Ana,41,Ben,38/DAY,Cy,29,Dee,44",
        "Date,Name,Points,Name,Points,Length/DAY,Ana,41,Ben,38,20/DAY,Cy,29,Dee,44,25",
        "Date,Player,Score/DAY,Ana,41/DAY,Ben,38//DAY,Cy,29/DAY,Dee,44",
        "Date,Player,Score/DAY,Ana,41/,Ben,38//,Cy,29/,Dee,44/,Total,152",
        "Date,Match,Player,Score/DAY,a,Ana,41/DAY,b,Cy,29/DAY,b,Dee,44/DAY 20:00,a,Ben,38",
        "Date,Game,Name,total_points/DAY,SUSHI GO.,Ana,41/14.3.2025,Ｓｕｓｈｉ Go!,Ben,38"
        "/DAY,Azul,Ana,1/DAY,Sushi Go!,Cy,29/DAY,,Dee,44",
    ],
    ids=range(10),
)
def test_sheets_that_need_no_answer(rows, saved):
    assert plays(saved(sheet(rows))) == [("2025-03-14", FIRST), ("2025-03-14", SECOND)]


@pytest.mark.parametrize(
    ("rows", "doubted", "answer", "expected"),
    [
        ("Date,durationMin,Ana,Ben/DAY,50,41,38", "durationMin", "ignore", FIRST),
        ("Date,Dauer (min),Ana,Ben/DAY,50,41,38", "Dauer (min)", "ignore", FIRST),
        ("Date,Players,Ana,Ben/DAY,2,41,38", "Players", "ignore", FIRST),
        ("Date,Ana,Ben,Suma/DAY,41,38,55", "Suma", "player", FIRST | {"Suma": 55}),
        ("Date,Ana,Ben,Nota/DAY,41,38,55", "Nota", "player", FIRST | {"Nota": 55}),
        ("Date,Ana,Ben/DAY,41,38,55", "#4", "player:Cy", FIRST | {"Cy": 55}),
        ("Date,Name,Ana,Ben/DAY,Final,41,38", "Name", "note", FIRST),
        ("Date,Title,Ana,Ben/DAY,Sushi Go,41,38/DAY,Azul,1,2", "Title", "game", FIRST),
        ("Date,Name,VP/DAY,Ana,41/,Ben,38", "VP", "score", FIRST),
        ("Date,Name,Total,Points/DAY,Ana,41,1/,Ben,38,2", "Total", "score", FIRST),
    ],
)
def test_a_column_that_could_be_two_things_is_asked_about(rows, doubted, answer, expected):
    assert [own.heading for own in asked(rows).columns if own.other] == [doubted]
    assert totals(rows, f"{doubted.upper()}={answer}") == [expected]


@pytest.mark.parametrize(
    ("rows", "columns", "cause"),
    [
        ("Date,Ana,Ben/DAY,1,2", [("Cy", "player")], 'No column is headed "Cy"'),
        ("Date,Ana,Ben/DAY,1,2", [("Ana", "guest")], 'or ignore, not "guest"'),
        ("Date,Ana,Ben/DAY,1,2", [("Ana", "player"), ("Ben", "score")], "Take either"),
        ("Date,Winner,Winning Score,Losing Score/DAY,Ana,45,38", [], "whose each score is"),
        ("Date,Players,Scores/DAY,Ana+Ben,Ana45+Ben38", [], "several scores in one cell"),
    ],
)
def test_roles_that_make_no_plays_say_why(rows, columns, cause):
    assert cause in str(asked(rows, columns=tuple(columns)))


def test_a_file_with_no_dates_asks_for_one():
    rows = "Game,Player,Score/1,Ana,41/1,Ben,38/2,Cy,29/2,Dee,44"
    assert asked(rows).hint == asked(rows, played_on="soon").hint == "played_on"
    assert plays(sheet(rows), played_on="2024-03-15") == [
        ("2024-03-15", FIRST),
        ("2024-03-15", SECOND),
    ]
    assert plays("Ana;Ben\n41;38", played_on="2024-03-15") == [("2024-03-15", FIRST)]


def test_each_pair_has_its_own_winner_or_rank():
    for heading, marks in (("win", ("", "1")), ("rank", ("2.0", "1.0"))):
        header = ",".join(f"player {n} {own}" for n in (1, 2) for own in ("name", "score", heading))
        [record], _ = read(sheet(f"date,{header}/DAY,Ana,9,{marks[0]},Ben,9,{marks[1]}"))
        assert [own.name for own in record.winners] == ["Ben"]


def test_a_player_called_suma_is_no_sum():
    rows = "Date,Player,Score/DAY,Ana,41/,Ben,38/,Suma,55/,Suma,134"
    assert totals(rows) == [FIRST | {"Suma": 55}]
    assert read(sheet(rows))[1].remarks() == ["1 row is read as a sum, not as a player (Row 5)."]


@pytest.mark.parametrize(
    ("below", "doubts"),
    [
        (",,76,82", [True]),
        (",,41,44", [True]),
        ("Average,,38,41/,,7,8", [True, True]),
        ("/,,7,8", [True]),
        ("3,,7,8", [False]),
        ("3,DAY,76,82", [False]),
    ],
)
def test_rows_that_may_be_sums_are_marked(below, doubts):
    found = file_games(sheet(f"No,Date,Ana,Ben/1,DAY,41,38/2,DAY,35,44/{below}"))
    assert [bool(own.doubt) for own in found] == [False, False, *doubts]


def test_a_title_names_the_game_unless_it_names_two():
    rows = "/Date,Ana,Ben/DAY,41,38"
    [record], _ = read(sheet(f"Our Sushi Go Party! nights{rows}"), game=None)
    assert record.document["game"] == "sushi-go-party"
    assert asked(f"Sushi Go and Sushi Roll{rows}", game=None).hint == "game"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "Date," + "ab," * 400_000, "limit of 1000000 characters"),
        (lambda: "Date," + '"\n",ab,' * 200_000, "limit of 1000000 characters"),
        (lambda: "Date," + "ab," * 1000 + "\n1,2", "limit of 1000 columns"),
        (lambda: "".join(f"Date,A{n},B{n}\n1,2,3\n" for n in range(501)), "limit of 1000 columns"),
        (lambda: "Date,A,B\n" + ("1," * 1000 + "\n") * 2000, "limit of 2000000 cells"),
    ],
    ids=range(5),
)
def test_an_upload_past_a_limit_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content())


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("case", list(map(json.loads, EXPECTED)), ids=lambda case: case["file"])
def test_other_peoples_sheets(case, saved):
    flags = dict(zip(case["flags"][::2], case["flags"][1::2], strict=True))
    columns = tuple(tuple(own.split("=")) for own in case["columns"])
    hints = Hints(flags.get("--game"), columns=columns, played_on=flags.get("--played-on"))
    text = (SHEETS / case["file"]).read_text(encoding="utf-8")
    file = files.read((saved(text) if case["file"].endswith("csv") else text).encode(), hints, True)
    found = [
        {
            "game": record.document["game"],
            "day": record.document["played_at"][:10],
            "totals": {own.name: own.total for own in record.result.players},
            "winners": [own.name for own in record.winners],
        }
        for record in (own.record for own in file.games if not own.doubt)
    ]
    assert json.dumps(found).lower() == json.dumps(case["plays"]).lower()


@pytest.mark.parametrize(
    ("rows", "doubted"),
    [
        (
            "Mum wins,Dad wins,Diff/DAY,45,38,1,0,7/DAY,30,38,1,1,-8",
            ["Mum wins", "Dad wins", "Diff"],
        ),
        ("MumPud,Streak Dad/DAY,45,38,1,0", ["MumPud", "Streak Dad"]),
        ("Gap/DAY,45,38,7/DAY,30,38,8", ["Gap"]),
        ("Both/DAY,45,38,83/DAY,30,38,68", ["Both"]),
        ("Cy,All/DAY,45,38,1,84/DAY,30,38,2,70", ["All"]),
    ],
)
def test_a_column_that_may_follow_from_players_columns_is_asked_about(rows, doubted):
    assert [own.heading for own in asked(f"Date,Mum,Dad,{rows}").columns if own.other] == doubted


def test_a_longer_name_and_a_difference_by_chance_are_players():
    assert totals("Date,Ana,Ben,Anabel/DAY,41,38,3") == [FIRST | {"Anabel": 3}]
