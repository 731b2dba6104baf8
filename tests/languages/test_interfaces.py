"""The library, the API and the command line speak another language only when asked to."""

import copy
import dataclasses
import json
import pickle
import re

import pytest
from babel.messages import Catalog
from click.testing import CliRunner

import scoring
from scorepad.cli import main
from tests.games import game, moves, refusal, stacks, take
from tests.languages.pseudo import disguised
from tools import translate

pytestmark = pytest.mark.usefixtures("catalogues")

TILES = stacks(([7, 2], [1]), None) | {"players": ["", ""]}
LEVEL = game(["pudding", "pudding pudding", "squid squid egg-on-wasabi squid"], rounds=1)
WHY = "1 blue tile matched by red: 7"
UNKNOWN = 'The language must be en or bg, not "xx".'


def sentences_of(result):
    whys = [line["why"] for player in result["players"] for line in player["lines"]]
    return [
        *whys,
        *(warning["message"] for warning in result["warnings"]),
        result["tie_break"] or "",
    ]


def run(*arguments, document=TILES, charset="utf-8"):
    runner = CliRunner(charset=charset, env={"LANG": "bg", "LANGUAGE": "bg"})
    return runner.invoke(main, ["score", "-", *arguments], input=json.dumps(document))


@pytest.mark.parametrize("document", [TILES, LEVEL | {"players": ["", "", ""]}])
def test_a_translated_result_is_still_plain_data(document):
    result, english = scoring.score(document, "bg"), scoring.score(document)
    assert not re.search("[A-Za-z]", "".join(sentences_of(result.to_dict())))
    assert [(p.name, p.total) for p in result.players] == [
        (p.name, p.total) for p in english.players
    ]
    assert result == pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) != english
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    for either in (result, english):
        assert dataclasses.asdict(either)["players"][0]["lines"] == either.players[0].lines


def test_the_api_translates_results_and_never_the_document(visitor):
    made = visitor.post("/api/v1/games?language=BG-at", json=TILES).json
    assert made["result"] == scoring.score(TILES, "bg").to_dict()
    assert made["result"] == visitor.post("/api/v1/score?language=bg", json=TILES).json
    assert made["document"]["players"] == made["players"] == ["Player 1", "Player 2"]
    assert made["result"]["players"][0]["name"] == "Player 1"
    visitor.set_cookie("language", "bg")
    plain = visitor.get(f"/api/v1/games/{made['id']}", headers={"Accept-Language": "bg"}).json
    assert sentences_of(plain["result"])[0] == WHY


def test_each_language_has_its_own_etag(visitor):
    path = f"/api/v1/games/{visitor.create(TILES)}"
    english, other = visitor.get(path), visitor.get(f"{path}?language=bg")
    assert english.headers["ETag"] == f'"{english.json["version"]}"'
    for query, answer, status in [
        ("", other, 200),
        ("bg", english, 200),
        ("bg", other, 304),
        ("en", english, 304),
    ]:
        asked = {"If-None-Match": answer.headers["ETag"]}
        address = f"{path}?language={query}" if query else path
        assert visitor.get(address, headers=asked).status_code == status


def test_the_api_translates_errors_and_conflicts(visitor):
    path = f"/api/v1/games/{visitor.create(moves())}/moves"
    played = visitor.put(f"{path}/1?language=bg&base=1", json=take(1, 5))
    assert played.status_code == 200
    answers = {
        "The next move is number 2, not 5.": visitor.put(f"{path}/5?language=bg", json=take(2, 1)),
        "Move 2 needs the value of the red tile.": visitor.put(
            f"{path}/2?language=bg", json={"seat": 2, "take": "red"}
        ),
        "This is not valid JSON at line 1, column 2: Expecting value.": visitor.post(
            "/api/v1/score?language=bg", data="[,"
        ),
        "The count must be a whole number from 1 to 5, not 6.": visitor.post(
            "/api/v1/sushizock/odds?language=bg", json={"face": "red", "count": 6}
        ),
    }
    assert [a.json["error"] for a in answers.values()] == list(map(disguised, answers))


def test_an_unknown_language_is_refused_on_every_route_before_any_change(app, visitor):
    key, table = visitor.create(moves()), app.extensions["store"].home_table().key
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith(("api.", "table_api.")) and rule.rule.startswith("/api/"):
            path = rule.rule.replace("<key>", table if "tables" in rule.rule else key)
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            address = re.sub("<.*?>", "1", path) + "?language=xx"
            answer = visitor.open(address, method=method, json=take(1, 5))
            assert (answer.status_code, answer.json) == (422, {"error": UNKNOWN})
    assert visitor.game(key)["document"]["moves"] == []
    assert visitor.options(f"/api/v1/tables/{table}/games?language=xx").status_code == 200
    assert refusal(TILES, "xx") == UNKNOWN


def test_the_command_line_translates_the_whole_sheet():
    english = run().stdout
    assert english.startswith("Sushizock (not finished)\n\n1. Player 1: 6\n   round 1    7  " + WHY)
    assert run("--language", "bg").stdout == "Sushizock" + disguised(
        english.removeprefix("Sushizock")
    )
    assert json.loads(run("--language=bg", "--json").stdout) == scoring.score(TILES, "bg").to_dict()


def test_the_command_line_translates_its_errors():
    failed = run("--language=bg", document=stacks(([], [0]), None) | {"players": ["", ""]})
    assert failed.stderr == disguised("Error: The stacks of Player 1: a red tile cannot be 0.\n")
    missing = CliRunner().invoke(main, ["score", "404", "--language=bg"])
    assert missing.stderr == disguised("Error: 404: No such file or directory.\n")
    unknown = run("--language=xx")
    assert (unknown.exit_code, unknown.stdout, unknown.stderr) == (1, "", f"Error: {UNKNOWN}\n")


def test_wide_letters_line_up_and_need_no_console_that_has_them(catalogues):
    japanese = Catalog("ja", fuzzy=False)
    japanese.add("round %(number)s", "第%(number)sラウンド", context="when points were scored")
    japanese.add("end", "終了時", context="when points were scored")
    (catalogues / "ja.mo").write_bytes(translate.compiled(japanese))
    document = game(["maki1 pudding", "tempura"], rounds=1)
    sheet = run("--language=ja", document=document).stdout
    assert "\n   第1ラウンド    6  " in sheet and "\n   終了時         6  " in sheet
    narrow = run("--language=ja", document=document, charset="cp1252")
    assert narrow.exit_code == 0 and "?1????" in narrow.stdout
