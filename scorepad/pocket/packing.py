"""Packs the Python for a phone. This runs inside Pyodide, since only that can make its bytecode.

It reads what is under /build/sources, and writes what a phone needs under /build/packed.
"""

import ast
import json
import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES, PACKED, APP = Path("/build/sources"), Path("/build/packed"), Path("/app")
ROOT = "https://pocket.invalid/ROOT/"  # the worker puts the site's own path in its place

# Left out, unless starting the app imports them. All else goes along, since a module that is
# imported late, for a rare error or a future migration, must be there too.
UNUSED = (
    *("_pyrepl", "_pydatetime", "_pydecimal", "_pyio", "ctypes", "doctest", "pdb", "pydoc"),
    *("ftplib", "imaplib", "mailbox", "poplib", "smtplib", "multiprocessing", "unittest"),
    *("alembic.testing", "alembic.templates", "mako.testing", "werkzeug.debug"),
    *("sqlalchemy.testing", "sqlalchemy.orm", "sqlalchemy.ext.asyncio"),
)
# Our modules that only a computer runs, so that a phone need not have what they import.
COMPUTER_ONLY = (
    *("scorepad.__main__", "scorepad.cli", "scorepad.server"),
    *("scorepad.pocket.licences", "scorepad.pocket.npm", "scorepad.pocket.packing"),
    "scorepad.pocket.site",
)
# Imported late, and only where there is a server.
SERVER_LIBRARIES = ("ifaddr", "platformdirs", "rjsmin")


def compiled(path: str, source: bytes) -> bytes:
    """Return a module's .pyc file, without docstrings unless it is Pyodide's, which reads them."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if "pyodide" in path else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def stripped(source: bytes) -> str:
    """Return source without comments and docstrings, which is a smaller download than bytecode."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def modules() -> Iterator[tuple[str, bytes]]:
    """Yield the path and content of each file of the standard library and of our libraries."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        yield from ((n, standard.read(n)) for n in standard.namelist() if n.endswith(".py"))
    for path in sorted((libraries := SOURCES / "libraries").rglob("*")):
        if path.is_file():
            yield path.relative_to(libraries).as_posix(), path.read_bytes()


def pack_libraries() -> None:
    """Write python.zip, with bytecode for what the app's start imports and source for the rest.

    The archive is not compressed here, since the build gzips it whole for the download.
    """
    with zipfile.ZipFile(PACKED / "python.zip", "w") as archive:
        for path, source in modules():
            module = module_name(path)
            if not path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(path), source)
            elif module in sys.modules:
                archive.writestr(zipfile.ZipInfo(f"{path}c"), compiled(path, source))
            elif not module.startswith(UNUSED):
                archive.writestr(zipfile.ZipInfo(path), stripped(source))


def pack_app() -> None:
    """Compile the app and its templates, and render the pages that are shown before it starts.

    This runs the app, so that `sys.modules` afterwards tells what a start imports.
    """
    shutil.copytree(SOURCES / "app", APP)
    for path in sorted(APP.rglob("*.py")):
        if "migrations" not in path.parts:  # which Alembic reads as source
            path.with_suffix(".pyc").write_bytes(compiled(str(path), path.read_bytes()))
            path.unlink()
    (APP / "compiled").mkdir()
    sys.path[:0] = [str(APP), str(SOURCES / "libraries")]
    sys.dont_write_bytecode = True

    from flask import render_template

    from scorepad.pocket.phone import Phone
    from scorepad.web import assets
    from scoring import languages

    phone = Phone(ROOT, shutil.copy(SOURCES / "games.db", "/tmp/games.db"), "")
    for name in phone.app.jinja_env.list_templates():
        phone.app.jinja_env.get_template(name)
    (pages := PACKED / "pages").mkdir()
    for code in languages.codes():
        headers = {"accept-language": code}
        phone.answer("GET", ROOT, json.dumps(headers), b"")
        with phone.app.request_context(phone.environ("GET", ROOT, headers, b"")):
            for page in ("install", "missing", "starting", "failed"):
                (pages / f"{page}.{code}.html").write_text(render_template(f"pocket/{page}.html"))
    phone.answer("GET", f"{ROOT}new/sushi-go", "{}", b"")
    phone.answer("GET", f"{ROOT}backup.json", '{"cookie": "zone=Europe/Berlin"}', b"")
    phone.answer("POST", f"{ROOT}api/v1/games", "{}", b'{"game":"sushi-go","players":["",""]}')
    (PACKED / "stamp").write_text(assets.stamp())
    shutil.copytree(APP, PACKED / "app")


class LeftOutFinder:
    """Makes the import of a module that was not packed fail here, as it would on a phone."""

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name.startswith(UNUSED):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def check_imports() -> None:
    """Run every import statement of the code that a phone may run, and raise if one fails.

    Starting the app misses those inside functions, such as the spreadsheet readers'.
    """
    sys.meta_path.insert(0, LeftOutFinder())
    for path in sorted((app := SOURCES / "app").rglob("*.py")):
        module = module_name(path.relative_to(app).as_posix())
        if module.startswith(COMPUTER_ONLY):
            continue
        for statement in import_statements(path.read_bytes()):
            try:
                exec(statement, {})
            except Exception as error:
                raise ImportError(f"`{statement}` in {module} fails on a phone: {error}") from None


def import_statements(source: bytes) -> Iterator[str]:
    """Yield a module's import statements, but for those of `SERVER_LIBRARIES`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            statement = ast.unparse(node)
            if not statement.split()[1].startswith(SERVER_LIBRARIES):
                yield statement


if __name__ == "__main__":
    pack_app()
    pack_libraries()
    check_imports()  # last, since `pack_libraries` goes by what has been imported
