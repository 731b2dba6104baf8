"""What real tables do: rename, join, leave, mix hands up, stop early, play again."""

from tests.games import game, moves, party, stacks, steal, take
from tests.visitor import words


def players(visitor, key):
    return visitor.game(key)["document"]["players"]


def test_renaming_keeps_another_phones_renaming(visitor):
    key = visitor.create(game(["egg", ""], rounds=1))
    was = {"was_0": "Ana", "was_1": "Ben", "ids_0": 1, "ids_1": 2, "base": 1}
    visitor.submit(f"/g/{key}/players", names_0="Anna", names_1="Ben", **was)
    visitor.submit(f"/g/{key}/players", names_0="Ana", names_1="Benny", **was)
    assert players(visitor, key) == ["Anna", "Benny"]
    clash = visitor.submit(f"/g/{key}/players", names_0="Annie", names_1="Ben", **was)
    assert (clash.status_code, "Ana was renamed to Anna." in words(clash)) == (409, True)


def test_players_join_only_before_the_first_round_is_scored(visitor):
    key = visitor.create(game(["egg", None]))
    visitor.submit(f"/g/{key}/players", name="Cy", add=1)
    assert visitor.game(key)["revisions"] == [[0, 0, 0]] * 3
    visitor.put_hand(key, 1, 2, [])
    visitor.put_hand(key, 1, 3, ["squid"])
    late = visitor.submit(f"/g/{key}/players", name="Dee", add=1)
    assert "only before the first round is scored" in words(late)
    assert "cannot be removed" in words(visitor.submit(f"/g/{key}/players", remove=1))
    assert visitor.totals(key) == [1, 0, 3]


def test_a_removal_keeps_seats_and_turns_away_writes_under_way(visitor):
    key = visitor.create(game(["egg", None, None, "squid"]))
    visitor.submit(f"/g/{key}/join", seat=3)
    visitor.submit(f"/g/{key}/players", remove=2)
    assert (players(visitor, key), visitor.totals(key)) == (["Ana", "Cy", "Dee"], [1, 0, 3])
    assert visitor.get(f"/g/{key}/play").location.endswith("/round/1/player/3")
    assert visitor.put_hand(key, 1, 2, ["salmon"]).status_code == 409  # meant for Ben


def test_a_player_too_many_can_go_as_long_as_they_have_no_cards(visitor):
    key = visitor.create(game(["egg", "squid", ""], dummy=True))
    visitor.submit(f"/g/{key}/players", remove=3)
    assert players(visitor, key) == ["Ana", "Ben"]
    key = visitor.create(moves(take(1, 5), take(3, -1), steal(3, "blue", 1), players=3))
    visitor.submit(f"/g/{key}/players", remove=2)
    assert visitor.totals(key) == [0, 4]


def test_a_child_sits_out_the_rest_and_can_come_back(visitor):
    key = visitor.create(game(["egg " * 9, "egg " * 9, "squid " * 9]))
    visitor.submit(f"/g/{key}/players", sit_out=3)
    assert "one player" in words(visitor.submit(f"/g/{key}/players", sit_out=2))
    for seat in (1, 2):
        visitor.put_hand(key, 2, seat, [])
    assert "Round 3: Deal 10 cards" in visitor.read(f"/g/{key}")
    assert "were dealt" not in visitor.read(f"/g/{key}")
    visitor.submit(f"/g/{key}/players", come_back=3)
    assert [hands[2] for hands in visitor.game(key)["document"]["rounds"]][1:] == [{"out": True}]
    assert visitor.totals(key) == [9, 9, 27]


def test_giving_a_hand_away_swaps_once(visitor):
    key = visitor.create(game(["egg", "squid", None]))
    visitor.submit(f"/g/{key}/round/1/player/1/give", to=2, base=1)
    assert visitor.submit(f"/g/{key}/round/1/player/1/give", to=2, base=1).status_code == 200
    assert visitor.totals(key) == [3, 1, 0]


def test_finish_now_scores_the_puddings_and_play_on_loses_nothing(visitor):
    key = visitor.create(game(["pudding", "egg"], [None, {"cards": ["squid"], "done": False}]))
    assert "Round 2 is kept, but not scored." in visitor.read(f"/g/{key}/finish?rounds=1")
    assert "Ana wins" in words(visitor.submit(f"/g/{key}/finish", rounds=1))
    assert visitor.totals(key) == [6, 1]
    visitor.submit(f"/g/{key}/play-on")
    assert visitor.totals(key) == [0, 4]
    visitor.submit(f"/g/{key}/finish", rounds=2)
    assert visitor.totals(key) == [6, 4]


