"""Bring every catalogue up to date with the code, and compile it.

Name a language that has no catalogue yet, such as `it` or `pt_BR`, to start one.
"""

import ast
import io
import sys
from collections.abc import Container, Iterator
from pathlib import Path
from typing import IO, Any

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scoring.languages import FOLDER

CHECKOUT = Path(__file__).parents[1]
SOURCES = ("scoring", "scorepad", "templates", "static/js")
OPTIONS = {"**.html": {"silent": "false", "trimmed": "true", "newstyle_gettext": "true"}}
COMMENT = "Translators:"
_PLURAL, _IN_CONTEXT = (1, 2), ((1, "c"), 2)
KEYWORDS = {
    **dict.fromkeys(("say", "_", "gettext")),
    **dict.fromkeys(("say_n", "sayN", "ngettext"), _PLURAL),
    **dict.fromkeys(("say_as", "sayAs", "pgettext"), _IN_CONTEXT),
    "say_n_as": ((1, "c"), 2, 3),
}


def _python(file: IO[bytes], keywords: Container[str], *_: object, **__: object) -> Iterator[Any]:
    """Yield the texts to translate in a Python file.

    Babel's own extractor loses a call that is an argument of another.
    """
    lines = (source := file.read().decode()).splitlines()
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in keywords:
            count = len(KEYWORDS[name] or [1])
            texts = [getattr(argument, "value", None) for argument in call.args[:count]]
            if not all(isinstance(text, str) for text in texts):
                raise ValueError(f"{file.name}:{call.lineno}: {name}() needs its text written out.")
            comment = lines[call.lineno - 2].partition(f"# {COMMENT}")[2].strip()
            yield call.lineno, name, tuple(texts), [comment] if comment else []


def extracted() -> Catalog:
    """Collect all the texts to translate, from the code, the templates and the scripts.

    Their places have no line numbers, so that a catalogue changes only when its texts do.
    """
    found = Catalog(project="Sushi Score")
    methods: Any = [("**.py", _python), ("**.html", "jinja2"), ("**.js", "javascript")]
    for folder in SOURCES:
        for path, _, text, comments, context in extract_from_dir(
            CHECKOUT / folder, methods, OPTIONS, KEYWORDS, [COMMENT], strip_comment_tags=True
        ):
            place = (f"{folder}/{Path(path).as_posix()}", 0)
            found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """Return a catalogue as the bytes of a .mo file."""
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def untranslated(catalogue: Catalog) -> list[Message]:
    """Return the messages that lack a translation, or have only Babel's fuzzy guess."""

    def is_whole(text: Any) -> bool:
        return bool(text) and all(text)

    return [m for m in catalogue if m.id and (m.fuzzy or not is_whole(m.string))]


def update(code: str, texts: Catalog) -> Catalog:
    """Merge the current texts into a language's .po file, and compile its .mo file."""
    path = FOLDER / f"{code}.po"
    catalogue = read(path) if path.exists() else _start(code)
    catalogue.update(texts, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalogue := read(path)))
    return catalogue


def _start(code: str) -> Catalog:
    """Return an empty catalogue for a new language."""
    catalogue = Catalog(code, header_comment="", project="Sushi Score", version="1", fuzzy=False)
    if catalogue.locale is None:
        raise UnknownLocaleError(code)
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    return catalogue


def main(named: list[str]) -> None:
    texts = extracted()
    FOLDER.mkdir(exist_ok=True)
    for code in named or sorted(path.stem for path in FOLDER.glob("*.po")):
        try:
            catalogue = update(code.replace("-", "_"), texts)
        except (UnknownLocaleError, ValueError) as error:
            sys.exit(f"{code}: {error}")
        left = len(untranslated(catalogue))
        print(f"{code}: {left} of {len(catalogue)} texts are left to translate.")


if __name__ == "__main__":
    main(sys.argv[1:])
