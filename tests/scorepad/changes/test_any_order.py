"""Two phones, each with its own old view, send every operation in any order.

EXAMPLES=50 in the environment makes a longer search.
"""

import os
from dataclasses import dataclass, replace

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.games import ROWS, all_takes, counting, game, moves, party, roll, stacks, steal, take
from tests.scorepad.changes.authors import BOARD, Author, Request, facts
from tests.visitor import token_in

STARTS = {
    "sushi-go": game(["egg", None, None], [None] * 3),
    "dummy": game([None, "squid", None], dummy=True),
    "party": party(["egg", None, "squid", None], menu="my-first-meal"),
    "roll": roll(["egg", "pudding2", "maki2"]),
    "stacks": stacks(([4], [-1]), None, None),
    "turns": moves(players=3),
    "rows": moves(take(1, 3), take(2, 6), steal(1, "blue", 2), players=3, rows=ROWS),
    "last-tiles": moves(*all_takes()[:22], rows=ROWS),
}
PAGES = (
    "/round/1 /round/1/totals /desserts /scoreboard "
    "/ /sheet /play /more /players /finish /finish?rounds=1 /check /menu /switch /rows /turns"
    " /turns?peek=1 /moves /moves/1 /moves/2/insert /moves/new /tiles /tiles/blue/1 /dice /rules"
    " /join /pad /why/{player} /round/1/player/{player} /round/3/player/{player}"
    " /round/1/player/{player}/give /changes /changes /changes?peek=1 /changes/{change}"
    " /changes/{change} /changes/{change}?peek=1 /sheet?did={change}"
)
RANDOM = st.randoms(use_true_random=True)


@dataclass
class Logged:
    """A change as the table witnessed it."""

    facts: dict | None  # before it, or None for a state that no phone could see
    document: dict | None  # the same, or None once an earlier run of taps has gone on past it
    touched: set
    left: dict


class Phone:
    def __init__(self, app, name):
        self.name, self.client = name, app.test_client()
        self.token = token_in(self.client.get("/import"))


