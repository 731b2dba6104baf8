"""The time zone of the phone that asks. Its scripts put that in a cookie."""

from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo

from flask import request


def zone() -> tzinfo:
    """By its name, or if that is unknown here, by its minutes east of UTC."""
    name, _, minutes = request.cookies.get("zone", "").partition("|")
    with suppress(KeyError, ValueError, OSError):
        from zoneinfo import ZoneInfo  # which a tap has no use for

        return ZoneInfo(name)
    with suppress(ValueError, OverflowError):
        return timezone(timedelta(minutes=int(minutes)))
    return UTC
