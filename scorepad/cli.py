"""The `sushi-score` command. Flask and the store are imported late, so that `score` is quick."""

import errno
import io
import json
import os
import re
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

from scorepad import jsonfile
from scorepad.errors import DiskFull, Refusal
from scorepad.play.record import KEY, Record
from scorepad.settings import GAMES_PER_MINUTE, PREFIX, Settings, default_database
from scorepad.textsheet import text_sheet
from scorepad.transfer import documents, exports
from scorepad.transfer.plays import ROLES, Hints, Unclear
from scoring import InvalidGame
from scoring.document import read, read_box
from scoring.languages import ENGLISH, Language
from scoring.text import say, translated
from scoring.translating import read_language, translated_result

if TYPE_CHECKING:
    from scorepad.store.store import Store
    from scorepad.store.tables import Table
    from scorepad.transfer.scored import ScoredGame

Function = TypeVar("Function", bound=Callable[..., None])

_LANGUAGE = "sushi.language"  # in a context's `meta`, if the command was given one
# The system's own words for these would stay English.
_FILE_TROUBLES: dict[int | None, str] = {
    errno.ENOENT: say("No such file or directory"),
    errno.EACCES: say("Permission denied"),
    errno.EISDIR: say("Is a directory"),
}


class Failure(click.ClickException):
    """Shows an error as one line on standard error, in the command's language."""

    def __init__(self, message: str, language: Language) -> None:
        super().__init__(message)
        self._line = translated(say("Error: %(message)s", message=message), language)

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self._line, file, err=True)


class Command(click.Command):
    """Turns a refusal into one line on standard error."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
        try:
            return super().invoke(ctx)
        except (Refusal, InvalidGame) as error:
            raise Failure(str(error), ctx.meta.get(_LANGUAGE, ENGLISH)) from None
        except OSError as error:
            if error.errno == errno.EPIPE:  # as under `| head`, which Click ends quietly
                raise
            if not error.filename:
                with suppress(OSError):  # or Python would try the output again as it exits
                    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            what = error.filename or "The output cannot be written"
            raise click.ClickException(f"{what}: {error.strerror or error}.") from None


def setting(name: str, **details: Any) -> Callable[[Function], Function]:
    """Define an option that can also be given as a SUSHI_SCORE_ environment variable."""
    variable = PREFIX + name.upper().replace("-", "_")
    return click.option(f"--{name}", envvar=variable, show_envvar=True, **details)


database_option = setting(
    "database",
    default=default_database,
    metavar="URL_OR_PATH",
    help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)
table_option = click.option("--table", metavar="LINK", help="By default, the server's home table.")


@click.group()
def main() -> None:
    """The score pad for Sushi Go!, Sushi Go Party!, Sushi Roll and Sushizock."""


@main.command(cls=Command)
@setting("host", default="0.0.0.0", help="The address to listen on. By default, all of them.")
@setting("port", default=8000, type=click.IntRange(0, 65535), show_default=True)
@database_option
@setting("public-url", metavar="URL", help="The address for invitations, if it is not ours.")
@setting("trusted-proxy", metavar="ADDRESS", help="Believe the X-Forwarded headers it sends.")
@setting(
    "games-per-minute",
    default=GAMES_PER_MINUTE,
    type=click.IntRange(1),
    show_default=True,
    help="New games allowed from one address.",
)
@setting("quiet", is_flag=True, help="Do not print the home table's link, as for a log.")
def serve(
    host: str,
    port: int,
    database: str,
    public_url: str | None,
    trusted_proxy: str | None,
    games_per_minute: int,
    quiet: bool,
) -> None:
    """Serve the score pad to the phones on this network."""
    from scorepad.server import run as server
    from scorepad.server.greeting import greeting
    from scorepad.server.listening import listen
    from scorepad.store.database import name_in_errors
    from scorepad.web.app import create_app

    if public_url and not re.fullmatch(r"https?://[^/\s?#]+/?", public_url):
        raise Refusal("--public-url must look like https://sushi.example.org, with no path.")
    with listen(host, port) as listener:
        app = create_app(Settings(database, public_url, games_per_minute, host, trusted_proxy))
        with closing(app.extensions["store"]) as store:
            log, store.database.log = store.database.log, lambda _: None  # a refusal says it once
            with name_in_errors(database):
                table, notes = _get_ready(store)
            store.database.log = log
            path = f"/t/{table.key}" if table and not quiet else None
            text = greeting(host, listener.getsockname()[1], public_url, path)
            server.run(app, listener, "\n".join([text, *notes]))


def _get_ready(store: "Store") -> tuple["Table | None", list[str]]:
    """Check and rescore the database. Return the home table, and notes for the greeting."""
    store.database.check_integrity()
    try:
        table = store.home_table()  # this writes, so a read-only database is found now
        store.tables.rescore_all()  # after an upgrade, so that no visit waits for it
    except DiskFull:
        note = (
            "The disk is full. Games can be read and exported, but not saved until there is room."
        )
        return store.find_home_table(), [note]
    return table, [_is_new(store)] if store.is_new else []


@main.command(cls=Command)
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--language", "tag", default="en", metavar="CODE", help="Such as de. By default, en.")
@click.pass_context
def score(ctx: click.Context, file: str, as_json: bool, tag: str) -> None:
    """Print the score sheet of the game in FILE, or on standard input for -."""
    language = ctx.meta[_LANGUAGE] = read_language(tag)
    document = jsonfile.parse(_read_bytes(file, jsonfile.MAX_DOCUMENT + 1))
    if documents.is_table(document):
        raise Refusal(say("This file holds a whole table. Score one of its games, or import it."))
    game = read(document)
    result = game.score()
    if as_json:
        click.echo(json.dumps(translated_result(result, language).to_dict(), indent=2))
    else:
        click.echo(text_sheet(game.box.title, result, language))


@main.command(cls=Command)
@table_option
@click.option("--game", metavar="LINK", help="Export this game alone.")
@click.option("--csv", "as_csv", is_flag=True, help="Write the scores for a spreadsheet.")
@database_option
def export(table: str | None, game: str | None, as_csv: bool, database: str) -> None:
    """Write a table's games, or one game, to standard output."""
    from scorepad.store.copies import store_to_read
    from scorepad.store.rows import to_record

    if table and game:
        raise Refusal("Give --table or --game, not both.")
    with store_to_read(database) as store:
        if game:
            records: Iterable[Record] = [record := store.games.get(_key(game))]
            as_json = exports.game_json(record).encode()
        else:
            found = store.tables.get(_key(table)) if table else store.find_home_table()
            if not found:
                raise Refusal("This database has no home table. Give --table or --game.")
            rows = store.tables.all_rows(found)
            records, as_json = map(to_record, rows), exports.table_json(found.name, rows)
    click.echo(exports.scores_csv(records) if as_csv else as_json, nl=False)


