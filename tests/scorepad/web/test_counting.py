"""Desserts and tokens are counted for each player at the end, and there is one result."""

import pytest

from tests.games import game, party, roll
from tests.scorepad.changes.phone import Phone
from tests.scorepad.web.test_sums import asked
from tests.visitor import sheet_rows, words

PUDDINGS = ["pudding1", "pudding2", "pudding3"]


@pytest.fixture
def sit(visitor):
    return lambda document: Phone(visitor, visitor.create(document))


def tap(phone, number, *hands):
    for player, cards in enumerate(hands, 1):
        assert phone.enter(player, {"cards": cards, "done": True}, number=number).status_code == 200


def type_rounds(phone, *rounds):
    return [phone.type(number, *totals) for number, totals in enumerate(rounds, 1)][-1]


def is_finished(phone):
    return phone.game["result"]["finished"]


@pytest.mark.parametrize(
    ("document", "counts", "totals"),
    [
        (game([None] * 3), {"pudding1": 3, "pudding2": 1, "pudding3": 0}, [36, 30, 24]),
        (game([None] * 3), dict.fromkeys(PUDDINGS, 0), [30, 30, 30]),
        (party([None] * 2, dishes="icecream"), {"icecream1": 0, "icecream2": 4}, [30, 42]),
        # Four melons are 6, and each fruit that is missing costs 2.
        (party([None] * 2, dishes="fruit"), {"fruit-ww1": 2, "fruit-ww2": 0}, [32, 24]),
        (roll([None] * 2), {"pudding11": 8, "pudding12": 7, "tokens1": 0, "tokens2": 5}, [36, 32]),
    ],
)
def test_they_are_asked_for_once_before_a_winner_is_named(sit, document, counts, totals):
    phone, tens = sit(document), [10] * len(totals)
    assert type_rounds(phone, tens, tens, tens).request.path.endswith("/desserts")
    assert " win" not in phone.read("")
    assert " win" in words(phone.submit("/desserts", **counts))
    assert (phone.totals, phone.game["result"]["warnings"]) == (totals, [])
    assert " win" in words(phone.type(3, *tens))
    assert phone.totals == totals


@pytest.mark.parametrize("typed", [1, 2])
def test_one_typed_round_is_enough_to_be_asked(sit, typed):
    phone = sit(game([None] * 3, dummy=True))
    phone.type(typed, 15, 14, 0)
    first = {"sashimi": 6, "squid": 1, "egg": 1, "pudding": 2}, {"sashimi": 6, "egg": 1}
    tap(phone, 3 - typed, *first, {"squid": 2, "egg": 1, "pudding": 1})
    tap(phone, 3, *[{"squid-on-wasabi": 2}] * 2, {"squid": 2, "egg": 1})
    page = phone.get("/counts")
    assert asked(page) == PUDDINGS and "2 in tapped hands" in words(page)
    assert "Ben wins" in words(phone.submit("/desserts", pudding1=2, pudding2=3, pudding3=1))
    assert phone.totals == [57, 59, 8]


def test_only_those_who_typed_are_asked_and_nothing_is_stored_for_the_others(sit):
    phone = sit(game([None, "pudding egg"], rounds=1))
    assert "Does the 5 include all prizes" in words(phone.type(1, 5))
    assert asked(phone.get("/counts")) == ["pudding1"]
    phone.submit("/desserts", pudding1=0, pudding2=1)
    assert phone.document["counted"] == [{"cards": {}}, None]
    assert phone.totals == [5, 7]


def test_sushi_roll_asks_everyone_for_tokens(sit):
    phone = sit(roll([None] * 3, rounds=1))
    phone.enter(1, {"cards": {"pudding1": 1}, "done": True})
    assert "Does the 10 include all prizes" in words(phone.type(1, "", 10, 10))
    page = phone.get("/counts")
    assert asked(page) == ["tokens1", "pudding12", "tokens2", "pudding13", "tokens3"]
    phone.submit("/desserts", tokens1=2, pudding12=3, tokens2=4, pudding13=2, tokens3=1)
    assert phone.totals == [1 - 6, 10 + 6 + 2, 10]
    assert 'name="tokens"' not in phone.get("/round/1/player/1").text


