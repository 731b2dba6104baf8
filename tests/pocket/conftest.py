import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.pocket.host import Host
from tests.pocket.phone import PATIENCE, PocketPhone
from tools.server import CHECKOUT

MIGRATION = """
from alembic import op
import sqlalchemy as sa

revision, down_revision = "9999", "{newest}"

def upgrade():
    with op.batch_alter_table("settings", recreate="always") as settings:
        settings.add_column(sa.Column("note", sa.Text))
    op.execute("UPDATE tables SET name = 'Migrated'")
"""


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def next_site(pocket_site, tmp_path_factory):
    """A later release with one more migration. An installed wheel builds it over the first."""
    folder = tmp_path_factory.mktemp("next")
    installed = folder / "installed"

    def python(*arguments, **how):
        subprocess.run([sys.executable, *arguments], check=True, **how)

    python("-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    python(
        "-m", "pip", "install", "--no-deps", "--no-index", "-t", installed, *folder.glob("*.whl")
    )
    versions = installed / "scorepad/store/migrations/versions"
    newest = max(versions.glob("*.py")).name.partition("_")[0]
    (versions / "9999_later.py").write_text(MIGRATION.format(newest=newest))
    (installed / "scorepad/static/later.txt").write_text("from the wheel")
    shutil.copytree(pocket_site, folder / "site")
    (folder / "site/CNAME").write_text("sushi.example")
    environment = os.environ | {"PYTHONPATH": str(installed)}
    python(next(installed.glob("*/sushi-score*")), "site", "site", cwd=folder, env=environment)
    return folder / "site"


@pytest.fixture
def host(pocket_site, tmp_path):
    with Host(tmp_path / "www", pocket_site) as running:
        yield running


@pytest.fixture
def new_phone(browser, tmp_path):
    """One that has never seen the site, unless its profile was put in place first."""
    phones, faults = [], []

    def make(root, *flags):
        phones.append(PocketPhone(browser.browser_type, tmp_path / "profile", root, faults, *flags))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()
    shutil.rmtree(tmp_path / "profile", ignore_errors=True)
    assert faults == []


@pytest.fixture(scope="package")
def installed(browser, pocket_site, tmp_path_factory):
    """A browser's profile after its first visit, and the site's address. The host is gone."""
    folder = tmp_path_factory.mktemp("installed")
    with Host(folder / "www", pocket_site) as host:
        PocketPhone(browser.browser_type, folder / "profile", host.url(), []).install().close()
    return folder / "profile", host.url()


@pytest.fixture
def installed_phone(installed, new_phone, tmp_path):
    """Switches on one that has the site, no games and no connection, with these flags."""
    profile, root = installed
    shutil.copytree(profile, tmp_path / "profile", symlinks=True)
    return lambda *flags: new_phone(root, *flags)


@pytest.fixture
def phone(installed_phone):
    return installed_phone()
