"""Everything that a phone can send, made up at random from the game as that phone last saw it."""

import secrets
from collections import Counter
from dataclasses import dataclass, field

from scorepad.play.checks.finding import due_checks
from scorepad.play.looks import COLOURS
from tests.games import NAMES, ROWS

MENUS = ["my-first-meal", "points-platter", "cutthroat-combo"]
CARDS = {
    "sushi-go": ["egg", "squid", "maki2", "pudding"],
    "sushi-go-party": ["egg", "squid", "tea", "miso", "uramaki4"],
    "sushi-roll": ["egg", "maki2", "pudding2"],
}
COUNTED = {"sushi-go": "pudding", "sushi-go-party": "icecream", "sushi-roll": "tokens"}
ROUNDS = (1, 2, 3)
BOARD = {"moves", "rows"}


def meaning(entry):
    """The same for an entry in any spelling."""
    if entry is None:
        return None
    entry = {"cards": Counter(entry)} if isinstance(entry, list) else entry
    found = {key: part for key, part in entry.items() if part or key == "total"}
    return found | {"done": entry.get("done", True)}


def facts(record):
    """What a table has confirmed, by player. The editor's own parts are not trusted for this."""
    document, ids = record.document, record.seat_ids
    found = {key: document.get(key) for key in ("options", "ended", "rows")}
    found |= {"seats": ids, "deleted": record.deleted or None}
    found |= {("name", p): name for p, name in zip(ids, document["players"], strict=True)}
    rounds = [document["stacks"]] if "stacks" in document else document.get("rounds", [])
    for number, entries in enumerate(rounds, 1):
        found |= {(number, p): meaning(entry) for p, entry in zip(ids, entries, strict=True)}
    found |= {("count", p): own for p, own in zip(ids, document.get("counted", ()), strict=False)}
    found["moves"] = [
        (ids[move["seat"] - 1], move["take"], move["value"])
        if "take" in move
        else (ids[move["seat"] - 1], f"steal {move['steal']}", ids[move["from"] - 1])
        for move in document.get("moves", [])
    ] or None
    return {key: fact for key, fact in found.items() if fact is not None}


@dataclass
class Request:
    channel: str  # "form", "pad", or a method of the API
    path: str
    body: dict | None
    aim: set  # the facts that it may change
    writes: dict = field(default_factory=dict)  # the facts that it must leave, if it acts
    spares: object = None  # whether the moves before and after differ only as asked
    saw: dict | None = None  # the facts that its author went by
    returns: tuple | None = None  # how, and to which change
    is_final: bool = False  # once it is refused, nobody can insist on it


