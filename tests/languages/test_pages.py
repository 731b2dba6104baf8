"""Every page in the pseudo-language, reached by following each link and pressing each button."""

import re
from unittest.mock import patch
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest
from flask import render_template
from werkzeug.datastructures import MultiDict

from scorepad.errors import Unavailable
from scorepad.web.transfer.preview import PAGE
from tests.games import ROWS, all_takes, game, moves, party, roll, stacks, steal, take
from tests.languages.pseudo import CODE, disguised
from tests.languages.reader import Reading

NAMES = ["Ана", "", "Бен", "Ци", "Дее", "Ели", "Фаы", "Гус"]
FULL = "maki3 tempura tempura sashimi dumpling wasabi squid pudding chopsticks soy"
OPEN, OUT, SUM = {"cards": {"egg": 1}, "done": False}, {"out": True}, {"total": 7}
STOLEN = [take(1, value) for value in (5, 1, 2, -1, -2, -4)]
STOLEN += [steal(2, colour, 1, position=1) for colour in ("blue", "red") for _ in range(2)]
CARDS = {
    "fresh": game([None, None]),
    "running, with a leaver": game([FULL, "maki3 soy", SUM], [OPEN, None, OUT], soy=True),
    "tied": game(*[["egg maki1 pudding"] * 3] * 3),
    "won on puddings": game(["pudding " * 2, "squid squid pudding", "egg"], rounds=1),
    "warnings": game(*[["squid " * 11, "maki1 wasabi egg"]] * 3),
    "dummy": game(*[["egg", "maki1", "squid pudding"]] * 3, dummy=True),
    "totals": game(*[[SUM, SUM]] * 3),
    "own sums": game(*[[{"points": 7}, "egg"]] * 3),
    "counted": game([SUM | {"cards": {}}, "maki1"], rounds=1) | {"counted": [{"cards": {}}, None]},
    "party": party(
        ["uramaki5 uramaki5 eel onigiri-circle edamame tea soy fruit-oo"]
        + ["egg"] * 5
        + [OPEN, None],
        dishes="uramaki eel onigiri edamame tea soy fruit",
    ),
    "party, over": party(
        *[["temaki tofu miso icecream spoon", "tofu tofu tofu", "egg"]] * 3,
        dishes="temaki tofu miso takeout spoon",
    ),
    "final scores": {"game": "sushi-go", "players": ["", ""], "totals": [3, 3], "winners": [2]},
    "dice": roll(["maki1 egg", SUM], [OPEN, None]),
    "dice, over": roll(*[["maki2 pudding1", {"cards": ["tempura"], "tokens": 3}]] * 3),
}
TILES = {
    "stacks": stacks(([5, 1], [2]), None, SUM),
    "stacks, over": stacks(([5, 1, 9], [2]), ([3], [1, 1])),
    "stacks, tied": stacks(([], []), ([], [])),
    "no move": moves(),
    "steals": moves(*STOLEN),
    "rows": moves(*STOLEN, rows=ROWS, players=3),
    "last move": moves(*all_takes()),
}
# States that only forms lead to: a game, and the pages that are posted in turn.
PLAYED_ON = [
    (game([SUM, SUM], [SUM, SUM], [SUM, None]), {"round/3/totals": {"total2": 5}}),
    (game(["egg pudding", "squid", OPEN]), {"finish": {"asked": 1}}),
    (
        game(["egg", "squid", "egg"], [None, OPEN, None]),
        {"players": {"sit_out": 1}, "join": {"seat": 2}},
    ),
    (game(["egg", None, None]), {"join": {"seat": 3}, "players": {"remove": 3}}),
    (moves(*STOLEN), {"switch": {"to": "stacks"}}),
]
TEN = "egg " * 4 + "tempura " * 6
RACE = {"dishes": "uramaki", "rounds": 1}
# What only a game that is entered on pages is asked: the question, a game, and the posts.
CHECKS = [
    ("this game cannot give", game([None, None]), {"round/1/totals": {"total1": -9, "total2": 99}}),
    (
        "Is that in the",
        game([None, "maki1 " + TEN[4:]]),
        {"round/1/totals": {"total1": 12}, "round/1/counts": {"maki11": 7}},
    ),
    (
        "have in all, after round",
        game(["pudding " + TEN[4:], TEN], ["pudding " + TEN, None]),
        {"round/2/player/2": {"egg": 4, "tempura": 6}},
    ),
    (
        "Which prize?",
        party(["uramaki5 uramaki5", None], **RACE),
        {"round/1/player/2": {"egg": 4, "tempura": 6}},
    ),
    (
        "one more prize",
        party([{"cards": {"uramaki5": 2, "uramaki3": 1}, "prizes": [8]}, None], **RACE),
        {"round/1/player/2": {"egg": 4, "tempura": 6}},
    ),
    (
        "are short of cards",
        party(["egg", None], **RACE),
        {"round/1/player/2": {"egg": 4, "tempura": 6}},
    ),
    (
        "have changed since the desserts",
        game(["pudding", "egg"], [None, None], rounds=2),
        {
            "round/2/totals": {"total1": 5, "total2": 5},
            "desserts": {"pudding1": 1, "pudding2": 2},
            "round/1/player/1": {"pudding": 3},
        },
    ),
    (
        "can be in play",
        party([SUM, SUM], [SUM, SUM], [None, None], dishes="special-order fruit"),
        {
            "round/3/totals": {"total1": 5, "total2": 6},
            "desserts": {"fruit-ww1": 24, "fruit-ww2": 0},
        },
    ),
]
ROLLS = [
    "sushi sushi bone bone bone",
    "blue blue blue blue sushi",
    "red red red blue blue",
    "red red red red bone",
    "blue blue blue red red",
    "bone bone bone bone bone",
]
DICE = [
    "dice?" + "&".join(f"die{n}={face}" for n, face in enumerate(faces.split(), 1)) + more
    for faces, more in zip(ROLLS, ["", "&rolls_left=1&peek=1", "&rolls_left=2"] * 2, strict=True)
]
COUNTS = [
    "sushi-go?1.maki1=1&1.egg=1&1.wasabi=1",
    "sushi-go-party?1.uramaki5=2&1.tea=1&2.pudding=1&players=4",
    "sushizock?1.blue=5+1&1.red=2&hands=2",
    "sushi-go?1.egg=-1",
]
TYPED = ("text", "number")
UNLINKED = ["", "sheet", "play", "join", "finish", "desserts", "round/1/player/1/give"]
UNLINKED += ["round/1/player/9", "round/9", "why/9", "check"]


