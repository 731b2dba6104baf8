"""Prepares the translations that the pocket site needs before Python has started."""

import gettext
import json
from pathlib import Path
from typing import Any

from wtforms.i18n import messages_path

from scorepad.pocket.phone import FORM_CATALOGUES
from scoring import languages
from scoring.text import say, translated

# By the causes in worker/failure.js.
FAILURES = {
    "full": say(
        "This phone's storage is full, so that was not saved. Free some space, and try again."
    ),
    "blocked": say(
        "This browser does not let Sushi Score store anything, so nothing can be saved."
    ),
    "lost": say(
        "The browser's storage has stopped answering, so nothing can be saved. Try again, or else"
        " close the browser and open it anew."
    ),
    "download": say(
        "Some of Sushi Score is missing from this phone. Open it once with a connection."
    ),
    "newer": say(
        "The games on this phone were saved by a newer Sushi Score, which this one cannot read."
    ),
    "browser": say(
        "Sushi Score could not start in this browser. Games that were saved here are untouched."
    ),
}


def _by_tag() -> dict[str, languages.Language]:
    """Map each language's lower-case tag, with and without its region, to that language."""
    tags = (tag for code in languages.codes() for tag in (code.lower(), code.partition("-")[0]))
    return {tag: found for tag in tags if (found := languages.find(tag))}


def for_worker() -> dict[str, Any]:
    """Return the worker's table of languages, and its failure messages in each."""
    by_tag = _by_tag()
    return {
        "codes": {tag: language.code for tag, language in by_tag.items()},
        "failures": {language.code: translated(FAILURES, language) for language in by_tag.values()},
    }


def index(pages: dict[str, bytes]) -> bytes:
    """Return index.html, which holds itself in every language, as a static host cannot choose."""
    drawn = {tag: pages[f"install.{found.code}.html"].decode() for tag, found in _by_tag().items()}
    held = json.dumps(drawn, ensure_ascii=False).replace("<", "\\u003c")
    script = f'<script type="application/json" id="languages">{held}</script>'
    return drawn["en"].replace("</body>", f"{script}</body>").encode()


def form_catalogues() -> dict[str, bytes]:
    """Return WTForms' own catalogues, for those of our languages that it has."""
    names = [code.replace("-", "_") for code in languages.codes()]
    paths = map(Path, gettext.find("wtforms", messages_path(), names, all=True))
    return {
        f"{FORM_CATALOGUES.name}/{path.relative_to(messages_path()).as_posix()}": path.read_bytes()
        for path in paths
    }