class Author:
    """Each public method gives a request, or None if the phone's page would offer none."""

    def __init__(self, phone, editor, random):
        self.phone, self.record, self.log, self.random = phone, editor.record, editor.log, random
        self.saw, self.ids = facts(self.record), self.record.seat_ids
        self.game = self.record.document["game"]
        self.moves = self.saw.get("moves", [])
        self.player, self.other = random.sample(self.ids, 2)
        self.rounds = (1,) if self.game == "sushizock" else ROUNDS
        self.round = random.choice((1, *self.rounds))
        self.number = random.randint(1, max(len(self.moves), 1))

    @property
    def place(self):
        return self.round, self.player

    def request(self):
        weights = {"players": 3, "undo": 2, "go_back": 1, "again": 2, "delete": 0.3}
        if "moves" in self.record.document:
            weights |= {"pad_moves": 8, "form_move": 3, "api_move": 2, "take_back": 1, "rows": 1}
            weights |= {"correct": 2, "swap": 1, "insert": 1, "delete_move": 1, "tile": 2}
            weights |= {"pad_entry": 0.5, "finish": 0.5}
        else:
            weights |= {"pad_entry": 8, "form_entry": 3, "api_entry": 3, "give": 2}
            weights |= {"finish": 2, "play_on": 2, "answer": 3}
        if self.game == "sushizock":
            weights |= {"switch": 1, "pad_moves": weights.get("pad_moves", 0.5)}
        else:
            weights |= {
                "totals": 2,
                "counts": 2,
                "sit_out": 2,
                "menu": 2 * (self.game == "sushi-go-party"),
            }
        (name,) = self.random.choices(list(weights), list(weights.values()))
        return getattr(self, name)()

    def _form(self, path, aim, writes=None, spares=None, **fields):
        body = {name: value for name, value in fields.items() if value is not None}
        body["base"] = self.record.version
        return Request("form", path, body, aim, writes or {}, spares, self.saw)

    def _pad(self, aim, writes=None, spares=None, **write):
        body = {"id": secrets.token_hex(8), "phone": self.phone} | write
        return Request("pad", "/pad", body, aim, writes or {}, spares, self.saw)

    # Hands and stacks.

    def _entry(self):
        random = self.random
        if random.random() < 0.2:
            return {"total": random.choice([0, 12])}
        if self.game == "sushizock":
            return {"blue": [random.randint(1, 6)], "red": [-random.randint(1, 4)]}
        return {"cards": dict(Counter(random.choices(CARDS[self.game], k=random.randint(1, 2))))}

    def pad_entry(self):
        entry = self._entry() | {"done": self.random.random() < 0.5}
        entry = None if self.random.random() < 0.1 else entry
        where = {"round": self.round, "player": self.player, "over": self.saw.get(self.place)}
        where["takesOver"] = self.random.random() < 0.7
        writes = {self.place: meaning(entry)}
        return self._pad({self.place}, writes, kind="entry", entry=entry, **where)

    def form_entry(self):
        entry = self._entry()
        typed = {key: part[0] if isinstance(part, list) else part for key, part in entry.items()}
        typed = {"blue": "", "red": ""} | typed.pop("cards", typed)
        path = f"/round/{self.round}/player/{self.player}"
        return self._form(path, {self.place}, {self.place: meaning(entry)}, **typed)

    def api_entry(self):
        entry, seat = self._entry(), self.ids.index(self.player) + 1
        if "cards" in entry:
            entry = list(Counter(entry["cards"]).elements())
        is_tiles = self.game == "sushizock"
        path = f"/stacks/{seat}" if is_tiles else f"/rounds/{self.round}/hands/{seat}"
        base = self.record.revisions[self.round - 1][seat - 1]
        body = {"stack" if is_tiles else "hand": entry, "base": base}
        return Request("PUT", path, body, {self.place}, {self.place: meaning(entry)}, saw=self.saw)

    def totals(self):
        typed = {
            f"total{player}": self.random.randint(-3, 30) for player in (self.player, self.other)
        }
        aim = {self.place, (self.round, self.other)}
        return self._form(f"/round/{self.round}/totals", aim, **typed)

    def give(self):
        theirs = (self.round, self.other)
        writes = {self.place: self.saw.get(theirs), theirs: self.saw.get(self.place)}
        path = f"/round/{self.round}/player/{self.player}/give"
        return self._form(path, set(writes), writes, to=self.other)

    def finish(self):
        return self._form("/finish", self._aim_of_ending(), {"ended": True}, rounds=self.round)

    def _aim_of_ending(self):
        """Sushizock's moves become stacks at an early end, and come back when play goes on."""
        return {"ended", *BOARD, "entries"} if self.game == "sushizock" else {"ended", "options"}

    def counts(self):
        return self._form("/desserts", {("count", self.player)}, **self._typed_count())

    def _typed_count(self):
        box = COUNTED.get(self.game)
        return {f"{box}{self.player}": self.random.choice([0, 3])} if box else {}

    def answer(self):
        """Pick an answer that makes its own correction, to a question that the sheet asks."""
        offered = [(c, a) for c in due_checks(self.record) for a in c.answers if a.sets]
        if not offered:
            return None
        check, answer = self.random.choice(offered)
        aim = {(check.round, player) for player in ([check.player] if check.player else self.ids)}
        aim = aim if check.round else {("count", player) for player in self.ids}
        fields = {"check": check.key, "answer": answer.name}
        is_form = self.random.random() < 0.5
        request = (
            self._form("/answer", aim, **fields)
            if is_form
            else self._pad(aim, kind="answer", **fields)
        )
        request.saw, request.is_final = None, True  # its key names what was seen, not a version
        return request

    def play_on(self):
        return self._form("/play-on", self._aim_of_ending(), {"ended": None})

    def menu(self):
        return self._form("/menu", {"options"}, preset=self.random.choice(MENUS))

    # Players.

    def players(self):
        name = self.random.choice([*NAMES[3:], ""])
        aim, own = {"seats", "options", "newcomer"}, ("name", self.player)
        match self.random.choice(["rename", "add", "remove", "up", "look"]):
            case "up":
                return self._form("/players", {"seats"}, up=self.player)
            case "look":
                look = {"colour": self.random.choice(COLOURS), "drawing": "crab"}
                return self._form(f"/players/{self.player}/look", set(), **look)
            case "rename":
                typed = {"ids-0": self.player, "was-0": self.saw[own], "names-0": name}
                return self._form("/players", {own}, **typed)
            case "add":
                dummy = self._all_of(self.ids[-1]) if "dummy" in self.saw.get("options", {}) else ()
                return self._form("/players", aim | {*dummy, "dummy"}, name=name, add=1)
        return self._form("/players", aim | self._all_of(self.player), remove=self.player)

    def sit_out(self):
        button = self.random.choice(["sit_out", "sit_out_after", "sit_out_now", "come_back"])
        return self._form("/players", {(n, self.player) for n in ROUNDS}, **{button: self.player})

    def _all_of(self, player):
        return {(key, player) for key in ("name", "count", *ROUNDS)}

    # Moves.

    def _move(self):
        colour = self.random.choice(["blue", "red"])
        holders = [move[0] for move in self.moves if move[1] == colour and move[0] != self.player]
        if holders and self.random.random() < 0.25:
            return {"player": self.player, "steal": colour, "from": self.random.choice(holders)}
        return {"player": self.player, "take": colour, "value": self.random.choice(ROWS[colour])}

    def _typed_move(self):
        move = self._move()
        verb = "take" if "take" in move else "steal"
        details = {"value": move.get("value"), "victim": move.get("from")}
        return {"player": self.player, "action": f"{verb} {move[verb]}"} | details

    def _keeps(self, count):
        return lambda before, after: before[:count] == after[: min(count, len(before))]

    def pad_moves(self):
        keep = max(len(self.moves) - self.random.choice([0, 0, 0, 1]), 0)
        add = [self._move() for _ in range(self.random.choice([0, 1, 1, 2]))]
        write = {"kind": "moves", "base": self.record.version, "keep": keep, "add": add}
        return self._pad({"moves", "ended"}, spares=self._keeps(keep), **write)

    def form_move(self):
        keep, move = len(self.moves), self._typed_move()
        return self._form(
            "/moves/new", {"moves", "ended"}, {}, self._keeps(keep), keep=keep, **move
        )

    def api_move(self):
        count, query = len(self.moves), f"?base={self.record.version}"
        if count and self.random.random() < 0.3:
            path, spares = f"/moves/{count}{query}", self._keeps(count - 1)
            return Request("DELETE", path, None, {"moves"}, {}, spares, self.saw)
        move = {"seat": 1, "take": "blue", "value": self.random.randint(1, 6)}
        path, spares = f"/moves/{count + 1}{query}", self._keeps(count)
        return Request("PUT", path, move, {"moves", "ended"}, {}, spares, self.saw)

    def take_back(self):
        if count := len(self.moves):
            return self._form("/moves/undo", {"moves"}, {}, self._keeps(count - 1), keep=count)
        return None

    def correct(self):
        def spares(before, after):
            others = _differing(before, after) - {self.number}
            old = before[self.number - 1]
            return len(others) <= 1 and all(after[n - 1][1:] == old[1:] for n in others)

        return self._form(f"/moves/{self.number}", {"moves"}, {}, spares, **self._typed_move())

    def swap(self):
        other = self.random.randint(1, max(len(self.moves), 1))

        def spares(before, after):
            return _differing(before, after) <= {self.number, other}

        return self._form(f"/moves/{self.number}/swap", {"moves"}, {}, spares, other=other)

    def insert(self):
        def spares(before, after):
            return after[: self.number - 1] + after[self.number :] == before

        path = f"/moves/{self.number}/insert"
        return self._form(path, {"moves"}, {}, spares, **self._typed_move())

    def delete_move(self):
        def spares(before, after):
            return before[: self.number - 1] + before[self.number :] == after

        return self._form(f"/moves/{self.number}/delete", {"moves"}, {}, spares)

    def tile(self):
        def spares(before, after):
            return len(_differing(before, after)) <= 1

        colour = self.random.choice(["blue", "red"])
        index = self.random.randint(1, 12) if "rows" in self.saw else self.number
        value = self.random.choice(ROWS[colour])
        return self._form(f"/tiles/{colour}/{index}", BOARD, {}, spares, pick=value)

    def rows(self):
        def spares(before, after):
            return [move[:2] for move in before] == [move[:2] for move in after]

        rows = {colour: self.random.sample(row, len(row)) for colour, row in ROWS.items()}
        rows = rows if self.random.random() < 0.7 else {}
        typed = {colour: " ".join(map(str, row)) for colour, row in rows.items()}
        return self._form("/rows", {*BOARD, "ended"}, {"rows": rows or None}, spares, **typed)

    def switch(self):
        to = "stacks" if "moves" in self.record.document else "turns"
        return self._form("/switch", {*BOARD, "ended", "entries"}, to=to)

    # The ways back.

    def delete(self):
        return self._form("/delete", {"deleted"}, {"deleted": True})

    def undo(self):
        request = self._back("undo")
        if request and self.random.random() < 0.3:
            write = self._pad(set(), kind="undo", change=request.returns[1])
            write.returns, write.saw = request.returns, None  # it names the change, not a version
            return write
        return request

    def go_back(self):
        return self._back("go-back")

    def again(self):
        return self._back("again")

    def _back(self, how):
        if not self.log.changes:
            return None
        number = self.random.choice(self.log.changes[-self.random.choice([2, 50]) :]).number
        request = self._form(f"/changes/{number}/{how}", set())
        request.returns = (how, number)
        return request


def _differing(before, after):
    pairs = enumerate(zip(before, after, strict=True), 1)
    return {number for number, (old, new) in pairs if old != new}