def named(document):
    return document | {"players": NAMES[: len(document["players"])]}


def kind_of(address):
    """The same for addresses that differ only in a key, a later number or the way back."""
    parts = urlsplit(address)
    path = re.sub(r"\w{16,}|\b(?![12]\b)\d+", "*", parts.path)
    return path, *sorted({name for name, _ in parse_qsl(parts.query)} - {"back", "table"})


class Sweep:
    def __init__(self, app):
        self.app, self.english, self.pressed = app, {}, set()
        self.visitor = app.test_client()
        self.visitor.environ_base["HTTP_ACCEPT_LANGUAGE"] = CODE

    def read(self, page):
        """Gives its links and buttons."""
        assert page.status_code != 500, page.request.url
        reading = Reading(page.text if page.mimetype == "text/html" else "")
        here = page.request.full_path
        for text in reading.english:
            self.english.setdefault(text, here)
        buttons = [b._replace(address=urljoin(here, b.address)) for b in reading.buttons]
        return [urljoin(here, link) for link in reading.links], buttons

    def get(self, address):
        return self.read(self.visitor.get(address, follow_redirects=True))

    def walk(self, within, *starts):
        """Each kind of page that links lead to. Gives each kind of button on them."""
        queue, seen, found = list(starts), set(map(kind_of, starts)), {}
        for address in queue:
            links, buttons = self.get(address)
            for link in links:
                if link.startswith(within) and kind_of(link) not in seen:
                    seen.add(kind_of(link))
                    queue.append(link)
            for button in buttons:
                found[re.sub(r"\d", "*", kind_of(button.address)[0]), *button.sends] = button
        return found

    def press(self, button, typed=None):
        """`typed` goes into every field that takes typing."""
        fields = MultiDict(
            (name, typed if typed is not None and kind in TYPED else value)
            for name, value, kind in button.fields
        )
        fields.update(button.sends)
        if button.method == "get":
            page = self.visitor.get(
                urlsplit(button.address).path, query_string=fields, follow_redirects=True
            )
        else:
            page = self.visitor.post(button.address, data=fields, follow_redirects=True)
        self.read(page)
        return page

    def game(self, document, posts=None):
        home = f"/g/{self.visitor.create(document)}"
        for page, fields in (posts or {}).items():
            self.read(answer := self.visitor.submit(f"{home}/{page}", **fields))
            assert answer.history, f"{page} was refused"
        extra = DICE if "moves" in document else []
        buttons = self.walk(home, *(f"{home}/{page}".rstrip("/") for page in UNLINKED + extra))
        way = document["game"], "moves" in document, "totals" in document
        new = [button for kind, button in buttons.items() if (way, kind) not in self.pressed]
        self.pressed |= {(way, kind) for kind in buttons}
        for button in new:
            takes_typing = not button.sends and any(kind in TYPED for *_, kind in button.fields)
            for typed in (None, "1", "Я" * 600, "") if takes_typing else (None,):
                self.change_and_undo(home, button, typed)
        for button in sorted(new, key=lambda button: "delete" in button.address):
            self.press(button)  # over a version that is gone by now
        for link in self.changes(home)[:3]:
            self.get(link)

    def questions(self):
        """Each kind that a Sushizock correction asks."""
        typed = {colour: " ".join(map(str, row)) for colour, row in ROWS.items()}
        for document, page, fields in [
            (TILES["steals"], "rows", typed),
            (TILES["steals"], "moves/1/insert", {"player": 1, "play": "take blue 6"}),
            (TILES["last move"], "moves/1", {"player": 1, "play": "take blue 6"}),
        ]:
            key = self.visitor.create(named(document))
            self.read(self.visitor.submit(f"/g/{key}/{page}", **fields))

    def checks(self):
        """The questions about what was entered, and what each of their answers leads to."""
        for question, document, posts in CHECKS:
            home = f"/g/{self.visitor.create(named(document))}"
            for page, fields in posts.items():
                self.read(answer := self.visitor.submit(f"{home}/{page}", **fields))
                assert answer.history, f"{page} was refused"
            sheet = self.visitor.get(f"{home}/sheet", follow_redirects=True)
            assert disguised(question) in sheet.text, question
            for button in self.read(sheet)[1]:
                if "answer" in button.sends:
                    self.change_and_undo(home, button, None)

    def taken_seat(self):
        join = f"/g/{self.visitor.create(named(CARDS['fresh']))}/join"
        self.app.test_client().submit(join, seat=1)
        self.read(self.visitor.submit(join, seat=1))

    def change_and_undo(self, home, button, typed):
        """So that each button meets the game as it was."""
        key = home.removeprefix("/g/")
        version = self.visitor.game(key)["version"]
        fields = [(n, version if n == "base" else v, kind) for n, v, kind in button.fields]
        self.press(button._replace(fields=fields), typed)
        after = self.visitor.game(key).get("version")
        if after is None:
            self.read(self.visitor.submit(f"{home}/restore"))
        elif after != version:
            for latest in self.changes(home)[:1]:
                self.read(self.visitor.submit(f"{latest}/undo"))

    def changes(self, home):
        return [link for link in self.get(f"{home}/changes")[0] if "/changes/" in link]

    def table(self, documents):
        visitor = self.visitor
        self.get("/")
        for content in (b"", b"[", b"[1]", {"games": [named(game(["щи", None]))]}):
            self.read(visitor.preview(content))
        for encoding in ("utf-8", "cp1251"):
            page = visitor.pick("Дата,Ана,Бен\n1/2/2025,1,2\nЯ,1,2".encode(encoding))
            for answers in ({}, {"game": "sushi-go"}, {"dates": "day-first"}):
                self.read(page)
                page = visitor.send_form(page, encoding=encoding, role_0="date", **answers)
            self.read(page)
        games = [document | {"uid": str(index)} for index, document in enumerate(documents)]
        self.read(visitor.upload({"name": "Дом", "games": games}))
        table = visitor.table
        labels = {"note": "Я", "place": "Я", "played_at": "2024-03-05T19:30:00Z"}
        changed = {"games": [games[0] | labels, games[1], games[3] | {"uid": "2"}]}
        self.read(visitor.preview(changed))
        self.read(visitor.upload(changed, replace=1))
        self.read(visitor.preview({"tables": [changed | {"games": games[:1]}, {"games": []}]}))
        for right in ("Бен", "Ана", "Анна"):
            self.get(f"{table}/names?wrong=Ана&right={right}")
        self.read(visitor.submit(f"{table}/names", wrong="Ци", right="Цы"))
        self.read(visitor.submit("/tables", name="Клуб", once="1"))
        started = [visitor.start("Ана", "", game=name) for name in ("sushi-go", "sushizock")]
        self.read(visitor.submit(f"/g/{started[0]}/move", to=table[3:], was=visitor.table[3:]))
        self.read(visitor.submit(f"/g/{started[0]}/delete"))
        self.read(visitor.submit(f"{table}/send", name=f"https://pad.test{table}"))
        starts = [
            table,
            "/get",
            "/scores",
            f"{table}/send",
            f"{table}/player?name=Я",
            f"/{DICE[0]}",
            "/nothing",
        ]
        starts += [f"{table}/history?period=range&since=Я", "/new/sushi-go-party/advice?dishes=eel"]
        for name in dict.fromkeys(document["game"] for document in documents):
            starts += [f"{table}/history?game={name}", f"{table}/player?name=Ана&game={name}"]
            starts += [f"/rules/{name}", f"/count/{name}"]
        starts += [f"/count/{query}" for query in COUNTS]
        within = (table, "/new", "/dice", "/import", "/tables", "/tonight", "/language", "/scores")
        buttons = self.walk(within, *starts).values()
        for button in sorted(buttons, key=lambda button: "erase" in button.address):
            for typed in ("Я", "", "Я" * 600) if "/language" not in button.address else ():
                self.press(button, typed)
        self.read(visitor.submit(f"{table}/erase", sure="y"))

    def spreadsheet(self):
        """Its columns page, with a refusal, and a preview of more than one page."""
        rows = [f"2025-01-{day:02},{day},40," for day in range(1, PAGE + 3)]
        content = "\n".join(["Дата,Ана,Бен,Я", *rows, "2025-02-01,0,0,"]).encode()
        self.read(page := self.visitor.pick(content))
        answers = {"game": "sushi-go", "role_0": "date"}
        self.read(refused := self.visitor.send_form(page, role_1="name", **answers))
        assert refused.status_code == 422
        self.read(preview := self.visitor.send_form(page, **answers))
        assert disguised("Next page") in preview.text
        self.read(last := self.visitor.choose(preview, page=2))
        assert disguised("Previous page") in last.text

    def counts(self):
        """The reasons that the script of Just count fetches."""
        for query in COUNTS[:-1]:
            reasons = self.visitor.get(f"/count/{query.replace('?', '/points?')}").json["reasons"]
            self.english |= dict.fromkeys(Reading(reasons).english, query)

    def play_again(self):
        """Home after a run of wins between two players, and once their next game has begun."""
        won = {"game": "sushi-go", "players": ["Ана", "Бен"]}
        games = [won | {"totals": [total, 30]} for total in (30, 41, 42, 43)]
        self.read(self.visitor.upload({"games": games}))
        home = self.visitor.get("/", follow_redirects=True)
        assert disguised("Play again") in home.text
        [again] = [button for button in self.read(home)[1] if button.address.endswith("/again")]
        self.press(again)
        self.read(home := self.visitor.get("/", follow_redirects=True))
        assert disguised("Go on with the game") in home.text

    def failures(self):
        self.read(self.visitor.post("/tables"))
        self.read(self.visitor.put("/"))
        token = self.get("/tables")[1][0].fields[0][1]
        with patch.object(self.app.extensions["store"].tables, "start", side_effect=Unavailable):
            self.read(self.visitor.post("/tables", data={"csrf_token": token, "name": "Ж"}))

    def templates(self):
        """Jinja loads one only to render it, or to render another with it."""
        return {template.name for template in self.app.jinja_env.cache.values()}


