"""The forms of a table's pages."""

from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import (
    BooleanField,
    DateField,
    DateTimeLocalField,
    RadioField,
    SelectField,
    StringField,
)
from wtforms.validators import DataRequired, InputRequired, Optional, ValidationError

from scorepad.errors import Refusal
from scorepad.history import periods
from scorepad.play.parts import Parts
from scorepad.play.record import Record, written_time
from scorepad.web.forms import PageForm
from scoring.document import TEXT_LABELS, TEXTS
from scoring.players import read_name
from scoring.text import say, say_as

PERIODS = {
    "all": say("All time"),
    "year": say("This year"),
    "tonight": say("Tonight"),
    "range": say_as("from one day to another", "Range"),
}
NEW_TABLE = "new"


class QueryForm(PageForm):
    """A form that is also read from the query, because a GET of it changes nothing."""

    def submitted_data(self) -> "MultiDict[str, str] | None":
        return request.values or None


class PeriodForm(QueryForm):
    first = DateField(say_as("the first day", "From"), [Optional()], name="from")
    last = DateField(say_as("the last day", "To"), [Optional()], name="to")

    @property
    def kind(self) -> str:
        """Return the key in `PERIODS` that the query asks for."""
        asked = request.args.get("period", "range" if self.first.data or self.last.data else "")
        return asked if asked in PERIODS else "all"

    def validate_last(self, _field: DateField) -> None:
        if self.first.data and self.last.data and self.last.data < self.first.data:
            raise ValidationError(say("That is before the first day."))

    def period(self, zone: tzinfo) -> periods.Period:
        now = datetime.now(UTC)
        return {
            "tonight": periods.tonight(now),
            "year": periods.this_year(now, zone),
            "range": periods.days(self.first.data, self.last.data, zone),
        }.get(self.kind, periods.ALL_TIME)

    def query(self) -> dict[str, Any]:
        """Return the arguments with which a link keeps this period."""
        days = {"from": self.first.data, "to": self.last.data} if self.kind == "range" else {}
        return days | {"period": None if self.kind == "all" else self.kind}


class MergeForm(QueryForm):
    wrong = SelectField(
        say("The misspelt name"), validate_choice=False, validators=[DataRequired(say("Pick one."))]
    )
    right = StringField(say("The right name"), [DataRequired(say("Type it, or pick it."))])


class UploadForm(PageForm):
    table = RadioField(say("Into which table?"), validate_choice=False)


class EraseForm(PageForm):
    sure = BooleanField(
        say("Erase every game for good"), [DataRequired(say("tick this box to confirm."))]
    )


class DetailsForm(PageForm):
    when = DateTimeLocalField(
        say_as("the date and time of a game", "When"),
        [InputRequired(say("Pick a date and a time."))],
        format="%Y-%m-%dT%H:%M",
    )
    place = StringField(say_as("where a game was played", "Place"))
    note = StringField(say_as("noun", "Note"))

    def parts(self, record: Record, zone: tzinfo) -> Parts:
        """Return the parts of the game to set. The time is among them only if it was changed."""
        texts = {
            key: read_name(self[key].data or "", TEXT_LABELS[key], most)
            for key, most in TEXTS.items()
        }
        parts: Parts = {key: text or None for key, text in texts.items()}
        shown = record.local_time(zone)
        if self.when.data and self.when.data != shown.replace(tzinfo=None, second=0, microsecond=0):
            when = self.when.data.replace(tzinfo=self.zone_of(record, zone))
            parts["played_at"] = past_time(when)
        return parts

    def zone_of(self, record: Record, zone: tzinfo) -> tzinfo | None:
        """Return the time zone in which the typed time is meant.

        That is the phone's own if the game was played at its offset, since only that one knows its
        summer time. Otherwise it is the game's fixed offset.
        """
        shown = record.local_time(zone)
        is_here = shown.utcoffset() == record.played_at.astimezone(zone).utcoffset()
        return zone if is_here else shown.tzinfo


def past_time(when: datetime) -> str:
    """Write a time as a document holds it, and refuse one that is implausible or still to come."""
    if not 1900 <= when.year <= 2200:
        raise Refusal(say("Check the year."))
    if when > datetime.now(UTC) + timedelta(days=1):  # a day, for a clock that is off
        raise Refusal(say("That day is still to come. Check the date."))
    return written_time(when)