class Table(RuleBasedStateMachine):
    def __init__(self, app, phones, start):
        super().__init__()
        self.app, self.phones = app, phones
        self.key = phones[0].client.create(counting(start))
        self.now = self.stored()
        self.views = dict.fromkeys(phones, self.now)
        self.delayed, self.acted, self.logged = [], [], {}

    def stored(self):
        with self.app.extensions["store"].games.edit(self.key, even_deleted=True) as editor:
            return editor

    # What the phones do.

    @initialize(random=RANDOM)
    def begin(self, random):
        for _ in range(3):
            self.play(random)

    @rule(random=RANDOM)
    def play(self, random):
        """Several requests to a step, since a run in which nothing is entered shows little."""
        for _ in range(3):
            phone = random.choice(self.phones)
            if random.random() < 0.6:
                self.views[phone] = self.now
            if request := Author(phone.name, self.views[phone], random).request():
                if random.random() < 0.15:
                    self.delayed.append((phone, request))
                else:
                    self.send_and_answer(phone, request, random)
            if self.delayed and random.random() < 0.15:
                self.send_and_answer(*self.delayed.pop(random.randrange(len(self.delayed))), random)
            if self.now.record.deleted and random.random() < 0.7:
                self.send(phone, Request("form", "/restore", {}, {"deleted"}, {"deleted": None}))
        self.repeat(random)
        self.browse(random)

    @rule(random=RANDOM)
    def repeat(self, random):
        if self.acted:
            before = self.now.record
            phone, request = random.choice(self.acted[-random.choice([1, 50]) :])
            answer = self.post(phone, request)
            assert self.stored().record == before
            assert answer.status_code != 409 or request.channel not in ("form", "pad"), request

    @rule(random=RANDOM)
    def tap_along(self, random):
        """Each phone stays on one hand, so that their runs of taps interleave."""
        number = random.randint(1, len(self.now.record.revisions))
        players = dict(zip(self.phones, random.sample(self.now.record.seat_ids, 2), strict=True))
        for phone in random.choices(self.phones, k=4):
            author = Author(phone.name, self.now, random)
            author.round, author.player = number, players[phone]
            self.send(phone, author.pad_entry())

    @rule(random=RANDOM, how=st.sampled_from(["go-back", "undo"]))
    def take_any_back(self, random, how):
        if self.logged and not self.now.record.deleted:
            answer = self.send(self.phones[0], self.return_to(how, random.choice([*self.logged])))
            assert answer.status_code == 303

    @rule(random=RANDOM)
    def undo_the_latest(self, random):
        if not self.logged or self.now.record.deleted:
            return
        number = max(self.logged)
        request = self.return_to("undo", number)
        document = self.logged[number].document
        answer = self.send(random.choice(self.phones), request)
        assert answer.status_code == 303 and "/changes/" not in answer.location
        assert document in (None, self.now.record.document)

    @rule()
    def export_and_import(self):
        if self.now.record.deleted:
            return
        exported = self.phones[0].client.get(f"/g/{self.key}/export.json").data
        elsewhere = self.app.test_client()
        elsewhere.upload(exported)
        tables = self.app.extensions["store"].tables
        (copy,) = tables.all_games(tables.get(elsewhere.table.removeprefix("/t/")))
        assert (copy.document, copy.result) == (self.now.record.document, self.now.record.result)

    def browse(self, random):
        player = random.choice([*self.now.record.seat_ids, 2])
        change = random.choice([*self.logged] or [1])
        for page in random.sample(PAGES.split(), 2):
            path = f"/g/{self.key}{page.format(player=player, change=change)}".rstrip("/")
            answer = random.choice(self.phones).client.get(path, follow_redirects=True)
            assert answer.status_code < 500, path

    def return_to(self, how, number):
        body, saw = {"base": self.now.record.version}, facts(self.now.record)
        path = f"/changes/{number}/{how}"
        return Request("form", path, body, set(), saw=saw, returns=(how, number))

    def send_and_answer(self, phone, request, random):
        """A phone that is asked insists, gives way or leaves it."""
        answer = self.send(phone, request)
        if answer.status_code == 303 and random.random() < 0.3:
            assert phone.client.get(answer.location, follow_redirects=True).status_code < 500
        if answer.status_code != 409 or request.channel not in ("form", "pad") or request.returns:
            return
        if request.is_final:
            return
        self.views[phone] = self.now
        saw, body = facts(self.now.record), request.body | {"base": self.now.record.version}
        if request.channel == "pad":
            place = (body.get("round"), body.get("player"))
            body |= {"id": f"{body['id']}.", "over": saw.get(place), "takesOver": True}
        else:
            body |= {"takes_over": 1}
        can_yield = request.channel == "pad" or "Keep theirs" in answer.text
        choice = random.choice(["insist", "leave", *["yield"] * 2 * can_yield])
        writes = {} if request.path.endswith("/give") else request.writes
        again = replace(request, body=body, saw=saw, writes=writes)
        if choice == "insist":
            assert self.send(phone, again).status_code != 409
        elif choice == "yield":
            self.give_way(phone, again, random)

    def give_way(self, phone, request, random):
        before, request = self.now.record, replace(request, body=request.body | {"yields": 1})
        assert self.post(phone, request).status_code != 409
        self.now = self.stored()
        assert self.now.record.document == before.document
        if not self.now.log.since(before.version):
            return
        self.acted.append((phone, request))
        lost, saw = before.version + 1, facts(before)
        self.logged[lost] = Logged(saw, before.document, request.aim, request.writes)
        self.logged[lost + 1] = Logged(None, None, request.aim, {})
        if random.random() < 0.5:
            has_several = request.path.endswith(("/totals", "/desserts"))
            way_back = ("undo", lost + 1) if has_several else ("again", lost)
            self.send(phone, self.return_to(*way_back))
            assert self.now.record.version == lost + 2, "The loser cannot be brought back."

    # What must hold of every request.

    def post(self, phone, request):
        if request.channel == "form":
            data = request.body | {"csrf_token": phone.token}
            answer = phone.client.post(f"/g/{self.key}{request.path}", data=data)
        elif request.channel == "pad":
            answer = phone.client.post(f"/g/{self.key}/pad", json=request.body)
        else:
            path = f"/api/v1/games/{self.key}{request.path}"
            answer = phone.client.open(path, method=request.channel, json=request.body)
        assert answer.status_code < 500, request
        return answer

    def send(self, phone, request):
        old, answer = self.now.record, self.post(phone, request)
        self.now = self.stored()
        new = self.now.record
        is_partly_saved = answer.status_code == 409 and "The rest of that page" in answer.text
        if answer.status_code >= 400 and not is_partly_saved:
            assert new == old, request
            return answer
        if not self.now.log.since(old.version):  # a tap that changes nothing leaves its name
            assert replace(new, version=old.version, taken=old.taken) == old, request
            return answer
        before, after = facts(old), facts(new)
        changed = {key for key in before | after if before.get(key) != after.get(key)}
        if request.returns:
            self.check_return(request, before, after, changed)
        else:
            assert [k for k in changed if not is_aimed_at(request, k, before, after)] == [], request
            assert {key: after.get(key) for key in request.writes} == request.writes, request
        if request.spares:
            assert request.spares(before.get("moves", []), after.get("moves", [])), request
        if request.saw is not None:
            entered = [key for key in changed if is_entry(key) or key in BOARD]
            assert [k for k in entered if before.get(k) != request.saw.get(k)] == [], request
            if is_partly_saved:
                assert self.post(phone, request).status_code == 409, request
                assert self.stored().record == new, request
            else:
                self.acted.append((phone, request))
        self.witness(old, after, changed)
        return answer

    def check_return(self, request, before, after, changed):
        how, number = request.returns
        logged = self.logged[number]
        if how == "go-back":
            assert logged.facts in (None, after), request
            assert logged.document in (None, self.now.record.document), request
            return
        if changed & {"ended", "options"}:  # if play goes on, everyone counts again at the end
            changed = changed - {key for key in changed if key[0] == "count" and key not in after}
        assert changed <= logged.touched, request
        if how == "again":
            assert all(after.get(k) == logged.left[k] for k in changed & {*logged.left}), request
        elif logged.facts is not None:
            assert all(after.get(k) == logged.facts.get(k) for k in changed), request
            assert all(before.get(k) == logged.left[k] for k in changed & {*logged.left}), request

    def witness(self, old, after, changed):
        (made,) = self.now.log.since(old.version)
        left = {key: after.get(key) for key in changed}
        # A take of an equal tile elsewhere in the row changes no fact.
        touched = changed | {*made.parts} & BOARD
        if made.number not in self.logged:
            self.logged[made.number] = Logged(facts(old), old.document, touched, left)
            return
        self.logged[made.number].touched |= touched
        self.logged[made.number].left |= left
        for number, later in self.logged.items():
            if number > made.number and later.facts is not None:
                later.facts = {k: f for k, f in (later.facts | left).items() if f is not None}
                later.document = None


def is_entry(key):
    return isinstance(key, tuple) and key[0] not in ("name", "count")


def is_aimed_at(request, key, before, after):
    aim = request.aim
    if key in aim or not isinstance(key, tuple):
        return key in aim
    if "dummy" in aim and "dummy" in before.get("options", {}) and key[1] == before["seats"][-1]:
        return True
    if key[0] == "count":  # it may be asked again or come back, but never turns into another
        old, new = (state.get(key, {}).items() for state in (before, after))
        return new <= old or old <= new
    if not is_entry(key):
        return "newcomer" in aim and key not in before
    return "entries" in aim


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.slow
def test_nothing_is_lost_in_any_order(make_app, start):
    app = make_app(games_per_minute=1_000_000)
    phones = [Phone(app, "left"), Phone(app, "right")]
    examples = int(os.environ.get("EXAMPLES", 4))
    # A run follows from one random seed, so shrinking finds nothing shorter.
    length = settings(max_examples=examples, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Table(app, phones, STARTS[start]), settings=length)
