"""A phone that opens pages, follows their links, sends their forms and writes as the pad does."""

import re
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree.ElementTree import TreeBuilder

from tests.visitor import shown_html

_VOID = {"br", "hr", "img", "input", "link", "meta"}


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

    def __init__(self, visitor, response):
        self.visitor, self.path = visitor, response.request.path
        parser = _Parser()
        parser.feed(f"<body>{shown_html(response).partition('</body>')[0]}</body>")
        self.body = parser.tree.close()
        assert response.status_code == 200, f"{self.path}: {response.status} {text(self.body)}"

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
        url = urljoin(self.path, address)
        return Page(
            self.visitor, self.visitor.open(url, method=method, follow_redirects=True, **sent)
        )


class Phone:
    def __init__(self, visitor, key, name):
        self.visitor, self.game, self.name, self.taps = visitor, f"/g/{key}", name, 0

    def open(self, path):
        return Page(self.visitor, self.visitor.get(path, follow_redirects=True))

    def page(self, path=""):
        """One of the game's."""
        return self.open(self.game + path)

    def entry(self, number, player):
        """As the pad shows it now."""
        view = self.visitor.get(f"{self.game}/pad").json
        seat = [seated["id"] for seated in view["players"]].index(player)
        return view["rounds"][number - 1][seat]["entry"]

    def write(self, number, player, entry, over):
        self.taps += 1
        labels = {"kind": "entry", "id": f"{self.name}~{self.taps}", "phone": self.name}
        write = {"round": number, "player": player, "entry": entry, "over": over}
        return self.visitor.post(f"{self.game}/pad", json=labels | write)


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
