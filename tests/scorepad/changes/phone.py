"""A phone at one game: its pad's writes, and the buttons of the pages that it is shown."""

import html
import re
import secrets

from tests.visitor import shown_html, words

JUNK = [None, True, -1, 0, 1.0, 1.5, 99, 2**70, "", "1", "x" * 41, [], [None], [[]], {}, {"a": []}]


class Phone:
    def __init__(self, visitor, key):
        self.visitor, self.key, self.name = visitor, key, secrets.token_hex(4)

    def another(self):
        return Phone(self.visitor.application.test_client(), self.key)

    @property
    def game(self):
        return self.visitor.game(self.key)

    @property
    def document(self):
        return self.game["document"]

    @property
    def version(self):
        return self.game["version"]

    @property
    def totals(self):
        return self.visitor.totals(self.key)

    @property
    def view(self):
        return self.get("/pad").json

    def entry(self, player, number=1):
        """As the pad shows it. The players must sit as they did at the start."""
        return self.view["rounds"][number - 1][player - 1]["entry"]

    def checks(self):
        """Give the keys of the questions that the sheet asks about unlikely entries."""
        return re.findall(r'name="check" value="([^"]*)"', shown_html(self.get("/sheet")))

    def get(self, path):
        return self.visitor.get(f"/g/{self.key}{path}", follow_redirects=True)

    def read(self, path):
        return words(self.get(path))

    def submit(self, path, **fields):
        return self.visitor.submit(f"/g/{self.key}{path}", **fields)

    def type(self, number, *totals, **more):
        typed = {f"total{player}": total for player, total in enumerate(totals, 1)}
        return self.submit(f"/round/{number}/totals", **typed, **more)

    def press(self, page, label):
        """Send the form of a page that has this button, with its hidden fields."""
        for tag, form in re.findall(r"<form([^>]*)>(.*?)</form>", shown_html(page), re.DOTALL):
            for button, text in re.findall(r"<button([^>]*)>(.*?)</button>", form, re.DOTALL):
                if re.sub(r"<[^>]+>", "", text).strip().startswith(label):
                    inputs = [*re.findall(r'<input([^>]*type="hidden"[^>]*)>', form), button]
                    fields = {_of(field, "name"): _of(field, "value") for field in inputs}
                    fields.pop("", None)
                    action = _of(tag, "action") or page.request.full_path
                    return self.visitor.post(action, data=fields, follow_redirects=True)
        raise AssertionError(f"No button says {label}: {words(page)}")

    def write(self, **sent):
        labels = {"id": secrets.token_hex(8), "phone": self.name}
        return self.visitor.post(f"/g/{self.key}/pad", json=labels | sent)

    def enter(self, player, entry, over=None, number=1, **more):
        return self.write(kind="entry", round=number, player=player, entry=entry, over=over, **more)

    def play(self, keep, *add, base=None, **more):
        return self.write(kind="moves", base=base or self.version, keep=keep, add=add, **more)

    def changes(self, query=""):
        """The lines of the Changes page by number, the latest first."""
        page = self.get(f"/changes{query}").text
        lines = re.findall(r'/changes/(\d+)[^>]*>\s*<span class="grow">(.*?) <small>', page)
        return {int(number): html.unescape(line) for number, line in lines}


def _of(tag, attribute):
    found = re.search(rf'\b{attribute}="([^"]*)"', tag)
    return html.unescape(found[1]) if found else ""


def begun(**cards):
    return {"cards": cards, "done": False}


def took(player, value):
    return {"player": player, "take": "blue" if value > 0 else "red", "value": value}
