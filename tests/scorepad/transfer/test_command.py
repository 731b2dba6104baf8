"""What the `import` command prints about a sheet, and its flags."""

import pytest
from click.testing import CliRunner

from scorepad.cli import main

SHEET = "Date,Game,Minutes,Ana,B\n2025-03-14,Sushi Go!,50,41,38\n2025-03-21,Sushi Go!,20,35,44\n"
FLAGS = ("--column", "minutes=ignore", "--column", "B=player:Ben")


@pytest.fixture
def run(tmp_path):
    command = ["import", "-", "--database", str(tmp_path / "games.db")]
    return lambda content, *flags: CliRunner().invoke(main, [*command, *flags], content)


def test_it_names_the_flag_for_a_doubtful_column_and_stores_nothing(run, tmp_path):
    refused = run(SHEET)
    assert refused.exit_code == 1 and refused.stderr.count("\n") == 1
    assert '--column "Minutes=ignore" or --column "Minutes=player"' in refused.stderr
    assert "must look like" in run(SHEET, "--column", "Minutes").stderr
    assert list(tmp_path.iterdir()) == []


def test_it_prints_the_roles_the_players_and_the_rows_that_may_be_sums(run):
    assert run(f"{SHEET},,,76,82", *FLAGS).stdout.splitlines() == [
        "Imported 2 games.",
        "  Row 4: It may be a sum of the rows above. If it is a game, give it a date.",
        "Columns: Date=date, Game=game, Minutes=ignore, Ana=player, B=player:Ben",
        "Players: Ana, Ben",
    ]


def test_a_dry_run_lists_the_games_and_changes_nothing(run, tmp_path):
    tried = run(SHEET, *FLAGS, "--dry-run").stdout
    assert "To add: 2." in tried and "Add 2025-03-14 sushi-go: Ana 41, Ben 38" in tried
    assert "Players: Ana, Ben" in tried and list(tmp_path.iterdir()) == []
    run(SHEET, *FLAGS)
    before = (tmp_path / "games.db").read_bytes()
    tried = run(f"{SHEET}2025-03-28,Sushi Go!,20,1,2", *FLAGS, "--dry-run").stdout
    assert "To add: 1." in tried and "Already here: 2" in tried
    assert (tmp_path / "games.db").read_bytes() == before


def test_a_file_with_no_dates_needs_a_day(run):
    assert "Add --played-on" in run("Ana,Ben\n41,38", "--game=sushi-go").stderr
    done = run("Ana,Ben\n41,38", "--game=sushi-go", "--played-on=2025-03-14", "--dry-run")
    assert "Add 2025-03-14 sushi-go: Ana 41, Ben 38" in done.stdout
