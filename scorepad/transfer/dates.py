"""Reads a spreadsheet's dates, in the usual spellings of our six languages."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from dateutil.parser import parse

from scorepad.errors import Refusal
from scorepad.transfer.plays import NO_DATE, Unclear
from scoring.reading import shown
from scoring.text import say

# Without accents. The start of a name is enough.
_MONTHS = (
    "january januar janner enero janvier stycznia styczen",
    "february februar febrero fevrier lutego luty",
    "march marz maerz mrz marzo mars marca marzec",
    "april abril avril kwietnia kwiecien",
    "may mai mayo maja",
    "june juni junio juin czerwca czerwiec",
    "july juli julio juillet lipca lipiec",
    "august agosto aout sierpnia sierpien",
    "september septiembre septembre wrzesnia wrzesien",
    "october oktober octubre octobre pazdziernika",
    "november noviembre novembre listopada",
    "december dezember diciembre decembre grudnia grudzien",
)
_WORDS = {word: word for word in ("am", "pm", "t", "z", "utc")} | {"午前": "am", "午後": "pm"}
_WORDS |= {
    name[:length]: f" {names[:3]} "
    for names in _MONTHS
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_NUMBERS = re.compile(r"\W*(\d{1,2})[./ -]+(\d{1,2})[./ -]+(\d{4}|\d\d)(?![\d:])")
_TUESDAY = re.compile(r"^mar\b\W*(?=\d\d?([./-]\d\d?[./-]| [a-z]{2}))")  # mardi, or martes
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2}(:[0-9]{2})?)?")
_NOONS = datetime(2000, 1, 1, 12), datetime(2004, 3, 3, 12)


def without_accents(text: str) -> str:
    """Return the text in lower case and without accents, for looking up words."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


def under_heading(text: str, heading: str) -> str:
    """Add the century to a date such as 25/03/14 if its heading is Japanese.

    Japanese puts the year first, also where it has only two digits.
    """
    is_japanese = "日" in heading
    return re.sub(r"^(\d\d[./-]\d\d?[./-]\d\d?)\b", r"20\1", text) if is_japanese else text


def _with_plain_time(text: str) -> str:
    """Write 20h30, 20.30 Uhr and 20時30分 as 20:30, and 8:11 p.m. as 8:11 pm."""
    text = re.sub(r"(?<![\d.])(\d\d?)\.(\d\d) ?(?=uhr|h\b|[ap]\.? ?m\b)", r"\1:\2 ", text)
    hours = r"(?<![\d:./-])(\d\d?) ?(?:h(?![a-z])|uhr|時) ?(\d\d?(?![\d./-]))?(?:分(?:\d+秒)?)?"
    text = re.sub(hours, lambda at: f"{at[1]}:{at[2] or 0:0>2} ", text.replace("時半", "時30"))
    text = re.sub(r"(午[前後]) ?(\d[\d:]*)", r" \2 \1 ", text)
    return re.sub(r"(?<=\d) *([ap])\.? ?m\b\.?", r" \1m ", text)


def _in_english(text: str) -> str:
    """Rewrite a date so that dateutil can read it. Words such as weekdays are dropped."""
    plain = re.sub(r"令和(\d+)", lambda era: str(2018 + int(era[1])), without_accents(text[:99]))
    plain = re.sub(r"\b(\d\d年)", r"20\1", plain)
    plain = re.sub(r"(?<!\d)(\d{4})年(\d+)月(\d+)日", r"\1-\2-\3 ", plain)
    plain = _with_plain_time(plain)
    plain = re.sub(r"\b(\d+)\. ?(\d+)\. ?(?=\d)", r"\1.\2.", _TUESDAY.sub("", plain))
    plain = re.sub(r"[^\W\d]+", lambda word: _WORDS.get(word[0], " "), plain)
    return re.sub(r"\s*(?:\.\s|\.$|[()])", " ", plain).strip(" ,").upper()


def is_day_first(texts: Iterable[str]) -> bool:
    """Tell whether the day comes before the month, by the dates that can be read only one way.

    Raise `Unclear` if the order matters, and there are no such dates or they disagree.
    """
    others = (text for text in texts if not _ISO.fullmatch(text))
    found = filter(None, (_NUMBERS.match(_in_english(text)) for text in others))
    pairs = {match[0]: (int(match[1]), int(match[2])) for match in found}
    orders = {a > b for a, b in pairs.values() if min(a, b) <= 12 < max(a, b)}
    unclear = [text for text, (a, b) in pairs.items() if a != b]
    if len(orders) != 1 and unclear:
        question = say("In dates such as %(date)s, which comes first?", date=shown(unclear[0]))
        raise Unclear("dates", question)
    return True in orders


def read_date(text: str, day_first: bool) -> datetime:
    """Parse a date and its time, or refuse. A day with no time gets noon, to suit most zones."""
    if not text:
        raise Refusal(NO_DATE)
    if iso := _ISO.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text if iso[1] else f"{text} 12:00")
    if re.fullmatch(r"[34][0-9]{4}([.,][0-9]+)?", text):  # a date cell that has lost its format
        days, part = divmod(float(text.replace(",", ".")), 1)
        return datetime(1899, 12, 30) + timedelta(days, round((part or 0.5) * 86_400))
    plain = _in_english(text)
    numbers = _NUMBERS.match(plain)
    with suppress(ValueError, OverflowError):
        # Two defaults show whether dateutil had to fill a part in.
        one, other = (parse(plain, default=d, dayfirst=bool(numbers and day_first)) for d in _NOONS)
        if one == other and (not numbers or one.month == int(numbers[2 if day_first else 1])):
            return one
    raise Refusal(say("%(value)s is not a date.", value=shown(text)))
