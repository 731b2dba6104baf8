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
    tied: tuple[tuple[int, str], ...] = ()  # the seats and names that share the best score
    winners: Sequence[int] = ()  # the stored answer, or else the one that was sent

    def problems(self) -> list[str]:
        """List what is wrong, calling each score's field by its player's name."""
        for seat, (name, score) in enumerate(zip(self.names, self.scores, strict=True), 1):
            score.label.text = name.data or say("Player %(number)s", number=seat)
        return super().problems()

    def document(self, zone: tzinfo, old: Record | None = None) -> dict[str, Any] | None:
        """Return the game's document, or None if the page must first ask who won a tie.

        `old` is the stored game that the form corrects, if there is one.
        """
        rows = self._filled_rows()
        totals = [score for _, score in rows]
        document = self._kept_details(old) | {
            "played_at": self._played_at(zone, old),
            "game": self.game.data,
            "players": [name for name, _ in rows],
            "totals": totals,
        }
        players, top = Record.start(document).game.players, level_at_top(totals)
        if len(top) < 2:
            return document | {"winners": None}
        self.tied = tuple((seat, players[seat - 1]) for seat in top)
        sent = request.form.getlist("winners", int)
        is_unchanged = old and old.document["totals"] == totals
        self.winners = old.document.get("winners", top) if old and is_unchanged else sent
        if not _is_tie_settled(sent, top):
            return None
        return document | {"winners": None if sent == top else sent}

    def _filled_rows(self) -> list[tuple[str, int]]:
        """Return the name and score of each row that is not empty. Refuse a name with no score."""
        rows = []
        for typed, score in zip(self.names.data, self.scores.data, strict=True):
            name = as_stored(typed or "").strip()
            if score is not None:
                rows.append((name, score))
            elif name:
                raise Refusal(say("%(name)s has no score.", name=as_shown(name)))
        return rows

    def _kept_details(self, old: Record | None) -> dict[str, Any]:
        """Return what a correction keeps of the stored game, since the form does not ask for it."""
        if not old:
            return {}
        kept = {name: old.document.get(name) for name in ("uid", "place", "note")}
        is_same_game = old.document["game"] == self.game.data
        return kept | {"options": old.document.get("options") if is_same_game else None}

    def _played_at(self, zone: tzinfo, old: Record | None) -> Any:
        """Return the time to store for the form's day.

        An earlier day's game is put at noon, which is that day in most zones.
        """
        day, now = self.day.data, datetime.now(zone)
        if old and old.local_time(zone).date() == day:
            return old.document["played_at"]
        return past_time(
            now if not day or day == now.date() else datetime.combine(day, time(12), zone)
        )


def _is_tie_settled(winners: Sequence[int], tied: Sequence[int]) -> bool:
    """Say whether the form names winners among the tied seats. Refuse an answer that is empty."""
    if not winners and "asked" in request.form:
        raise Refusal(say("Pick one."))
    return bool(winners) and set(winners) <= set(tied)
