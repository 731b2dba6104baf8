"""A test client that calls the API, and posts forms as a browser without scripts does."""

import html
import io
import json
import re
from html.parser import HTMLParser
from urllib.parse import parse_qs

from flask.testing import FlaskClient
from openpyxl import load_workbook


def shown_html(response):
    """A page's body, without the screens and the data that only a script would show."""
    body = response.text.partition("<body")[2].partition(">")[2]
    return re.sub(r"<(template|script)\b.*?</\1>", "", body, flags=re.DOTALL)


def words(response):
    """A page's text, with its tags gone and its spaces collapsed."""
    body = shown_html(response)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", body)).split())


def token_in(response):
    return re.search(r'name="csrf_token" value="([^"]+)"', response.text)[1]


class _Fields(HTMLParser):
    """Collects what a browser would send for a page's fields."""

    def __init__(self, text):
        super().__init__()
        self.values, self._select = {}, None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        is_off = own.get("type") in ("radio", "checkbox") and "checked" not in own
        if tag == "input" and "name" in own and not is_off:
            self.values.setdefault(own["name"], []).append(own.get("value", ""))
        elif tag == "select":
            self._select = self.values.setdefault(own["name"], [])
            self._index = len(self._select)
        elif tag == "option" and self._select is not None:
            is_chosen = "selected" in own or len(self._select) == self._index
            self._select[self._index :] = [own["value"] if is_chosen else self._select[-1]]

    def handle_endtag(self, tag):
        if tag == "select":
            self._select = None


class Visitor(FlaskClient):
    def submit(self, path, **fields):
        """A form of a game names the version as it is now, unless `base` says otherwise."""
        token = token_in(self.get("/import"))
        if path.startswith("/g/"):
            fields.setdefault("base", self.game(path.split("/")[2]).get("version", 0))
        data = {re.sub(r"_(\d)$", r"-\1", name): value for name, value in fields.items()}
        return self.post(path, data=data | {"csrf_token": token}, follow_redirects=True)

    def start(self, *names, game="sushi-go", **fields):
        """Start a game at this visitor's table, and give its key."""
        seats = {f"names_{index}": name for index, name in enumerate(names)}
        page = self.submit(f"/new/{game}", count=len(names), **seats, **fields)
        assert page.status_code == 200, words(page)
        return page.request.path.split("/")[2]

    def upload(self, content, table=None, query="", **answers):
        """Pick a file, and agree to what the preview says."""
        preview = self.preview(content, table, query)
        return self.choose(preview, **answers) if 'name="seen"' in preview.text else preview

    def preview(self, content, table=None, query=""):
        """Pick a file, and agree to how it is read, but for the fields in `query`."""
        page = self.pick(content, table)
        if not page.request.path.endswith("/reading"):
            return page
        return self.send_form(page, **parse_qs(query))

    def pick(self, content, table=None, path="/import"):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        into = {"table": table} if table else {}
        return self.submit(path, file=(io.BytesIO(data), "games.json"), **into)

    def choose(self, preview, page=None, **answers):
        """Send a preview's form with these answers: to import, or else to see that page."""
        return self.send_form(preview, f"?page={page}" if page else "", **answers)

    def send_form(self, page, query="", **changes):
        """Post a page's form to its own path, with its fields as they were served."""
        data = _Fields(shown_html(page)).values | changes
        return self.post(page.request.path + query, data=data, follow_redirects=True)

    def create(self, document):
        answer = self.post("/api/v1/games", json=document)
        assert answer.status_code == 201, answer.json
        return answer.json["id"]

    def game(self, key):
        return self.get(f"/api/v1/games/{key}").json

    def totals(self, key):
        return [player["total"] for player in self.game(key)["result"]["players"]]

    def put_hand(self, key, number, seat, hand, base=0):
        path = f"/api/v1/games/{key}/rounds/{number}/hands/{seat}"
        return self.put(path, json={"hand": hand, "base": base})

    def read(self, path):
        return words(self.get(path, follow_redirects=True))

    @property
    def table(self):
        return "/t/" + self.get_cookie("tables").value.split(".")[0]


def sheet_rows(content):
    """The rows of an exported workbook, by their headings."""
    header, *rows = load_workbook(io.BytesIO(content)).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]
