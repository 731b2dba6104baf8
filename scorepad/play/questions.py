"""What the players are asked to count, and where their answers go in the document.

In a round, a typed hand is asked for the dishes that tapped hands are compared with. At the end,
each player is asked for desserts and tokens.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from scorepad.errors import Refusal
from scorepad.play.parts import Parts, count_part, entry_part, present
from scorepad.play.record import Record
from scoring.cards.counted import Missing, unsaid_keys
from scoring.cards.dish import Card, Dish, Hand
from scoring.cards.game import CardGame
from scoring.text import say


class Item(NamedTuple):
    """One number of an answer."""

    name: str  # also its drawing's
    label: str
    dish: str
    cards: tuple[Card, ...] = ()  # whose icons it counts
    prize: int = 0  # if it says whether this prize was claimed

    def amount_in(self, hand: Hand) -> int:
        """Return this item's number as a hand has it."""
        if self.cards:
            return sum(hand.cards.get(card.name, 0) * card.icons for card in self.cards)
        return hand.prizes.count(self.prize) if self.prize else getattr(hand, self.name) or 0


class Question(NamedTuple):
    """What one player is asked to count, in one round or at the end."""

    player: int
    round: int | None  # None at the end
    key: str  # of the hand or the count, which the answer fills
    items: tuple[Item, ...]
    known: tuple[int, ...]  # for each item: the answer so far, or what the tapped hands hold
    is_open: bool
    is_given: bool  # someone has answered it
    basis: int  # what an answer holds for: the hand's total, or at the end the number of rounds

    @property
    def amounts(self) -> dict[str, int]:
        return {item.name: amount for item, amount in zip(self.items, self.known, strict=True)}

    @property
    def given(self) -> dict[str, int] | None:
        """Return what a new answer replaces: the earlier one, or else the hand's claims."""
        if self.is_given:
            return self.amounts
        return {
            i.name: n for i, n in zip(self.items, self.known, strict=True) if i.prize and n
        } or None


Answers = dict[Question, tuple[int, ...]]
_TOKENS = Item("tokens", say("Unused tokens"), "tokens")
# Translators: How many colours of cards a hand has, which decides who scores soy sauce.
COLOURS = Item("colours", say("Different colours"), "soy")


def questions(record: Record, number: int | None) -> list[Question]:
    """Return the questions of a round, or of the end if `number` is None.

    Those whose answer is already known are included, since it can be corrected.
    """
    game = cast(CardGame, record.game)
    found = []
    for seat, player in enumerate(record.seat_ids, 1):
        for asked in _of_round(game, seat, number) if number else _of_end(game, seat):
            key, items, hand, is_open, is_given = asked
            known = tuple(item.amount_in(hand) for item in items)
            basis = (hand.total or 0) if number else len(game.scored_rounds)
            found.append(Question(player, number, key, items, known, is_open, is_given, basis))
    return found


def find_question(record: Record, number: int | None, player: int, key: str) -> Question | None:
    return next((q for q in questions(record, number) if (q.player, q.key) == (player, key)), None)


def view_of_questions(record: Record) -> dict[str, Any]:
    """Give every question of a game as the scripts get it. Each list of items is sent once."""
    numbers = range(1, len(record.game.scored_rounds) + 1)
    asked, items = [], {}
    for question in (q for number in (*numbers, None) for q in questions(record, number)):
        kind = f"{'round' if question.round else 'end'}-{question.key}"
        items[kind] = [_view_of_item(item) for item in question.items]
        asked.append(
            {
                "round": question.round,
                "player": question.player,
                "key": question.key,
                "items": kind,
                "amounts": question.amounts,
                "isOpen": question.is_open,
                "over": question.given,
                # So that a phone with no connection can ask it after its own totals.
                "opensIfTyped": kind == "end-cards" and not question.is_given,
            }
        )
    return {"questions": asked, "items": items}


def _view_of_item(item: Item) -> dict[str, Any]:
    shown = {"name": item.name, "label": item.label, "dish": item.dish}
    return shown | {"drawing": item.name if item.cards else item.dish, "isPrize": bool(item.prize)}


_Asked = tuple[str, tuple[Item, ...], Hand, bool, bool]  # key, items, hand, is_open, is_given


