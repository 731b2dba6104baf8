"""Old plays through the pages and the command line: nothing twice, and all can be taken back."""

import json
import re

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.games import game
from tests.scorepad.history.test_in_and_out import key_of, send, stored, undo
from tests.scorepad.transfer.test_reading import WIDE, bg_stats
from tests.scoring.test_totals import final
from tests.visitor import words

SHEET = f"Sushi Go!\n{WIDE}"
CARDS = game(["squid", "egg"], ["", ""], ["", ""], name="sushi-go-party", menu="sushi-go")


def figures(visitor, name="sushi-go"):
    path = f"/api/v1/tables/{visitor.table[3:]}/statistics?game={name}"
    return {own.pop("name"): own for own in visitor.get(path).json["players"]}


def restore(visitor, content):
    return visitor.pick(content, path="/import?backup=1")


def scores(visitor, path="/scores", **more):
    typed = {"game": "sushi-go", "day": "2025-03-14", "names_0": "Ana", "names_1": "Ben"}
    return visitor.submit(path, **typed | {"scores_0": "40+1", "scores_1": 38} | more)


def test_final_scores_are_typed_corrected_and_undone(visitor):
    page = scores(visitor)
    assert "Ana wins" in words(page)
    assert figures(visitor)["Ana"] == {
        "plays": 1,
        "wins": 1,
        "average": 41,
        "best": 41,
        "dishes": {},
    }
    correct = f"{page.request.path}/scores"
    assert "Who won?" in words(scores(visitor, correct, scores_1=41))
    assert "Cy has no score" in words(scores(visitor, correct, names_2="Cy"))
    done = scores(visitor, correct, scores_1=41, winners=2, names_2="Cy", scores_2=-1)
    assert "Ben wins" in words(done) and "The tie went to Ben" in words(done)
    visitor.submit(f"{page.request.path}/players", up=2)
    assert "Ben wins 41 points" in visitor.read(page.request.path)
    visitor.submit(f"{page.request.path}/changes/2/go-back")
    assert stored(visitor)["games"][0]["totals"] == [41, 38]


@pytest.mark.parametrize("name", ["sushi-go-party", "sushizock"])
def test_no_page_or_route_of_such_a_game_fails(app, visitor, name):
    key = visitor.create(final(9, 4, name=name))
    for rule in app.url_map.iter_rules():
        if re.match("/g/|/api/v1/games/", rule.rule) and "delete" not in rule.rule:
            path = re.sub("<.*?>", "1", rule.rule.replace("<key>", key))
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                sent = visitor.open(path, method=method, json={"hand": None, "base": 0})
                assert (visitor.submit(path) if method == "POST" else sent).status_code < 500, path
    assert visitor.totals(key) == [9, 4]


def test_the_preview_shows_games_players_and_what_is_left_out(visitor):
    scores(visitor, scores_0=1)
    preview = words(visitor.preview(f"{SHEET}soon,1,2".encode()))
    assert "2 games will be added." in preview
    assert "New players: Zoë, Cy." in preview and "Known players: Ana." in preview
    assert 'Row 5: "soon" is not a date.' in preview and "Ana 35, ♛ Zoë 44, Cy 29" in preview


def test_the_page_asks_and_shows_the_names_in_each_encoding(visitor):
    content = "Data;Jiří;Łucja\n01.02.2025;1;2".encode("cp1250")
    visitor.set_cookie("language", "pl")
    page = visitor.preview(content)
    assert "Jiøí" in words(page) and 'value="windows-1250" checked' in page.text
    visitor.upload(content, query="encoding=windows-1250&game=sushi-roll&dates=day-first")
    [document] = stored(visitor)["games"]
    assert (document["players"], document["played_at"][:10]) == (["Jiří", "Łucja"], "2025-02-01")


def test_the_command_names_the_flag_and_prints_the_counts(database):
    def run(content, *flags):
        return CliRunner().invoke(main, ["import", "-", "--database", database, *flags], content)

    content = "Date,Zoë,Ben\n1/2/2025,1,2\n1/2/2025,x,2".encode("cp1252")
    flags = []
    for more in ("--encoding=cp1252", "--game=Sushi Go!", "--dates=day-first"):
        refused = run(content, *flags)
        assert refused.exit_code == 1 and f"Add {more.partition('=')[0]}" in refused.output
        flags.append(more)
    assert run(content, *flags).stdout.startswith("Imported 1 game. Left out: 1 play.\n  Row 3: ")
    exported = CliRunner().invoke(main, ["export", "--csv", "--database", database]).stdout_bytes
    report, _, players = run(exported).stdout.splitlines()
    assert (report, players) == ("Imported 0 games. 1 already here.", "Players: Zoë, Ben")


