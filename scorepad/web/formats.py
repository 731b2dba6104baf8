"""Numbers and dates as each language writes them. Its catalogue has the marks and the order."""

from datetime import datetime
from decimal import Decimal

from scorepad.web.language import in_spoken
from scoring.text import Text, say, say_as

# Translators: the decimal mark, as in 12.5.
_POINT = say_as("before the decimals of a number", ".")
# Translators: as in 20,000. If it is a space, make it one that does not break.
_THOUSANDS = say_as("between the thousands of a number", ",")
_MONTHS = (
    say_as("month in a date", "Jan"),
    say_as("month in a date", "Feb"),
    say_as("month in a date", "Mar"),
    say_as("month in a date", "Apr"),
    say_as("month in a date", "May"),
    say_as("month in a date", "Jun"),
    say_as("month in a date", "Jul"),
    say_as("month in a date", "Aug"),
    say_as("month in a date", "Sep"),
    say_as("month in a date", "Oct"),
    say_as("month in a date", "Nov"),
    say_as("month in a date", "Dec"),
)


def number(value: float | Decimal, places: int | None = None) -> str:
    """With the decimals that it has, or else rounded to `places` of them."""
    english = f"{value:,}" if places is None else f"{value:,.{places}f}"
    marks = {".": in_spoken(_POINT), ",": in_spoken(_THOUSANDS), "-": "−"}
    return english.translate(str.maketrans(marks))


def percent(value: float | Decimal, places: int | None = None) -> Text:
    """`value` is out of 100."""
    # Translators: a percentage. %% is the percent sign.
    return say("%(number)s%%", number=number(value, places))


def utc_time(moment: datetime) -> Text:
    """A page's script puts the phone's own time in its place."""
    # Translators: as in "5 Mar 2026, 19:30 UTC".
    return say(
        "%(day)s %(month)s %(year)s, %(time)s UTC",
        day=moment.day,
        month=_MONTHS[moment.month - 1],
        year=moment.year,
        time=f"{moment:%H:%M}",
    )