def test_a_count_stays_with_its_player_when_a_hand_is_given_away_or_seats_change(sit):
    phone = sit(game([None] * 3))
    type_rounds(phone, (15, 15, 10), (15, 15, 10), (12, 14, 10))
    phone.submit("/desserts", pudding1=4, pudding2=0, pudding3=2)
    phone.submit("/round/3/player/1/give", to=2)
    assert phone.totals == [50, 36, 30]
    phone.submit("/players", up=2)
    assert phone.totals == [36, 50, 30] and is_finished(phone)


def test_after_playing_on_everyone_is_asked_again(sit):
    phone = sit(game([None] * 3))
    type_rounds(phone, (15, 15, 10), (15, 15, 10))
    assert asked(phone.submit("/finish")) == PUDDINGS
    counts = {"pudding1": 1, "pudding2": 3, "pudding3": 2}
    assert "Ben wins" in words(phone.submit("/desserts", **counts))
    phone.type(2, 16)
    assert is_finished(phone)
    phone.submit("/play-on")
    assert asked(phone.type(3, 10, 10, 10)) == PUDDINGS
    assert "Ben wins" in words(phone.submit("/desserts", **counts))
    assert phone.totals == [35, 46, 30]


def test_a_change_to_the_desserts_in_a_hand_asks_that_player_again(sit):
    phone = sit(game(["pudding", "egg"], rounds=2))
    phone.type(2, 5, 5)
    phone.submit("/desserts", pudding1=1, pudding2=2)
    phone.submit("/round/1/player/2", squid=1)
    assert is_finished(phone) and "have changed since" not in phone.read("/sheet")
    phone.submit("/round/1/player/1", pudding=3)
    assert phone.document["counted"][0] == {"cards": {"pudding": 1}}
    page = phone.read("/sheet")
    assert "The hands of Ana have changed since" in page and "The hands of Ben" not in page


@pytest.mark.parametrize("first", ["egg", {"total": 1}])
def test_a_stray_dessert_that_is_taken_back_leaves_the_count(sit, first):
    phone = sit(game([first, "salmon"], ["egg", "pudding"], rounds=2))
    phone.submit("/desserts", pudding1=3)
    phone.enter(1, ["egg", "pudding"], over=["egg"], number=2)
    assert phone.document["counted"] == [{"cards": {"pudding": 3}}, None]
    if first != "egg":
        phone.press(phone.get("/sheet"), "Yes, 1 is right")
    assert "have changed since" in phone.read("/sheet")
    phone.enter(1, ["egg"], over=["egg", "pudding"], number=2)
    assert "have changed since" not in phone.read("/sheet")
    assert phone.totals == [2 + 6, 2] and is_finished(phone)


def test_three_phones_answer_at_once(sit):
    phone = sit(game([None] * 3))
    type_rounds(phone, *[(10, 12, 14)] * 3)
    seen = phone.version
    for name, count in zip(PUDDINGS, (1, 5, 2), strict=True):
        assert not is_finished(phone)
        typed = dict.fromkeys(PUDDINGS, "") | {name: count}
        assert phone.another().submit("/desserts", base=seen, **typed).status_code == 200
    assert phone.totals == [24, 42, 42]
    assert "Ben wins" in phone.read("")


def test_two_answers_for_one_player_are_shown_side_by_side(sit):
    phone = sit(game([None] * 2, rounds=1))
    phone.type(1, 5, 5)
    seen = phone.version
    phone.submit("/desserts", pudding1=1)
    page = phone.another().submit("/desserts", base=seen, pudding1=2)
    assert page.status_code == 409
    assert "1 pudding" in words(page) and "2 puddings" in words(page)


def test_finish_now_confirms_with_no_result_and_no_boxes_and_then_asks(sit):
    phone = sit(game([None] * 2))
    type_rounds(phone, (10, 10), (4,))
    assert "Leave round 2 out" in phone.read("/finish")
    page = phone.get("/finish?rounds=1")
    assert asked(page) == [] and "This will be the result" not in words(page)
    page = phone.press(page, "Finish after round 1")
    assert page.request.path.endswith("/desserts") and asked(page) == PUDDINGS[:2]
    assert not is_finished(phone)
    assert "Ben wins" in words(phone.submit("/desserts", pudding1=0, pudding2=2))
    assert phone.totals == [10, 16]


