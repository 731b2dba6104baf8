"""The outbox's writes besides entries and moves: counts, claims, answers and their Undo."""

import pytest

from tests.games import game, party, roll
from tests.scorepad.changes.phone import JUNK, begun
from tests.visitor import words

TEN = {"total": 10, "done": True}
MAKI = {
    "kind": "count",
    "round": 1,
    "player": 1,
    "key": "cards",
    "amounts": {"maki1": 3},
    "over": None,
    "basis": 10,
}
PUDDINGS = MAKI | {"round": None, "amounts": {"pudding": 2}, "basis": 3}
CLAIM = {"kind": "claim", "round": 1, "player": 1, "prize": 8, "isLevel": False}


def asked(phone):
    """Give the open questions. Those of the end are sent ahead, and wait for the last hand."""
    view = phone.view
    is_played = all((hand["entry"] or {}).get("done") for row in view["rounds"] for hand in row)
    due = [question for question in view["counts"]["questions"] if question["round"] or is_played]
    return [(question["round"], question["player"]) for question in due if question["isOpen"]]


@pytest.fixture
def ana(sit):
    """Her phone, on which she has typed 10. Ben has tapped two maki, so hers are asked for."""
    phone = sit(game([None, ["maki2"]]))
    phone.enter(1, TEN)
    return phone


@pytest.fixture
def ended(sit):
    """A phone that has typed 10 for both players in every round."""
    phone = sit(game([None, None]))
    for number in (1, 2, 3):
        phone.type(number, 10, 10)
    return phone


@pytest.fixture
def racing(sit):
    return sit(party([None, None, None], dishes="uramaki"))


# Counts.


@pytest.mark.parametrize(("rolls", "bens"), [(3, 3), (2, 3), (1, 6)])
def test_a_count_answers_its_question_and_scores_the_tapped_hand(ana, rolls, bens):
    assert asked(ana) == [(1, 1)]
    assert ana.write(**MAKI | {"amounts": {"maki1": rolls}}).status_code == 200
    assert (asked(ana), ana.totals) == ([], [10, bens])


def test_the_last_count_ends_the_game(ended):
    ended.write(**PUDDINGS)
    assert asked(ended) == [(None, 2)]
    view = ended.another().write(**PUDDINGS | {"player": 2, "amounts": {"pudding": 1}}).json["view"]
    assert view["finished"] and "wins" in view["sheet"]
    assert ended.totals == [36, 30]  # two players lose nothing for the fewest


def test_a_count_that_comes_again_acts_once(ana):
    first = ana.write(**MAKI, id="run~1").json["change"]
    ana.another().write(**MAKI | {"amounts": {"maki1": 1}, "over": {"maki1": 3}})
    again = ana.write(**MAKI, id="run~1")
    assert (again.status_code, again.json["change"], ana.totals) == (200, first, [10, 6])


def test_the_same_count_from_two_phones_is_no_conflict(ana):
    ana.another().write(**MAKI)
    answer = ana.write(**MAKI)
    assert (answer.status_code, answer.json["change"]) == (200, None)


def test_a_count_does_not_replace_another_that_its_author_has_not_seen(ana):
    base = ana.version
    ana.another().write(**MAKI | {"amounts": {"maki1": 1}})
    assert ana.write(**MAKI).status_code == 409
    assert ana.submit("/round/1/counts", maki11=3, base=base).status_code == 409
    assert ana.totals == [10, 6]
    assert ana.write(**MAKI | {"over": {"maki1": 1}}).status_code == 200
    assert ana.totals == [10, 3]


def test_a_count_that_gives_way_can_be_brought_back(ana):
    ana.another().write(**MAKI | {"amounts": {"maki1": 1}})
    change = ana.write(**MAKI | {"over": {"maki1": 1}, "yields": True}).json["change"]
    assert ana.totals == [10, 6]
    ana.submit(f"/changes/{change}/undo")
    assert ana.totals == [10, 3]


def test_a_count_for_a_total_that_has_changed_is_asked_about(ana):
    ana.enter(1, {"total": 21}, over=TEN)
    assert ana.another().write(**MAKI).status_code == 409
    assert asked(ana) == [(1, 1)]


def test_a_count_leaves_a_hand_that_was_tapped_since_alone(ana):
    ana.enter(1, ["maki1"], over=TEN)
    assert ana.another().write(**MAKI).json["change"] is None
    assert ana.totals == [3, 6]


