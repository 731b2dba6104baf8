import pytest

import scoring
from tests.games import ROWS, all_takes, game, moves, stacks, steal, take

EMPTY = {"game": "sushi-go", "players": ["Ana", "Ben"]}


def test_score_gives_the_result(visitor):
    document = game(["wasabi squid", "egg"])
    assert visitor.post("/api/v1/score", json=document).json == scoring.score(document).to_dict()


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "nothing to read"),
        (b'{"game": ', 400, "line 1, column 10"),
        (b"[" * 100_000, 400, "nested more than 20"),
        (b"9" * 5000, 400, "thousands of digits"),
        (b" " * (256 * 1024 + 1), 413, "256 KB"),
        (b"null", 422, "must be an object"),
        (b'{"game": "sushi-go", "players": ["\\ud800", "B"]}', 422, "player 1"),
        (b'{"game": "sushi-go", "players": ["A", "B"], "\\ud800": NaN}', 422, "unknown key"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("path", ["score", "games"])
def test_bad_bodies(visitor, path, body, status, cause):
    answer = visitor.post(f"/api/v1/{path}", data=body)
    assert answer.status_code == status
    assert cause in answer.json["error"]


def test_unknown_routes_and_methods_answer_in_json(visitor):
    assert "error" in visitor.get("/api/v1/nothing").json
    refused = visitor.get("/api/v1/score")
    assert (refused.status_code, "POST" in refused.allow, "error" in refused.json) == (
        405,
        True,
        True,
    )


@pytest.mark.on_both
class TestHands:
    def test_a_new_game(self, visitor):
        answer = visitor.post("/api/v1/games", json=game(["egg", None]))
        created = answer.json
        assert answer.status_code == 201
        assert "Set-Cookie" not in answer.headers
        assert created == visitor.get(answer.location).json
        assert created["revisions"] == [[0, 0]] * 3
        assert created["document"]["rounds"] == [[["egg"], None]]
        assert created["id"] not in str(created["document"])
        assert "Waiting for Ben" in visitor.read(created["url"])

    def test_each_hand_has_its_own_revision(self, visitor):
        key = visitor.create(EMPTY)
        visitor.put_hand(key, 2, 1, ["egg"])
        visitor.put_hand(key, 2, 2, ["squid"])
        last = visitor.put_hand(key, 2, 2, {"cards": {"salmon": 1}}, base=1).json
        assert (last["revisions"], last["version"]) == ([[0, 0], [1, 2], [0, 0]], 4)
        assert visitor.totals(key) == [1, 2]
        assert visitor.put_hand(key, 2, 1, None, base=1).json["document"]["rounds"][1][0] is None

    def test_a_stale_write_gets_the_game_beside_the_error(self, visitor):
        key = visitor.create(EMPTY)
        stored = visitor.put_hand(key, 1, 1, ["egg"]).json
        lost = visitor.put_hand(key, 1, 1, ["squid"])
        assert lost.status_code == 409
        assert lost.json == stored | {"error": "The entry for Ana was changed elsewhere meanwhile."}

    def test_a_retry_is_harmless(self, visitor):
        key = visitor.create(EMPTY)
        first = visitor.put_hand(key, 1, 1, ["wasabi", "egg"])
        again = visitor.put_hand(key, 1, 1, {"cards": {"egg-on-wasabi": 1}})
        assert (again.status_code, again.json) == (200, first.json)

    def test_an_unchanged_game_is_304(self, visitor):
        key = visitor.create(EMPTY)
        known = {"If-None-Match": visitor.get(f"/api/v1/games/{key}").headers["ETag"]}
        assert visitor.get(f"/api/v1/games/{key}", headers=known).status_code == 304
        visitor.put_hand(key, 1, 1, [])
        assert visitor.get(f"/api/v1/games/{key}", headers=known).status_code == 200

    def test_a_refused_write_changes_nothing(self, visitor):
        key = visitor.create(EMPTY)
        before = visitor.game(key)
        for path, body, status in [
            ("rounds/1/hands/1", {"hand": ["pizza"], "base": 0}, 422),
            ("rounds/1/hands/1", {"hand": ["pizza"], "base": 7}, 422),
            ("rounds/1/hands/1", {"hand": [], "base": True}, 422),
            ("rounds/1/hands/1", {"hand": []}, 422),
            ("rounds/1/hands/1", {"base": 0}, 422),
            ("rounds/1/hands/1", {"hand": ["egg" + " " * 261_900], "base": 0, "x": 1}, 422),
            ("rounds/1/hands/1", {"hand": ["egg" + " " * 262_050], "base": 0}, 413),
            ("rounds/4/hands/1", {"hand": [], "base": 0}, 404),
            ("rounds/1/hands/0", {"hand": [], "base": 0}, 404),
            ("stacks/1", {"stack": {}, "base": 0}, 404),
            ("moves/1", take(1, 1), 404),
        ]:
            assert visitor.put(f"/api/v1/games/{key}/{path}", json=body).status_code == status
        assert visitor.game(key) == before

    def test_a_wrong_key_finds_nothing(self, visitor):
        for key in ("0" * 32, "x", "%00"):
            answer = visitor.get(f"/api/v1/games/{key}", headers={"If-None-Match": "*"})
            assert answer.status_code == 404

    def test_stacks(self, visitor):
        key = visitor.create(EMPTY | {"game": "sushizock"})
        path = f"/api/v1/games/{key}/stacks/2"
        body = {"stack": {"blue": [5, 1], "red": [2]}, "base": 0}
        assert visitor.put(path, json=body).json["revisions"] == [[0, 1]]
        assert visitor.put(path, json=body).status_code == 200
        assert visitor.put(path, json=body | {"stack": {}}).status_code == 409
        assert visitor.totals(key) == [0, 3]


@pytest.mark.on_both
class TestMoves:
    @pytest.fixture
    def send(self, visitor):
        self.key = visitor.create(moves(take(1, 5), take(2, -2)))

        def send(number, move=None, **query):
            path = f"/api/v1/games/{self.key}/moves/{number}"
            return visitor.open(
                path, method="PUT" if move else "DELETE", json=move, query_string=query
            )

        return send

    def test_the_same_move_again_is_harmless_and_another_is_a_conflict(self, send):
        first = send(3, take(1, -1), base=1).json
        assert send(3, take(1, -1) | {"value": 1}, base=1).json == first
        assert [send(n, take(1, 6)).status_code for n in (3, 5, 0)] == [409, 409, 409]

    def test_a_late_retry_cannot_bring_back_an_undone_move(self, send):
        send(3, take(1, 6), base=1)
        assert send(3, base=2).status_code == 200
        assert send(3, take(1, 6), base=1).status_code == 409

    def test_a_late_undo_cannot_remove_another_move(self, send):
        undone = send(2, base=1).json
        assert send(2, base=1).json == undone
        send(2, take(2, 6), base=2)
        assert send(2, base=1).status_code == 409
        assert send(1).status_code == 409

    def test_an_earlier_move_is_replaced_unless_a_later_one_needs_it(self, send, visitor):
        send(3, steal(2, "blue", 1))
        assert send(1, take(1, 6), base=2).status_code == 200
        assert visitor.totals(self.key) == [0, 4]
        refused = send(1, take(1, -1), base=3)
        assert (refused.status_code, refused.json["error"]) == (
            422,
            "Move 3: Ana has no blue tile to steal.",
        )
        assert send(1, take(1, 6), base="soon").status_code == 422


def test_undo_goes_back_from_after_the_end(visitor):
    key = visitor.create(moves(*all_takes(), rows=ROWS))
    for number in range(24, 0, -1):
        undone = visitor.delete(f"/api/v1/games/{key}/moves/{number}").json
        assert undone["result"] == scoring.score(moves(*all_takes()[: number - 1])).to_dict()


def test_a_game_is_either_stacks_or_moves(visitor):
    entered, followed = visitor.create(stacks({}, None)), visitor.create(moves(take(1, 1)))
    assert visitor.put(f"/api/v1/games/{entered}/moves/1", json=take(1, 1)).status_code == 422
    assert (
        visitor.put(f"/api/v1/games/{followed}/stacks/1", json={"stack": {}, "base": 0}).status_code
        == 422
    )
    blank = visitor.create(stacks(None, None))
    assert visitor.put(f"/api/v1/games/{blank}/moves/1", json=take(1, 1)).status_code == 200


def test_choices_and_odds(visitor):
    question = {"document": moves(rows=ROWS), "seat": 2, "dice": {"sushi": 3, "blue": 2}}
    assert visitor.post("/api/v1/sushizock/choices", json=question).json == {
        "moves": [take(2, 6, position=3)],
        "forced": False,
    }
    six = visitor.post("/api/v1/sushizock/choices", json=question | {"dice": {"red": 6}})
    assert (six.status_code, six.json) == (422, {"error": "A turn has 5 dice, not 6."})
    odds = visitor.post("/api/v1/sushizock/odds", json={"face": "blue", "count": 3}).json
    assert odds == {"chance": pytest.approx(0.2975, abs=5e-5), "keep": None}
