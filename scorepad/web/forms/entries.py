"""The plain forms for a hand and for final stacks, which need no JavaScript."""

from collections.abc import Callable
from typing import Any, cast

from flask import request

from scorepad.errors import Refusal
from scorepad.play.ways.entered import Entered, Plain
from scorepad.play.ways.hands import Hands
from scorepad.play.ways.stacks import FinalStacks
from scorepad.play.ways.way import Place
from scorepad.web import palette
from scorepad.web.forms.base import NumberField, PageForm, TilesField
from scoring.cards.edition import Edition
from scoring.document import GAMES
from scoring.reading import MAX_CARDS, shown, whole
from scoring.text import say
from scoring.words import listed


class EntryForm(PageForm):
    points = NumberField(say("Own sum for the rest"))

    def filled_entry(self, name: str) -> dict[str, Any]:
        """An empty form is most often a second tap on the button of the page before."""
        entry = self.entry()
        if not any(part or part == 0 for part in entry.values()):
            raise Refusal(
                say(
                    "Nothing is entered for %(name)s. If they scored nothing, type 0 as the sum.",
                    name=name,
                )
            )
        return entry

    def entry(self) -> dict[str, Any]:
        return {} if self.points.data is None else {"points": self.points.data}


class StacksForm(EntryForm):
    blue = TilesField(say("Blue tiles, from the bottom up"))
    red = TilesField(say("Red tiles, from the bottom up"))

    def entry(self) -> dict[str, Any]:
        return {"blue": self.blue.tiles(), "red": self.red.tiles()} | super().entry()


class HandForm(EntryForm):
    """Has a count for each tile of the palette."""

    tiles: list[palette.Tile]
    edition: Edition  # with the dishes of every menu

    def entry(self) -> dict[str, Any]:
        known = {"csrf_token", "base", "yields", *self.data}
        if gone := [name for name, typed in request.form.items() if typed and name not in known]:
            labels = {tile.name: tile.label for tile in palette.tiles(self.edition)}
            raise Refusal(
                say(
                    "The game was changed elsewhere, and no longer takes these: %(cards)s."
                    " Check the rest, and save it again.",
                    cards=listed([labels.get(name) or shown(name) for name in gone]),
                )
            )
        hand: dict[str, Any] = {"cards": {}}
        for tile in self.tiles:
            if not (count := self[tile.name].data):
                continue
            if tile.field == "cards":
                hand["cards"][tile.name] = count
            elif tile.field == "prizes":
                claims = [tile.value] * whole(count, tile.label, high=MAX_CARDS)
                hand["prizes"] = hand.get("prizes", []) + claims
            else:
                hand[tile.field] = count
        return hand | super().entry()


def entry_form(way: Entered, place: Place) -> EntryForm:
    """Filled with the entry as it is."""
    return _FORMS[way.name](way, place, way.plain(place) or {})


def _hand_form(way: Hands, place: Place, hand: Plain) -> HandForm:
    has_tokens = place.number == way.scored_numbers[-1] or "tokens" in hand
    tiles = [tile for tile in palette.tiles(way.game.box) if tile.field != "tokens" or has_tokens]
    fields = {tile.name: NumberField(tile.label) for tile in tiles}
    claims = {tile.name: hand.get("prizes", ()).count(tile.value) or None for tile in tiles}
    counts = claims | hand.get("cards", {}) | {"tokens": hand.get("tokens")}
    form: HandForm = type("Hand", (HandForm,), fields)(points=hand.get("points"), **counts)
    form.tiles, form.edition = tiles, cast(Edition, GAMES[way.game.box.name])
    return form


_FORMS: dict[str, Callable[..., EntryForm]] = {
    Hands.name: _hand_form,
    FinalStacks.name: lambda way, place, stacks: StacksForm(**stacks),
}