def test_desserts_are_not_counted_while_the_game_goes_on(ana):
    assert ana.write(**PUDDINGS).status_code == 422


def test_every_way_in_asks_about_desserts_that_were_counted_meanwhile(ended):
    base, path = ended.version, f"/api/v1/games/{ended.key}/counted/1"
    ended.another().write(**PUDDINGS)

    def statuses(puddings):
        answers = [
            ended.write(**PUDDINGS | {"amounts": {"pudding": puddings}}),
            ended.submit("/desserts", pudding1=puddings, base=base),
            ended.visitor.put(path, json={"counted": {"cards": {"pudding": puddings}}, "base": 0}),
        ]
        return [answer.status_code for answer in answers]

    before = ended.document
    assert (statuses(4), statuses(2)) == ([409] * 3, [200] * 3)
    assert ended.document == before


def test_a_form_saves_the_counts_that_do_not_conflict(ended):
    base = ended.version
    ended.another().write(**PUDDINGS)
    question = ended.submit("/desserts", pudding1=0, pudding2=1, base=base)
    assert question.status_code == 409 and "The rest of that page is saved." in words(question)
    assert ended.totals == [36, 30]
    ended.press(question, "Use this version")
    assert ended.totals == [30, 36]


def test_two_counts_of_one_player_from_two_phones_are_both_kept(sit):
    phone = sit(roll([None, None]))
    for number in (1, 2, 3):
        phone.type(number, 10, 10)
    base = phone.version
    phone.another().write(**PUDDINGS | {"key": "tokens", "amounts": {"tokens": 4}})
    assert phone.submit("/desserts", pudding11=1, base=base).status_code == 200
    assert phone.document["counted"][0] == {"cards": {"pudding1": 1}, "tokens": 4}


@pytest.mark.parametrize("by_form", [False, True])
def test_a_neighbours_count_leaves_the_hand_to_its_writer(ana, by_form):
    neighbour = ana.another()
    if by_form:
        neighbour.submit("/round/1/counts", maki11=3)
    else:
        neighbour.write(**MAKI)
    assert ana.view["writers"] == {"1/1": ana.name}
    assert ana.enter(1, {"total": 12, "done": True}, over=TEN).status_code == 200
    assert (asked(ana), ana.totals) == ([], [12, 3])


def test_a_count_that_is_undone_and_redone_leaves_the_hand_to_its_writer(ana):
    neighbour = ana.another()
    change = neighbour.write(**MAKI).json["change"]
    for _ in range(2):
        change = neighbour.write(kind="undo", change=change).json["change"]
        assert ana.view["writers"] == {"1/1": ana.name}
    assert ana.totals == [10, 3]


# Claims.


def test_a_claim_opens_the_next_prize_and_acts_once(racing):
    first = racing.write(**CLAIM, id="run~1").json
    assert first["view"]["prizes"][0] == 5
    assert racing.write(**CLAIM, id="run~1").json["change"] == first["change"]
    assert racing.another().write(**CLAIM).json["change"] is None
    assert (racing.totals, len(racing.changes())) == ([8, 0, 0], 1)


def test_a_prize_that_was_claimed_meanwhile_goes_only_to_a_player_who_is_level(racing):
    racing.another().write(**CLAIM | {"player": 2})
    assert racing.write(**CLAIM).status_code == 422
    assert racing.submit("/round/1/claim", player=1, prize=8).status_code == 422
    assert racing.totals == [0, 8, 0]
    racing.write(**CLAIM | {"isLevel": True})
    assert racing.totals == [8, 8, 0]


@pytest.mark.parametrize("seen", [None, begun(egg=1)])
def test_a_claim_beside_another_phones_taps_is_no_conflict(racing, seen):
    racing.enter(1, seen)
    racing.another().write(**CLAIM)
    assert racing.enter(1, begun(squid=1), over=seen).status_code == 200
    assert racing.enter(1, begun(squid=2), over=begun(squid=1)).status_code == 200
    assert racing.entry(1) == begun(squid=2) | {"prizes": [8]}


def test_a_plain_form_keeps_a_claim_that_came_while_it_was_open(racing):
    base = racing.version
    racing.another().write(**CLAIM)
    assert racing.submit("/round/1/player/1", squid=1, base=base).status_code == 200
    assert racing.totals == [11, 0, 0]


