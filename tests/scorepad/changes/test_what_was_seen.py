"""A change lands only on what its author saw, and only once."""

import re

from tests.games import ROWS, game, moves, take
from tests.scorepad.changes.phone import Phone, begun, took
from tests.visitor import words


def test_the_question_comes_again_if_the_hand_changed_while_it_was_open(sit):
    ben = sit(game([None, None]))
    ana = ben.another()
    ana.enter(2, begun(tempura=1))
    asked = ben.enter(2, begun(egg=1))
    ana.enter(2, begun(tempura=8), over=begun(tempura=1))
    again = ben.enter(2, begun(egg=1), over=asked.json["view"]["rounds"][0][1]["entry"])
    assert (asked.status_code, again.status_code) == (409, 409)
    assert again.json["view"]["rounds"][0][1]["entry"] == begun(tempura=8)


def test_a_second_sum_or_an_empty_keypad_is_asked_about(sit):
    phone = sit(game([None, None]))
    phone.another().enter(1, {"total": 12})
    assert phone.enter(1, {"total": 15}).status_code == 409
    assert phone.enter(1, None).status_code == 409
    page = phone.submit("/round/1/player/1", base=1, total=15)
    assert "total 12" in words(page) and "total 15" in words(page)
    assert phone.totals == [12, 0]
    phone.press(page, "Use this version")
    assert phone.totals == [15, 0]


def test_the_answer_to_a_question_is_asked_about_too_if_it_is_late(sit):
    phone = sit(game([None, None]))
    phone.enter(1, {"total": 12})
    page = phone.submit("/round/1/player/1", base=1, total=15)
    phone.enter(1, {"total": 13}, over={"total": 12})
    assert phone.press(page, "Use this version").status_code == 409
    assert phone.totals == [13, 0]


def test_a_form_is_not_stale_for_a_change_to_another_hand(sit):
    phone = sit(game([None, None]))
    phone.enter(2, ["egg"])
    phone.submit("/round/1/player/1", base=1, squid=1)
    assert phone.totals == [3, 1]


def test_after_a_removal_each_pad_keeps_its_player_and_the_removed_one_is_told(sit):
    ben = sit(game([None] * 4))
    ben.submit("/join", seat=2)
    ben.another().submit("/players", remove=2)
    assert "Cy, round 1" in ben.read("/round/1/player/3")
    assert "Dee, round 1" in ben.read("/round/1/player/4")
    for path in ("/play", "/round/1/player/2"):
        assert "Ben is no longer in this game." in ben.read(path)
    assert ben.enter(2, ["egg"]).json["error"] == "Ben is no longer in this game."
    ben.enter(3, ["squid"])
    assert ben.totals == [0, 3, 0]


def test_the_api_does_not_write_to_a_seat_that_was_emptied_and_filled_again(sit, visitor):
    phone = sit(game([None] * 3))
    visitor.put_hand(phone.key, 1, 3, ["egg"])
    visitor.put_hand(phone.key, 1, 3, ["squid"], base=1)
    phone.press(phone.submit("/players", remove=3), "Undo")
    assert visitor.put_hand(phone.key, 1, 3, ["salmon"], base=1).status_code == 409
    phone.submit("/players", remove=3)
    phone.submit("/players", name="Dee", add=1)
    assert visitor.put_hand(phone.key, 1, 3, ["egg"]).status_code == 409  # meant for Cy


def test_a_newcomer_never_gets_the_id_of_a_removed_player(sit):
    first = sit(game([None, None]))
    first.enter(1, begun(egg=1))
    first.enter(1, begun(egg=2), over=begun(egg=1))
    first.submit("/players", name="Cy", add=1)
    rematch = Phone(first.visitor, first.submit("/rematch").request.path.split("/")[2])
    cy = rematch.game["ids"][2]
    rematch.submit("/players", remove=cy)
    rematch.enter(1, begun(egg=1))
    rematch.submit("/players", name="Dee", add=1)
    assert rematch.enter(cy, ["squid"]).status_code == 422


def test_back_from_the_rules_leads_to_the_same_hand(sit):
    phone = sit(game([None] * 3))
    rules = re.search(r'href="/g/\w+(/rules[^"]+)"', phone.get("/round/1/player/3").text)[1]
    assert re.search(r'href="[^"]+/round/1/player/3"[^>]+data-back', phone.get(rules).text)


def test_dice_that_were_played_give_no_second_tile(sit):
    phone = sit(moves(rows=ROWS))
    path = "/dice?player=1&move=1&die1=sushi&die2=bone&die3=bone&die4=red&die5=blue"
    page = phone.get(path)
    phone.press(page, "Take blue")
    assert "These dice have been played" in phone.read(path)
    asked = phone.press(page, "Take red")
    assert "That replaces: Ana took" in words(asked)
    assert phone.document["moves"] == [take(1, 3, position=1)]
    phone.press(asked, "Use this version")
    assert phone.document["moves"] == [take(1, -2, position=2)]