@main.command("import", cls=Command)
@click.argument("file")
@table_option
@click.option("--replace", is_flag=True, help="Replace games that differ from their stored copies.")
@click.option("--dry-run", is_flag=True, help="Print what would be added, and change nothing.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=ROLE",
    help=f"What a spreadsheet's column holds: {', '.join(ROLES)}, or player:NAME. May be repeated.",
)
@click.option("--game", metavar="NAME", help="Such as sushi-go, where a spreadsheet does not say.")
@click.option("--played-on", metavar="DATE", help="The day of plays for which the file has none.")
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="Where unclear.")
@click.option("--encoding", metavar="NAME", help="A CSV's, such as windows-1252, if not UTF-8.")
@database_option
def import_(
    file: str, table: str | None, replace: bool, dry_run: bool, database: str, **said: Any
) -> None:
    """Add the games in FILE to a table, all or none: our JSON, BG Stats, CSV or .xlsx."""
    from scorepad.transfer import imports, terminal

    _treat_stop_signals_as_ctrl_c()
    found = _read_import(file, **said)
    label, is_short = f"Reading {_games(found.size)}", found.size < 1000
    with click.progressbar(
        found.games, found.size, label, hidden=is_short, file=sys.stderr
    ) as shown:
        scored_games = imports.prepare(shown)
    doubts = terminal.doubts(scored_games)
    if dry_run:
        report, details = _try_import(database, table, scored_games, replace)
    else:
        report, details = _run_import(database, table, found.name, scored_games, replace), []
    lines = [" ".join([report, *found.remarks()]), *found.left_out, *doubts, *details]
    click.echo("\n  ".join(lines))
    if found.is_sheet:
        click.echo(terminal.columns(found.columns))
    if dry_run or any(own.is_foreign for own in scored_games):
        click.echo(terminal.players(scored_games))


