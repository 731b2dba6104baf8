"""The outbox, the plain forms and the API get the same decisions, and screens follow the game."""

import html
import re

import pytest

from tests.games import ROWS, game, moves, stacks, take
from tests.scorepad.changes.phone import begun, took
from tests.visitor import shown_html, words

ASKED = "Another phone has entered Ana"


def total(points):
    return {"total": points, "done": True}


def typed_totals(phone, number=1):
    return [(phone.entry(player, number) or {}).get("total") for player in (1, 2, 3)]


# Each sends 12 for Ana's first round, over the game as it was `seen`, and gives the status.


def by_outbox(phone, seen, **more):
    rounds = seen["document"]["rounds"]
    return phone.enter(1, total(12), over=rounds[0][0] if rounds else None, **more).status_code


def by_hand_form(phone, seen):
    return phone.submit("/round/1/player/1", total=12, base=seen["version"]).status_code


def by_totals_form(phone, seen):
    return phone.type(1, 12, base=seen["version"]).status_code


def by_api(phone, seen):
    return phone.visitor.put_hand(phone.key, 1, 1, total(12), seen["revisions"][0][0]).status_code


PAGES = [by_outbox, by_hand_form, by_totals_form]
every_way = pytest.mark.parametrize("send", [*PAGES, by_api])


@pytest.fixture
def phone(sit):
    return sit(game([None, None, None]))


@every_way
def test_a_change_to_another_hand_is_no_conflict(phone, send):
    seen = phone.game
    phone.another().enter(2, total(20))
    assert send(phone, seen) == 200
    assert typed_totals(phone) == [12, 20, None]


@every_way
def test_a_hand_that_has_changed_is_not_replaced(phone, send):
    seen = phone.game
    phone.another().enter(1, begun(squid=1))
    before = phone.game
    assert send(phone, seen) == 409
    assert phone.game == before


@every_way
def test_the_same_total_from_two_phones_is_one_change(phone, send):
    seen = phone.game
    phone.another().enter(1, total(12))
    assert send(phone, seen) == 200
    assert (len(phone.changes()), phone.totals) == (1, [12, 0, 0])


@every_way
def test_a_total_that_is_sent_twice_is_one_change(phone, send):
    seen = phone.game
    assert [send(phone, seen), send(phone, seen)] == [200, 200]
    assert (len(phone.changes()), phone.totals) == (1, [12, 0, 0])


@pytest.mark.parametrize("send", PAGES)
def test_a_page_does_not_replace_the_hand_that_another_phone_is_tapping(phone, send):
    phone.another().enter(1, begun(squid=1))
    before = phone.game
    assert send(phone, before) == 409
    assert phone.game == before


@pytest.mark.parametrize("send", PAGES)
def test_a_hand_that_another_phone_has_emptied_is_free(phone, send):
    other = phone.another()
    other.enter(1, begun(squid=1))
    other.enter(1, None, over=begun(squid=1))
    assert send(phone, phone.game) == 200


@pytest.mark.parametrize("first", PAGES)
def test_a_phone_is_not_asked_about_its_own_form(phone, first):
    phone.type(1, 7)
    assert first(phone, phone.game) == 200
    assert phone.totals == [12, 0, 0]


def test_the_api_is_never_asked_about_a_writer_and_frees_the_hand(phone):
    phone.another().enter(1, begun(squid=1))
    assert by_api(phone, phone.game) == 200
    assert phone.enter(1, total(15), over=total(12)).status_code == 200


def test_a_write_that_takes_over_makes_the_hand_that_phones(phone):
    first = phone.another()
    first.enter(1, begun(squid=1))
    assert phone.enter(1, total(12), over=begun(squid=1)).json["error"] == ASKED
    assert by_outbox(phone, phone.game, takesOver=True) == 200
    assert phone.enter(1, total(13), over=total(12)).status_code == 200
    assert first.enter(1, total(14), over=total(13)).json["error"] == ASKED


def test_taking_over_does_not_replace_what_its_author_has_not_seen(phone):
    other = phone.another()
    other.enter(1, begun(squid=1))
    seen = phone.game
    other.enter(1, begun(squid=2), over=begun(squid=1))
    assert by_outbox(phone, seen, takesOver=True) == 409
    assert phone.entry(1) == begun(squid=2)


@pytest.mark.parametrize(("button", "anas"), [("Use this version", 12), ("Keep theirs", None)])
def test_a_round_of_totals_asks_about_the_hand_that_is_being_tapped(phone, button, anas):
    phone.another().enter(1, begun(squid=1))
    asked = phone.type(1, 12, 20, 9)
    assert asked.status_code == 409 and ASKED in words(asked)
    assert (phone.entry(1), typed_totals(phone)) == (begun(squid=1), [None, 20, 9])
    assert phone.press(asked, button).status_code == 200
    assert typed_totals(phone) == [anas, 20, 9]


