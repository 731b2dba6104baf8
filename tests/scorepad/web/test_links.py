"""No route tells a phone a key, a name or a figure that its link does not open.

The routes come from the app's own map, so a new one is covered by itself. One with a new kind
of argument fails here until that has its values in `Evening.arguments`.
"""

import re
from itertools import product

import pytest

from scorepad.play.record import new_key
from scorepad.store.schema import batches, games, tables, uploads
from tests.games import game, moves, stacks, take
from tests.visitor import token_in

pytestmark = pytest.mark.slow

GUESTS = ["Gwendolyn", "Gustavo"]  # in the games to which the guest is invited
EARLIER = "Eartha"  # in the chain's first two games, where Gustavo sits later
TONIGHT = ["Tobias", "Tamsin"]  # in another game of tonight
LONG_AGO = ["Lorenzo", "Ludmilla"]
ELSEWHERE = ["Wilhelmina", "Wolfgang"]  # at the other table
TABLE, OTHER_TABLE = "Fridayclub", "Otherclub"
NAMES = [*GUESTS, EARLIER, *TONIGHT, *LONG_AGO, *ELSEWHERE, TABLE, OTHER_TABLE]
KINDS = {
    "hands": game(["egg", "squid"], rounds=1),
    "stacks": stacks(([4], [1]), ([2], [1])),
    "turns": moves(take(1, 5)),
    "scores": {"game": "sushi-go", "totals": [30, 20]},
}
# The end's figures of other games: who is ahead, and tonight's wins.
FIGURES = ['class=."?ahead', 'class=."?tally']
FORMS = [{}, {"join": 1, "seat": 1, "add": 1, "name": "Newcomer", "when": "2001-01-01T20:00"}]


class Evening:
    """Two tables, and a chain of three games at the first. A guest is invited to its third."""

    def __init__(self, app, kind):
        self.app, self.host, self.store = app, app.test_client(), app.extensions["store"]
        self.other = self.start_table(OTHER_TABLE)
        self.add(KINDS["hands"], ELSEWHERE)
        self.table = self.start_table(TABLE)
        self.add(KINDS["hands"] | {"played_at": "2020-01-01T20:00:00Z"}, LONG_AGO)
        self.add(KINDS["hands"], TONIGHT)
        self.host.preview(KINDS["hands"] | {"players": LONG_AGO})
        chain = [
            KINDS[kind] | {"players": [GUESTS[0], name], "uid": f"chain {number}"}
            for number, name in enumerate([EARLIER, EARLIER, GUESTS[1]])
        ]
        self.host.upload({"games": chain, "rematches": [[own["uid"] for own in chain]]})
        keys = {row.uid: row.key for row in self.rows(games)}
        self.chain = [keys[own["uid"]] for own in chain]
        self.invited = self.chain[2]

    def start_table(self, name):
        self.host.submit("/tables", name=name)
        return self.store.tables.get(self.host.table[3:])

    def add(self, document, players):
        assert self.host.upload(document | {"players": players}).status_code == 200

    def rows(self, kept):
        return self.store.database.rows(kept.select())

    def keys(self):
        found = {row.key for kept in (games, tables, batches, uploads) for row in self.rows(kept)}
        return found | {row.watch_key for row in self.rows(tables)} | {self.store.secret}

    def rematch(self):
        return self.host.submit(f"/g/{self.invited}/rematch").request.path.split("/")[2]

    def delete(self, key):
        self.host.submit(f"/g/{key}/delete")

    def move(self, key):
        self.host.submit(f"/g/{key}/move", to=self.other.key)

    def arguments(self, keys):
        """A phone tries each key that it has in every place that takes one."""
        numbers = dict.fromkeys(("number", "player", "seat", "index"), (1,))
        words = {"name": ["sushi-go"], "game": ["sushi-go"], "colour": ["blue"], "stamped": ["0"]}
        choices = {"kind": ["json", "xlsx"], "way": ["undo", "redo"]}
        return (
            numbers | words | choices | dict.fromkeys(("key", "watch_key", "held", "batch"), keys)
        )

    def requests(self, keys):
        """Each method and path. Those that only read come first, and a deletion last."""
        urls, arguments, found = self.app.url_map.bind("localhost"), self.arguments(keys), []
        for rule in self.app.url_map.iter_rules():
            names = sorted(rule.arguments - set(rule.defaults or ()))
            for values in product(*(arguments[name] for name in names)):
                path = rule.build(dict(zip(names, values, strict=True)))[1]
                for method in rule.methods - {"HEAD", "OPTIONS"}:
                    assert urls.test(path, method), path
                    found.append((method, path))
        return sorted(found, key=lambda own: (own[0] != "GET", own[1].endswith("/delete"), own))

    def leaks(self, keys, names):
        """Walk every route with these keys, and give all else that the answers hold."""
        secrets = (self.keys() | set(NAMES)) - {*keys, *names}
        pattern = re.compile("|".join([*secrets, *FIGURES]), re.IGNORECASE)
        phone, found = self.app.test_client(), set()
        token = token_in(phone.get("/import"))
        requests = self.requests(keys)
        reads = [own for own in requests if own[0] == "GET"]
        for method, path in [*requests, *reads]:  # again, since the phone has changed things
            for fields in [{}] if method == "GET" else FORMS:
                form = fields | {"csrf_token": token, "base": self.version(path)}
                last = phone.open(
                    path,
                    method=method,
                    data=None if method == "GET" else form,
                    follow_redirects=True,
                )
                assert last.status_code < 500, (method, path)
                for answer in [*last.history, last]:
                    told = f"{answer.headers} {answer.data.decode(errors='replace')}"
                    found |= {(method, path, secret) for secret in pattern.findall(told)}
        return sorted(found)

    def version(self, path):
        versions = self.store.games.versions(path.split("/")[2:3])
        return max(versions.values(), default=0)


