"""The examples in the README and the manual."""

import doctest
import json
import re

import pytest
from click.testing import CliRunner

import scoring
from scorepad.cli import main
from tools.server import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def blocks(language):
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    found = re.findall(f"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return pytest.mark.parametrize("block", found, ids=range(len(found)))


@blocks("pycon")
def test_python_example(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, None)
    assert doctest.DocTestRunner().run(example).failed == 0


@blocks("console")
def test_command_example(block):
    document, arguments, printed = re.match(
        r"\$ echo '(.*)' \| sushi-score (.*?)\n(.*)", block, re.DOTALL
    ).groups()
    assert CliRunner().invoke(main, arguments, input=document).output == printed


@blocks("json")
def test_example_document(block):
    assert scoring.score(json.loads(block)).players[0].name == "Ana"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