@pytest.mark.parametrize(("button", "bens"), [("Use this version", 11), ("Keep theirs", 20)])
def test_a_conflict_over_one_total_leaves_the_others_saved(phone, button, bens):
    base = phone.version
    phone.another().type(1, "", 20)
    for _ in range(2):  # a double tap on Save
        asked = phone.type(1, 15, 11, 9, base=base)
        assert asked.status_code == 409 and "The rest of that page is saved." in words(asked)
        assert (typed_totals(phone), len(phone.changes())) == ([15, 20, 9], 2)
    phone.another().enter(1, total(16), over=total(15), takesOver=True)
    phone.press(asked, button)
    assert typed_totals(phone) == [16, bens, 9]


def test_the_question_is_asked_again_if_the_hand_changes_before_the_answer(phone):
    other = phone.another()
    other.enter(1, begun(squid=1))
    asked = phone.type(1, 12)
    other.enter(1, begun(squid=2), over=begun(squid=1))
    assert phone.press(asked, "Use this version").status_code == 409
    assert phone.entry(1) == begun(squid=2)


def test_an_empty_box_leaves_its_hand_alone(phone):
    phone.enter(1, ["squid"])
    phone.enter(2, ["egg"])
    assert 'name="total1" value=""' in shown_html(phone.get("/round/1/totals"))
    phone.type(1, "", "", 10)
    assert phone.totals == [3, 1, 10]


@pytest.mark.parametrize("start", [game([None, None]), stacks(None, None)])
def test_the_plain_form_takes_a_sum_as_a_total(sit, start):
    phone = sit(start)
    box = re.search(r'<input[^>]*name="total"[^>]*>', shown_html(phone.get("/round/1/player/1")))
    assert 'type="text"' in box[0], "A browser refuses a sum in a box for numbers"
    phone.submit("/round/1/player/1", total="10+5")
    assert phone.totals == [15, 0]


@pytest.mark.parametrize("path", ["/round/1/player/1", "/round/1/totals", "/round/1/counts"])
def test_each_screen_has_a_form_for_a_phone_without_scripts(sit, path):
    phone = sit(game([None, ["maki2"]]))
    phone.type(1, 10)
    plain = "".join(re.findall("<noscript>.*?</noscript>", shown_html(phone.get(path)), re.DOTALL))
    assert 'method="post"' in plain and 'name="base"' in plain


def test_a_form_that_comes_back_with_a_problem_is_not_hidden_from_a_phone_with_scripts(phone):
    page = phone.type(1, "twelve")
    assert page.status_code == 422 and 'value="twelve"' in page.text
    assert "<noscript>" not in shown_html(page)


def test_a_player_whose_first_round_is_in_joins_at_the_sheet(phone):
    for player in (1, 2, 3):
        phone.enter(player, ["egg"])
    assert phone.another().submit("/join", seat=3).request.path == f"/g/{phone.key}"


@pytest.mark.parametrize("entry", [None, begun(egg=1)])
def test_a_player_whose_first_round_is_not_in_joins_at_the_pad(phone, entry):
    phone.enter(3, entry)
    assert phone.another().submit("/join", seat=3).request.path.endswith("/round/1/player/3")


def link(page, pattern):
    return html.unescape(re.search(rf'<a [^>]*href="([^"]*)"[^>]*>{pattern}<', page.text)[1])


def test_a_count_on_the_scoreboard_leads_back_to_it(sit):
    phone = sit(game([None, ["maki2"]]))
    phone.type(1, 10)
    asked = phone.visitor.get(link(phone.get("/scoreboard"), "Count"), follow_redirects=True)
    address = asked.request.full_path.removeprefix(f"/g/{phone.key}")
    assert phone.submit(address, maki11=3).request.path.endswith("/scoreboard")


def test_a_count_that_is_no_longer_asked_leads_back_to_the_scoreboard(sit):
    phone = sit(game([["egg"], ["maki2"]]))
    board = f"/g/{phone.key}/scoreboard"
    assert phone.get(f"/round/1/counts?back={board}").request.path == board


def test_clear_on_dice_that_were_played_gives_the_next_players_dice(sit):
    phone = sit(moves(rows=ROWS))
    faces = ["sushi", "bone", "blue", "red", "red"]
    rolled = "/dice?player=1&move=1&" + "&".join(f"die{n}={f}" for n, f in enumerate(faces, 1))
    assert "Ana's dice" in phone.read(rolled)
    phone.play(0, took(1, 3))
    back = phone.get(rolled)
    assert "These dice have been played" in words(back)
    cleared = phone.visitor.get(link(back, "Clear"))
    assert "Ben's dice" in words(cleared) and "have been played" not in words(cleared)
    assert 'name="move" value="2"' in cleared.text


def is_step_for_the_pad(page):
    """Say whether the pad's Undo is offered the change that a page confirms."""
    return "data-step" in re.search(r'<div id="did"[^>]*>', page.text)[0]


def test_the_pads_undo_is_offered_a_move_but_not_its_undoing(sit):
    phone = sit(moves(take(1, 5)))
    assert is_step_for_the_pad(phone.submit("/moves/new", player=2, action="take blue", value=3))
    assert not is_step_for_the_pad(phone.submit("/moves/undo", keep=2))
    assert phone.document["moves"] == [take(1, 5)]
