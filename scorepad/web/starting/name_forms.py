"""The forms that name players and tables."""

import re
from collections.abc import Iterator
from typing import Self

from wtforms import (
    Field,
    FieldList,
    HiddenField,
    IntegerField,
    RadioField,
    StringField,
)
from wtforms.widgets import HiddenInput

from scorepad.play.record import Record
from scorepad.web.forms import PageForm
from scorepad.web.language import localized
from scoring.document import MOST_PLAYERS
from scoring.players import as_shown, person
from scoring.text import Text, say


def as_stored(typed: str) -> str:
    """Return a typed name as it is stored.

    Only the name of an unnamed seat changes: "Spieler 2" on a German phone becomes "Player 2".
    """
    number = re.search("[0-9]+", typed)
    unnamed = as_shown(f"Player {number[0]}") if number else typed
    return unnamed if person(localized(unnamed)) == person(typed) != person(unnamed) else typed


class NameForm(PageForm):
    name = StringField(say("Name"))


class PlayersForm(NameForm):
    """Renames a game's players in `names`, and adds a new one in `name`."""

    names = FieldList(StringField(say("Name")), max_entries=MOST_PLAYERS)
    was = FieldList(HiddenField(), max_entries=MOST_PLAYERS)
    ids = FieldList(IntegerField(say("Player"), widget=HiddenInput()), max_entries=MOST_PLAYERS)

    @classmethod
    def of(cls, record: Record) -> Self:
        """Return the form filled in with a game's players.

        An unnamed seat's field is empty, so that no phone sends its translation back.
        """
        names = ["" if isinstance(seat.name, Text) else seat.name for seat in record.seats]
        return cls(names=names, was=names, ids=record.seat_ids)

    def renamed(self) -> dict[int, str]:
        """Return the names that were edited on this page, by player id.

        The others are left out, so that another phone's renaming is not undone.
        """
        rows = zip(self.ids.data, self.was.data, self.names.data, strict=False)
        return {player: as_stored(new or "") for player, old, new in rows if new != old}

    def rows(self, record: Record) -> Iterator[tuple[int, Field, Field, Field]]:
        """Yield the id and the three fields of each player who is still in the game."""
        for fields in zip(self.names, self.was, self.ids, strict=False):
            if fields[2].data in record.seat_ids:
                yield fields[2].data, *fields


class LookForm(PageForm):
    colour = RadioField(say("Colour"), validate_choice=False)
    drawing = RadioField(say("Drawing"), validate_choice=False)
