"""Finding the known players whom a file's names stood for in earlier imports."""

import json
from collections.abc import Iterator
from typing import Any

from scorepad.history.twins import scores_of
from scorepad.store.batches import Rows
from scorepad.store.rows import to_record
from scorepad.transfer.scored import SCORES_KEY, ScoredGame
from scoring.players import is_placeholder, person


def earlier_names(scored_games: list[ScoredGame], rows: Rows) -> dict[str, str]:
    """Return the known player's name for each of the plays' persons who now goes by another.

    A stored game remembers the names in the plays that it was matched with. If it has another
    name in the place of one, that one was declared to be this player, or was merged into them.
    """
    plays = [own for own in scored_games if own.is_foreign]
    strangers = {who for own in plays for who, _ in own.scores if who}
    found: dict[str, str] = {}
    for row in reversed(rows):
        if not strangers:
            break
        if not row.deleted:
            players = {person(name): name for name in json.loads(row.document)["players"]}
            strangers -= players.keys()
            if unexplained := strangers - found.keys():
                found |= _renamings(row, players, unexplained)
    return without_clashes({who: found[who] for who in found.keys() & strangers}, plays)


def _renamings(row: Any, players: dict[str, str], wanted: set[str]) -> Iterator[tuple[str, str]]:
    """Yield each `wanted` person whom a stored game remembers, with the name now in their place."""
    for key in json.loads(row.sharing).get("sources", ()):
        if not key.startswith(SCORES_KEY):
            continue
        in_file = dict(json.loads(key.removeprefix(SCORES_KEY)))
        for who in wanted & in_file.keys():
            here = {
                other: total for other, total in scores_of(to_record(row)) if other not in in_file
            }
            fitting = [other for other in here if here[other] == in_file[who]]
            if len(here) == len(in_file.keys() - players.keys()) == 1:
                fitting = list(here)  # even if the score was corrected here
            name = players.get(fitting[0]) if len(fitting) == 1 else None
            if name and not is_placeholder(name):
                yield who, name


def without_clashes(names: dict[str, str], scored_games: list[ScoredGame]) -> dict[str, str]:
    """Drop the new names that would seat one person twice in any of these games."""
    clashing = set()
    for own in scored_games if names else ():
        seats = [person(names.get(person(name)) or name) for name in own.players]
        clashing |= {who for who in seats if seats.count(who) > 1}
    return {who: name for who, name in names.items() if person(name) not in clashing}
