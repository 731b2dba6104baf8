"""Reads scores as people write them: 22, or 12+7+3.

`static/js/keypad/sums.js` has the same grammar, because the keypad must add up with no connection.
Both are tested against `tests/sums.json`.
"""

import re
import unicodedata

_TERM = r"[0-9]{1,9}(?:[.,]0{1,2})?"  # a spreadsheet may write 42 as 42.0 or 42,00
_SUM = re.compile(rf"=?[-+]?{_TERM}(?:(?:[-+]|\+-){_TERM}){{0,99}}")


def read_sum(text: str) -> int | None:
    """Add up a whole number or a sum of them. Return None for any other text."""
    if len(text) < 10 and text.isascii() and text.isdecimal():  # a shortcut for most scores
        return int(text)
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
    plain = re.sub(r"\s?([-+=])\s?", r"\1", " ".join(plain.split()))
    if not _SUM.fullmatch(plain):
        return None
    terms = re.findall(r"-?[0-9]+", re.sub(r"[.,]0+", "", plain))
    return sum(map(int, terms))
