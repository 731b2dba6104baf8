"""A phone that opens pages, follows their links, sends their forms and writes as the pad does."""

import json
import re
from collections import Counter
from functools import cached_property
from html import unescape
from urllib.parse import urljoin, urlsplit
from xml.etree.ElementTree import TreeBuilder

from tests.visitor import shown_html

_VOID = {"br", "hr", "img", "input", "link", "meta"}
_TOKEN = re.compile(r"""<!--.*?-->|<(/?)([\w-]+)((?:[^>"']+|"[^"]*"|'[^']*')*+)>|([^<]+)""", re.S)
_ATTRIBUTE = re.compile(r"""([\w:-]+)(?:=(?:"([^"]*)"|'([^']*)'))?""")
_OTHERS_ENTRY = "Another phone has entered"


def _parsed(markup):
    """Build the tree of the app's own well-formed HTML, several times as fast as `html.parser`."""
    tree = TreeBuilder()
    for slash, tag, attributes, words in _TOKEN.findall(markup):
        if words:
            tree.data(unescape(words))
        elif slash:
            tree.end(tag)
        elif tag:
            pairs = _ATTRIBUTE.findall(attributes)
            tree.start(tag, {name: unescape(double or single) for name, double, single in pairs})
            if tag in _VOID or attributes.endswith("/"):
                tree.end(tag)
    return tree.close()


def plain(words):
    """Give these words with single spaces, a plain minus and no marks of direction."""
    return " ".join(re.sub("[\u2066-\u2069]", "", words).replace("−", "-").split())


def text(element):
    """Give an element's words, with a space at every tag."""
    return plain(" ".join(element.itertext()))


def having(element, name):
    """The elements within it that have this class."""
    return [
        inner for inner in element.iterfind(".//*[@class]") if name in inner.get("class").split()
    ]


class Page:
    """It stays as it was loaded, so its forms can be sent after the game has moved on."""

    def __init__(self, phone, response):
        self.phone, self._answer, self.asks_to_take_over = phone, response, False
        self.path = urlsplit(response.location or response.request.path).path
        if response.status_code not in (200, 303):
            words = self.words
            self.asks_to_take_over = _OTHERS_ENTRY in words and "Since you opened" not in words
            is_expected = self.asks_to_take_over and response.status_code == 409
            assert is_expected, f"{self.path}: {response.status} {words}"

    @cached_property
    def _response(self):
        """Load the page that a form leads to only if someone reads it. Most are never read."""
        if self._answer.status_code != 303:
            return self._answer
        response = self.phone.visitor.get(self._answer.location, follow_redirects=True)
        assert response.status_code == 200, f"{self.path}: {response.status}"
        return response

    @cached_property
    def body(self):
        return _parsed(f"<body>{shown_html(self._response).partition('</body>')[0]}</body>")

    @cached_property
    def words(self):
        return text(self.body)

    @property
    def view(self):
        """The game as this page's scripts get it."""
        return json.loads(re.search(r'id="config">(.*?)</script>', self._response.text)[1])["view"]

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
        """Send the form that has this button."""
        form = self.form(words)
        assert form is not None, f"No button says {words}: {self.words}"
        return self.send(form, typed)

    def send(self, form, typed=None):
        """Send a form as a browser would. `typed` may only name fields and buttons of it."""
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
        if method == "POST":
            self.phone.latest.clear()
        response = self.phone.visitor.open(
            url, method=method, follow_redirects=method == "GET", **sent
        )
        page = Page(self.phone, response)
        if page.asks_to_take_over:
            assert "takes_over" not in sent["data"], "It asks again after the player has agreed"
            return page.press("Use this version")
        return page


class Phone:
    def __init__(self, visitor, key, name):
        self.visitor, self.game, self.name, self.taps = visitor, f"/g/{key}", name, 0
        self.latest = {}  # the game's view, which its phones share until a form changes it

    def another(self, name):
        phone = Phone(self.visitor.application.test_client(), self.game.removeprefix("/g/"), name)
        phone.latest = self.latest
        return phone

    def open(self, path):
        return Page(self, self.visitor.get(path, follow_redirects=True))

    def page(self, path=""):
        """One of the game's."""
        return self.open(self.game + path)

    def view(self):
        if "view" not in self.latest:
            self.latest["view"] = self.visitor.get(f"{self.game}/pad").json
        return self.latest["view"]

    def entry(self, number, player):
        """As the pad shows it now."""
        view = self.view()
        seat = [seated["id"] for seated in view["players"]].index(player)
        return view["rounds"][number - 1][seat]["entry"]

    def send(self, kind, **write):
        """Send a write as the outbox does."""
        self.taps += 1
        labels = {"kind": kind, "id": f"{self.name}~{self.taps}", "phone": self.name}
        answer = self.visitor.post(f"{self.game}/pad", json=labels | write)
        self.latest["view"] = answer.json["view"]
        return answer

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
    parts = ("cards", "prizes", "blue", "red")
    return [(part, value) for part in parts for value in getattr(hand, part)]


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
