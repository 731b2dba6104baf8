"""A phone that opens pages, follows their links, sends their forms and writes as the pad does."""

import json
import re
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree.ElementTree import TreeBuilder

from tests.visitor import shown_html

_VOID = {"br", "hr", "img", "input", "link", "meta"}
_OTHERS_ENTRY = "Another phone has entered"


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, {name: value or "" for name, value in attributes})
        if tag in _VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def text(element):
    """Its words, with a space at every tag, and a plain minus."""
    words = re.sub("[\u2066-\u2069]", "", " ".join(element.itertext()))
    return " ".join(words.replace("−", "-").split())


def having(element, name):
    """The elements within it that have this class."""
    return [inner for inner in element.iter() if name in inner.get("class", "").split()]


class Page:
    """It stays as it was loaded, so its forms can be sent after the game has moved on."""

    def __init__(self, phone, response):
        self.phone, self.path, self._html = phone, response.request.path, response.text
        parser = _Parser()
        parser.feed(f"<body>{shown_html(response).partition('</body>')[0]}</body>")
        self.body = parser.tree.close()
        words = text(self.body)
        self.asks_to_take_over = _OTHERS_ENTRY in words and "Since you opened" not in words
        expected = 409 if self.asks_to_take_over else 200
        assert response.status_code == expected, f"{self.path}: {response.status} {words}"

    @property
    def view(self):
        """The game as this page's scripts get it."""
        return json.loads(re.search(r'id="config">(.*?)</script>', self._html)[1])["view"]

    def link(self, words):
        """The address of the first link that starts with these words."""
        return next((a.get("href") for a in self.body.iter("a") if text(a).startswith(words)), None)

    def follow(self, words):
        address = self.link(words)
        assert address, f"No link says {words}: {text(self.body)}"
        return self._load("GET", address)

    def form(self, words):
        """The form with a button that starts with these words."""
        for form in self.body.iter("form"):
            if any(text(button).startswith(words) for button in form.iter("button")):
                return form
        return None

    def press(self, words, typed=None):
        """Send that form as a browser would. `typed` may only name fields and buttons of it."""
        form = self.form(words)
        assert form is not None, f"No button says {words}: {text(self.body)}"
        names = {field.get("name") for field in form.iter()}
        assert names >= {*(typed or ())}, f"{self.path} does not take {typed}"
        fields = {
            box.get("name"): box.get("value", "")
            for box in form.iter("input")
            if box.get("type") != "checkbox" or "checked" in box.attrib
        }
        fields = {name: v for name, v in (fields | (typed or {})).items() if v is not None}
        method, address = form.get("method").upper(), form.get("action", "")
        return self._load(
            method, address, **{"query_string" if method == "GET" else "data": fields}
        )

    def _load(self, method, address, **sent):
        """Open an address, and agree if asked whether to replace another phone's entry."""
        url = urljoin(self.path, address)
        response = self.phone.visitor.open(url, method=method, follow_redirects=True, **sent)
        page = Page(self.phone, response)
        if page.asks_to_take_over:
            assert "takes_over" not in sent["data"], "It asks again after the player has agreed"
            return page.press("Use this version")
        return page


class Phone:
    def __init__(self, visitor, key, name):
        self.visitor, self.game, self.name, self.taps = visitor, f"/g/{key}", name, 0

    def open(self, path):
        return Page(self, self.visitor.get(path, follow_redirects=True))

    def page(self, path=""):
        """One of the game's."""
        return self.open(self.game + path)

    def view(self):
        return self.visitor.get(f"{self.game}/pad").json

    def entry(self, number, player):
        """As the pad shows it now."""
        view = self.view()
        seat = [seated["id"] for seated in view["players"]].index(player)
        return view["rounds"][number - 1][seat]["entry"]

    def send(self, kind, **write):
        """Send a write as the outbox does."""
        self.taps += 1
        labels = {"kind": kind, "id": f"{self.name}~{self.taps}", "phone": self.name}
        return self.visitor.post(f"{self.game}/pad", json=labels | write)

    def write(self, number, player, entry, over):
        """Send an entry, and agree if asked whether to replace another phone's."""
        write = {"round": number, "player": player, "entry": entry, "over": over}
        answer = self.send("entry", **write)
        if answer.json.get("error", "").startswith(_OTHERS_ENTRY):
            assert answer.json["view"]["writers"][f"{number}/{player}"] != self.name
            return self.send("entry", **write, takesOver=True)
        return answer

    def count(self, view, number, typed):
        """Send what would be typed in the plain form of counts as a write for each question."""
        seats = [seated["id"] for seated in view["players"]]
        for question in view["counts"]["questions"]:
            player, known = question["player"], question["amounts"]
            given = {item: typed[box] or 0 for item in known if (box := f"{item}{player}") in typed}
            if question["round"] != number or not given:
                continue
            write = {key: question[key] for key in ("round", "player", "key", "over")}
            basis = len(view["rounds"])
            if number:
                basis = view["rounds"][number - 1][seats.index(player)]["entry"]["total"]
            answer = self.send("count", **write, amounts=known | given, basis=basis)
            assert answer.status_code == 200, answer.json["error"]


def taps_of(hand):
    return [(part, value) for part, values in vars(hand).items() for value in values]


def as_entry(taps, done):
    """What the pad sends after these taps."""
    entry = {}
    for part, value in taps:
        entry.setdefault(part, []).append(value)
    return entry | ({"cards": Counter(entry["cards"])} if "cards" in entry else {}) | {"done": done}


def as_boxes(taps):
    """The same in the plain form."""
    entry = as_entry(taps, True)
    claims = Counter(f"prize{prize}" for prize in entry.get("prizes", ()))
    stacks = {c: " ".join(map(str, entry[c])) for c in ("blue", "red") if c in entry}
    return {**entry.get("cards", {}), **claims, **stacks}
