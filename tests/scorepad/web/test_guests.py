"""A guest has a game's link. It opens that game and its rematches, and nothing else."""

from datetime import UTC, datetime, timedelta

import pytest

pytestmark = pytest.mark.on_both


@pytest.fixture
def guest(app):
    return app.test_client()


def key_in(page):
    return page.request.path.split("/")[2]


def final_scores(phone, path, *names):
    seats = {f"names_{index}": name for index, name in enumerate(names)}
    scores = {f"scores_{index}": 30 - index for index in range(len(names))}
    return key_in(phone.submit(path, game="sushi-go", day="2020-01-01", **seats, **scores))


def test_only_the_table_is_offered_its_other_players(visitor, guest):
    visitor.start("Zelda", "Yuri")
    key = final_scores(visitor, "/scores", "Ana", "Ben")
    assert "Zelda" in visitor.get(f"/g/{key}/scores").text
    page = guest.get(f"/g/{key}/scores").text
    assert '<option value="Ana">' in page and "Zelda" not in page


def test_a_look_does_not_tell_a_guest_who_plays_at_the_table(visitor, guest):
    other = visitor.start("Zelda", "Yuri")
    visitor.submit(f"/g/{other}/players/1/look", colour="pink", drawing="icecream")
    for phone, is_known in ((guest, False), (visitor, True)):
        tapped, final = visitor.start("Ana", "Ben"), final_scores(visitor, "/scores", "Ana", "Ben")
        phone.submit(f"/g/{tapped}/players", name="Zelda", add=1)
        final_scores(phone, f"/g/{final}/scores", "Ana", "Ben", "Zelda")
        for key in (tapped, final):
            assert (phone.game(key)["document"]["looks"][2] == "pink icecream") is is_known
            visitor.submit(f"/g/{key}/delete")  # or Zelda's look would be the one in this game


@pytest.mark.parametrize("keeps_cookie", [True, False])
def test_a_start_form_that_is_sent_again_gives_no_table_that_its_game_moved_to(
    visitor, guest, keeps_cookie
):
    key = guest.start("Ana", "Ben", once="1")
    first = guest.table
    visitor.get(first)
    visitor.submit(f"/g/{key}/move", name="Private")
    if not keeps_cookie:
        guest.delete_cookie("tables")
    assert guest.start("Ana", "Ben", once="1") == key
    assert guest.table == first != visitor.table


def finish(phone, key):
    phone.put_hand(key, 1, 1, ["egg"])
    phone.submit(f"/g/{key}/finish", rounds=1)
    return key


def rematch(phone, key):
    return key_in(phone.submit(f"/g/{key}/rematch"))


def scoreboard(phone, key):
    """The game that a scoreboard ends up on."""
    return key_in(phone.get(f"/g/{key}/scoreboard", follow_redirects=True))


@pytest.fixture
def chain(visitor):
    """Two finished games, and a third in play."""
    first = finish(visitor, visitor.start("Ana", "Ben"))
    second = finish(visitor, rematch(visitor, first))
    return first, second, rematch(visitor, second)


def test_a_deleted_games_scoreboard_goes_back_for_the_table_and_not_for_a_guest(
    visitor, guest, chain
):
    _, second, third = chain
    assert scoreboard(guest, third) == third
    visitor.submit(f"/g/{third}/delete")
    assert guest.get(f"/g/{third}/scoreboard").status_code == 410
    assert scoreboard(visitor, third) == second


def test_a_guests_scoreboard_goes_back_as_far_as_it_came(visitor, guest, chain):
    _, second, third = chain
    assert scoreboard(guest, second) == third
    fourth = rematch(visitor, finish(visitor, third))
    assert scoreboard(guest, third) == fourth
    for deleted, shown in ((fourth, third), (third, second), (second, second)):
        visitor.submit(f"/g/{deleted}/delete")
        assert scoreboard(guest, deleted) == shown


def test_a_guest_who_backdates_their_game_reaches_no_earlier_one(visitor, guest, chain):
    third = finish(guest, chain[2])
    guest.submit(f"/g/{third}/details", when="2020-01-01T20:00")
    assert guest.game(third)["document"]["played_at"].startswith("2020")
    assert scoreboard(guest, third) == third
    assert guest.submit(f"/g/{third}/rematch", join=1).status_code == 409


def test_an_earlier_game_that_gets_a_later_date_stays_earlier(visitor, guest, chain):
    first, second, third = chain
    later = datetime.now(UTC) + timedelta(hours=3)
    visitor.submit(f"/g/{first}/details", when=f"{later:%Y-%m-%dT%H:%M}")
    assert [scoreboard(guest, key) for key in (second, first)] == [third, third]
