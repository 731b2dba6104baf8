"""The totals and counts that a box can give. Others are scored too, but are probably mistyped."""

from scoring.cards.dish import Hand
from scoring.cards.game import CardGame


def possible_totals(game: CardGame, number: int) -> range:
    """Give a range that holds every total of a hand in this round."""
    box = game.box
    return range(box.lowest_total, box.most_per_card * game.hand_size(number) + 1)


def are_counts_possible(game: CardGame, number: int, hand: Hand) -> bool:
    """Say whether a hand can hold what was counted beside its typed total."""
    most_colours = min(game.hand_size(number), len(game.box.dishes))
    return hand.size <= game.hand_size(number) and (hand.colours or 0) <= most_colours


def most_desserts(game: CardGame) -> int:
    """Give how many desserts the whole table can have at the end."""
    box, rounds = game.box, len(game.scored_rounds)
    if box.desserts_added:
        return sum(box.desserts_added[len(game.players)][:rounds]) + box.copies_per_round * rounds
    (dessert,) = box.desserts
    pile = next(pile for pile in box.deck if pile.name == dessert.name)
    icons = max(card.icons for card in dessert.cards)
    return pile.copies * icons * (rounds if pile.reshuffled else 1)
