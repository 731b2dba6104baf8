"""For those who play every evening: Play again, set-up, who is ahead, and tonight's order."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from scorepad.history.figures import USUAL_RUN
from scorepad.history.standings import standings
from tests.games import game, moves, party, stacks, take
from tests.visitor import words

NOW = datetime.now(UTC)
NEW_YEAR = datetime(NOW.year, 1, 1, tzinfo=UTC)
LONG_AGO = {"played_at": "2020-01-01T20:00:00Z"}
QUIET = ["", ""]
ENDED = {"ended": True}


def scores(name="sushi-go", **totals):
    return {"game": name, "players": [*totals], "totals": [*totals.values()]}


def in_turn(*games, start=NEW_YEAR):
    times = ((start + timedelta(seconds=n)).isoformat() for n in range(len(games)))
    return [own | {"played_at": at} for own, at in zip(games, times, strict=True)]


def tonights(*games):
    return {"games": in_turn(*games, start=NOW - timedelta(hours=1))}


ANA, BEN, DRAW = scores(Ana=40, Ben=31), scores(Ana=58, Ben=70), scores(Ana=5, Ben=5)


def first_game(visitor):
    return re.search("/g/([0-9a-f]{32})", visitor.get("/").text)[1]


def ticked(visitor, path):
    return dict(re.findall(r'name="(\w+)" value="([^"]+)" checked', visitor.get(path).text))


def board(visitor):
    return re.search(r"/tonight/\w+", visitor.get(f"{visitor.table}/tonight").text)[0]


class TestPlayAgain:
    def again(self, visitor, key):
        return visitor.submit(f"/g/{key}/again").request.path.split("/")[2]

    @pytest.mark.parametrize("when", [{}, LONG_AGO])
    def test_it_opens_the_first_pad_of_one_game_like_the_last(self, visitor, when):
        visitor.upload(party(QUIET, menu="dinner-for-two", rounds=1) | when | {"ended": True})
        assert "Play again Sushi Go Party! · Dinner for two · Ana, Ben" in visitor.read("/")
        path = re.search(r'action="(/g/\w+/again)"', visitor.get("/").text)[1]
        (opened,) = {visitor.submit(path).request.path for _ in range(2)}
        assert opened.endswith("/round/1/player/1")
        document = visitor.game(opened.split("/")[2])["document"]
        assert document["players"] == ["Ana", "Ben"]
        assert document["options"] == {"menu": "dinner-for-two"}
        assert len(visitor.get(f"{visitor.table}/export.json").json["games"]) == 2
        home = visitor.read("/")
        assert "Play again" not in home
        assert "Go on with the game Sushi Go Party! · Dinner for two · Ana, Ben" in home
        link = re.search(r'"button main" href="([^"]+)"', visitor.get("/").text)[1]
        assert visitor.get(link, follow_redirects=True).request.path == opened

    def test_a_game_that_is_over_or_deleted_is_not_opened_again(self, visitor):
        visitor.upload(ANA | LONG_AGO)
        old = first_game(visitor)
        visitor.submit(f"/g/{(deleted := self.again(visitor, old))}/delete")
        visitor.put_hand(over := self.again(visitor, old), 1, 1, ["egg"])
        visitor.submit(f"/g/{over}/finish", rounds=1)
        assert len({old, deleted, over, self.again(visitor, old)}) == 4

    def test_another_days_guest_and_place_stay_behind(self, app, visitor):
        visitor.upload(ANA | LONG_AGO | {"place": "Pub"})
        new = self.again(visitor, old := first_game(visitor))
        assert "place" not in visitor.game(new)["document"]
        assert self.again(app.test_client(), old) != new

    def test_tonight_it_is_the_rematch_that_other_phones_join(self, app, visitor):
        visitor.upload(tonights(ANA))
        new = self.again(visitor, old := first_game(visitor))
        assert new in app.test_client().submit(f"/g/{old}/rematch").request.path


class TestSetUp:
    def test_it_starts_from_the_last_choices_for_each_game(self, visitor):
        visitor.start("Ana", "Ben", game="sushi-go-party", preset="dinner-for-two")
        visitor.start("Ana", "Ben", alternate="y", dummy="y", soy="y")
        visitor.start("Ana", "Ben", "Cy", game="sushizock", way="moves")
        visitor.upload(scores("sushi-go-party", Ana=1, Ben=2, Cy=3))
        assert ticked(visitor, "/new/sushi-go-party") == {"count": "3", "preset": "dinner-for-two"}
        variants = dict.fromkeys(("alternate", "soy", "dummy"), "y")
        assert ticked(visitor, "/new/sushi-go") == {"count": "3"} | variants
        assert ticked(visitor, "/new/sushizock") == {"count": "3", "way": "moves"}
        assert visitor.game(visitor.start("Ana", "Ben"))["document"]["options"] == {}

    def test_the_last_company_is_filled_in_and_one_button_clears_it(self, visitor):
        def names(page):
            return re.findall(r'name="names-\d"[^>]* value="([^"]+)"', page.text)

        visitor.start("Ana", "Ben")
        page = visitor.get("/new/sushi-roll")
        assert names(page) == ["Ana", "Ben"]
        assert names(visitor.send_form(page, clear=1)) == []
        key = visitor.send_form(page).request.path.split("/")[2]
        assert visitor.game(key)["document"]["players"] == ["Ana", "Ben"]

    def test_with_no_names_the_number_of_players_is_that_games_last(self, visitor):
        visitor.start("", "", "", game="sushi-roll")
        visitor.start("", "")
        assert ticked(visitor, "/new/sushi-roll")["count"] == "3"

    def test_an_own_menu_comes_back(self, visitor):
        visitor.upload(document := party(QUIET, dishes="eel temaki"))
        page = visitor.get("/new/sushi-go-party").text
        picked = re.findall(r'name="(?:dishes|preset)" value="([^"]+)" checked', page)
        assert set(picked) == {"own", *document["options"]["menu"]}

    def test_the_last_menu_stands_first_and_those_that_need_three_last(self, visitor):
        key = visitor.start("Ana", "Ben", game="sushi-go-party", preset="dinner-for-two")
        for path in ("/new/sushi-go-party", f"/g/{key}/menu"):
            _, first, *others = re.findall('name="preset" value="([^"]+)"', visitor.get(path).text)
            assert first == "dinner-for-two"
            with_spoon_or_edamame = "master-menu points-platter cutthroat-combo big-banquet"
            assert others[-4:] == with_spoon_or_edamame.split()

    def test_a_game_with_no_names_leaves_the_last_company(self, visitor):
        visitor.start("Ana", "Ben")
        visitor.start("", "", "")
        visitor.start("", "", dummy="y")
        assert """data-names='["Ana","Ben"]'""" in visitor.get("/new/sushi-go").text


class TestWhoIsAhead:
    @pytest.mark.on_both
    def test_it_counts_this_years_games_of_exactly_this_company(self, visitor):
        others = scores(Ana=9, Ben=1, Cy=1), scores(Ana=9, Cy=1)
        games = in_turn(ANA, BEN, DRAW, BEN, *others, scores("sushi-roll", ben=2, Ana=1), BEN)
        visitor.upload({"games": [ANA | LONG_AGO, *games]})
        line = "Wins This year: Ben 4, Ana 1, 1 draw. Ben has won 3 in a row."
        assert line in visitor.read("/") and line in visitor.read(f"/g/{first_game(visitor)}")

    def test_a_long_run_goes_on_over_new_year(self, visitor):
        earlier = in_turn(ANA, *[BEN] * USUAL_RUN, start=NEW_YEAR - timedelta(days=9))
        visitor.upload({"games": earlier})
        assert f"All time: Ben {USUAL_RUN}, Ana 1." in visitor.read("/")
        visitor.upload({"games": in_turn(BEN)})
        assert f"This year: Ben 1, Ana 0. Ben has won {USUAL_RUN + 1} in a row" in visitor.read("/")

    def test_a_win_by_nobody_counts_for_nobody(self, visitor):
        visitor.upload({"games": in_turn(BEN, BEN, scores(Ana=1, Ben=2, **{"": 3}))})
        assert "This year: Ben 2, Ana 0." in (home := visitor.read("/")) and "in a row" not in home

    def test_one_name_is_no_company(self, visitor):
        visitor.upload(scores(Ana=1, **{"": 3}))
        assert "This year" not in visitor.read("/")

    @pytest.mark.on_both
    @pytest.mark.parametrize("name", ["A_a", "A%", 'A"\\/', "<i>Ä"])
    def test_any_name_stands_only_for_itself(self, visitor, name):
        visitor.upload({"games": in_turn(scores(Ana=2, Aa=1), scores(Aa=1, **{name: 2}))})
        assert f"This year: {name} 1, Aa 0." in visitor.read("/")

    @pytest.mark.parametrize("path", ["", "/pad"])
    def test_the_etag_stands_for_the_table_and_its_other_games(self, app, visitor, path):
        visitor.upload({"games": in_turn(BEN)})
        path, guest = f"/g/{first_game(visitor)}{path}", app.test_client()
        known = {"If-None-Match": visitor.get(path).headers["ETag"]}
        as_guest = {"If-None-Match": guest.get(path).headers["ETag"]}
        assert visitor.get(path, headers=known).status_code == 304
        assert guest.get(path, headers=known).status_code == 200
        visitor.upload({"games": in_turn(ANA, start=NEW_YEAR + timedelta(minutes=1))})
        assert visitor.get(path, headers=known).status_code == 200
        assert guest.get(path, headers=as_guest).status_code == 304


class TestHistory:
    @pytest.mark.on_both
    def test_a_players_longest_run_and_widest_margin(self, visitor):
        three = scores(Ana=60, Ben=10, Cy=45)
        visitor.upload({"games": in_turn(ANA, DRAW, ANA, three, ANA, BEN, ANA)})
        ana, cy = (visitor.read(f"{visitor.table}/player?name={name}") for name in ("Ana", "Cy"))
        assert "Longest run of wins 3 Widest margin 15 points" in ana
        assert "Longest run" not in cy and "Widest margin" not in cy

    def test_two_people_get_one_line_and_counts_stand_apart(self, visitor):
        visitor.upload({"games": in_turn(ANA, BEN, BEN, DRAW)})
        page = visitor.read(f"{visitor.table}/history")
        assert "Head to head Ben 2, Ana 1, 1 draw" in page and "2–1" not in page
        assert "44.0 4 games" in page and " of 4" not in page

    @pytest.mark.parametrize(
        ("written", "shown"),
        [
            ("2024-03-05T12:00:00+13:00", "5 Mar 2024"),
            ("2024-03-05T12:00:00Z", "5 Mar 2024"),
            ("2024-03-05", "5 Mar 2024"),
            ("2024-03-05T13:00:00+01:00", "5 Mar 2024, 12:00 UTC"),
        ],
    )
    def test_a_day_with_no_time_is_shown_as_a_day(self, visitor, written, shown):
        visitor.upload(BEN | {"played_at": written})
        assert f">{shown}</time>" in visitor.get("/").text

    def test_home_gives_both_scores(self, visitor):
        visitor.upload({"games": [BEN, scores(Cy=3, Dee=-2), stacks(([4], [1]), None) | ENDED]})
        home = visitor.read("/")
        assert "Ben won 70–58 against Ana" in home and "Cy won with 3 Dee −2" in home
        assert "Ana won with 3 Ben Sushizock" in home


class TestTonight:
    def test_a_smaller_table_is_no_handicap(self):
        four, five = ([(who, n) for n, who in enumerate(names, 1)] for names in ("abcd", "vwxyz"))
        ranked = standings([(four, 1), (five, 1)])
        # After the winners: w has beaten 3/4, b 2/3, x 2/4, c 1/3 and y 1/4.
        assert "".join(ranked) == "avwbxcydz"
        assert [own.place for own in ranked.values()] == [1, 1, 3, 4, 5, 6, 7, 8, 8]

    def test_history_the_leaderboard_and_its_text_have_one_order(self, visitor):
        visitor.upload(tonights(scores(Zoe=9, Yan=8, Ana=7), scores(Zoe=9, Ben=8, Cy=7, Dee=6)))
        page = visitor.get(f"{visitor.table}/history?period=tonight").text
        order = ["Zoe", "Ben", "Yan", "Cy", "Ana", "Dee"]
        assert re.findall(r'class="called">(\w+)', page)[:6] == order
        page = visitor.get(board(visitor))
        assert re.findall(r'class="called">(\w+)', page.text)[:6] == order
        assert "2Ben 0 wins of 1 beat 67%" in words(page)
        text = re.sub("<.*?>", "", re.search("<pre.*?>(.*)</pre>", page.text, re.DOTALL)[1])
        assert text.splitlines()[1:3] == [
            "1. Zoe: 2 wins in 2 games, 100% of opponents beaten",
            "2. Ben: 0 wins in 1 game, 67% of opponents beaten",
        ]

    def test_the_end_has_that_order_too(self, visitor):
        games = [BEN | {"uid": "one"}, BEN | {"uid": "two"}]
        visitor.upload(tonights(*games) | {"rematches": [["one", "two"]]})
        assert "after 2 games Ben 2Ana 0" in visitor.read(f"/g/{first_game(visitor)}")


def test_an_empty_game_needs_no_backup(app, visitor):
    store = app.extensions["store"]
    visitor.upload({"games": [ANA, game([None, None]), moves(), stacks(None, None)]})
    table = store.tables.get(visitor.table[3:])
    assert store.count_without_backup([table]) == 1
    visitor.upload({"games": [game(["egg", None]), moves(take(1, 3))]})
    assert store.count_without_backup([table]) == 3


def test_the_picture_of_a_table_with_no_name_says_tonight_once(visitor):
    visitor.upload(tonights(ANA))
    page = visitor.get(board(visitor)).text
    assert 'data-title="Tonight"' in page and 'data-place="Wins after 1 game"' in page
