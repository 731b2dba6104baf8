"""The time zone of the phone that asks. Its scripts put that in a cookie."""

from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo

from flask import request


def zone() -> tzinfo:
    """By its name where this computer has the zones' rules, or else by its minutes east of UTC."""
    name, _, minutes = request.cookies.get("zone", "").partition("|")
    with suppress(ImportError, KeyError, ValueError, OSError):
        from zoneinfo import ZoneInfo  # which a phone lacks

        return ZoneInfo(name)
    with suppress(ValueError, OverflowError):
        return timezone(timedelta(minutes=int(minutes)))
    return UTC