def _read_import(
    file: str, columns: Iterable[str], game: str | None, **said: Any
) -> documents.File:
    """Read a file with the command's flags, or refuse and name the flag that it needs."""
    from scorepad.transfer import files, terminal

    roles = []
    for column in columns:
        heading, equals, role = column.rpartition("=")
        if not equals:
            raise Refusal(f'--column must look like "Minutes=ignore", not "{column}".')
        roles.append((heading, role))
    hints = Hints(game and read_box(game).name, zone=None, columns=tuple(roles), **said)
    try:
        return files.read(_read_bytes(file), hints, is_limited=False)
    except Unclear as unclear:
        if unclear.columns:
            click.echo(terminal.columns(unclear.columns))
        raise Refusal(terminal.advice(unclear)) from None


def _run_import(
    database: str, table: str | None, name: str, scored_games: "list[ScoredGame]", replace: bool
) -> str:
    """Store the games, and return the report."""
    from scorepad.store.store import Store
    from scorepad.transfer import imports

    with closing(Store(database)) as store:
        if store.is_new:
            click.echo(_is_new(store), err=True)
        into, choices = store.tables.get(_key(table)) if table else store.home_table(), None
        if replace:
            choices = imports.Plan.of(scored_games, store.batches.games(into)).replacing_all()
        batch = imports.take_in(store, into, name, scored_games, choices or imports.Choices())
    counts = documents.Counts(*batch.about["counts"])
    return counts.report() + (" Add --replace to replace them." if counts.different else "")


def _try_import(
    database: str, table: str | None, scored_games: "list[ScoredGame]", replace: bool
) -> tuple[str, list[str]]:
    """Return an import's report and the games that it would take, without writing."""
    from scorepad.store.copies import store_to_read
    from scorepad.transfer import imports, terminal

    rows = []
    if table or "://" in database or Path(database).expanduser().exists():
        with store_to_read(database) as store:
            into = store.tables.get(_key(table)) if table else store.find_home_table()
            rows = list(store.batches.games(into)) if into else []
    plan = imports.Plan.of(scored_games, rows)
    return terminal.dry_run(plan, plan.replacing_all() if replace else imports.Choices())


@main.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database: str) -> None:
    """Copy a SQLite database to the new FILE. The server may keep running."""
    from scorepad.store.copies import back_up

    _treat_stop_signals_as_ctrl_c()
    name, games = back_up(database, file)
    click.echo(f"Copied {name}, with {_games(games)}, to {file}")


@main.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def salvage(file: Path, database: str) -> None:
    """Save what can be read of a damaged SQLite database to the new FILE."""
    from scorepad.store import copies

    _treat_stop_signals_as_ctrl_c()
    games, lost, new_tables = copies.salvage(database, file)
    loss = "Some may be lost." if lost is None else f"Lost: {_games(lost)}."
    click.echo(f"Saved {_games(games)} to {file}. {loss}")
    for key in new_tables:
        click.echo(f"A table's link was lost. Its games are now at /t/{key}")


@main.command(cls=Command)
@click.argument("folder", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write the pocket site to FOLDER: the whole app, for a phone alone, from any https host."""
    from scorepad.pocket import site as pocket

    size = pocket.build(folder)
    click.echo(f"Wrote the pocket site to {folder}. A phone downloads {size / 1e6:.1f} MB, once.")


def _treat_stop_signals_as_ctrl_c() -> None:
    """Make SIGTERM and SIGHUP raise KeyboardInterrupt, so that unfinished work is cleaned up."""
    for stop in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, stop, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def _is_new(store: "Store") -> str:
    return f"The database {store.database.name} is new."


def _read_bytes(file: str, most: int = -1) -> bytes:
    """Read up to `most` bytes of a file, or of standard input for "-"."""
    try:
        with click.open_file(file, "rb") as stream:
            return bytes(stream.read(most))
    except OSError as error:
        name, cause = click.format_filename(file), _FILE_TROUBLES.get(error.errno, error.strerror)
        raise Refusal(say("%(file)s: %(cause)s.", file=name, cause=cause)) from None


def _key(link: str) -> str:
    """Return the key in a link. Text without one is returned as it is."""
    found = KEY.search(link)
    return found[0] if found else link