def test_taps_do_not_bring_back_a_claim_that_was_undone(racing):
    neighbour, claimed = racing.another(), {"prizes": [8], "done": False}
    neighbour.write(**CLAIM, id="run~1")
    neighbour.write(kind="undo", write="run~1")
    assert racing.enter(1, claimed | begun(egg=1), over=claimed).status_code == 200
    assert racing.entry(1) == begun(egg=1)


def test_a_hand_with_another_prize_than_the_claimed_one_is_asked_about(racing):
    racing.another().write(**CLAIM)
    assert racing.enter(1, {"prizes": [5], "done": False}).status_code == 409
    assert racing.totals == [8, 0, 0]


# Answers to checks.


def test_a_check_is_answered_once_and_only_for_the_numbers_that_were_shown(sit):
    phone = sit(game([{"cards": {"egg": 11}}, None]))
    (key,) = phone.checks()
    assert [check["key"] for check in phone.view["checks"]] == [key]
    as_played = {"kind": "answer", "check": key, "answer": "as-played"}
    assert phone.write(**as_played, id="run~1").json["view"]["checks"] == []
    assert phone.another().write(**as_played).json["change"] is None
    phone.write(kind="undo", write="run~1")
    phone.write(**as_played, id="run~1")
    assert phone.checks() == [key]
    phone.enter(1, {"cards": {"egg": 12}}, over={"cards": {"egg": 11}})
    assert phone.write(**as_played).json["change"] is None
    assert phone.view["checks"]


# Undo by a write's name.


def test_an_undo_takes_back_the_named_write_once(ana):
    ana.write(**MAKI, id="run~1")
    undo = {"kind": "undo", "write": "run~1", "id": "run~2"}
    assert ana.write(**undo).json["told"].startswith("Undone")
    assert ana.write(**MAKI, id="run~1").status_code == 200
    assert asked(ana) == [(1, 1)]
    ana.another().write(**MAKI)
    assert ana.write(**undo).status_code == 200
    assert asked(ana) == []


def test_the_undo_of_a_write_that_changed_nothing_leaves_another_phones_alone(ana):
    ana.another().write(**MAKI)
    ana.write(**MAKI, id="run~1")
    for name in ("run~1", "never~1"):
        assert ana.write(kind="undo", write=name).json["change"] is None
    assert asked(ana) == []


def test_the_undo_of_a_count_that_was_corrected_since_is_refused(ana):
    ana.write(**MAKI, id="run~1")
    ana.another().write(**MAKI | {"amounts": {"maki1": 1}, "over": {"maki1": 3}})
    assert ana.write(kind="undo", write="run~1").status_code == 409
    assert ana.totals == [10, 6]


# Bad writes.


@pytest.mark.parametrize(
    ("table", "write"),
    [
        ("ana", MAKI),
        ("ended", PUDDINGS),
        ("racing", CLAIM),
        ("ana", {"kind": "answer", "check": "abc", "answer": "as-played"}),
        ("ana", {"kind": "undo", "write": "run~1"}),
    ],
)
def test_junk_in_any_field_is_taken_or_refused_whole(request, table, write):
    phone = request.getfixturevalue(table)
    writes = [write | {name: junk} for name in write if name != "kind" for junk in JUNK]
    writes += [
        write | {"amounts": {item: junk}} for item in write.get("amounts", ()) for junk in JUNK
    ]
    document = phone.document
    for sent in writes:
        answer = phone.write(**sent)
        assert answer.status_code in (200, 409, 422), sent
        if change := answer.json.get("change"):
            phone.write(kind="undo", change=change)
        assert phone.document | {"counted": None} == document | {"counted": None}, sent
    assert phone.get("/changes").status_code == 200


@pytest.mark.parametrize("amounts", [{}, {"maki1": -1}, {"maki1": "x"}, {"maki1": 3, "eel": 1}])
def test_a_count_with_other_numbers_than_were_asked_for_is_refused(ana, amounts):
    assert ana.write(**MAKI | {"amounts": amounts}).status_code == 422
    assert asked(ana) == [(1, 1)]


@pytest.mark.parametrize("write", [MAKI, PUDDINGS, CLAIM])
@pytest.mark.parametrize("kept", [{"moves": []}, {"stacks": [None, None]}, {"totals": [3, 4]}])
def test_a_game_without_rounds_takes_no_count_or_claim(sit, kept, write):
    phone = sit({"game": "sushizock", "players": ["Ana", "Ben"]} | kept)
    assert (phone.write(**write).status_code, phone.version) == (422, 1)
