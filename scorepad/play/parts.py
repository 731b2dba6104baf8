"""Splits a game's state into named parts, so that a change can say which of them it touched.

For example, "entry/2/7" is the hand of player 7 in round 2. Parts name players by id, where the
document has seats, so a hand or a move stays the same part when the seats around it change. A part
that is None is absent.
"""

from typing import Any, NamedTuple

from scorepad.errors import Refusal
from scoring.cards.edition import ROUNDS
from scoring.document import GAMES
from scoring.text import say

Parts = dict[str, Any]
Move = dict[str, Any]  # as in the document, but with a "player" id in place of its "seat"

ENTRIES = "entry/"
COUNTS = "count/"
COUNTED = "counted"  # true if the document has that key, even with no count in it
NAMES = "name/"
LOOKS = "look/"
FINAL = "final/"
DISMISSED = "dismissed/"
NOTED = "noted/"
# How many rounds the document lists, if its last is empty. It only keeps Undo exact.
PADDING = "padding"
_ENTRY_KEYS = {"cards": "rounds", "tiles": "stacks"}


class State(NamedTuple):
    """All of a game that Undo covers. The fields are those of `Record`."""

    document: dict[str, Any]
    seat_ids: list[int]
    shelved: dict[str, Any]
    deleted: bool
    dismissed: list[str]
    noted: dict[str, Any]


def entry_part(number: int, player: int) -> str:
    return f"{ENTRIES}{number}/{player}"


def count_part(player: int) -> str:
    return f"{COUNTS}{player}"


def name_part(player: int) -> str:
    return f"{NAMES}{player}"


def look_part(player: int) -> str:
    return f"{LOOKS}{player}"


def split(state: State) -> Parts:
    """Take a game's state apart into its parts."""
    ids = state.seat_ids
    parts = _by_player(state.document, ids)
    parts |= {name_part(p): name for p, name in zip(ids, parts.pop("players"), strict=True)}
    parts |= {look_part(p): look for p, look in zip(ids, parts.pop("looks", []), strict=False)}
    if "totals" in parts:  # each with whether that player is among the `winners`
        winners, totals = parts.pop("winners", []), enumerate(parts.pop("totals"), 1)
        parts |= {f"{FINAL}{ids[seat - 1]}": [total, seat in winners] for seat, total in totals}
    if COUNTED in parts:
        parts |= dict(zip(map(count_part, ids), parts[COUNTED], strict=True)) | {COUNTED: True}
    rounds = [parts.pop("stacks")] if "stacks" in parts else parts.pop("rounds", [])
    for number, entries in enumerate(rounds, 1):
        parts |= {entry_part(number, p): entry for p, entry in zip(ids, entries, strict=True)}
    if rounds and rounds[-1] == [None] * len(ids):
        parts[PADDING] = len(rounds)
    parts |= {DISMISSED + key: True for key in state.dismissed}
    parts |= {NOTED + name: note for name, note in state.noted.items()}
    shelved = _by_player(state.shelved, ids) or None
    return present(parts | {"seats": ids, "shelved": shelved, "deleted": state.deleted or None})


def join(parts: Parts) -> State:
    """Put parts together again, which is the reverse of `split`. The document is not validated."""
    parts = present(parts)
    ids = parts.pop("seats")
    shelved = parts.pop("shelved", {})
    deleted = parts.pop("deleted", False)
    document = {key: part for key, part in parts.items() if "/" not in key and key != PADDING}
    document |= _join_players(parts, ids) | _join_totals(parts, ids) | _join_entries(parts, ids)
    dismissed, noted = list(_below(DISMISSED, parts)), _below(NOTED, parts)
    return State(_by_seat(document, ids), ids, _by_seat(shelved, ids), deleted, dismissed, noted)


def _join_players(parts: Parts, ids: list[int]) -> dict[str, Any]:
    """Return the document's `players`, `looks` and `counted`, which each have an item per seat."""
    nothing = [None] * len(ids)
    looks = [parts.get(look_part(player)) for player in ids]
    counts = [parts.get(count_part(player)) for player in ids]
    found: dict[str, Any] = {
        "players": [parts.get(name_part(player), "") for player in ids],
        "looks": looks if looks != nothing else None,
    }
    if COUNTED in parts or counts != nothing:
        found[COUNTED] = counts
    return found


def _join_totals(parts: Parts, ids: list[int]) -> dict[str, Any]:
    """Return the document's `totals` and `winners`, if the game has only its final scores."""
    finals = [parts.get(f"{FINAL}{player}") for player in ids]
    if not any(finals):
        return {}
    return {
        "totals": [final and final[0] for final in finals],
        "winners": [seat for seat, final in enumerate(finals, 1) if final and final[1]],
    }


def _join_entries(parts: Parts, ids: list[int]) -> dict[str, Any]:
    """Return the document's `rounds` or `stacks`, if it has any."""
    rounds = [[parts.get(entry_part(n, p)) for p in ids] for n in range(1, ROUNDS + 1)]
    begun = [n for n, entries in enumerate(rounds, 1) if entries != [None] * len(ids)]
    rounds = rounds[: max([parts.get(PADDING, 0), *begun])]
    if not rounds:
        return {}
    key = _ENTRY_KEYS[GAMES[parts["game"]].family]
    return {key: rounds if key == "rounds" else rounds[0]}


def _below(prefix: str, parts: Parts) -> Parts:
    """Return the parts whose names start with a prefix, named without it."""
    return {n.removeprefix(prefix): part for n, part in parts.items() if n.startswith(prefix)}


def present(parts: Parts) -> Parts:
    """Return a dictionary without the items whose value is None."""
    return {name: part for name, part in parts.items() if part is not None}


def difference(before: Parts, after: Parts) -> dict[str, list[Any]]:
    """Return each part that differs, as [before, after]."""
    pairs = {name: [before.get(name), after.get(name)] for name in before | after}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def seat_of(player: object, ids: list[int]) -> int:
    """Return a player's seat, counted from 1, or refuse if they are not in the game."""
    if player not in ids:
        raise Refusal(say("That player is no longer in this game."))
    return ids.index(player) + 1


def move_by_player(move: dict[str, Any], ids: list[int]) -> Move:
    """Rewrite a document's move, which names seats, so that it names players' ids."""
    found = {key: value for key, value in move.items() if key != "seat"}
    victim = {"from": ids[move["from"] - 1]} if "from" in move else {}
    return {"player": ids[move["seat"] - 1]} | found | victim


def move_by_seat(move: Move, ids: list[int]) -> dict[str, Any]:
    """Rewrite a move that names players' ids so that it names seats.

    A move that names a seat already, as those of the API do, is returned as it is.
    """
    if not (isinstance(move, dict) and "player" in move):
        return move
    found = {key: value for key, value in move.items() if key != "player"}
    victim = {"from": seat_of(move["from"], ids)} if "from" in move else {}
    return {"seat": seat_of(move["player"], ids)} | found | victim


def _by_player(holder: dict[str, Any], ids: list[int]) -> dict[str, Any]:
    """Return a copy of a document, or of shelved moves, whose moves name players' ids."""
    if "moves" not in holder:
        return dict(holder)
    return holder | {"moves": [move_by_player(move, ids) for move in holder["moves"]]}


def _by_seat(holder: dict[str, Any], ids: list[int]) -> dict[str, Any]:
    """Return a document, or shelved moves, whose moves name seats."""
    if "moves" not in holder:
        return holder
    return holder | {"moves": [move_by_seat(move, ids) for move in holder["moves"]]}
