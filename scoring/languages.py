"""The languages that have a gettext catalogue in `locale/`."""

import gettext
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("locale")


class Language(NamedTuple):
    code: str  # as in HTML: "de", "pt-BR"
    catalogue: gettext.NullTranslations


ENGLISH = Language("en", gettext.NullTranslations())


@cache
def codes() -> tuple[str, ...]:
    return (ENGLISH.code, *sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.mo")))


def find(tag: str) -> Language | None:
    """Return the language of a tag, or else one that differs only in region: "de" for "de-AT"."""
    wanted = tag.strip().replace("_", "-").lower()
    same = (code for code in codes() if code.lower() == wanted)
    near = (code for code in codes() if code.partition("-")[0] == wanted.partition("-")[0])
    code = next(same, None) or next(near, None)
    return _load(code) if code else None


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    with (FOLDER / f"{code.replace('-', '_')}.mo").open("rb") as file:
        return Language(code, gettext.GNUTranslations(file))
