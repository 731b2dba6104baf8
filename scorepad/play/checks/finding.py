"""Finding the checks that are open in a game, in the order in which they are asked.

One mistake sets off several checks. So a hand has one at a time, and those of a round or of the
whole game wait until the pad has nothing left to ask.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, cast

from scorepad.play.checks import desserts, totals, uramaki
from scorepad.play.checks.check import Check, player_of
from scorepad.play.checks.warnings import as_check
from scorepad.play.parts import COUNTED
from scorepad.play.record import Record
from scoring.cards import limits, unlikely
from scoring.cards.dish import Hand
from scoring.cards.game import CardGame
from scoring.cards.party import URAMAKI
from scoring.sushizock.game import TileGame
from scoring.sushizock.stacks import POSSIBLE_TOTALS

_ASKED_BY_HAND = ("hand-size", "uramaki-unclaimed")  # also before the hand is done


@lru_cache(maxsize=64)  # the view and the sheet both ask
def open_checks(record: Record) -> list[Check]:
    """Give every check that has no answer yet, also those of entries that are not done."""
    if isinstance(record.game, CardGame):
        return _of_card_game(record)
    return _unanswered(record, chain(_of_stacks(record), _of_warnings(record, None, None)))


def due_checks(record: Record) -> list[Check]:
    """Give the checks that the sheet asks: those of entries that are done."""
    return [check for check in open_checks(record) if _is_due(record, check)]


def view_of_checks(record: Record) -> list[dict[str, Any]]:
    """Give the checks of single entries, as the scripts get them."""
    return [
        {
            "key": check.key,
            "text": check.text,
            "round": check.round,
            "player": check.player,
            "isPrompt": check.is_prompt,
            "isDue": _is_due(record, check),
            "answers": [
                {"name": name, "label": label, "detail": detail, "route": place and place._asdict()}
                for name, label, detail, _, place in check.answers
            ],
        }
        for check in open_checks(record)
        if check.player
    ]


def _is_due(record: Record, check: Check) -> bool:
    """Say whether a check can be asked now, which for a single entry is once that is done."""
    if not (check.round and check.player) or record.game.is_played():
        return True
    entry = record.game.rounds[check.round - 1][record.seat_of(check.player) - 1]
    return entry is not None and entry.done


def _unanswered(record: Record, checks: Iterable[Check]) -> list[Check]:
    return [check for check in checks if check.key not in record.dismissed]


def _is_entered_on_pages(record: Record) -> bool:
    """Say whether any entry of the game was made on a phone.

    A game that came from a file or through the API is asked only about its result's warnings.
    """
    return bool(record.writers)


def _of_stacks(record: Record) -> Iterator[Check]:
    """Yield the checks of Sushizock totals that the box cannot give."""
    if isinstance(record.game, TileGame) and _is_entered_on_pages(record):
        for player, stacks in zip(record.seat_ids, record.game.stacks, strict=True):
            total = stacks.total if stacks else None
            yield from totals.impossible_total(record, 1, player, total, POSSIBLE_TOTALS)


def _of_warnings(record: Record, number: int | None, player: int | None) -> Iterator[Check]:
    """Yield a check for each of the result's warnings that is about this round and this player.

    With no `player`, those about the whole round. With no `number` either, those about the game.
    """
    for warning in record.result.warnings:
        is_here = (warning.facts.get("round"), player_of(record, warning)) == (number, player)
        if is_here and warning.code not in _ASKED_BY_HAND:
            yield as_check(record, warning)


def _of_card_game(record: Record) -> list[Check]:
    """Return the open checks of each round, and then those of the whole game."""
    game = cast(CardGame, record.game)
    found: list[Check] = []
    for number, _ in enumerate(game.scored_rounds, 1):
        # A player's total of desserts is asked for only once their earlier rounds are settled.
        in_doubt = {check.player for check in found if check.is_about_kept}
        found += [
            check
            for check in _of_round(record, number)
            if not (check.is_about_kept and check.player in in_doubt)
        ]
    if any(check.is_prompt and _is_due(record, check) for check in found):
        return found
    of_game = _unanswered(record, _of_warnings(record, None, None))
    if game.is_played() and COUNTED in record.parts:
        outdated = list(desserts.outdated_counts(record))
        of_game = outdated or of_game or _unanswered(record, desserts.too_many(record))
    return found + of_game


def _of_round(record: Record, number: int) -> list[Check]:
    """Return a round's open checks: at most one for each hand, and one for the whole round."""
    game = cast(CardGame, record.game)
    pairs = list(zip(record.seat_ids, game.rounds[number - 1], strict=True))
    hands = {player: hand for player, hand in pairs if hand and not hand.out}
    found = [
        check
        for player, hand in hands.items()
        for check in _unanswered(record, _of_hand(record, number, player, hand))[:1]
    ]
    is_settled = game.has_all_hands(number) and not any(check.is_prompt for check in found)
    if is_settled:
        found += _unanswered(record, _of_whole_round(record, number))[:1]
    if _is_entered_on_pages(record):
        found += _of_typed_totals(record, number, hands, found, is_settled)
    return found


def _of_whole_round(record: Record, number: int) -> Iterator[Check]:
    """Yield the checks that compare a round's hands, and so belong to no single player."""
    if URAMAKI in cast(CardGame, record.game).box.dishes and _is_entered_on_pages(record):
        yield from uramaki.unrecorded_claims(record, number)
    yield from _of_warnings(record, number, None)


def _of_typed_totals(
    record: Record, number: int, hands: dict[int, Hand], asked: list[Check], is_settled: bool
) -> list[Check]:
    """Return the checks of prizes in typed totals, for players who have none among `asked`."""
    is_settled &= all(check.player for check in asked)
    is_settled &= all(missing.round != number for missing in cast(CardGame, record.game).missing)
    return [
        check
        for player, hand in hands.items()
        if all(other.player != player for other in asked)
        for check in totals.prizes_in_total(record, number, player, hand, is_settled)
    ]


def _of_hand(record: Record, number: int, player: int, hand: Hand) -> Iterator[Check]:
    """Yield every check of one hand, in the order in which they are asked."""
    game = cast(CardGame, record.game)
    if _is_entered_on_pages(record):
        possible = limits.possible_totals(game, number)
        yield from totals.impossible_total(record, number, player, hand.total, possible)
        yield from totals.impossible_counts(record, number, player, hand)
        yield from desserts.tapped_again(record, number, player, hand)
    yield from uramaki.enough_for_a_prize(record, number, player, hand)
    if _is_entered_on_pages(record):
        yield from uramaki.claims_without_discards(record, number, player, hand)
    if game.seated(game.rounds[number - 1]) == len(game.players) and (hand.done or hand.cards):
        name = game.players[record.seat_of(player) - 1]
        for warning in unlikely.odd_size(game.box, len(game.players), name, number, hand):
            yield as_check(record, warning)
    yield from _of_warnings(record, number, player)
