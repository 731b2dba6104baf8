"""A preview is its sender's alone, lasts an hour, and takes limited room."""

import random
import time

import pytest

from scorepad.errors import Overloaded
from scorepad.store import schema, uploads
from scorepad.store.uploads import Sender
from tests.scoring.test_totals import final
from tests.visitor import words

GAME = final(1, 2)


def held(app):
    return app.extensions["store"].database.rows(schema.uploads.select())


@pytest.mark.parametrize("is_imported", [False, True])
def test_it_expires_with_no_other_upload(app, make_app, visitor, monkeypatch, is_imported):
    preview = visitor.preview(GAME)
    if is_imported:
        visitor.choose(preview)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3500)
    assert visitor.get(preview.request.path, follow_redirects=True).status_code == 200
    monkeypatch.setattr(time, "time", lambda: now + 3700)
    assert "no longer held here" in visitor.read(preview.request.path)
    assert held(make_app()) == []


def test_its_link_opens_on_no_other_phone(app, visitor):
    visitor.upload(GAME)
    preview, stranger = visitor.preview(final(3, 4)), app.test_client()
    assert stranger.submit(preview.request.path).status_code == 404
    visitor.choose(preview)
    assert stranger.get(preview.request.path).status_code == 404


def test_one_that_was_sent_gives_its_table_only_to_the_phone_that_imports(app, visitor):
    visitor.upload(GAME)
    key, sender, stranger = visitor.table[3:], app.test_client(), app.test_client()
    paths = [
        visitor.post(f"/api/v1/tables/{key}/previews", json=own).json["path"]
        for own in (GAME, final(3, 4))
    ]
    assert all(key not in stranger.get(path).text for path in paths)
    assert "Imported 1 game." in words(sender.choose(sender.get(paths[1])))
    assert sender.table == visitor.table and stranger.get(paths[1]).status_code == 404


@pytest.mark.on_both
def test_a_sender_pushes_out_only_their_own(app, visitor):
    mine, stranger = visitor.preview(GAME), app.test_client()
    for _ in range(51):
        stranger.pick(b"Date,Ana,Ben")
    assert len(held(app)) == 1 + 5
    assert "Imported 1 game." in words(visitor.choose(mine))


@pytest.mark.on_both
def test_a_file_is_refused_if_its_address_or_the_server_has_no_room(app, monkeypatch):
    def hold(phone, address):
        content = random.Random(1).randbytes(100_000)
        app.extensions["store"].uploads.hold(None, Sender(phone, address), {}, content, b"")

    monkeypatch.setattr(uploads, "ROOM_FOR_ADDRESS", 150_000)
    monkeypatch.setattr(uploads, "ROOM", 300_000)
    hold("a", "here")
    with pytest.raises(Overloaded):
        hold("b", "here")
    hold("c", "there")
    with pytest.raises(Overloaded):
        hold("d", "elsewhere")
    assert sorted(row.phone for row in held(app)) == ["a", "c"]


def test_it_goes_with_the_table_that_its_file_may_be_from(app, visitor):
    visitor.upload(GAME)
    visitor.preview(visitor.get(f"{visitor.table}/export.json").data, table="new")
    visitor.submit(f"{visitor.table}/erase", sure="y")
    assert [row for row in held(app) if row.games or row.content] == []
