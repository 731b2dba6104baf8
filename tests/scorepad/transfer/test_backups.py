"""A backup comes in as any file does: a preview, the picked table, one transaction and one Undo."""

import io
import json

import pytest

from scorepad.errors import DiskFull
from scorepad.store import batches, schema
from tests.scorepad.history.test_in_and_out import key_of, stored, undo
from tests.scorepad.transfer.test_bringing_in import restore, scores
from tests.scoring.test_totals import final
from tests.visitor import token_in, words

CLUB = {"name": "Club", "games": [final(1, 2, uid="a"), final(3, 4, uid="b")]}
FAMILY = {"name": "Family", "games": [final(5, 6, uid="c")]}
BOTH = {"tables": [CLUB, FAMILY]}


@pytest.fixture
def app(make_app):
    return make_app(on_phone=True)


def sizes(visitor):
    backup = visitor.get("/backup.json").json
    return [(own["name"], len(own["games"])) for own in backup.get("tables", [backup])]


@pytest.mark.parametrize(
    ("backup", "added"),
    [(CLUB | {"backup": True}, [("Club (2)", 2)]), (BOTH, [("Club (2)", 2), ("Family", 1)])],
)
def test_another_phones_backup_goes_to_the_new_table_that_was_picked(visitor, backup, added):
    visitor.upload({"name": "Club", "games": [final(9, 9)]})
    preview = visitor.preview(backup, table="new")
    assert "Into a new table, Club (2)" in words(preview) and sizes(visitor) == [("Club", 1)]
    visitor.choose(preview)
    assert sizes(visitor) == [*added, ("Club", 1)]


def test_a_backups_tables_can_be_sent_to_one(app, visitor):
    visitor.upload({"name": "Mine", "games": [final(9, 9)]})
    own = app.extensions["store"].tables.get(visitor.table[3:])
    both = {"tables": [CLUB, FAMILY | {"games": [*FAMILY["games"], CLUB["games"][0]]}]}
    preview = visitor.preview(both, table=own.key)
    assert "Into Mine 2 games go there. Into a new table, Family 2 games go there." in words(
        preview
    )
    visitor.choose(preview, **{"table-1": own.id})
    assert sizes(visitor) == [("Mine", 4)]


def test_a_game_that_was_played_before_the_restore_shares_the_table(app, visitor):
    lost = app.test_client()
    lost.upload({"games": CLUB["games"]})
    scores(visitor)
    visitor.choose(restore(visitor, lost.get("/backup.json").data))
    assert sizes(visitor) == [("", 3)] and "1 game has no backup yet" in visitor.read("/")


@pytest.mark.on_both
def test_several_tables_come_all_or_none_and_have_one_undo(app, visitor, monkeypatch):
    def insert_once(*arguments, real=batches.insert_games):
        monkeypatch.setattr(batches, "insert_games", fail)
        return real(*arguments)

    def fail(*_):
        raise DiskFull("The disk is full.")

    preview = visitor.preview(BOTH)
    monkeypatch.setattr(batches, "insert_games", insert_once)
    assert visitor.choose(preview).status_code == 503
    assert app.extensions["store"].database.rows(schema.tables.select()) == []
    monkeypatch.undo()
    done = visitor.choose(preview)
    assert sizes(visitor) == [("Club", 2), ("Family", 1)]

    member = app.test_client()  # who has only the first table's link
    assert "/undo" not in member.get(done.request.path).text
    assert member.submit(f"{done.request.path}/undo").status_code == 422
    undo(visitor, done)
    assert [size for _, size in sizes(visitor)] == [0, 0]
    visitor.submit(f"{done.request.path}/redo")
    assert sizes(visitor) == [("Club", 2), ("Family", 1)]


def test_undo_passes_over_a_table_that_was_erased(visitor):
    done = visitor.upload(BOTH)
    family = visitor.get_cookie("tables").value.split(".")[1]
    visitor.submit(f"/t/{family}/erase", sure="y")
    assert "Undone" in words(undo(visitor, done)) and stored(visitor)["games"] == []


def test_a_deleted_game_is_offered_and_a_moved_one_is_not_ticked(app, visitor):
    visitor.upload(CLUB)
    backup, first, second = (
        visitor.get("/backup.json").data,
        *(key_of(app, visitor, n) for n in (0, 1)),
    )
    visitor.submit(f"/g/{first}/delete")
    visitor.submit(f"/g/{second}/move", name="Away")
    preview = restore(visitor, backup)
    assert "1 deleted game will come back." in words(preview)
    assert "It is in another of your tables." in words(preview)
    visitor.choose(preview)
    assert sizes(visitor) == [("Club", 1), ("Away", 1)]


def test_a_game_that_changes_while_a_backup_is_saved_has_none(visitor):
    def note(backup):
        headers = {"Backup-Checksum": backup.headers["Backup-Checksum"]}
        data = {"csrf_token": token_in(visitor.get("/import"))}
        return visitor.post("/backup.json", data=data, headers=headers).status_code

    path = scores(visitor).request.path
    backup = visitor.get("/backup.json")
    scores(visitor, f"{path}/scores", scores_0=50)
    assert note(backup) == 409 and "1 game has no backup yet" in visitor.read("/")
    assert note(visitor.get("/backup.json")) == 204 and "no backup yet" not in visitor.read("/")


def test_a_file_that_is_cut_off_anywhere_is_called_so(visitor):
    whole = json.dumps({"backup": True, "name": "Zoë ]", "games": [[1.5]]}, ensure_ascii=False)
    for length in range(1, len(data := whole.encode())):
        assert "The file is cut off" in words(restore(visitor, data[:length])), data[:length]


def test_an_empty_body_is_not_blamed_on_cookies(visitor):
    kind = "multipart/form-data; boundary=x"
    page = visitor.post("/import", input_stream=io.BytesIO(), content_type=kind)
    assert page.status_code == 400 and "without its file" in words(page)


def test_strangers_get_their_own_table_and_undo_leads_back_to_mine(visitor):
    scores(visitor)
    mine = visitor.table
    strangers = {"games": [final(1, 2) | {"players": ["Finn", "Gus"]}]}
    others = {"name": "Club", "games": [final(3, 4) | {"players": ["Hal", "Ida"]}]}
    done = visitor.upload({"tables": [strangers, others]}, table=mine[3:])
    assert sizes(visitor) == [("Finn, Gus", 1), ("Club", 1), ("", 1)]
    undo(visitor, done)
    assert visitor.table == mine and sizes(visitor) == [("", 1), ("Finn, Gus", 0), ("Club", 0)]
