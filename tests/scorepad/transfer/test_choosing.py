"""The preview: the person says which games come in, and nothing comes in twice."""

import json
import re

import pytest

from scorepad.transfer import imports
from tests.games import game
from tests.scorepad.history.test_in_and_out import key_of, stored, undo
from tests.scorepad.transfer.test_bringing_in import figures, scores
from tests.scoring.test_totals import final
from tests.visitor import words

FIRST, SECOND = "2025-03-14,41,38", "2025-03-21,20,30"


def sheet(*rows, names="Ana,Ben"):
    return "\n".join(["Sushi Go!", f"Date,{names}", *rows]).encode()


def log(name="Ben", uuid="one", at="2025-03-14 20:30:00", score=38, **more):
    """A BG Stats export of one play, in which Ana has 41."""
    seats = [{"playerRefId": 1, "score": "41"}, {"playerRefId": 2, "score": str(score)}]
    return {
        "games": [{"id": 1, "bggId": 133473}],
        "players": [{"id": 1, "name": "Ana"}, {"id": 2, "name": name}],
        "plays": [{"uuid": uuid, "gameRefId": 1, "playDate": at, "playerScores": seats} | more],
    }


def totals(visitor):
    return [own["totals"] for own in stored(visitor)["games"]]


def merge(app, visitor):
    visitor.submit(f"{visitor.table}/names", wrong="Ben", right="Benjamin")


def date_anew(app, visitor):
    visitor.submit(f"/g/{key_of(app, visitor)}/details", when="2024-01-01T20:00")


class TestWhichGames:
    def test_choices_survive_paging_and_the_file_is_scored_once(self, visitor, monkeypatch):
        games = [final(n, 0, played_at=f"2025-03-14T10:{n:02}:00Z") for n in range(1, 46)]
        first = visitor.preview({"games": games})
        monkeypatch.delattr(imports.ScoredGame, "of")
        second = visitor.choose(first, page=2, take=[0, 2])
        assert "2 games" not in words(first) and "27 games will be added." in words(second)
        assert "Ana 21," in words(second) and "Ana 20," not in words(second)
        third = visitor.choose(second, page=3, take=[])
        back = visitor.choose(third, page=1)
        assert re.findall(r'name="take" value="(\d+)" checked', back.text) == ["0", "2"]
        assert "Imported 7 games." in words(visitor.choose(back))
        assert [own[0] for own in totals(visitor)] == [1, 3, 41, 42, 43, 44, 45]

    def test_one_button_answers_for_all_pages(self, visitor):
        preview = visitor.preview({"games": [final(n, 0) for n in range(30)]})
        none = visitor.choose(preview, page=2, add=0)
        assert "Imported 1 game." in words(visitor.choose(none, take=[25]))
        assert totals(visitor) == [[25, 0]]

    def test_a_row_that_may_be_a_sum_waits_for_its_tick(self, visitor):
        content = sheet(FIRST, SECOND, ",61,68")
        assert "1 game is not ticked" in words(visitor.preview(content))
        assert "Imported 2 games." in words(visitor.upload(content))
        assert "Imported 1 game." in words(visitor.upload(content, take=[2]))

    def test_the_way_back_to_the_columns_keeps_the_answers(self, visitor):
        preview = visitor.preview(b"Date,Ana,Ben\n2025-03-14,1,2", query="game=sushi-roll")
        back = visitor.choose(preview, page=1, reread=1)
        assert 'value="sushi-roll" selected' in back.text
        visitor.choose(visitor.send_form(back, game="sushi-go"))
        assert [own["game"] for own in stored(visitor)["games"]] == ["sushi-go"]

    def test_a_new_name_is_declared_to_be_a_known_player(self, visitor):
        visitor.upload(log("Chloé"))
        content = sheet(FIRST, SECOND, names="Ana,Chloe")
        declared = visitor.choose(visitor.preview(content), page=1, **{"is-chloe": "Chloé"})
        assert "Imported 1 game. 1 already here." in words(visitor.choose(declared))
        assert {who: own["plays"] for who, own in figures(visitor).items()} == {
            "Ana": 2,
            "Chloé": 2,
        }
        assert "2 games are already here." in words(visitor.preview(content))

    def test_two_players_of_one_game_cannot_be_declared_one(self, visitor):
        visitor.upload(log())
        refused = visitor.upload(sheet(SECOND, names="Ana,Anna"), **{"is-anna": "Ana"})
        assert refused.status_code == 422 and "so they are two people" in words(refused)
        assert totals(visitor) == [[41, 38]]

    def test_a_change_while_paging_takes_a_replacement_back(self, app, visitor):
        visitor.upload(sheet(FIRST))
        preview = visitor.preview(sheet("2025-03-14,41,39"))
        path = visitor.choose(preview, page=1, **{"game-0": "replace"}).request.path
        scores(visitor, f"/g/{key_of(app, visitor)}/scores", scores_1=40)
        assert "has changed since" in words(visitor.choose(visitor.get(path)))
        assert totals(visitor) == [[41, 40]]


