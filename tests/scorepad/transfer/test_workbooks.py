"""Workbooks as other programs write them, and our own exports read back."""

import io
import tempfile
import zipfile
from datetime import UTC

import pytest
from openpyxl import Workbook, load_workbook

from scorepad.play.record import Record
from scorepad.transfer import exports, workbook_export
from tests.games import game
from tests.scorepad.transfer.test_reading import plays, read, workbook

DAY = "2025-03-14"


def edited(content, old, new):
    """Replace text in the first sheet's XML."""
    source, path = zipfile.ZipFile(io.BytesIO(content)), "xl/worksheets/sheet1.xml"
    assert old.encode() in source.read(path)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        for name in source.namelist():
            part = source.read(name)
            book.writestr(name, part.replace(old.encode(), new.encode()) if name == path else part)
    return file.getvalue()


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_whole_numbers_that_are_stored_as_decimals():
    content = workbook(["Date", "Name", "Score", "Won"], [45730, "Ana", 9, 0], [45730, "Ben", 9, 1])
    for number in (45730, 9, 0, 1):
        content = edited(content, f't="n"><v>{number}</v>', f't="n"><v>{number}.0</v>')
    assert plays(content) == [(DAY, {"Ana": 9, "Ben": 9})]
    assert [own.name for own in read(content)[0][0].winners] == ["Ben"]


def test_a_formula_stands_for_its_saved_result_even_if_that_is_empty():
    content = workbook(["Date", "Ana", "Ben", "Cy"], [DAY, 41, "=X1", "=Y1"])
    content = edited(content, "<f>X1</f>", "<f>X1</f><v>38</v>")
    content = edited(content, '<c r="D2"', '<c r="D2" t="str"')
    assert plays(content) == [(DAY, {"Ana": 41, "Ben": 38})]


def test_sheets_that_are_hidden_or_hold_no_plays_are_left_out_and_named():
    book = Workbook()
    for title, score in (("Now", 41), ("Old copy", 40)):
        book.create_sheet(title).append(["Date", "Ana", "Ben"])
        book[title].append([DAY, score, 38])
    book["Old copy"].sheet_state = "hidden"
    book.create_sheet("Figures").append(["Player", "Total"])
    book["Figures"].append(["Ana", 41])
    assert plays(saved(book)) == [(DAY, {"Ana": 41, "Ben": 38})]
    hidden, other = read(saved(book))[1].remarks()
    assert '"Old copy"' in hidden and '"Figures"' in other


def test_cells_in_the_far_corner_of_a_sheet_count_as_any_others():
    book = Workbook()
    book.active.append(["Date", "Ana"])
    book.active.append([DAY, 41])
    book.active["XFD1"], book.active["XFD2"] = "Ben", 38
    book.active["A1048576"].number_format = "0.0"
    assert plays(saved(book)) == [(DAY, {"Ana": 41, "Ben": 38})]


def as_workbook(records):
    return workbook_export.write(exports.score_rows(records, UTC))


@pytest.mark.parametrize("export", [as_workbook, exports.scores_csv])
@pytest.mark.parametrize(
    "name", ["'=1", "=1", "a;'@b", "_x0041_", "_x005F_ _x0041_", "<r>&</r>", "Total"]
)
def test_our_own_export_keeps_names_and_an_early_end(export, name):
    labels = {"players": [name, "Ben"], "note": name, "played_at": "2025-03-14T20:11:07Z"}
    early = Record.start(game(["egg", None], rounds=1) | labels | {"ended": True})
    [copy], _ = read(export([early]))
    assert {key: copy.document[key] for key in labels} == labels
    assert not copy.game.is_full_length


def test_an_export_needs_no_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    content = workbook_export.write([["_x0041_", 3, None, "=1"]])
    sheet = load_workbook(io.BytesIO(content)).active
    assert [cell.value for cell in sheet[2][:4]] == ["_x0041_", 3, None, "=1"]
    assert (sheet["D2"].data_type, sheet.freeze_panes) == ("s", "A2")
    assert b"_x005F_x0041_" in zipfile.ZipFile(io.BytesIO(content)).read("xl/sharedStrings.xml")
