"""A table in another language: its pages are translated, and its files and rows are not."""

import gettext
import io
import re
from datetime import UTC, datetime
from decimal import Decimal

import pytest
import sqlalchemy as sa
from babel.messages import Catalog

from scorepad.store import schema
from scorepad.web import language
from scorepad.web.translation import formats
from scoring.languages import Language
from tests.games import game
from tests.languages.pseudo import CODE, disguised, english_in
from tests.visitor import sheet_rows, words
from tools import translate

pytestmark = pytest.mark.usefixtures("catalogues")
LABELS = {"players": ["Ана", ""], "played_at": "2024-03-05T19:30:00Z"}
GAMES = [game(*[[hand, "egg"]] * 3) | LABELS | {"uid": hand} for hand in ("squid", "salmon")]


def speaker(app, code):
    visitor = app.test_client()
    visitor.environ_base["HTTP_ACCEPT_LANGUAGE"] = code
    return visitor


def test_files_and_rows_are_the_same_in_every_language(app):
    def leavings(code):
        visitor = speaker(app, code)
        visitor.upload({"games": GAMES})
        visitor.submit(f"{visitor.table}/names", wrong="Ана", right="Анна")
        key = re.search(r'href="/g/(\w+)"', visitor.get(visitor.table).text)[1]
        files = [visitor.get(f"{own}/export.json").data for own in (visitor.table, f"/g/{key}")]
        files.append(sheet_rows(visitor.get(f"{visitor.table}/export.xlsx").data))
        link = re.search('"(https://app.bgstats[^"]+)"', visitor.get(f"/g/{key}").text)[1]
        store = app.extensions["store"]
        table = store.tables.get(visitor.table[3:])
        with store.database.reading() as connection:
            own = [c for c in schema.showings.c if not c.name.endswith("id")]
            query = sa.select(*own).where(schema.showings.c.table_id == table.id)
            rows = sorted(map(repr, connection.execute(query)))
        return files, link, rows, [batch.about for batch in store.batches.latest(table)]

    english = leavings("en")
    assert all(english) and b'"Player 2"' in english[0][0]
    assert leavings(CODE) == english


def test_an_unnamed_seat_is_translated_and_is_nobody_in_history(app):
    visitor = speaker(app, CODE)
    visitor.upload({"games": GAMES})
    unnamed, history = disguised("Player 2"), visitor.read(f"{visitor.table}/history")
    assert "Ана" in history and unnamed not in history and "Player" not in history
    assert unnamed in visitor.read(f"{visitor.table}/player?name=Ана")
    assert unnamed in visitor.read(visitor.table)


def test_an_import_and_a_merge_are_told_in_the_readers_language(app, visitor):
    visitor.upload({"games": GAMES})
    changed = {"games": [GAMES[0] | {"note": "!"}, GAMES[1]]}
    outcomes = [
        visitor.upload(changed, replace=1).request.path,
        visitor.submit(f"{visitor.table}/names", wrong="Ана", right="Анна").request.path,
    ]
    other = speaker(app, CODE)
    other.get(visitor.table)
    for page in [*map(other.get, outcomes), other.preview(changed)]:
        assert (page.status_code, english_in(words(page))) == (200, [])
    erased = other.submit(f"{visitor.table}/erase", sure="y")
    assert disguised("The table and its games are erased.") in words(erased)


def test_numbers_and_dates_follow_the_catalogue(monkeypatch):
    catalogue = Catalog("de", fuzzy=False)
    for context, english, text in [
        ("before the decimals of a number", ".", ","),
        ("between the thousands of a number", ",", "."),
        ("month in a date", "Mar", "März"),
        (None, "%(number)s%%", "%(number)s %%"),
        (None, "%(day)s %(month)s %(year)s, %(time)s UTC", "%(year)s, %(day)s. %(month)s %(time)s"),
    ]:
        catalogue.add(english, text, context=context)
    own = Language("de", gettext.GNUTranslations(io.BytesIO(translate.compiled(catalogue))))
    monkeypatch.setattr(language, "request_language", lambda: own)
    assert formats.number(Decimal("-12345.6")) == "−12.345,6"
    assert formats.percent(100 / 3, 1).put_in(own) == "33,3 %"
    moment = formats.utc_time(datetime(2024, 3, 5, 9, 30, tzinfo=UTC))
    assert (moment, moment.put_in(own)) == ("5 Mar 2024, 09:30 UTC", "2024, 5. März 09:30")
