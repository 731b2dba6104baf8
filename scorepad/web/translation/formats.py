"""Numbers and dates as each language writes them. Its catalogue has the marks and the order."""

from datetime import date, datetime, time
from decimal import Decimal

from scorepad.play.record import Record
from scorepad.web.language import localized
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
    """Write a number in the request's language, rounded to `places` decimals if that is given."""
    english = f"{value:,}" if places is None else f"{value:,.{places}f}"
    marks = {".": localized(_POINT), ",": localized(_THOUSANDS), "-": "−"}
    return english.translate(str.maketrans(marks))


def percent(value: float | Decimal, places: int | None = None) -> Text:
    """Write a percentage, where `value` is out of 100."""
    # Translators: a percentage. %% is the percent sign.
    return say("%(number)s%%", number=number(value, places))


def when_played(record: Record) -> date:
    """Return the moment at which a game began, or only its day if no time was given.

    Imports and Final scores write such a day as noon exactly.
    """
    written = record.document["played_at"]
    moment = datetime.fromisoformat(written)
    has_time = len(written) > len("2026-03-14") and moment.time() != time(12)
    return record.played_at if has_time else moment.date()


def utc_time(moment: date) -> Text:
    """Write a day, or a moment in UTC. A page's script puts the phone's own time in its place."""
    day = {"day": moment.day, "month": _MONTHS[moment.month - 1], "year": moment.year}
    if not isinstance(moment, datetime):
        # Translators: as in "5 Mar 2026".
        return say("%(day)s %(month)s %(year)s", **day)
    # Translators: as in "5 Mar 2026, 19:30 UTC".
    return say("%(day)s %(month)s %(year)s, %(time)s UTC", time=f"{moment:%H:%M}", **day)