def test_finish_now_shows_the_result_if_nothing_is_left_to_count(sit):
    assert "This will be the result 1st Ben 3" in sit(game(["egg", "squid"])).read("/finish")


def test_a_count_can_be_corrected_in_a_game_of_cards_alone(sit):
    phone = sit(game(["pudding", "egg"], rounds=1))
    assert asked(phone.get("/desserts")) == PUDDINGS[:2]
    assert "Ben wins" in words(phone.submit("/desserts", pudding2=2))
    assert phone.document["counted"] == [None, {"cards": {"pudding": 2}}]


@pytest.mark.parametrize("typed", ["", "x", "-1", "101"])
def test_a_bad_count_changes_nothing(sit, typed):
    phone = sit(game([None] * 2, rounds=1))
    phone.type(1, 5, 5)
    assert phone.submit("/desserts", pudding1=typed).status_code == 422
    assert phone.version == 2


def test_every_screen_has_the_same_winner_in_whatever_order_they_are_opened(sit):
    phone = sit(game([{"total": 48}, {"total": 46}], rounds=1))
    phone.submit("/desserts", pudding1=0, pudding2=4)
    for page in ("/scoreboard", "/sheet", "", "/scoreboard"):
        assert "Ben wins" in phone.read(page)


def test_a_game_that_waits_for_its_puddings_counts_for_nobody(visitor):
    phone = Phone(visitor, visitor.start("Ana", "Ben", "Cy"))
    type_rounds(phone, (10, 12, 8), (15, 9, 11), (7, 14, 20))
    statistics = f"/api/v1/tables/{visitor.table[3:]}/statistics?game=sushi-go"

    def places():
        return [r["place"] for r in sheet_rows(visitor.get(f"{visitor.table}/export.xlsx").data)]

    assert visitor.get(statistics).json["players"] == []
    assert places() == [None] * 3
    for page in (phone.read(""), phone.read("/scoreboard"), visitor.read("/")):
        assert "Ana, Ben and Cy" in page and " win" not in page
    phone.submit("/desserts", pudding1=3, pudding2=1, pudding3=0)
    assert places() == [1, 2, 3]
    assert [p["name"] for p in visitor.get(statistics).json["players"] if p["wins"]] == ["Ana"]


def test_an_imported_game_of_own_sums_stays_finished(visitor):
    visitor.upload(game(*[[{"points": 9}, {"points": 7}]] * 3))
    key = visitor.get("/").text.partition('href="/g/')[2][:32]
    visitor.submit(f"{visitor.table}/names", wrong="Ben", right="Benno")
    phone = Phone(visitor, key)
    phone.submit("/players", **{"ids-0": 1, "was-0": "Ana", "names-0": "Anna"})
    assert phone.version > 1 and "counted" not in phone.document
    assert "Anna wins" in phone.read("")


class TestTheApi:
    def put(self, phone, seat, counted, base=0):
        path = f"/api/v1/games/{phone.key}/counted/{seat}"
        return phone.visitor.put(path, json={"counted": counted, "base": base})

    def test_each_seat_has_its_own_revision(self, sit):
        phone = sit(game([{"total": 5}, {"total": 6}], rounds=1))
        assert not self.put(phone, 1, {"cards": {"pudding": 2}}).json["result"]["finished"]
        assert self.put(phone, 1, {"cards": {"pudding": 2}}).status_code == 200
        assert self.put(phone, 1, {"cards": {"pudding": 3}}).status_code == 409
        answer = self.put(phone, 2, {"cards": {}}).json
        assert answer["counted_revisions"] == [1, 1]
        assert answer["result"]["finished"] and phone.totals == [11, 6]

    @pytest.mark.parametrize(
        ("seat", "counted", "status"), [(3, None, 404), (1, {"cards": ["egg"]}, 422), (1, 4, 422)]
    )
    def test_a_bad_count_changes_nothing(self, sit, seat, counted, status):
        phone = sit(game([None, None]))
        assert (self.put(phone, seat, counted).status_code, phone.version) == (status, 1)

    def test_only_a_page_adds_counted(self, sit):
        phone = sit(roll([None, None]))
        phone.visitor.put_hand(phone.key, 1, 1, ["egg"])
        assert "counted" not in phone.document
        phone.enter(2, {"cards": {"egg": 1}})
        assert phone.document["counted"] == [None, None]
