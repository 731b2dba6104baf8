"""The unit tests of the scripts, which Node runs."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.conftest import require

FILES = sorted((Path(__file__).parent / "js").glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    node = shutil.which("node")
    require(node, "Node", "JavaScript unit")
    done = subprocess.run([node, "--test", path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
