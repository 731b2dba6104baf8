"""The plain forms for a hand and for final stacks, which need no JavaScript."""

from typing import Any, cast

from flask import request
from wtforms import BooleanField

from scorepad.errors import Refusal
from scorepad.play.ways.entered import Entered, Plain
from scorepad.play.ways.hands import Hands
from scorepad.play.ways.way import Cell
from scorepad.web.forms import NumberField, PageForm, TilesField
from scorepad.web.game import palette
from scoring.cards.edition import Edition
from scoring.document import GAMES
from scoring.reading import MAX_CARDS, read_int, shown
from scoring.text import say
from scoring.words import listed


class EntryForm(PageForm):
    """A form for one player's entry, which takes either a total or what makes it up."""

    total = NumberField(say("Or type the total"))
    shown: Plain  # what the boxes for cards or tiles began with

    def filled_entry(self, way: Entered, cell: Cell) -> Plain:
        """Return the entry to store, and refuse a form with both kinds or with neither.

        An empty form is most often a second tap on the button of the page before.
        """
        name = way.record.name_of(cell.player)
        tapped = {key: part for key, part in self.entry().items() if part}
        if self.total.data is not None:
            if tapped not in ({}, self.shown):
                raise Refusal(say("Enter the total, or else what makes it up. Empty one of them."))
            return way.with_total(cell, self.total.data)
        if not tapped:
            raise Refusal(
                say(
                    "Nothing is entered for %(name)s. If they scored nothing, type 0 as the total.",
                    name=name,
                )
            )
        tokens = (way.plain(cell) or {}).get("tokens")
        return self.entry() | ({} if tokens is None else {"tokens": tokens})

    def entry(self) -> Plain:
        """Return the cards or tiles that the form's boxes hold."""
        raise NotImplementedError


class StacksForm(EntryForm):
    blue = TilesField(say("Blue tiles, from the bottom up"))
    red = TilesField(say("Red tiles, from the bottom up"))
    no_tiles = BooleanField(say("No tiles"))

    def filled_entry(self, way: Entered, cell: Cell) -> Plain:
        """Return the entry to store. Empty stacks need a tick at "No tiles".

        Unlike a typed 0, empty stacks count as a player's complete tiles.
        """
        is_filled = any(self.entry().values()) or self.total.data is not None
        if is_filled and self.no_tiles.data:
            raise Refusal(say('Empty the boxes, or else untick "No tiles".'))
        if not (is_filled or self.no_tiles.data):
            name = way.record.name_of(cell.player)
            raise Refusal(
                say('Nothing is entered for %(name)s. If that is so, tick "No tiles".', name=name)
            )
        return super().filled_entry(way, cell) if is_filled else self.entry()

    def entry(self) -> dict[str, Any]:
        return {"blue": self.blue.tiles(), "red": self.red.tiles()}


class HandForm(EntryForm):
    """A form with a count for each button of the palette."""

    tiles: list[palette.PaletteButton]
    edition: Edition  # with the dishes of every menu

    def entry(self) -> dict[str, Any]:
        known = {"csrf_token", "base", "yields", "takes_over", *self.data}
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
            else:
                claims = [tile.value] * read_int(count, tile.label, high=MAX_CARDS)
                hand["prizes"] = hand.get("prizes", []) + claims
        return hand


def entry_form(way: Entered, cell: Cell) -> EntryForm:
    """Build the form for a hand or for final stacks, filled with what is stored."""
    entry, plain = way.entry(cell), way.plain(cell) or {}
    total = way.standing(cell).points if entry and entry.is_typed else None
    keys = () if "total" in plain else ("cards", "prizes", "blue", "red")
    tapped = {key: plain[key] for key in keys if key in plain}
    form = (
        _hand_form(way, tapped, total)
        if isinstance(way, Hands)
        else StacksForm(total=total, no_tiles=way.is_done(cell) and way.is_blank(cell), **tapped)
    )
    form.shown = tapped
    return form


def _hand_form(way: Hands, hand: Plain, total: int | None) -> EntryForm:
    tiles = palette.tiles(way.game.box)
    fields = {tile.name: NumberField(tile.label) for tile in tiles}
    claims = {tile.name: hand.get("prizes", ()).count(tile.value) or None for tile in tiles}
    form: HandForm = type("Hand", (HandForm,), fields)(
        total=total, **claims | hand.get("cards", {})
    )
    form.tiles, form.edition = tiles, cast(Edition, GAMES[way.game.box.name])
    return form