@pytest.mark.on_both
def test_rows_that_are_added_come_in_and_equal_games_stay_two(visitor):
    scores(visitor, names_1="zoë")  # the sheet's first game, typed by hand
    assert "Imported 1 game. 1 already here." in words(visitor.upload(SHEET.encode()))
    more = SHEET.replace("First", "Later note") + "14.03.2025,41,38,,\n"
    done = visitor.upload(more.encode(), replace=1)
    assert "Imported 1 game. 1 already here. Replaced 1 game." in words(done)
    assert [own.get("note") for own in stored(visitor)["games"]] == [None, None, "Later note"]
    assert "nothing to import" in words(visitor.preview(more.encode()))


def test_our_own_scores_and_a_game_sent_to_bg_stats_never_replace_the_cards(visitor):
    labels = {"played_at": "2021-09-09T01:34:43+02:00", "players": ["Ana", ""], "note": "=1, +6"}
    visitor.upload(CARDS | labels)
    before = stored(visitor)
    exported = visitor.get(f"{visitor.table}/export.xlsx").data
    for content in (exported, bg_stats(([(1, "3", True), (9, "1", False)], {})).encode()):
        assert "Imported 0 games. 1 already here." in words(visitor.upload(content, replace=1))
    totals = final(5, 6, name="sushi-go-party", uid=before["games"][0]["uid"])
    assert send(visitor, totals, "?replace=1").json["replaced"] == 0
    assert stored(visitor) == before
    visitor.upload(exported, table="new")
    [copy] = stored(visitor)["games"]
    assert {key: copy[key] for key in labels} == labels | {"players": ["Ana", "Player 2"]}


def test_two_documents_with_the_same_scores_and_other_uids_are_two(visitor):
    scores(visitor)
    answers = [send(visitor, final(41, 38, uid=uid, played_at="2025-03-14")) for uid in "ab"]
    assert [answer.json["added"] for answer in answers] == [1, 1]


@pytest.mark.on_both
def test_an_import_that_was_undone_can_be_brought_back(visitor):
    undone = undo(visitor, visitor.upload(SHEET.encode()))
    assert figures(visitor) == {} and "Bring back" in visitor.read(f"{visitor.table}/deleted")
    for _ in range(2):
        visitor.submit(re.search('action="([^"]+/redo)"', undone.text)[1])
    assert figures(visitor)["Ana"]["plays"] == 2


def test_what_is_sent_is_chosen_game_by_game(app, visitor):
    games = [final(n, 0, uid=str(n), played_at=f"2025-03-0{n}") for n in (1, 2, 3)]
    visitor.upload({"games": games})
    visitor.submit(f"/g/{key_of(app, visitor, 2)}/delete")
    sent = {"games": [games[0] | {"note": "New"}, games[1] | {"totals": [2, 9]}, games[2]]}
    page = visitor.get(
        visitor.post(f"/api/v1/tables/{visitor.table[3:]}/previews", json=sent).json["path"]
    )
    assert 'name="take" value="2">' in page.text and "1 game was deleted here." in words(page)
    assert words(page).count("From the phone:") == 2
    assert page.text.count(" required>") == 4 and " checked" not in page.text
    visitor.choose(page, **{"game-0": "replace", "game-1": "leave"})
    assert [(g.get("note"), g["totals"]) for g in stored(visitor)["games"]] == [
        *[("New", [1, 0]), (None, [2, 0])]
    ]


def test_a_backup_of_all_tables_restores_twice_and_over_newer_games(app, visitor):
    twin = {"name": "Club", "games": [final(1, 2, uid="a"), final(3, 4, uid="b")]}
    for _ in range(2):
        visitor.upload(twin, table="new")
    scores(visitor)
    backup = visitor.get("/backup.json")
    assert re.search(r"backup-\d{4}-\d\d-\d\d.json", backup.headers["Content-Disposition"])
    assert [table["name"] for table in backup.json["tables"]] == ["Club (2)", "Club"]
    phone = app.test_client()
    assert "Imported 5 games." in words(restore(phone, backup.data))
    assert json.loads(phone.get("/backup.json").data) == backup.json
    scores(phone, f"/g/{key_of(app, phone)}/scores", scores_0=99)
    phone.submit(f"/g/{key_of(app, phone, 1)}/delete")
    newer = phone.get("/backup.json").json
    assert "1 game differs" in words(restore(phone, backup.data))
    assert phone.get("/backup.json").json == newer


