"""The list of a game's changes: what is one entry, how many are kept, and what it gives away."""

import re
import time

import pytest
import sqlalchemy as sa

from scorepad.play.editor import PAUSE
from scorepad.store.schema import changes
from tests.games import game, moves, take
from tests.scorepad.changes.phone import Phone, begun, took


def tap(phone, player, eggs):
    return phone.enter(player, begun(egg=eggs), over=begun(egg=eggs - 1) if eggs > 1 else None)


def stored_changes(app):
    with app.extensions["store"].database.reading() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(changes))


@pytest.mark.on_both
def test_a_run_of_taps_is_one_entry_even_between_another_phones(sit):
    ana = sit(game([None, None]))
    ben = ana.another()
    for eggs in (1, 2, 3):
        tap(ana, 1, eggs)
        tap(ben, 2, eggs)
    assert ana.changes() == {3: "Ben, round 1: 3\xa0×\xa0Egg.", 2: "Ana, round 1: 3\xa0×\xa0Egg."}
    ana.press(ana.get("/changes/2"), "Undo this change")
    assert ana.totals == [0, 3]


def test_a_run_ends_with_done_another_phone_another_kind_of_change_or_a_pause(sit, monkeypatch):
    phone = sit(game([None, None]))
    tap(phone, 1, 1)
    phone.enter(1, {"cards": {"egg": 1}}, over=begun(egg=1))
    phone.enter(1, begun(egg=2), over=["egg"])
    phone.another().enter(1, begun(egg=3), over=begun(egg=2), takesOver=True)
    phone.enter(1, begun(egg=4), over=begun(egg=3), takesOver=True)
    phone.submit("/players", name="Cy", add=1)
    tap(phone, 1, 5)
    later = time.time() + PAUSE
    monkeypatch.setattr(time, "time", lambda: later)
    tap(phone, 1, 6)
    assert list(phone.changes()) == [9, 8, 7, 6, 5, 4, 2]


def test_a_run_that_ends_where_it_began_is_not_listed(sit):
    phone = sit(game([None, None]))
    tap(phone, 1, 1)
    phone.enter(1, None, over=begun(egg=1))
    assert "Nothing has been changed yet." in phone.read("/changes")


@pytest.mark.on_both
def test_the_last_200_are_kept(app, sit):
    phone = sit(game([None] * 3))
    for player, eggs in ((1, 1), (2, 1), (1, 2)):  # the oldest entry ends after the next one
        tap(phone, player, eggs)
    for points in range(200):
        over = {"points": points - 1} if points else None
        phone.enter(3, {"points": points}, over, phone=f"phone{points}", takesOver=True)
    assert list(phone.changes()) == list(range(204, 4, -1))
    assert stored_changes(app) == 200
    assert "not among this game's last 200" in phone.read("/changes/3")
    assert phone.submit("/round/1/player/1", base=1, squid=1).status_code == 409
    phone.submit("/changes/5/go-back")
    assert phone.totals == [2, 1, 0]


@pytest.mark.on_both
def test_erasing_a_table_erases_its_changes_and_no_others(app, visitor, sit):
    other, own = sit(game([None, None])), Phone(visitor, visitor.start("Ana", "Ben"))
    for phone in (other, own):
        tap(phone, 1, 1)
    visitor.submit(f"{visitor.table}/erase", sure="y")
    assert (stored_changes(app), len(other.changes())) == (1, 1)


def test_covered_tiles_stay_covered(sit):
    """Two games that differ only in a covered tile must look the same, whatever is done."""

    def shown(covered):
        phone = sit(moves())
        phone.play(0, took(1, covered))
        seen = [
            phone.play(1, took(1, 2), took(2, -1)),
            phone.play(1, took(2, 4), base=1),
            phone.submit("/moves/new", base=1, keep=0, player=2, play="take blue 4"),
            phone.submit("/moves/1", player=1, action="take blue", value=covered + 1),
            phone.submit("/tiles/blue/1", value=covered),
            phone.submit("/tiles/blue/1", base=1, value=5),
            phone.submit("/moves/1/insert", player=1, action="take blue", value=covered),
            phone.submit("/moves/1/delete"),
            phone.write(kind="undo", change=phone.version),
        ]
        phone.submit("/switch", to="stacks")
        entered = phone.submit("/round/1/player/2", blue=covered, red="").request.args["did"]
        phone.submit("/switch", to="turns")
        switched = phone.version
        phone.play(4, took(2, -2))
        seen.append(phone.submit(f"/changes/{switched}/go-back", base=switched))
        phone.submit(f"/changes/{int(entered) + 1}/go-back")
        phone.submit(f"/changes/{entered}/undo")
        undone = phone.version
        phone.submit("/switch", to="turns")
        seen.append(phone.submit(f"/changes/{entered}/go-back", base=undone))
        seen.append(phone.get("/changes"))
        for number in phone.changes():
            seen += [phone.get(f"/changes/{number}"), phone.get(f"/turns?did={number}")]
        assert f"blue {covered}" in phone.read("/changes?peek=1")
        varying = rf'{phone.key}|name="csrf_token" value="[^"]+"|<time.*?</time>|"taken": ?{{.*?}}'
        return [re.sub(varying, "", answer.text) for answer in seen]

    assert shown(77) == shown(88)


def test_a_tile_shows_while_it_is_on_top(sit):
    phone = sit(moves(take(2, -1)))
    phone.play(1, took(1, 5))
    assert phone.changes() == {2: "Move 2: Ana took a blue 5."}
    phone.play(2, took(1, 2))
    assert phone.changes() == {3: "Move 3: Ana took a blue 2.", 2: "Move 2: Ana took a blue tile."}


def test_each_version_of_a_finished_hand_that_programs_write_is_kept(visitor):
    key = visitor.create(game([None, None]))
    for base, card in enumerate(["egg", "salmon", "squid"]):
        visitor.put_hand(key, 1, 1, [card], base)
    assert visitor.read(f"/g/{key}/changes").count("Ana, round 1") == 3
