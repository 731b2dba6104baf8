"""Builds the pocket site: static files that run this same app on a phone, with no server."""

import gzip
import hashlib
import json
import shutil
import subprocess
import tempfile
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePath

import scoring
from scorepad.errors import Refusal
from scorepad.pocket import licences, npm, site_languages
from scorepad.store.store import Store
from scorepad.web import assets
from scoring import languages

HERE = Path(__file__).parent
WORKER = HERE / "worker"
LIBRARIES = (
    *("alembic", "blinker", "click", "Flask", "Flask-WTF", "itsdangerous", "Jinja2", "Mako"),
    *("MarkupSafe", "SQLAlchemy", "typing_extensions", "Werkzeug", "WTForms"),
    *("et_xmlfile", "openpyxl", "python-dateutil", "segno", "tzdata", "webencodings"),
    "XlsxWriter",
)
RUNTIME_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
RUNTIME = (*RUNTIME_SCRIPTS, "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
OWN_NAMES = {".nojekyll", "404.html", "index.html", "licences.txt", "worker.js", "static", "build"}
ROOT_MARK = b"/ROOT/"

Files = dict[str, bytes]


def build(folder: Path) -> int:
    """Write the site in place of any earlier build, and return its gzipped size in bytes."""
    _check(folder)
    node = npm.program("node")
    libraries = [distribution(name) for name in LIBRARIES]
    runtime = npm.read(npm.PYODIDE, RUNTIME)
    with tempfile.TemporaryDirectory() as scratch:
        packed = _pack(Path(scratch), node, runtime, libraries)
    files = _site(packed, runtime, licences.text(libraries).encode())
    try:
        for name in ("static", "build"):
            shutil.rmtree(folder / name, ignore_errors=True)
        _write(folder, files)
    except OSError as error:
        raise Refusal(f"{folder} cannot be written: {error.strerror}.") from None
    return sum(len(gzip.compress(content, 6)) for content in files.values())


def _check(folder: Path) -> None:
    """Refuse a folder that holds another site, whose files the build would delete."""
    if folder.is_file():
        raise Refusal(f"{folder} is a file. Name a folder for the site.")
    is_in_use = any((folder / name).exists() for name in OWN_NAMES - {".nojekyll"})
    if is_in_use and not all((folder / name).exists() for name in ("worker.js", "licences.txt")):
        raise Refusal(f"{folder} holds another site. Name an empty folder, or an earlier build's.")


def _pack(scratch: Path, node: str, runtime: Files, libraries: list[Distribution]) -> Files:
    """Run `packing.py` in Pyodide on the app and its libraries, and return the files it wrote."""
    _write(scratch / "pyodide", runtime)
    _write(scratch / "sources/app", _app())
    for found in libraries:
        sources = (f for f in found.files or () if _is_needed(f))
        _write(scratch / "sources/libraries", {f.as_posix(): f.read_binary() for f in sources})
    # Made here, so that a start in Pyodide shows what it imports when there is nothing to migrate.
    Store(str(scratch / "sources/games.db"), journal="MEMORY").close()
    (scratch / "packed").mkdir()
    command = [Path(node), HERE / "packing.mjs", scratch, HERE / "packing.py"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["Node gave no cause."])[-1]
        if cause.startswith("ImportError: "):
            raise Refusal(f"The site would not work. {cause.removeprefix('ImportError: ')}")
        raise Refusal(f"Pyodide could not pack the app, for which it needs Node.js 20: {cause}")
    return _read(scratch / "packed")


def _is_needed(file: PurePath) -> bool:
    """Say whether a library's file goes to the phone: only modules and time zones do."""
    is_zone = file.parts[:2] == ("tzdata", "zoneinfo") and not file.suffix
    return is_zone or (file.suffix == ".py" and file.parts[0] != "..")


def _app() -> Files:
    """Collect our own code, catalogues, templates and static files."""
    files: Files = {}
    for folder in (Path(scoring.__file__).parent, HERE.parent):
        files |= _read(folder, "*.py", f"{folder.name}/")
    files |= _read(languages.FOLDER, "*.mo", "scoring/locale/") | site_languages.form_catalogues()
    for name in ("templates", "static"):
        files |= _read(assets.ROOT / name, "*", f"{name}/")
    return files


def _site(packed: Files, runtime: Files, licence_texts: bytes) -> Files:
    """Lay out all the site's files, by their paths.

    `worker.js` gets a listing of the files that a phone keeps. Those that end in .bin are gzipped.
    """
    app, pages = _under("app/", packed), _under("pages/", packed)
    stamp = packed["stamp"].decode()
    static = {
        f"static/{stamp}/{name}": data for name, data in _read(assets.ROOT / "static").items()
    }
    large = {"python.wasm": runtime["pyodide.asm.wasm"], "python.zip": packed["python.zip"]}
    large["app"] = _bundle(app)
    kept = {f"{name}.bin": gzip.compress(data, 9, mtime=0) for name, data in large.items()}
    kept |= {
        name: page for name, page in pages.items() if not name.startswith(("install.", "missing."))
    }
    # The browser itself keeps the worker's modules.
    modules = _read(WORKER, "*.js") | {_as_js(name): runtime[name] for name in RUNTIME_SCRIPTS}
    digest = hashlib.sha256(b"".join([*kept.values(), *modules.values(), licence_texts]))
    build = f"build/{digest.hexdigest()[:12]}/"
    kept = {build + name: data for name, data in kept.items()} | static
    kept["licences.txt"] = licence_texts
    listing = [
        {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        for path, data in kept.items()
    ]
    info = json.loads(runtime["pyodide-lock.json"])["info"]
    details = json.dumps(
        {"folder": build, "files": listing, "pyodide": info, **site_languages.for_worker()}
    )
    missing = b"".join(pages[f"missing.{code}.html"] for code in languages.codes())
    start = (
        f'import createModule from "./{build}pyodide.asm.js";\n'
        f'import {{ loadPyodide }} from "./{build}pyodide.js";\n'
        f'import {{ serve }} from "./{build}serve.js";\n'
        f"serve({details}, {{ loadPyodide, createModule }});\n"
    )
    return {
        **kept,
        **{build + name: data for name, data in modules.items()},
        ".nojekyll": b"",
        "404.html": (HERE / "404.html").read_bytes().replace(b"LANGUAGES", missing),
        "index.html": site_languages.index(pages).replace(ROOT_MARK, b"./"),
        "worker.js": start.encode(),  # last, so that a host never offers it before its files
    }


def _under(folder: str, files: Files) -> Files:
    """Return the files in a folder, with paths that are relative to it."""
    return {n.removeprefix(folder): data for n, data in files.items() if n.startswith(folder)}


def _as_js(name: str) -> str:
    """Rename .mjs to .js, since not every host serves .mjs as a script, and browsers insist."""
    return name.removesuffix(".mjs") + ".js"


def _bundle(files: Files) -> bytes:
    """Join files into one: a line of JSON with each path and size, and then their contents."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _read(folder: Path, pattern: str = "*", prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