@pytest.mark.parametrize("change", [merge, date_anew])
class TestTheSameFileAddsNothing:
    @pytest.mark.parametrize("content", [sheet(FIRST), log()], ids=["sheet", "BG Stats"])
    @pytest.mark.parametrize("is_typed", [False, True])
    def test_after_a_change_here(self, app, visitor, change, content, is_typed):
        if is_typed:
            scores(visitor)
        visitor.upload(content)
        change(app, visitor)
        again = words(visitor.preview(content))
        assert "1 game is already here." in again and "nothing to import" in again

    def test_if_it_only_matched_a_game_with_cards(self, app, visitor, change):
        visitor.upload(game(["squid", "egg"], rounds=1) | {"played_at": "2025-03-14T20:00:00Z"})
        content = sheet("2025-03-14,3,1")
        assert "nothing to import" in words(visitor.preview(content))
        change(app, visitor)
        assert "nothing to import" in words(visitor.preview(content))


class TestCorrections:
    @pytest.mark.on_both
    @pytest.mark.parametrize(
        ("row", "what"),
        [("2025-03-14,41,39", "the final scores"), ("2025-03-15,41,38", "the date")],
    )
    def test_a_corrected_row_replaces_its_game(self, visitor, row, what):
        visitor.upload(sheet(FIRST, SECOND))
        before, content = stored(visitor), sheet(row, SECOND)
        assert f"What differs: {what}. Replace it" in words(visitor.preview(content))
        done = visitor.upload(content, **{"game-0": "replace"})
        own, _ = stored(visitor)["games"]
        assert ",".join(map(str, [own["played_at"][:10], *own["totals"]])) == row
        assert own["uid"] == before["games"][0]["uid"]
        assert "2 games are already here." in words(visitor.preview(content))
        undo(visitor, done)
        assert stored(visitor) == before and "1 game differs" in words(visitor.preview(content))

    def test_a_game_that_is_only_alike_can_be_added(self, visitor):
        visitor.upload(sheet(FIRST))
        visitor.upload(content := sheet("2025-03-14,41,39"), **{"game-0": "beside"})
        assert totals(visitor) == [[41, 38], [41, 39]]
        assert "nothing to import" in words(visitor.preview(content))

    @pytest.mark.parametrize(
        ("first", "second"),
        [
            (sheet(FIRST), sheet(FIRST, FIRST)),
            (sheet(FIRST), sheet(FIRST, "2025-03-14,41,39")),
            (sheet(FIRST), sheet("2025-03-15,41,38")),
            (log(), log(uuid="two", at="2025-03-14 21:00:00", score=39)),
        ],
        ids=["equal", "alike", "another file's day", "another time"],
    )
    def test_two_real_games_stay_two(self, visitor, first, second):
        visitor.upload(first)
        assert "Imported 1 game." in words(visitor.upload(second))

    @pytest.mark.parametrize(
        ("changed", "what"),
        [(log(at="2025-03-15 20:30:00"), "the date"), (log(comments="Close"), "the note")],
    )
    def test_a_date_or_comment_that_was_corrected_in_bg_stats(self, visitor, changed, what):
        visitor.upload(log())
        assert f"What differs: {what}." in words(visitor.preview(changed))
        assert "Replaced 1 game." in words(visitor.upload(changed, replace=1))

    def test_another_zone_is_no_correction(self, visitor):
        visitor.upload(log())
        visitor.set_cookie("zone", "Asia/Tokyo|540")
        assert "nothing to import" in words(visitor.preview(log()))


def test_a_merge_points_out_what_it_made_equal_and_the_deleted_one_stays_away(app, visitor):
    visitor.upload(log("Chloé"))
    content = sheet(FIRST, SECOND, names="Ana,Chloe")
    visitor.upload(content, **{"game-0": "beside"})
    from_sheet, from_log = key_of(app, visitor), key_of(app, visitor, 1)
    done = visitor.submit(f"{visitor.table}/names", wrong="Chloe", right="Chloé")
    assert re.findall(r'href="/g/(\w+)"', done.text) == [from_log, from_sheet]
    visitor.submit(f"/g/{from_sheet}/delete")
    assert "2 games are already here." in words(visitor.preview(content))


def test_final_scores_asks_before_it_stores_a_game_that_is_there(visitor):
    tie = {"scores_1": 41, "winners": 2}
    scores(visitor, scores_0=1)
    for _ in range(2):  # one form, sent twice
        assert "Ben wins" in words(scores(visitor, once="1", **tie))
    asked = scores(visitor, once="2", **tie)
    assert "is here already. Is this another one?" in words(asked) and len(totals(visitor)) == 2
    assert "<button" not in asked.text.partition('class="dock"')[2].partition("</form>")[0]
    assert "Ben wins" in words(visitor.send_form(asked, another=1))
    assert totals(visitor) == [[1, 38], [41, 41], [41, 41]]


def test_a_sent_game_that_was_moved_away_can_be_left_out(app, visitor):
    sent = json.dumps({"games": [final(1, 2, uid="a"), final(3, 4, uid="b")]}).encode()
    visitor.upload(sent)
    home = visitor.table
    visitor.submit(f"/g/{key_of(app, visitor)}/move", name="Away")
    path = visitor.post(f"/api/v1/tables/{home[3:]}/previews", data=sent).json["path"]
    assert "Imported 0 games. 1 already" in words(visitor.choose(visitor.get(path), take=[]))
