"""Whole numbers as people write scores: 22, or 12+7+3."""

import re
import unicodedata

_TERM = r"[0-9]{1,9}(?:[.,]0{1,2})?"
_SUM = re.compile(rf"=?[-+]?{_TERM}(?:(?:[-+]|\+-){_TERM}){{0,99}}")


def read_sum(text: str) -> int | None:
    """Add it up, or give None if it is anything else."""
    if len(text) < 10 and text.isascii() and text.isdecimal():  # as nearly all are
        return int(text)
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
    plain = re.sub(r"\s?([-+=])\s?", r"\1", " ".join(plain.split()))
    if not _SUM.fullmatch(plain):
        return None
    return sum(map(int, re.findall(r"(?<![0-9.,])-?[0-9]+|-[0-9]+", plain)))
