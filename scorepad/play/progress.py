"""How far a game has got, and ending it early."""

from scorepad.errors import Refusal
from scorepad.play import entries
from scorepad.play.record import Record
from scoring.cards.game import CardGame
from scoring.document import Game


def waiting_for(game: Game, number: int) -> list[int]:
    entered = game.rounds[number - 1]
    return [seat for seat, entry in enumerate(entered, 1) if not (entry and entry.done)]


def open_rounds(game: Game) -> list[int]:
    return [n for n in range(1, len(game.scored_rounds) + 1) if waiting_for(game, n)]


def next_entry(game: Game, own_seat: int | None = None) -> tuple[int, int] | None:
    """The round and seat to enter next: a phone's own, or else anyone's."""
    for number in open_rounds(game):
        waiting = waiting_for(game, number)
        if own_seat is None or own_seat in waiting:
            return number, own_seat or waiting[0]
    return None


def rounds_begun(record: Record) -> int:
    """The last scored round in which someone has entered anything."""
    seats = range(1, len(record.seat_ids) + 1)
    numbers = range(1, len(record.game.scored_rounds) + 1)
    begun = (n for n in numbers for s in seats if not entries.is_blank(entries.plain(record, n, s)))
    return max(begun, default=0)


def finish(record: Record, rounds: int) -> None:
    """End the game after some rounds, with their entries as they stand."""
    entries.check_place(record, rounds, 1)
    if record.is_followed:
        raise Refusal("A game that is followed turn by turn ends with its last tile.")
    grid = entries.grid(record)
    for number in range(1, rounds + 1):
        for seat in waiting_for(record.game, number):
            entry = entries.plain(record, number, seat) or {"points": 0}
            grid[number - 1][seat - 1] = entry | {"done": True}
    options = None
    if isinstance(record.game, CardGame):
        options = record.document["options"] | {"rounds": rounds}
    entries.write(record, grid, options=options)


def set_options(record: Record, **options: object) -> None:
    """None puts an option back to its default."""
    record.change(options=record.cards.options.written | options)


def rematch(record: Record) -> Record:
    """The same players and options, from the start."""
    old = record.document
    document = {"game": old["game"], "players": old["players"]}
    if "options" in old:
        document["options"] = old["options"] | {"rounds": None}
    if record.is_followed:
        document["moves"] = []
    new = Record.start(document)
    new.table_id, new.series, new.seat_ids = record.table_id, record.series, record.seat_ids
    record.rematch = new.key
    return new
