"""The form for a game of which only the final scores are known."""

from collections.abc import Sequence
from datetime import datetime, time, tzinfo
from typing import Any

from flask import request
from wtforms import DateField, FieldList, HiddenField, RadioField, StringField
from wtforms.validators import InputRequired

from scorepad.errors import Refusal
from scorepad.play.record import Record
from scorepad.web.forms import NumberField, PageForm
from scorepad.web.starting.name_forms import as_stored
from scorepad.web.tables.forms import past_time
from scoring.document import MOST_PLAYERS
from scoring.players import as_shown
from scoring.text import say, say_as
from scoring.totals import level_at_top

_SEATS: dict[str, Any] = {"min_entries": MOST_PLAYERS, "max_entries": MOST_PLAYERS}


class ScoresForm(PageForm):
    table = HiddenField()
    game = RadioField(say("The game"), [InputRequired(say("Pick one."))], validate_choice=False)
    day = DateField(
        say_as("the date and time of a game", "When"), [InputRequired(say("Pick one."))]
    )
    names = FieldList(StringField(say("Name")), **_SEATS)
    scores = FieldList(NumberField(say("Final score")), **_SEATS)
    level: tuple[tuple[int, str], ...] = ()  # the seats and names that the page asks about
    winners: Sequence[int] = ()  # the stored answer, or else the one that was sent

    def problems(self) -> list[str]:
        for seat, (name, score) in enumerate(zip(self.names, self.scores, strict=True), 1):
            score.label.text = name.data or say("Player %(number)s", number=seat)
        return super().problems()

    def document(self, zone: tzinfo, old: Record | None = None) -> dict[str, Any] | None:
        """None until the form has said who won, where the top is level."""
        typed = zip(self.names.data, self.scores.data, strict=True)
        rows = [
            (as_stored(n or "").strip(), s) for n, s in typed if (n or "").strip() or s is not None
        ]
        for name in (name for name, score in rows if score is None):
            raise Refusal(say("%(name)s has no score.", name=as_shown(name)))
        kept = {"played_at": self._time(zone, old)}
        if old:
            kept = {k: old.document.get(k) for k in ("uid", "place", "note", "options")} | kept
            kept["options"] = kept["options"] if old.document["game"] == self.game.data else None
        totals = [score for _, score in rows]
        found = kept | {"game": self.game.data, "players": [n for n, _ in rows], "totals": totals}
        players, top = Record.start(found).game.players, level_at_top(totals)
        self.level = tuple((seat, players[seat - 1]) for seat in top) if top[1:] else ()
        winners = request.form.getlist("winners", int)
        self.winners = winners
        if old and old.document["totals"] == totals:
            self.winners = old.document.get("winners", top)
        if self.level and not (winners and set(winners) <= set(top)):
            if "asked" in request.form and not winners:
                raise Refusal(say("Pick one."))
            return None
        return found | {"winners": winners if self.level and winners != top else None}

    def _time(self, zone: tzinfo, old: Record | None) -> Any:
        """An earlier day's game is put at noon, which is that day in most zones."""
        day, now = self.day.data, datetime.now(zone)
        if old and old.local_time(zone).date() == day:
            return old.document["played_at"]
        return past_time(
            now if not day or day == now.date() else datetime.combine(day, time(12), zone)
        )