def nothing(evening):
    return []


def rematch(evening):
    return [evening.rematch()]


def deletion(evening):
    evening.delete(evening.invited)
    return []


def deleted_rematch(evening):
    evening.delete(later := evening.rematch())
    evening.delete(evening.invited)
    return [later]


def move(evening):
    evening.move(evening.invited)
    return []


def move_of_the_chain_and_deletion(evening):
    for key in reversed(evening.chain):
        evening.move(key)
    return deletion(evening)


# Each does something as the host, and gives the rematches to which the guest's link has led.
EVENTS = [nothing, rematch, deletion, deleted_rematch, move, move_of_the_chain_and_deletion]


@pytest.fixture
def app(make_app):
    return make_app(games_per_minute=10_000)


@pytest.mark.parametrize(
    ("kind", "event"),
    [*(("hands", event) for event in EVENTS), *((kind, nothing) for kind in [*KINDS][1:])],
)
def test_a_guest_learns_only_of_their_game_and_its_rematches(app, kind, event):
    evening = Evening(app, kind)
    later = event(evening)
    assert evening.leaks([evening.invited, *later], GUESTS) == []


@pytest.mark.parametrize("event", EVENTS)
def test_a_reader_of_tonight_learns_only_tonights_names(app, event):
    evening = Evening(app, "hands")
    event(evening)
    moved = [*GUESTS, EARLIER] if event is move_of_the_chain_and_deletion else []
    names = {TABLE, *TONIGHT, *GUESTS, EARLIER} - set(moved)
    assert evening.leaks([evening.table.watch_key], names) == []


@pytest.mark.parametrize("event", EVENTS)
def test_a_stranger_learns_nothing(app, event):
    evening = Evening(app, "hands")
    event(evening)
    assert evening.leaks([new_key()], []) == []


def test_the_walk_sees_what_a_tables_link_opens(app):
    evening = Evening(app, "hands")
    seen = {secret for _, _, secret in evening.leaks([evening.table.key], [])}
    assert {*evening.chain, evening.table.watch_key, *LONG_AGO, TABLE} <= seen
    assert 'class="ahead' in seen


@pytest.mark.parametrize("path", ["", "/pad"])
def test_the_walk_would_see_the_ends_figures_of_other_games(app, path):
    evening = Evening(app, "hands")
    end = evening.host.get(f"/g/{evening.invited}{path}").text
    assert all(re.search(pattern, end) for pattern in FIGURES)
