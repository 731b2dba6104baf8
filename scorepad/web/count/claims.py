"""Asking who reached 10 uramaki first, which the cards alone do not tell."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scoring.cards import showdown
from scoring.cards.dish import Hand, RoundHands
from scoring.cards.edition import Edition
from scoring.cards.party import URAMAKI
from scoring.text import Text, say

Entered = dict[str, dict[str, int]]  # for each hand's name, the count of each palette button


class Choice(NamedTuple):
    """One answer to the question, with all the hands as they are once it is given."""

    label: str
    hands: list[dict[str, int]]

    @property
    def fields(self) -> dict[str, int]:
        """Return the hands as the fields of a query, for the plain form's link."""
        return {
            f"{number}.{name}": count
            for number, hand in enumerate(self.hands, 1)
            for name, count in hand.items()
        }


class Question(NamedTuple):
    text: Text
    choices: list[Choice]


class _Claim(NamedTuple):
    player: str
    prize: int
    discarded: Counter[str]


def question(box: Edition, hands: dict[str, Hand], entered: Entered) -> Question | None:
    """Ask who gets the next uramaki prize, if a hand has enough for it and others compete."""
    round_ = RoundHands(hands, len(hands), box.ties, box.dish_of)
    if len(hands) == 1 or URAMAKI not in box.dishes or not (claims := _possible_claims(round_)):
        return None
    choices = [
        Choice(_label(claim, hands[claim.player]), _entered_after([claim], round_, entered))
        for claim in claims
    ]
    choices.sort(key=lambda choice: choice.label not in hands)  # the plain answers first
    if len(claims) == len({claim.player for claim in claims}) == 2:
        # Translators: A small button: two hands reached 10 uramaki together.
        choices.append(Choice(say("A tie"), _entered_after(claims, round_, entered)))
    text = say(
        "Who reached %(goal)s uramaki for the %(prize)s?", goal=URAMAKI.goal, prize=claims[0].prize
    )
    return Question(text, choices)


def _possible_claims(round_: RoundHands) -> list[_Claim]:
    """List each way to claim the best open prize: by whom, and with which of their cards."""
    prize = URAMAKI.best_open_prize(round_)
    return [
        _Claim(player, prize, discarded)
        for player in showdown.yet_to_claim(URAMAKI, round_)
        for discarded in URAMAKI.discards_for(round_.hands[player], claims=1)
        if prize
    ]


def _label(claim: _Claim, hand: Hand) -> str:
    kept = Counter(hand.cards) - claim.discarded
    icons = [str(card.icons) for card in URAMAKI.cards for _ in range(kept[card.name])]
    if not icons:
        return claim.player
    # Translators: As in "Hand 1, with 3 + 4 played later". The numbers are uramaki cards.
    return say("%(hand)s, with %(cards)s played later", hand=claim.player, cards=" + ".join(icons))


def _entered_after(
    claims: list[_Claim], round_: RoundHands, entered: Entered
) -> list[dict[str, int]]:
    """Return the hands with each claim in place of the cards that it discards."""
    counts = {player: Counter(hand) for player, hand in entered.items()}
    for claim in _with_forced_claims(claims, round_):
        counts[claim.player] -= claim.discarded
        counts[claim.player][f"prize{claim.prize}"] += 1
    return [dict(hand) for hand in counts.values()]


def _with_forced_claims(claims: list[_Claim], round_: RoundHands) -> Iterator[_Claim]:
    """Yield these claims, and then each later one that can be made in only one way."""
    yield from claims
    hands = round_.hands | {
        claim.player: _hand_after(claim, round_.hands[claim.player]) for claim in claims
    }
    after = round_._replace(hands=hands)
    if len(later := _possible_claims(after)) == 1:
        yield from _with_forced_claims(later, after)


def _hand_after(claim: _Claim, hand: Hand) -> Hand:
    cards = Counter(hand.cards) - claim.discarded
    icons = sum(card.icons * cards[card.name] for card in URAMAKI.cards)
    return hand._replace(
        cards=dict(cards),
        amounts=hand.amounts | {URAMAKI.name: icons},
        prizes=(*hand.prizes, claim.prize),
    )
