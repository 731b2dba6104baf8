"""Scoring the hands or stacks of a query."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scorepad.web.count import claims
from scorepad.web.count.query import Query, hand_name
from scorepad.web.game.palette import any_dish_tiles
from scoring.cards import showdown
from scoring.cards.dish import Hand
from scoring.cards.edition import Edition
from scoring.cards.hands import read_hand
from scoring.cards.showdown import Verdict
from scoring.cards.wording import refusals
from scoring.reading import MAX_CARDS, fields, read_int, suggestion
from scoring.sushizock.box import COLOURS
from scoring.sushizock.stacks import Stacks, read_stacks
from scoring.words import signed


class Answer(NamedTuple):
    """Holds the hands as they were read, with their points and reasons."""

    hands: dict[str, dict[str, Any]]  # by name: each field's count, or its tiles from the bottom
    verdicts: list[Verdict]
    notes: list[str]
    matched: list[int]  # for each pair of stacks, how many blue tiles count
    question: claims.Question | None = None
    has_empty_hand: bool = False

    def points(self, name: str) -> str:
        """Return a hand's points as they are shown, such as "5 + ?"."""
        return _sum(verdict for verdict in self.verdicts if verdict.player == name)

    def points_by_dish(self, name: str) -> dict[str, str]:
        """Return a hand's points for each dish, as they are shown."""
        own = [verdict for verdict in self.verdicts if verdict.player == name]
        dishes = dict.fromkeys(verdict.line.dish for verdict in own)
        return {dish: _sum(v for v in own if v.line.dish == dish) for dish in dishes}


def _sum(verdicts: Iterable[Verdict]) -> str:
    """Add up the points, with a question mark for any that are still open."""
    added = list(verdicts)
    sure = sum(verdict.line.points for verdict in added)
    if not any(verdict.waits for verdict in added):
        return signed(sure)
    return f"{signed(sure)} + ?" if sure else "?"


def score_cards(box: Edition, query: Query) -> Answer:
    """Score the hands. Once there are two, the rest of the table takes part with no cards."""
    entered: dict[str, dict[str, int]] = {
        (name := hand_name(number)): _read_counts(typed, box, name)
        for number, typed in enumerate(query.hands, 1)
    }
    names = map(hand_name, range(1, (query.players if len(entered) > 1 else 1) + 1))
    hands: dict[str, Hand] = {name: _to_hand(entered.get(name, {}), box, name) for name in names}
    verdicts, notes = showdown.verdicts(box, hands), showdown.assumptions(box, hands)
    question = claims.question(box, hands, entered)
    has_empty_hand = any(hand.is_blank for hand in hands.values())
    return Answer(entered, list(verdicts), list(notes), [], question, has_empty_hand)


def _read_counts(typed: dict[str, str], box: Edition, place: str) -> dict[str, int]:
    """Read a hand's typed counts. `place` names the hand in an error message."""
    labels = {tile.name: tile.label for tile in any_dish_tiles(box)}
    for name in typed:
        if name not in labels:
            raise refusals.at(place, refusals.unknown_card(name, suggestion(name, labels)))
    return {name: read_int(n, (place, labels[name]), high=MAX_CARDS) for name, n in typed.items()}


def _to_hand(counts: dict[str, int], box: Edition, place: str) -> Hand:
    """Turn the counts of the palette's buttons into a hand that `scoring` has checked."""
    written: dict[str, Any] = {"cards": {}, "prizes": []}
    for tile in any_dish_tiles(box):
        count = counts.get(tile.name, 0)
        if tile.field == "cards":
            written["cards"][tile.name] = count
        elif tile.field == "prizes":
            written["prizes"] += [tile.value] * count
        else:
            written[tile.field] = count
    hand = read_hand(written, box, place)
    assert hand is not None
    return hand


def score_stacks(query: Query) -> Answer:
    """Score each pair of stacks by itself."""
    answer = Answer({}, [], [], [])
    for number, typed in enumerate(query.hands, 1):
        name = hand_name(number)
        given = fields(typed, name, COLOURS).items()
        tiles = {colour: text.replace(",", " ").replace("−", "-").split() for colour, text in given}
        stacks = read_stacks(tiles, name) or Stacks()
        answer.hands[name] = {colour: stacks.of(colour) for colour in COLOURS}
        answer.verdicts.extend(Verdict(name, line) for line in stacks.lines())
        answer.matched.append(len(stacks.matched))
    return answer
