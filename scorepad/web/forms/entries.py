"""The plain forms for a hand and for final stacks, which need no JavaScript."""

from typing import Any

from flask import request

from scorepad.errors import Refusal
from scorepad.web import palette
from scorepad.web.forms.base import NumberField, PageForm, TilesField, hidden_number
from scoring.cards.edition import Edition
from scoring.reading import MAX_CARDS, shown, whole
from scoring.words import listed


class EntryForm(PageForm):
    base = hidden_number("The revision")
    points = NumberField("Own sum for the rest")

    def entry(self) -> dict[str, Any]:
        return {} if self.points.data is None else {"points": self.points.data}


class StacksForm(EntryForm):
    blue = TilesField("Blue tiles, from the bottom up")
    red = TilesField("Red tiles, from the bottom up")

    def entry(self) -> dict[str, Any]:
        return {"blue": self.blue.tiles(), "red": self.red.tiles()} | super().entry()


class HandForm(EntryForm):
    """Has a count for each tile of the palette."""

    tiles: list[palette.Tile]

    def entry(self) -> dict[str, Any]:
        known = {"csrf_token", *self.data}
        if gone := [
            shown(name) for name, typed in request.form.items() if typed and name not in known
        ]:
            raise Refusal(
                f"The game was changed on another phone, and no longer takes {listed(gone)}."
                " Check the rest, and save it again."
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


def hand_form(box: Edition, is_last_round: bool, hand: dict[str, Any], base: int) -> HandForm:
    has_tokens = is_last_round or "tokens" in hand
    tiles = [tile for tile in palette.tiles(box) if tile.field != "tokens" or has_tokens]
    fields = {tile.name: NumberField(tile.label) for tile in tiles}
    claims = {tile.name: hand.get("prizes", ()).count(tile.value) or None for tile in tiles}
    counts = claims | hand.get("cards", {}) | {"tokens": hand.get("tokens")}
    form: HandForm = type("Hand", (HandForm,), fields)(
        base=base, points=hand.get("points"), **counts
    )
    form.tiles = tiles
    return form
