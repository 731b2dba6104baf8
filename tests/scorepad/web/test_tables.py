"""A table's history, names, files and erasure."""

import pytest

from tests.games import all_takes, game, moves, party, roll, take
from tests.visitor import words

pytestmark = pytest.mark.on_both
QUIET = ["", ""]
GAMES = [
    game(["squid", "egg"], QUIET, QUIET) | {"players": ["Zoë", "=1+1"]},
    game([{"points": -4}, "egg"], QUIET, QUIET) | {"players": ["Zoe", "=1+1"]},
    party(["icecream", None]),
    roll([{"tokens": 2}, ""], rounds=1),
    moves(*all_takes()) | {"played_at": "2024-02-29T19:30:00Z"},
    moves(take(1, -4)),
]


@pytest.fixture
def table(visitor):
    assert "Imported 6 games." in words(visitor.upload({"name": "Fridays", "games": GAMES}))
    return visitor.table


def test_the_round_trip_into_an_empty_server(make_app, tmp_path, visitor, table):
    exported = visitor.get(f"{table}/export.json")
    other = make_app(database=str(tmp_path / "other.db")).test_client()
    other.upload(exported.data)
    assert other.get(f"{other.table}/export.json").data == exported.data
    assert exported.json["name"] == "Fridays"
    assert exported.json["games"][0]["played_at"] == "2024-02-29T19:30:00Z"
    for name in ("sushi-go", "sushizock", "sushi-roll"):
        path = f"/history?game={name}"
        assert other.read(other.table + path) == visitor.read(table + path)


def test_importing_twice_makes_no_duplicates(visitor, table):
    for content in ({"games": GAMES}, visitor.get(f"{table}/export.json").data):
        assert "Imported 0 games. 6 already here." in words(visitor.upload(content))
    assert "Imported 1 game. 1 already" in words(visitor.upload({"games": [GAMES[0]] * 2}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            {"games": [game(QUIET), game(["pizza", ""])]},
            'Game 2: Round 1, Ana: unknown card "pizza"',
        ),
        ({"games": [game(QUIET) | {"uid": "a"}, roll(QUIET) | {"uid": "a"}]}, "Game 2: an earlier"),
        ({"format": 2, "games": []}, "needs a newer Sushi Score"),
        (b"PK\x03\x04", "This workbook cannot be read"),
    ],
    ids=["card", "uid", "format", "zip"],
)
def test_a_bad_file_imports_nothing(visitor, table, content, cause):
    page = visitor.upload(content)
    assert (page.status_code, cause in words(page)) == (422, True)
    assert len(visitor.get(f"{table}/export.json").json["games"]) == 6


def test_a_deleted_game_leaves_the_history_and_can_come_back(visitor):
    key = visitor.start("Ana", "Ben")
    visitor.put_hand(key, 1, 1, ["egg"])
    visitor.submit(f"/g/{key}/finish", rounds=1)
    assert "Bring it back" in words(visitor.submit(f"/g/{key}/delete"))
    assert "Ana" not in visitor.read("/") + visitor.read(f"{visitor.table}/history")
    assert visitor.put_hand(key, 1, 1, []).status_code == 410
    assert f"/g/{key}/restore" in visitor.get(f"{visitor.table}/deleted").text
    visitor.submit(f"/g/{key}/restore")
    assert "Ana" in visitor.read(f"{visitor.table}/history")


def test_erasing_takes_every_game_of_that_table_and_no_other(app, visitor):
    other = app.test_client()
    key, kept, table = visitor.start("Ana", "Ben"), other.start("Cy", "Dee"), visitor.table
    assert visitor.submit(f"{table}/erase").status_code == 422
    visitor.submit(f"{table}/erase", sure="y")
    assert [visitor.get(p).status_code for p in (table, f"/g/{key}", f"/g/{kept}")] == [
        404,
        404,
        200,
    ]
    assert visitor.start("Eli", "Fay") and visitor.table != table


def test_opening_another_table_keeps_ones_own(app, visitor, table):
    guest = app.test_client()
    guest.start("Cy", "Dee")
    own = guest.table
    guest.submit(f"{own}/settings", name="<Home>")
    assert "Fridays" in guest.read(table)
    assert "Your other tables <Home> Cy, Dee" in guest.read("/")
    assert own in guest.get("/").text


def test_a_preview_offers_to_import_only_if_that_could_change_something(visitor, table):
    for known in (GAMES, []):
        page = visitor.preview({"games": known})
        assert "nothing to import" in words(page) and "<button" not in page.text
    stored = visitor.get(f"{table}/export.json").json["games"][0]
    for news in (stored | {"note": "Rain"}, stored | {"uid": "another"}):
        assert ">Import</button>" in visitor.preview(news).text