def test_a_restore_goes_to_the_backups_own_table_whatever_the_others_hold(make_app):
    phone = make_app(on_phone=True).test_client()
    club = {"name": "Club", "games": [final(1, 2, uid="a")]}
    phone.upload(club)
    backup, first = phone.get("/backup.json").data, phone.table
    phone.submit("/tables", name="Family", once="1")
    family = phone.table
    assert "Imported 0 games. 1 already here." in words(phone.choose(restore(phone, backup)))
    phone.submit(f"{phone.upload(club, table=family[3:]).request.path}/undo")
    phone.submit(f"{first}/erase", sure="y")
    phone.submit("/tables", name="Club", once="2")
    assert "Imported 1 game." in words(phone.choose(restore(phone, backup)))
    assert "no backup yet" not in phone.read("/")
    tables = phone.get("/backup.json").json["tables"]
    assert [(own["name"], len(own["games"])) for own in tables] == [("Club", 1), ("Family", 0)]


def test_another_winner_of_a_tie_differs_and_replacing_keeps_the_note(app, visitor):
    sheet = "Sushi Go!\nDate,Ana,Ben,Winner,Note\n2025-03-14,9,9,"
    visitor.upload(f"{sheet}Ana,Close".encode())
    assert "Replaced 1 game" in words(visitor.upload(f"{sheet}Ben".encode(), replace=1))
    [document] = stored(visitor)["games"]
    assert (document["winners"], document["note"]) == ([2], "Close")


def test_a_mistyped_score_names_its_player(visitor):
    assert 'Ben: "4o" is not a whole number.' in words(scores(visitor, scores_1="4o"))


class TestTables:
    def test_a_chain_never_leaves_its_table(self, visitor):
        first = scores(visitor).request.path
        second = visitor.submit(f"{first}/rematch").request.path.split("/round")[0]
        home = visitor.table
        assert "moved to this table: Away" in words(
            visitor.submit(f"{second}/move", name="Away", was=home[3:])
        )
        assert len(stored(visitor)["games"]) == len(stored(visitor, home)["games"]) == 1
        assert "Join the rematch" not in visitor.read(first)

    def test_a_guest_is_led_only_to_later_games(self, app, visitor):
        early = game([None, None]) | {"uid": "1", "played_at": "2025-03-14T19:00:00Z"}
        late = final(1, 2, uid="2", played_at="2025-03-14T20:00:00Z")
        visitor.upload(late)
        visitor.upload({"games": [early, late], "rematches": [["1", "2"]]})
        assert "Join the rematch" not in visitor.read(f"/g/{key_of(app, visitor, 1)}")

    def test_tonights_wins_count_past_100(self, app, visitor):
        uids = list(map(str, range(103)))
        visitor.upload({"games": [final(1, 2, uid=uid) for uid in uids], "rematches": [uids]})
        assert "after 103 games" in visitor.read(f"/g/{key_of(app, visitor, -1)}")

    @pytest.mark.parametrize("comes_back", [True, False])
    def test_undoing_a_merge_reaches_a_moved_game_or_names_it(self, app, visitor, comes_back):
        visitor.upload({"games": [final(1, 2), final(3, 4)]})
        home, key = visitor.table, key_of(app, visitor)
        merged = visitor.submit(f"{home}/names", wrong="Ana", right="Anna")
        visitor.submit(f"/g/{key}/move", name="Away")
        if comes_back:
            visitor.submit(f"/g/{key}/move", to=home[3:])
        assert (f"/g/{key}" in undo(visitor, merged).text) is not comes_back
        assert visitor.game(key)["players"][0] == ("Ana" if comes_back else "Anna")

    def test_a_merge_keeps_the_right_persons_look(self, visitor):
        own = final(1, 2, looks=["teal crab", "blue fish"], played_at="2025-01-01")
        visitor.upload(
            {
                "games": [
                    own,
                    final(1, 2, looks=["red cat", "blue fish"]) | {"players": ["Anna", "Ben"]},
                ]
            }
        )
        visitor.submit(f"{visitor.table}/names", wrong="Anna", right="Ana")
        assert [g["looks"][0] for g in stored(visitor)["games"]] == ["teal crab"] * 2

    def test_tables_from_one_file_can_be_told_apart(self, visitor):
        for _ in range(3):
            visitor.upload(SHEET.encode(), table="new")
        assert {t["name"] for t in visitor.get("/backup.json").json["tables"]} == {
            *("", "Ana, Zoë, Cy", "Ana, Zoë, Cy (2)")
        }

    @pytest.mark.on_both
    def test_an_erased_games_link_says_so(self, visitor):
        path = scores(visitor).request.path
        visitor.submit(f"{visitor.table}/erase", sure="y")
        assert (
            "was erased" in visitor.read(path) and "was erased" in visitor.get(f"{path}/pad").text
        )
