"""A file that comes again, with other answers or under names that have changed here."""

import re

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.scorepad.history.test_in_and_out import stored
from tests.scorepad.transfer.test_choosing import FIRST, SECOND, sheet, totals
from tests.visitor import words

DATED = b"Date,Ana,Ben,Cy\n3/4/2022,45,38,9\n5/6/2022,30,38,2\n"
UNDATED = b"Game,Player,Score\n1,Ana,45\n1,Ben,38\n2,Ana,45\n2,Ben,38\n"
ANSWERS = "game=sushi-go&dates=day-first&played_on=2021-01-01&encoding=windows-1252"


def readings(visitor):
    games = stored(visitor)["games"]
    return sorted((g["game"], g["played_at"], g["players"], g["totals"]) for g in games)


@pytest.mark.parametrize(
    ("content", "other"),
    [
        (DATED, "role_3=ignore"),
        (DATED, "dates=month-first"),
        (DATED, "game=sushizock"),
        (DATED, "name_1=Dee&name_2=Eve"),
        (UNDATED, "played_on=2021-01-02"),
        (DATED.replace(b"Ana,Ben", "Jiří,Łucja".encode("cp1250")), "encoding=windows-1250"),
    ],
    ids=range(6),
)
def test_another_reading_is_a_correction_and_so_is_the_first_again(visitor, content, other):
    visitor.upload(content, query=ANSWERS)
    first = readings(visitor)
    changed = "&".join(own for own in ANSWERS.split("&") if own.split("=")[0] not in other)
    query = f"{changed}&{other}"
    assert "2 games differ" in words(visitor.preview(content, query=query))
    done = words(visitor.upload(content, query=query, replace=1))
    assert "Replaced 2 games." in done and "Imported" not in done
    assert len(readings(visitor)) == 2 and readings(visitor) != first
    assert "2 games are already here." in words(visitor.preview(content, query=query))
    if not other.startswith(("name", "encoding")):  # the first names are now offered as the new
        visitor.upload(content, query=ANSWERS, replace=1)
        assert readings(visitor) == first


@pytest.mark.parametrize("on_page", [True, False])
def test_a_corrected_score_under_a_merged_name(visitor, database, on_page):
    visitor.upload(sheet(FIRST, names="Mom,Dad"))
    visitor.submit(f"{visitor.table}/names", wrong="Mom", right="Mum")
    content = sheet("2025-03-14,42,38", names="Mom,Dad")
    if on_page:
        preview = words(visitor.preview(content))
        assert "1 game differs" in preview and "New players" not in preview
        visitor.upload(content, replace=1)
    else:
        flags = ["--replace", "--database", database, f"--table={visitor.table[3:]}"]
        assert "Replaced 1" in CliRunner().invoke(main, ["import", "-", *flags], content).output
    [game] = stored(visitor)["games"]
    assert (game["players"], game["totals"]) == (["Mum", "Dad"], [42, 38])


@pytest.mark.parametrize(("answers", "name"), [({}, "Mum"), ({"is-mom": ""}, "Mom")])
def test_a_declared_name_is_offered_again(visitor, answers, name):
    visitor.upload(sheet("2025-01-01,1,2", names="Mum,Dad"))
    visitor.upload(sheet(FIRST, names="Mom,Daddy"), **{"is-mom": "Mum", "is-daddy": "Dad"})
    preview = visitor.preview(sheet(FIRST, SECOND, names="Mom,Daddy"))
    assert "New players" not in words(preview) and 'value="Mum" selected' in preview.text
    assert "Imported 1 game. 1 already here." in words(visitor.choose(preview, **answers))
    assert stored(visitor)["games"][-1]["players"] == [name, "Dad"]


def test_an_earlier_name_is_not_offered_for_two_who_play_together(visitor):
    visitor.upload(sheet(FIRST, names="Mom,Dad"))
    visitor.submit(f"{visitor.table}/names", wrong="Mom", right="Mum")
    assert "New players: Mom." in words(visitor.preview(sheet(SECOND, names="Mom,Mum")))


def test_choices_survive_a_look_at_the_columns_and_a_refusal(visitor):
    visitor.upload(sheet("2025-01-01,1,2", names="Mum,Dad"))
    preview = visitor.preview(sheet(FIRST, SECOND, names="Mom,Daddy"))
    refused = visitor.choose(preview, **{"is-mom": "Mum", "is-daddy": "Mum"})
    assert refused.status_code == 422 and refused.text.count('value="Mum" selected') == 2
    assert re.search(r" open>\s*<summary>Is a new player", refused.text)
    columns = visitor.choose(refused, page=1, reread=1, take=[1], **{"is-daddy": "Dad"})
    visitor.choose(visitor.send_form(columns))
    assert totals(visitor) == [[1, 2], [20, 30]]
    assert stored(visitor)["games"][-1]["players"] == ["Mum", "Dad"]


def test_a_row_of_zeros_waits_for_its_tick(visitor):
    content = sheet(FIRST, "2025-03-21,0,0")
    assert "Every score is 0" in words(visitor.preview(content))
    visitor.upload(content)
    assert totals(visitor) == [[41, 38]]