def _of_end(game: CardGame, seat: int) -> Iterator[_Asked]:
    """Yield what a player is asked at the end: their desserts, and perhaps their tokens."""
    asked = {"cards": tuple(item for dish in game.box.desserts for item in _items(dish))}
    if game.box.takes_tokens and not game.has_left(seat):
        asked["tokens"] = (_TOKENS,)
    for key, items in asked.items():
        is_given = getattr(game.count(seat), key) is not None
        yield key, items, game.kept(seat), Missing(seat, None, key) in game.missing, is_given


def _of_round(game: CardGame, seat: int, number: int) -> Iterator[_Asked]:
    """Yield what a player is asked in a round, which is nothing unless they typed a total."""
    if not (hand := game.rounds[number - 1][seat - 1]) or hand.total is None:
        return
    missing = [key for own, at, key in game.missing if (own, at) == (seat, number)]
    is_complete = game.has_all_hands(number)
    is_asked = bool(missing) or hand.says_cards or hand.colours is not None
    for key in ("cards", "colours"):
        items = _compared_items(game, key)
        is_given = key not in unsaid_keys(hand)
        # A hand is asked only once, so also for what the hands that are still out may need.
        is_open = key in missing or (is_asked and not is_complete and not is_given)
        if items and (is_open or is_given):
            yield key, items, hand, is_open, is_given


def _compared_items(game: CardGame, key: str) -> tuple[Item, ...]:
    """Return the numbers that a typed hand gives under `key`, for comparison with other hands."""
    dishes = [dish for dish in game.box.compared if key in dish.needs]
    return tuple(item for d in dishes for item in (_items(d) if key == "cards" else [COLOURS]))


def _items(dish: Dish) -> list[Item]:
    """Return the numbers to ask for a dish: one for each kind of card, or one for all icons."""
    differ_only_in_amount = len({card.icons for card in dish.cards}) == len(dish.cards)
    if not differ_only_in_amount:
        return [Item(card.name, card.label, dish.name, (card,)) for card in dish.cards]
    amount = Item(dish.cards[0].name, dish.words.plural or dish.title, dish.name, dish.cards)
    claims = [(prize, say("Claimed %(prize)s", prize=prize)) for prize in dish.prizes]
    return [amount, *(Item(f"prize{n}", label, "prize", prize=n) for n, label in claims)]


def parts_with(record: Record, answers: Answers) -> Parts:
    """Return the parts that store these answers. One that repeats what is known sets nothing."""
    game, sets = cast(CardGame, record.game), Parts()
    for question, amounts in answers.items():
        if amounts == question.known and not question.is_open:
            continue
        player, number = question.player, question.round
        if number:
            part = entry_part(number, player)
            old = cast(Hand, game.rounds[number - 1][record.seat_of(player) - 1]).written()
        else:
            part, old = count_part(player), game.count(record.seat_of(player))._asdict()
        sets[part] = present(sets.get(part, old) | _written(question, amounts))
    return sets


def _written(question: Question, amounts: tuple[int, ...]) -> dict[str, Any]:
    """Return an answer as the keys of a hand or a count in the document."""
    if question.key != "cards":
        return {question.key: amounts[0]}
    cards: Counter[str] = Counter()
    prizes = []
    for item, amount in zip(question.items, amounts, strict=True):
        if item.prize:
            prizes += [item.prize] * amount
        elif (found := _cards_adding_up_to(amount, item.cards)) is not None:
            cards += found
        else:
            raise Refusal(
                say("%(dish)s: no cards add up to %(count)s.", dish=item.label, count=amount)
            )
    return {"cards": dict(cards), "prizes": prizes or None}


def _cards_adding_up_to(amount: int, cards: tuple[Card, ...]) -> Counter[str] | None:
    """Return cards whose icons make this amount, with as many of the last kind as possible."""
    if not cards:
        return None if amount else Counter()
    *smaller, largest = cards
    for count in range(amount // largest.icons, -1, -1):
        if (
            rest := _cards_adding_up_to(amount - count * largest.icons, tuple(smaller))
        ) is not None:
            return rest + Counter({largest.name: count})
    return None
