"""The home page's ways in, and what it says of a game."""

from scoring.document import GAMES


def test_every_game_has_its_how_to_play_before_the_tools(visitor):
    page = visitor.get("/").text
    assert max(page.index(f'"/rules/{name}"') for name in GAMES) < page.index("<details>")
    assert page.index("<details>") < min(page.index('"/dice"'), page.index('"/import"'))


def test_a_finished_game_names_everyone_each_in_their_own_direction(visitor):
    key = visitor.start("Ana", "مريم", "Cy")
    visitor.put_hand(key, 1, 2, ["squid"])
    visitor.submit(f"/g/{key}/finish", rounds=1)
    assert "<span><bdi>مريم</bdi> won with 3</span>" in visitor.get("/").text
    assert "won with 3 Ana 0, Cy 0" in visitor.read("/")


def test_each_game_can_just_be_counted_with_one_tap(visitor):
    page = visitor.get("/").text
    assert all(page.index(f'"/count/{name}"') < page.index("<details>") for name in GAMES)
