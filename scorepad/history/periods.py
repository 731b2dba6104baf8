"""The periods that History can show. A game belongs to one by the time at which it began."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

EVENING = timedelta(hours=12)


class Period(NamedTuple):
    start: datetime | None = None
    end: datetime | None = None  # the first moment that is no longer in it


ALL_TIME = Period()


def tonight(now: datetime) -> Period:
    """Return the 12 hours before and after now.

    A calendar day would cut an evening at midnight. The end keeps out games that are misdated into
    the future.
    """
    return Period(now - EVENING, now + EVENING)


def days(first: date | None, last: date | None, zone: tzinfo) -> Period:
    """Return the period from the first day to the last, both included, in the players' zone."""

    def midnight(day: date, later: int) -> datetime:
        day = min(max(day, date(2, 1, 1)), date(9998, 1, 1))  # so that any zone can hold it
        return datetime.combine(day + timedelta(later), time(), zone).astimezone(UTC)

    return Period(midnight(first, 0) if first else None, midnight(last, 1) if last else None)


def this_year(now: datetime, zone: tzinfo) -> Period:
    year = now.astimezone(zone).year
    return days(date(year, 1, 1), date(year, 12, 31), zone)