def test_two_phones_can_both_have_seen_a_move(sit):
    phone = sit(moves())
    phone.play(0, took(1, 5))
    asked = phone.submit("/moves/new", base=1, keep=0, player=2, play="take red -1")
    phone.press(asked, "Both happened")
    assert phone.document["moves"] == [take(1, 5), take(2, -1)]


def test_a_game_starts_at_the_table_that_its_page_names(app, visitor):
    visitor.start("Ana", "Ben")
    own, other = visitor.table, app.test_client()
    visitor.submit(f"{own}/settings", name="Kitchen")
    assert "At Kitchen" in visitor.read("/new/sushi-go")
    other.start("Cy", "Dee")
    visitor.get(other.table)
    key = visitor.start("Eli", "Fay", table=own.removeprefix("/t/"))
    assert key in visitor.get(own).text and key not in visitor.get(other.table).text


def test_start_twice_is_one_game(visitor):
    keys = [visitor.start("Ana", "Ben", once=once) for once in ("a", "a", "b")]
    assert keys[0] == keys[1] != keys[2]


def test_save_twice_gives_the_next_player_no_hand(sit):
    phone = sit(game([None, None]))
    pages = [phone.submit("/round/1/player/1", base=1, egg=1) for _ in range(2)]
    assert [page.request.path[-9:] for page in pages] == ["/player/2"] * 2
    assert phone.press(pages[1], "Save and go on").status_code == 422
    assert (phone.version, phone.document["rounds"][0][1]) == (2, None)


def test_add_or_remove_twice_is_one_player(sit):
    phone = sit(game([None, None]))
    for _ in range(2):
        phone.submit("/players", base=1, name="", add=1)
    assert phone.document["players"] == ["Ana", "Ben", "Player 3"]
    assert [phone.submit("/players", base=2, remove=1).status_code for _ in range(2)] == [200] * 2
    assert phone.document["players"] == ["Ben", "Player 3"]


def test_undo_twice_takes_back_one_move_and_says_which(sit):
    phone = sit(moves(take(1, 5), take(2, -1)))
    for _ in range(2):
        page = phone.submit("/moves/undo", base=1, keep=2)
        assert "Move 2 was taken back: Ben took a red tile." in words(page)
    assert phone.play(1, base=1).json["change"] is None
    assert phone.document["moves"] == [take(1, 5)]


def test_an_undo_that_names_no_move_takes_none_back(sit):
    phone = sit(moves(take(1, 5), take(2, -1)))
    assert phone.submit("/moves/undo").status_code == 422
    assert phone.submit("/moves/new", keep=-1, player=1, play="take red -2").status_code == 422
    assert phone.version == 1


def test_join_the_rematch_starts_no_third_game(sit):
    phone = sit(game(["egg", ""], rounds=1))
    rematch = Phone(phone.visitor, phone.submit("/rematch").request.path.split("/")[2])
    end = phone.get("")
    rematch.enter(1, ["egg"])
    rematch.submit("/finish", rounds=1)
    assert phone.press(end, "Join the rematch").request.path == f"/g/{rematch.key}"


def test_a_stale_finish_shows_the_new_result_and_a_stale_delete_asks(sit):
    phone = sit(game(["egg", None]))
    finish, more = phone.get("/finish"), phone.get("/more")
    phone.another().enter(2, begun(squid=1))
    for page, button in ((finish, "Finish after"), (more, "Delete this game")):
        asked = phone.press(page, button)
        assert (asked.status_code, "Ben, round 1: 1 × Squid" in words(asked)) == (409, True)
    assert "Ben wins" in words(phone.press(phone.press(finish, "Finish after"), "Do it all"))


def test_going_back_to_a_deleted_move_does_not_open_the_next_one(visitor):
    key = visitor.create(moves(take(1, 6), take(2, -1), take(1, 5)))
    assert f"/g/{key}/moves/2?seen=1" in visitor.get(f"/g/{key}/moves").text
    visitor.submit(f"/g/{key}/moves/2/delete")
    page = visitor.read(f"/g/{key}/moves/2?seen=1")
    assert "The moves have changed since" in page and "Correct it" not in page


def test_a_conflict_says_when_the_hand_was_given_away(visitor):
    key = visitor.create(game([{"cards": {"squid": 2}}, None]))
    visitor.submit(f"/g/{key}/round/1/player/1/give", to=2)
    write = {"id": "a", "phone": "b", "kind": "entry", "round": 1, "player": 1}
    late = {"over": ["squid", "squid"], "entry": ["squid", "squid", "egg"]}
    answer = visitor.post(f"/g/{key}/pad", json=write | late)
    assert answer.json["error"] == "Meanwhile: Ana's hand in round 1 went to Ben."
