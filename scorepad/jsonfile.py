"""Reads JSON from files and requests, with limits and readable errors, and writes it compactly."""

import json
from typing import Any

from scorepad.errors import TooLarge, Unreadable
from scoring.reading import shown
from scoring.text import say

KB = 1024
MAX_DOCUMENT = 256 * KB
MAX_IMPORT = 16 * KB * KB
MAX_NESTING = 20
BLANK = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # spaces and byte-order marks, in any Unicode form
MAX_BRACKETS = 1_000_000  # each list or object takes far more memory than its two bytes

_TOO_DEEP = say("The JSON is nested more than %(most)s levels deep.", most=MAX_NESTING)
_CUT_OFF = say("The file is cut off before its end. Copy or download it again.")
_CUT_CHARACTER = ("unexpected end of data", "truncated data")
# What Python's parser says, so that it can be translated too.
_CAUSES: dict[str, str] = {
    cause: cause
    for cause in (
        say("Expecting value"),
        say("Expecting property name enclosed in double quotes"),
        say("Expecting ':' delimiter"),
        say("Expecting ',' delimiter"),
        say("Unterminated string"),
        say("Invalid control character"),
        say("Invalid \\escape"),
        say("Invalid \\uXXXX escape"),
        say("Extra data"),
    )
}
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def too_large(limit: int) -> TooLarge:
    """Return the refusal for data that exceeds `limit` bytes."""
    if limit < KB * KB:
        return TooLarge(say("That is larger than the limit of %(size)s KB.", size=limit // KB))
    return TooLarge(say("That is larger than the limit of %(size)s MB.", size=limit // KB // KB))


def not_text(error: UnicodeDecodeError) -> Unreadable:
    """Return the refusal for bytes that could not be decoded."""
    facts = {"number": error.start + 1, "encoding": error.encoding.upper()}
    return Unreadable(
        say("Byte %(number)s is not %(encoding)s text. Save the file as UTF-8.", **facts)
    )


def parse(data: bytes, limit: int | None = MAX_DOCUMENT) -> Any:
    """Parse JSON of at most `limit` bytes, or raise a refusal that says what is wrong with it.

    Pass no limit only for someone's own file on their own computer or phone.
    """
    if limit and len(data) > limit:
        raise too_large(limit)
    if not data.strip(BLANK):
        raise Unreadable(say("There is nothing to read: a game is a JSON object."))
    brackets = data.count(b"[") + data.count(b"{")
    if limit and brackets > MAX_BRACKETS:
        raise TooLarge(
            say("The JSON holds more than %(most)s lists and objects.", most=MAX_BRACKETS)
        )
    is_import = limit != MAX_DOCUMENT  # a program wrote it, so a bad end means a cut-off file
    value = _decode(data, is_import)
    if brackets >= MAX_NESTING:
        _check_nesting(value)
    return value


def compact(value: Any) -> str:
    """Return JSON with no spaces, and with non-ASCII letters unescaped."""
    return _COMPACT.encode(value)


def _decode(data: bytes, is_import: bool) -> Any:
    """Decode JSON, and turn each of the parser's errors into a message for the sender."""
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        is_cut = is_import and error.end == len(error.object) and error.reason in _CUT_CHARACTER
        raise (Unreadable(_CUT_OFF) if is_cut else not_text(error)) from None
    except json.JSONDecodeError as error:
        if is_import and _is_cut_off(error):
            raise Unreadable(_CUT_OFF) from None
        raise Unreadable(
            say(
                "This is not valid JSON at line %(line)s, column %(column)s: %(cause)s.",
                line=error.lineno,
                column=error.colno,
                cause=_cause(error),
            )
        ) from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    except ValueError:
        raise Unreadable(say("The JSON holds a number with thousands of digits.")) from None


def _is_cut_off(error: json.JSONDecodeError) -> bool:
    """Say whether the text ends inside a string, or with nothing to close what is open."""
    is_open = error.doc.lstrip().startswith(("{", "[")) and error.msg != "Extra data"
    is_closed = any(error.doc.find(bracket, error.pos) >= 0 for bracket in "]}")
    return is_open and (error.msg.startswith("Unterminated string") or not is_closed)


def _cause(error: json.JSONDecodeError) -> str:
    """Explain a syntax error, in plain words for the usual slips of people who type JSON."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    is_after_comma = before.endswith(",") and rest.startswith(("]", "}"))
    if is_after_comma or "trailing comma" in error.msg:  # Python 3.13 says so itself
        return say("take out the comma before the closing bracket")
    if rest.startswith(tuple("“”„'")):
        return say('use straight quotes (")')
    if rest.startswith(("//", "/*", "#")):
        return say("JSON has no comments")
    if rest.startswith("```"):
        return say("take out the ``` lines around it")
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return _CAUSES.get(cause, cause)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object, and refuse one that has a key twice."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(say("The key %(key)s stands twice in one object.", key=shown(key)))
        found[key] = value
    return found


def _check_nesting(value: Any) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise Unreadable(_TOO_DEEP)
