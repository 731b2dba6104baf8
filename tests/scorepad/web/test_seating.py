"""The table's regulars, the order of seats, and each player's look."""

import re

import pytest

from tests.games import NAMES, game, moves, party, take
from tests.visitor import words


def offered(visitor, name="sushi-go"):
    return re.findall(r'data-name="([^"]+)"', visitor.get(f"/new/{name}").text)


def typed(page):
    return [name for name in re.findall(r'name="names-\d"[^>]* value="([^"]*)"', page.text) if name]


def looks(visitor, key):
    """As Join draws them, by name."""
    badge = r'badge p-(\w+)".*?#(\w+)".*?<bdi>(.*?)</bdi>'
    found = re.findall(badge, visitor.get(f"/g/{key}/join").text)
    return {name: f"{colour} {drawing}" for colour, drawing, name in found}


def undo(visitor, key):
    return visitor.submit(f"/g/{key}/changes/{visitor.game(key)['version']}/undo")


class TestStarting:
    @pytest.mark.on_both
    def test_all_regulars_are_offered_once_and_the_most_recent_first(self, visitor):
        visitor.start("Ana", "Ben", dummy="y")
        visitor.submit(f"/g/{visitor.start('Gone', 'Too')}/delete")
        visitor.start("Cy", "", "ana")
        assert offered(visitor) == ["Cy", "ana", "Ben"]

    def test_a_game_of_eight_does_not_fill_a_game_for_five(self, visitor):
        visitor.start(*NAMES, game="sushi-go-party", preset="sushi-go")
        page = visitor.get("/new/sushi-go").text
        assert 'name="count" value="2" checked' in page and "Same as last time" not in page
        assert offered(visitor) == NAMES

    def test_a_seat_moves_up_without_scripts(self, visitor):
        page = visitor.submit("/new/sushi-go", count=3, names_0="A", names_1="B", names_2="C", up=2)
        assert (typed(page), visitor.get_cookie("tables")) == (["A", "C", "B"], None)

    def test_the_draw_keeps_the_order_round_the_table(self, visitor, monkeypatch):
        monkeypatch.setattr("random.SystemRandom.randrange", lambda _, players: players - 1)
        names = {"names_0": "Ana", "names_1": "", "names_2": "Cy"}
        page = visitor.submit("/new/sushizock", count=3, draw=1, **names)
        assert typed(page) == ["Cy", "Ana"]
        assert 'name="names-2" placeholder="Player 2"' in page.text
        assert "Cy starts." in words(page)

    def test_the_soy_promo(self, visitor):
        key = visitor.start("Ana", "Ben", soy="y")
        assert visitor.game(key)["document"]["options"] == {"soy": True}
        assert "Soy sauce with" not in visitor.read("/rules/sushi-go")
        assert "Soy sauce with" in visitor.read(f"/g/{key}/rules")


class TestSeats:
    def test_hands_move_with_their_players_and_back(self, visitor):
        key = visitor.create(game(["egg", "salmon", "squid"]))
        assert "Cy and Ben changed seats." in words(visitor.submit(f"/g/{key}/players", up=3))
        assert visitor.totals(key) == [1, 3, 2]
        undo(visitor, key)
        assert visitor.totals(key) == [1, 2, 3]

    def test_so_do_moves(self, visitor):
        key = visitor.create(moves(take(1, -2), take(2, -1)))
        visitor.submit(f"/g/{key}/players", up=2)
        assert visitor.totals(key) == [-1, -2]

    @pytest.mark.parametrize(("player", "name"), [(1, "Ana"), (3, "Dummy")])
    def test_the_first_player_and_the_dummy_stay(self, visitor, player, name):
        key = visitor.start("Ana", "Ben", dummy="y")
        assert f"{name} cannot move up." in words(visitor.submit(f"/g/{key}/players", up=player))


class TestLooks:
    def test_one_that_is_taken_is_traded_and_undo_gives_both_back(self, visitor):
        key = visitor.start("Ana", "Ben")
        page = visitor.submit(f"/g/{key}/players/1/look", colour="blue", drawing="icecream")
        told = "Ana has a new look: Ice cream (Blue). Ben has a new look: Fish (Red)."
        assert told in words(page)
        undo(visitor, key)
        assert looks(visitor, key) == {"Ana": "red cat", "Ben": "blue fish"}

    def test_an_unknown_one_is_refused(self, visitor):
        key = visitor.start("Ana", "Ben")
        page = visitor.submit(f"/g/{key}/players/1/look", colour="plaid", drawing="cat")
        assert (page.status_code, visitor.game(key)["version"]) == (422, 1)

    def test_the_table_remembers_and_newcomers_get_what_is_rarest(self, visitor):
        key = visitor.start("Ana", "Ben")
        visitor.submit(f"/g/{key}/players/1/look", colour="pink", drawing="panda")
        key = visitor.start("Cy", "ANA", "")
        visitor.submit(f"/g/{key}/players", name="Dee", add=1)
        visitor.submit(f"/g/{key}/players", ids_0=3, was_0="Player 3", names_0="Ben")
        assert looks(visitor, key) == {
            "Cy": "red cat",
            "ANA": "pink panda",
            "Ben": "blue fish",
            "Dee": "yellow rooster",
        }

    @pytest.mark.parametrize("button", [{"remove": 1}, {"up": 3}])
    def test_none_jumps_in_a_game_that_came_without_them(self, visitor, button):
        key = visitor.create(game([None] * 3))
        before = looks(visitor, key)
        visitor.submit(f"/g/{key}/players", **button)
        assert looks(visitor, key).items() <= before.items()
        assert looks(visitor, key)["Cy"] == "green frog"

    def test_regulars_from_games_without_them_do_not_look_alike(self, visitor):
        games = [game([None] * 2) | {"players": pair} for pair in (NAMES[:2], NAMES[2:4])]
        visitor.upload({"name": "Us", "games": games})
        badges = re.findall(r'badge p-(\w+)"', visitor.get("/new/sushi-go").text)
        assert sorted(badges) == ["blue", "green", "red", "yellow"]

    def test_a_ninth_player_is_refused(self, visitor):
        key = visitor.create(party([None] * 8))
        assert "not 9" in words(visitor.submit(f"/g/{key}/players", name="Ivy", add=1))