def test_after_an_early_finish_no_page_waits_for_more(visitor):
    key = visitor.create(game(["egg", {"cards": ["squid"], "done": False}]))
    assert "3 so far" in visitor.read(f"/g/{key}/sheet")
    visitor.submit(f"/g/{key}/finish", rounds=1)
    for page in ("", "/sheet", "/scoreboard"):
        text = visitor.read(f"/g/{key}{page}")
        assert "This game ended early." in text and "so far" not in text


def test_play_on_reopens_what_the_finish_closed_but_keeps_corrections(visitor):
    half = {"cards": ["squid"], "done": False}
    key = visitor.create(game([""] * 3, [""] * 3, [half, None, None]))
    visitor.submit(f"/g/{key}/finish", rounds=3)
    visitor.put_hand(key, 3, 3, ["egg"])
    assert "Play on" in visitor.read(f"/g/{key}/more")
    assert "Waiting for Ana and Ben." in words(visitor.submit(f"/g/{key}/play-on"))
    assert visitor.game(key)["document"]["rounds"][2] == [half, None, ["egg"]]


def test_an_entry_goes_with_its_player_only_if_the_author_saw_it(visitor):
    key = visitor.create(game(["egg", None, None]))
    visitor.put_hand(key, 1, 2, ["squid"])
    assert "Ben, round 1: 1 × Squid" in words(visitor.submit(f"/g/{key}/players", remove=2, base=1))
    visitor.submit(f"/g/{key}/players", remove=1, base=1)
    assert players(visitor, key) == ["Ben", "Cy"]


def test_a_newcomer_takes_the_dummys_place(visitor):
    key = visitor.start("Ana", "Ben", dummy="y")
    assert "cannot be removed" in words(visitor.submit(f"/g/{key}/players", remove=1))
    visitor.submit(f"/g/{key}/players", name="Cy", add=1)
    assert players(visitor, key) == ["Ana", "Ben", "Cy"]
    assert visitor.game(key)["document"]["options"] == {}


def test_a_plain_form_names_a_card_that_left_the_menu(visitor):
    key = visitor.create(party([None, None]))
    page = visitor.submit(f"/g/{key}/round/1/player/1", base=1, miso=2, eel="", egg=1)
    assert "no longer takes these: Miso soup." in words(page)
    assert visitor.totals(key) == [0, 0]


def test_a_phone_that_slept_through_a_rematch_joins_the_game_in_play(visitor):
    def rematch(key):
        return visitor.submit(f"/g/{key}/rematch").request.path.split("/")[2]

    first = visitor.create(game(["egg", ""], rounds=1))
    second = rematch(first)
    visitor.put_hand(second, 1, 1, ["egg"])
    visitor.submit(f"/g/{second}/finish", rounds=1)
    assert rematch(second) == rematch(first) != second


def test_the_highest_score_within_the_limits_has_an_end_page(visitor):
    key = visitor.create(stacks(([999] * 100, [1] * 100), ([], [999] * 100)))
    assert "99800 points" in visitor.read(f"/g/{key}")


def test_finish_now_with_stacks(visitor):
    key = visitor.create(stacks(([4], [1]), None))
    assert "Ana wins" in words(visitor.submit(f"/g/{key}/finish", rounds=1))


def test_a_rematch_is_one_game_for_all_phones_and_gives_no_table(app, visitor):
    guest = app.test_client()
    key = visitor.start("Ana", "Ben", alternate="y")
    guest.submit(f"/g/{key}/join", seat=2)
    visitor.put_hand(key, 1, 1, ["egg"])
    visitor.submit(f"/g/{key}/finish", rounds=1)
    again = visitor.submit(f"/g/{key}/rematch").request.path.split("/")[2]
    assert "Join the rematch" in guest.read(f"/g/{key}")
    assert guest.submit(f"/g/{key}/rematch").request.path == f"/g/{again}/round/1/player/2"
    assert visitor.game(again)["document"]["options"] == {"pass": "alternate"}

    visitor.put_hand(again, 1, 1, ["egg"])
    end = guest.submit(f"/g/{again}/finish", rounds=1)
    assert "Tonight's wins, after 2 games Ana 2Ben 0" in visitor.read(f"/g/{again}")
    assert "Tonight's wins" not in words(end)
    assert key not in end.text and visitor.table not in end.text
    assert guest.get_cookie("tables") is None
    assert key not in guest.get("/").text and again in guest.get("/").text


def test_last_weeks_game_is_not_tonights(visitor):
    key = visitor.create(game(["egg", ""], rounds=1) | {"played_at": "2020-01-01T20:00:00Z"})
    again = visitor.submit(f"/g/{key}/rematch").request.path.split("/")[2]
    visitor.put_hand(again, 1, 1, ["egg"])
    assert "Tonight" not in words(visitor.submit(f"/g/{again}/finish", rounds=1))
