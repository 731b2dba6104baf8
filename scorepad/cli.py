"""The `sushi-score` command. Flask and the store are imported late, so that `score` is quick."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from scorepad import jsonfile
from scorepad.errors import Refusal
from scorepad.history import exports, imports
from scorepad.play.record import KEY
from scorepad.settings import GAMES_PER_MINUTE, PREFIX, Settings, default_database
from scorepad.textsheet import text_sheet
from scoring import InvalidGame
from scoring.document import read

if TYPE_CHECKING:
    from scorepad.store.store import Store

Function = TypeVar("Function", bound=Callable[..., None])


class Command(click.Command):
    """Turns a refusal into one line on standard error."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
        try:
            return super().invoke(ctx)
        except (Refusal, InvalidGame) as error:
            raise click.ClickException(str(error)) from None


def setting(name: str, **details: Any) -> Callable[[Function], Function]:
    """An option that the environment can give too."""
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
    from scorepad.hosts import server
    from scorepad.hosts.greeting import greeting
    from scorepad.hosts.listening import listen
    from scorepad.web.app import create_app
    from scorepad.web.templating import compile_history

    if public_url and not re.fullmatch(r"https?://[^/\s?#]+/?", public_url):
        raise Refusal("--public-url must look like https://sushi.example.org, with no path.")
    with listen(host, port) as listener:
        app = create_app(Settings(database, public_url, games_per_minute, host))
        with closing(app.extensions["store"]) as store:
            table = store.home_table()  # this writes, so a read-only database is found now
            path = None if quiet else f"/t/{table.key}"
            for behind in store.figures.behind():  # after an upgrade, so no visit waits for it
                store.figures.catch_up(behind)
            compile_history(app)
            text = greeting(host, listener.getsockname()[1], public_url, path)
            server.run(app, listener, trusted_proxy, text)


@main.command(cls=Command)
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def score(file: str, as_json: bool) -> None:
    """Print the score sheet of the game in FILE, or on standard input for -."""
    document = _read_json(file, jsonfile.MAX_DOCUMENT)
    if imports.is_table(document):
        raise Refusal("This file holds a whole table. Score one of its games, or import it.")
    game = read(document)
    result = game.score()
    click.echo(
        json.dumps(result.to_dict(), indent=2) if as_json else text_sheet(game.box.title, result)
    )


@main.command(cls=Command)
@table_option
@click.option("--game", metavar="LINK", help="Export this game alone.")
@click.option("--csv", "as_csv", is_flag=True, help="Write the scores for a spreadsheet.")
@database_option
def export(table: str | None, game: str | None, as_csv: bool, database: str) -> None:
    """Write a table's games, or one game, to standard output."""
    if table and game:
        raise Refusal("Give --table or --game, not both.")
    with _store(database, must_exist=True) as store:
        if game:
            records = iter([record := store.games.get(_key(game))])
            pieces = iter([exports.game_json(record).encode()])
        else:
            found = store.tables.get(_key(table)) if table else store.home_table()
            records = store.tables.all_games(found)
            pieces = exports.table_json(found.name, records)
        output = sys.stdout.buffer
        output.writelines(exports.scores_csv(records, zone=None) if as_csv else pieces)
        output.flush()


@main.command("import", cls=Command)
@click.argument("file")
@table_option
@click.option("--replace", is_flag=True, help="Replace games that differ from their stored copies.")
@database_option
def import_(file: str, table: str | None, replace: bool, database: str) -> None:
    """Add the games in FILE to a table, all or none."""
    from scorepad.store.imports import prepare

    name, games = imports.read_file(_read_json(file, None), most=sys.maxsize)
    arrivals = prepare(games)
    with _store(database) as store:
        found = store.tables.get(_key(table)) if table else store.home_table()
        counts = imports.Counts(
            *store.imports.take_in(found, name, arrivals, replace).about["counts"]
        )
    click.echo(counts.report() + (" Add --replace to replace them." if counts.different else ""))


@main.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database: str) -> None:
    """Copy a SQLite database to the new FILE. The server may keep running."""
    if file.exists():
        raise Refusal(f"{file} exists already. Give the backup a new name.")
    with _store(database, must_exist=True) as store:
        if not store.database.is_sqlite:
            raise Refusal("Back up PostgreSQL with pg_dump.")
        store.database.back_up(file)
    click.echo(f"Copied {store.database.name} to {file}")


@main.command(cls=Command)
@click.argument("folder", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write the pocket site to FOLDER: the whole app, for a phone alone, from any https host."""
    from scorepad.hosts import site as pocket

    size = pocket.build(folder)
    click.echo(f"Wrote the pocket site to {folder}. A phone downloads {size / 1e6:.1f} MB, once.")


@contextmanager
def _store(database: str, must_exist: bool = False) -> Iterator["Store"]:
    from scorepad.store.store import Store

    if must_exist and "://" not in database and not Path(database).expanduser().exists():
        raise Refusal(f"There is no database at {database}.")
    with closing(Store(database)) as store:
        yield store


def _read_json(file: str, limit: int | None) -> Any:
    try:
        with click.open_file(file, "rb") as stream:
            return jsonfile.parse(stream.read(limit + 1 if limit else -1), limit)
    except OSError as error:
        raise Refusal(f"{click.format_filename(file)}: {error.strerror}.") from None


def _key(link: str) -> str:
    """A link, or the key alone."""
    found = KEY.search(link)
    return found[0] if found else link
