"""The operations on a card game, in which each player has a hand in each round.

The pad's view is built in `hands_view.py`, and the sentences in `hands_wording.py`.
"""

from functools import cached_property
from typing import Any, cast

from scorepad.errors import Refusal
from scorepad.play.claims import claimed_by_name
from scorepad.play.editor import Edit
from scorepad.play.log import Log
from scorepad.play.parts import Parts, count_part, entry_part, present
from scorepad.play.questions import Answers, parts_with
from scorepad.play.record import Record
from scorepad.play.ways import hands_view, hands_wording
from scorepad.play.ways.entered import Entered, Plain, Standing
from scorepad.play.ways.way import Cell
from scoring import InvalidGame
from scoring.cards.counted import Missing
from scoring.cards.dish import Hand
from scoring.cards.game import CardGame
from scoring.cards.hands import read_hand
from scoring.cards.rankings import Ranking
from scoring.cards.standing import Share, shares
from scoring.cards.wording.refusals import hand_place
from scoring.text import say
from scoring.words import listed

OUT = {"out": True}
_NOT_BEGUN: Plain = {"done": False}


class Hands(Entered):
    name = "hands"
    has_rounds = True

    @cached_property
    def game(self) -> CardGame:
        return cast(CardGame, self.record.game)

    @property
    def has_dummy(self) -> bool:
        return self.game.options.dummy

    @property
    def people(self) -> list[str]:
        return super().people[: -1 if self.has_dummy else None]

    def read(self, entry: object, cell: Cell) -> Hand | None:
        where = hand_place(cell.number, self.record.name_of(cell.player))
        return read_hand(entry, self.game.box, where)

    def describe(self, entry: object) -> str:
        return hands_wording.describe_hand(entry, self.game.box)

    def acceptable_part(self, entry: object, cell: Cell) -> Plain | None:
        """Return a refused hand without what the menu lacks, or None if it is still invalid."""
        if not (isinstance(entry, dict) and isinstance(entry.get("cards", {}), dict)):
            return None
        box = self.game.box
        cards = {card: n for card, n in entry.get("cards", {}).items() if card in box.cards}
        rest = entry | {"cards": cards, "prizes": entry.get("prizes") if box.prizes else None}
        if "total" in entry:  # what it was compared by is asked again
            rest = {key: entry.get(key) for key in ("total", "done")}
        try:
            self.read(rest, cell)
        except InvalidGame:
            return None
        return {key: part for key, part in rest.items() if part not in (None, {})}

    def with_additions(self, cell: Cell, entry: object, over: object) -> tuple[object, object]:
        """Carry over the claims, and a typed hand's counts, that the write's author did not see.

        Anyone may add those for a player, so they are no rival version of that player's hand.
        """
        try:
            wanted, seen = self._plain_form(entry, cell), self._plain_form(over, cell)
        except InvalidGame:
            return entry, over
        stored = self.plain(cell) or {}
        is_counted = "total" in seen and "total" in stored
        for key in ("prizes", "cards", "colours") if is_counted else ("prizes",):
            added = stored.get(key)
            stays = key == "prizes" or "total" in wanted
            is_disputed = stays and wanted.get(key) not in (seen.get(key), added)
            if added == seen.get(key) or is_disputed:
                continue
            seen = present(seen | {key: added})
            over = seen if stored or seen != _NOT_BEGUN else None
            if stays:
                entry = wanted = present(wanted | {key: added})
        return entry, over

    def _plain_form(self, entry: object, cell: Cell) -> Plain:
        """Return an entry in the form that the pad edits, or raise `InvalidGame`."""
        hand = self.read(entry, cell)
        return hand.written() if hand else _NOT_BEGUN

    # What the pad and the pages show.

    def view(self, peek: bool) -> dict[str, Any]:
        return super().view(peek) | hands_view.view_of_game(self.record, self.name)

    @property
    def dish_titles(self) -> dict[str, str]:
        return {dish.name: dish.title for dish in self.game.box.dishes}

    def deal(self, number: int) -> str:
        """Say how to set up a round."""
        return hands_wording.describe_deal(self.game, number)

    def _details(self, cell: Cell) -> dict[str, Any]:
        seat = self.record.seat_of(cell.player)
        return hands_view.view_of_hand(self.game, cell.number, seat, self.shares(cell))

    def kept(self, cell: Cell) -> dict[str, Any] | None:
        """Return the desserts that a player brings into a round, as the pad shows them."""
        return hands_view.view_of_kept(self.game, cell.number, self.record.seat_of(cell.player))

    def shares(self, cell: Cell) -> list[Share]:
        """Return what each dish of a hand has scored so far."""
        return self._shares[cell.number - 1][self.record.seat_of(cell.player) - 1]

    @cached_property
    def _shares(self) -> list[list[list[Share]]]:
        return [shares(self.game, number) for number, _ in enumerate(self.game.rounds, 1)]

    def standing(self, cell: Cell) -> Standing:
        hand, found = self.entry(cell), self.shares(cell)
        typed = (hand.total or hand.points or 0) if hand else 0
        points = typed + sum([share.points for share in found])
        return Standing(points, [share.dish.title for share in found if share.waits])

    def tie_breaks(self) -> dict[int, str]:
        result = self.record.result
        return self.game.tie_breaks([p.total for p in result.players]) if result.finished else {}

    def takers_of_rolls(self, number: int) -> tuple[Ranking, list[list[str]]]:
        """Give the menu's maki, temaki or uramaki, and who got its prizes, best first."""
        dish = next(dish for dish in self.game.box.compared if isinstance(dish, Ranking))
        return dish, dish.takers(self.game.round_hands(self.game.rounds[number - 1]))

    def leaders(self) -> list[int]:
        """Return the winners, or during play those with the highest total, unless all are level."""
        if self.game.is_played():
            ranked = zip(self.record.seat_ids, self.record.result.players, strict=True)
            return [player for player, own in ranked if own.place == 1 and self.game.is_finished()]
        totals = {player: self.running_total(player).points for player in self.record.seat_ids}
        leaders = [player for player in totals if totals[player] == max(totals.values())]
        return leaders if len(leaders) < len(totals) else []

    # Changing the menu, and giving a hand to another player.

    def set_menu(self, menu: object) -> Edit:
        """Change Party's menu, or refuse if a tapped hand has a card that the new one lacks."""
        options = self.game.options.written | {"menu": menu}
        empty: Parts = {"options": options, "rounds": [], "counted": None}
        old, new = self.game.box, Hands(Record.start(self.record.document | empty)).game.box
        tapped = [h for hands in self.game.rounds for h in hands if h and h.total is None]
        entered = {card for hand in tapped for card in hand.cards}
        if off := [c.label for c in old.cards.values() if c.name in entered - {*new.cards}]:
            raise Refusal(
                say(
                    "Take these out of the hands first, as this menu lacks them: %(cards)s.",
                    cards=listed(off),
                )
            )
        sets: Parts = {"options": options}
        # What was counted for other dishes says nothing of these.
        if old.desserts != new.desserts:
            sets |= dict.fromkeys(map(count_part, self.record.seat_ids))
        for cell, hand in self._entries() if old.compared != new.compared else ():
            if hand.total is not None:
                sets[entry_part(*cell)] = {"total": hand.total, "done": hand.done}
        return Edit("menu", sets)

    def _handed_over(self, giver: Cell, taker: Cell, log: Log) -> object:
        """Return the hand that `taker` gets. A claim made by name stays with its player."""
        leaves, stays = (self._named_claims(cell, log) for cell in (giver, taker))
        if not (leaves or stays):
            return super()._handed_over(giver, taker, log)
        hand = self.plain(giver) or _NOT_BEGUN
        prizes = sorted({*hand.get("prizes", ())} - leaves | stays, reverse=True)
        handed = present(hand | {"prizes": prizes or None})
        return None if handed == _NOT_BEGUN else handed

    def _named_claims(self, cell: Cell, log: Log) -> set[int]:
        """Return the prizes in a hand that were claimed for its player by name, on the sheet."""
        return claimed_by_name(log, *cell) & {*(self.plain(cell) or {}).get("prizes", ())}

    # Leaving and coming back.

    def can_remove(self, player: int) -> bool:
        is_needed = self.has_dummy and player != self.record.seat_ids[-1]
        return not is_needed and super().can_remove(player)

    def sits_out(self, cell: Cell) -> bool:
        hand = self.game.rounds[cell.number - 1][self.record.seat_of(cell.player) - 1]
        return hand is not None and hand.out

    def has_left(self, player: int) -> bool:
        return self.game.has_left(self.record.seat_of(player))

    def can_sit_out(self, player: int) -> bool:
        """Say whether a player has a round left to play, and enough others would remain."""
        game = self.game
        return (
            bool(self._to_play(player)) and game.seated(game.scored_rounds[-1]) > game.box.seats[0]
        )

    def round_in_hand(self, player: int) -> int | None:
        """Return the round in which a player has begun a hand and not finished it, if any."""
        return next((p.number for p in self._to_play(player) if not self.is_blank(p)), None)

    def sit_out(self, player: int, counts: bool | None) -> Edit:
        """Wait for a player no more. `counts` says whether a hand that they began is kept."""
        name = self.record.name_of(player)
        if not self._to_play(player):
            raise Refusal(say("%(name)s has no round left to sit out.", name=name))
        if not self.can_sit_out(player):
            raise Refusal(say("That would leave one player. Use Finish now instead."))
        begun = self.round_in_hand(player)
        if begun and counts is None:
            raise Refusal(
                say(
                    "%(name)s has begun round %(number)s. Say whether it counts for them.",
                    name=name,
                    number=begun,
                )
            )
        sets: Parts = {}
        for number in range(1, len(self.game.rounds) + 1):
            if not self.is_done(cell := Cell(number, player)):
                is_kept = counts and not self.is_blank(cell)
                sets[entry_part(*cell)] = self._with(cell, done=True) if is_kept else OUT
        out = [n for n in self.scored_numbers if sets.get(entry_part(n, player)) == OUT]
        return Edit("sit-out", sets, {"name": name, "round": min(out, default=None)})

    def come_back(self, player: int) -> Edit:
        """Seat a player again from the round in play, or after the end for all that they missed."""
        numbers = range(min(self.open_rounds(), default=1), len(self.game.rounds) + 1)
        sets = {entry_part(n, player): None for n in numbers if self.sits_out(Cell(n, player))}
        return Edit("come-back", sets, {"name": self.record.name_of(player)})

    def _to_play(self, player: int) -> list[Cell]:
        """Return the cells in which a player's hand is still awaited."""
        return [p for n in self.open_rounds() for p in self.missing(n) if p.player == player]

    def _on_reseating(self, gone: int | None = None) -> Parts:
        """Remove the dummy when the players change, since it exists only beside two of them."""
        return {"options": self.game.options.written | {"dummy": None}} if self.has_dummy else {}

    # Typed totals, and the counts that go with them.

    def check_totals(self, cells: list[Cell]) -> None:
        """Refuse a round of totals that has none, or has one for a player who sits out."""
        if not cells:
            raise Refusal(say("Type at least one total. If someone scored nothing, type 0."))
        if out := [self.record.name_of(cell.player) for cell in cells if self.sits_out(cell)]:
            raise Refusal(
                say(
                    "Round %(number)s is played without %(names)s.",
                    number=cells[0].number,
                    names=listed(out),
                )
            )

    @property
    def uncounted(self) -> list[Missing]:
        game = self.game
        return [
            m for m in game.missing if game.is_played() or (m.round and not self.missing(m.round))
        ]

    def put_counts(self, number: int | None, answers: Answers) -> Edit:
        """Store the answers to the questions of a round, or of the end if `number` is None."""
        if not (number or self.game.is_played()):
            raise Refusal(say("The game goes on, so the desserts are counted later."))
        players = dict.fromkeys(question.player for question in answers)
        about = {"round": number, "names": {str(p): self.record.name_of(p) for p in players}}
        return Edit("counts", parts_with(self.record, answers), about)

    def put_count(self, player: int, count: object) -> Edit:
        """Store all that a player holds at the end, given as the document writes it."""
        about = {"round": None, "names": {str(player): self.record.name_of(player)}}
        return Edit("counts", {count_part(player): count}, about)

    # Ending early.

    def _on_finishing(self, rounds: int | None) -> Parts:
        return {"options": self.game.options.written | {"rounds": rounds}}

    def _with(self, cell: Cell, **more: Any) -> Plain:
        """Return a cell's hand with some keys changed."""
        return (self.plain(cell) or {"done": False}) | more

    def _rematch_keys(self) -> dict[str, Any]:
        return {"options": self.game.options.written | {"rounds": None}}
