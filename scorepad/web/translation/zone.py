"""The time zone of the phone that asks. Its scripts put that in a cookie."""

from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo

from flask import request


def zone() -> tzinfo:
    """Return the phone's time zone: by its name, or else by its offset, or else UTC."""
    name, _, minutes = request.cookies.get("zone", "").partition("|")
    with suppress(KeyError, ValueError, OSError):
        from zoneinfo import ZoneInfo  # imported late, since a tap does not need it

        return ZoneInfo(name)
    with suppress(ValueError, OverflowError):
        return timezone(timedelta(minutes=int(minutes)))
    return UTC
