"""Decides what a finished game counts for in History: a showing for each person who played.

The store caches showings. They must follow from the document, `scoring` and this file alone,
because `store/fingerprint.py` watches only that code to know when to make them again.
"""

from typing import NamedTuple

from scoring import PlayerResult, Result
from scoring.document import Game
from scoring.players import is_placeholder, person


class Showing(NamedTuple):
    """How one person did in one finished game."""

    person: str
    name: str
    total: int
    place: int
    # These two are None unless the game ran its full length, with all of this player's entries in.
    score: int | None = None
    best_round: int | None = None
    dishes: dict[str, int] | None = None  # only if, besides, the whole game was entered as cards


def is_somebody(game: Game, seat: int) -> bool:
    """Say whether a seat holds a named person, and not the dummy or a "Player 2"."""
    return not (game.is_dummy(seat) or is_placeholder(game.players[seat - 1]))


def showings_of(game: Game, result: Result) -> list[Showing]:
    """Return a showing for each named person of a finished game."""
    entries = [entry for entries in game.rounds for entry in entries]
    is_by_cards = all(entry and entry.done and not entry.is_typed for entry in entries)
    found = []
    for seat, player in enumerate(result.players, 1):
        if is_somebody(game, seat):
            own = [entries[seat - 1] for entries in game.rounds]
            counts = game.is_full_length and all(
                entry and entry.done and entry.is_entry for entry in own
            )
            showing = Showing(person(player.name), player.name, player.total, player.place)
            if counts:
                dishes = points_by_dish(game, player) if entries and is_by_cards else None
                showing = showing._replace(
                    score=player.total, best_round=max(player.rounds, default=None), dishes=dishes
                )
            found.append(showing)
    return found


def points_by_dish(game: Game, player: PlayerResult) -> dict[str, int]:
    """Return a player's points for every dish that can score in this game, with 0 for none."""
    dishes = dict.fromkeys(game.scoring_dishes, 0)
    for line in player.lines:
        if line.points:
            dishes[line.dish] = dishes.get(line.dish, 0) + line.points
    return dishes