@pytest.mark.usefixtures("catalogues")
@pytest.mark.slow
def test_no_page_has_english_left(make_app, tmp_path):
    documents = [named(document) for document in (CARDS | TILES).values()]
    server = Sweep(make_app())
    pocket = Sweep(make_app(on_phone=True, database=str(tmp_path / "pocket.db")))
    for document in documents:
        server.game(document)
    for document, posts in PLAYED_ON:
        server.game(named(document), posts)
    server.questions()
    server.checks()
    server.taken_seat()
    pocket.pressed = server.pressed
    for document in (CARDS["fresh"], CARDS["tied"], TILES["steals"]):
        pocket.game(named(document))
    for sweep in (server, pocket):
        sweep.table(documents)
        sweep.failures()
    newcomer = Sweep(server.app)
    newcomer.play_again()
    newcomer.spreadsheet()
    newcomer.counts()
    with pocket.app.test_request_context(headers={"Accept-Language": CODE}):
        for name in ("install", "missing", "starting", "failed"):  # drawn as the site is built
            page = render_template(f"pocket/{name}.html")
            pocket.english |= dict.fromkeys(Reading(page.replace("MESSAGE", "")).english, name)

    assert server.english | pocket.english | newcomer.english == {}
    assert set(server.app.jinja_env.list_templates()) == server.templates() | pocket.templates()
