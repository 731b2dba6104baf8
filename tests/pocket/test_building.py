"""`sushi-score site`, and what it writes."""

import gzip
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distribution, packages_distributions
from io import BytesIO

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from scorepad.pocket import npm, site
from tests.conftest import require
from tests.games import game
from tools.server import CHECKOUT, Server


def refusal(folder):
    result = CliRunner().invoke(main, ["site", str(folder)])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_without_node_one_line_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_package_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    require(shutil.which("node") and shutil.which("npm"), "Node with npm", "pocket site")
    name = f"pyodide-{npm.PYODIDE.version}.tgz"
    (cache := tmp_path / "cache").mkdir()
    (cache / name).write_bytes(b"damaged in the cache")

    def fetch(command, cwd, **_):
        (cache / cwd / name).write_bytes(b"not what was pinned")
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(npm, "user_cache_path", lambda *_, **__: cache)
    monkeypatch.setattr(npm.subprocess, "run", fetch)
    assert "does not have the hash" in refusal(tmp_path / "site")
    assert [path.read_bytes() for path in cache.iterdir()] == [b"damaged in the cache"]
    assert not (tmp_path / "site").exists()


def test_a_library_that_only_a_late_import_needs_must_be_there(tmp_path, monkeypatch):
    require(shutil.which("node") and shutil.which("npm"), "Node with npm", "pocket site")
    monkeypatch.setattr(site, "LIBRARIES", [name for name in site.LIBRARIES if name != "Mako"])
    assert "fails on a phone: No module named 'mako'" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("name", ["index.html", "static/logo.svg", "build/app.js"])
def test_someone_elses_folder_is_left_alone(tmp_path, name):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_text("theirs")
    assert "holds another site" in refusal(tmp_path)
    assert "is a file" in refusal(file)
    assert file.read_text() == "theirs"


def test_an_installed_wheel_builds_in_place_of_an_earlier_site(pocket_site, next_site):
    [stamped] = (next_site / "static").iterdir()
    assert (stamped / "later.txt").read_text() == "from the wheel"
    [earlier], [later] = ((built / "build").iterdir() for built in (pocket_site, next_site))
    assert earlier.name != later.name
    assert (next_site / "CNAME").read_text() == "sushi.example"


def test_the_download_is_10_mb_at_most(pocket_site):
    files = [path.read_bytes() for path in pocket_site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(content, 6)) for content in files) <= 10_000_000


def test_pyodide_has_its_guard_for_ios(pocket_site):
    assert "iPad|iPhone|iPod" in next(pocket_site.rglob("pyodide.asm.js")).read_text("utf-8")


def test_every_library_that_is_shipped_has_its_licence(pocket_site):
    text = (pocket_site / "licences.txt").read_text(encoding="utf-8")
    packed = gzip.decompress(next(pocket_site.rglob("python.zip.bin")).read_bytes())
    modules = {re.split("[/.]", name)[0] for name in zipfile.ZipFile(BytesIO(packed)).namelist()}
    owners = packages_distributions()
    names = {
        name for module in modules - sys.stdlib_module_names for name in owners.get(module, [])
    }
    assert {"Flask", "SQLAlchemy"} <= names
    for found in map(distribution, names):
        assert re.search(f"^{found.name} {found.version}\n=+\n\n.+", text, re.MULTILINE), found.name
    assert (CHECKOUT / "LICENSE").read_text(encoding="utf-8").strip() in text
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in text


def test_no_address_starts_at_the_hosts_root():
    """It would lead out of a site that lies under a path."""
    rooted = re.compile(
        r"""(?:\b(?:href|src|action|data-[\w-]+)\s*=\s*|\b(?:fetch|request|assign|register|URL)\(
        |\bfrom\s|"(?:src|start_url|scope|id)":\s*)["'`]/|url\(["']?/""",
        re.VERBOSE,
    )
    assert rooted.search('<a href="/dice">') and rooted.search("fetch(`/g/${key}`)")
    files = [
        path
        for folder in ("templates", "static")
        for path in (CHECKOUT / folder).rglob("*")
        if path.suffix in (".html", ".js", ".css", ".webmanifest")
    ]
    lines = [(path.name, line) for path in files for line in path.read_text("utf-8").splitlines()]
    assert [(name, line) for name, line in lines if rooted.search(line)] == []


def test_the_served_app_fetches_nothing_of_the_pocket_site(browser, tmp_path):
    with Server(tmp_path / "games.db") as server, browser.new_context() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page, key = context.new_page(), server.create(game([None, None]))
        for path in ("/", f"/g/{key}/sheet", f"/g/{key}/play"):
            page.goto(server.url + path)
        page.evaluate("navigator.serviceWorker.ready")
    assert any(url.endswith("/pad.js") for url in asked)
    assert [url for url in asked if not url.startswith(server.url)] == []
    assert [url for url in asked if re.search(r"pyodide|pocket|/build/|\.wasm", url)] == []
