"""How far a game has got, and ending it early."""

from scorepad.errors import Refusal
from scorepad.play import entries
from scorepad.play.record import Record
from scoring.cards.game import CardGame
from scoring.document import Game
from scoring.words import listed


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
            before, revision = grid[number - 1][seat - 1], record.revisions[number - 1][seat - 1]
            record.cut_short.append([number, record.seat_ids[seat - 1], before, revision + 1])
            entry = entries.plain(record, number, seat) or {"points": 0}
            grid[number - 1][seat - 1] = entry | {"done": True}
    entries.write(record, grid, options=_with_rounds(record, rounds))


def play_on(record: Record) -> None:
    """Take an early finish back. Entries that were corrected since stay as they are."""
    if record.is_followed:
        return
    grid = entries.grid(record)
    for number, seat_id, before, revision in record.cut_short:
        for index, other in enumerate(record.seat_ids):
            if (other, record.revisions[number - 1][index]) == (seat_id, revision):
                grid[number - 1][index] = before
    entries.write(record, grid, options=_with_rounds(record, None))
    record.cut_short = []


def _with_rounds(record: Record, rounds: int | None) -> dict[str, object] | None:
    is_cards = isinstance(record.game, CardGame)
    return record.document["options"] | {"rounds": rounds} if is_cards else None


def set_menu(record: Record, menu: object) -> None:
    game = record.cards
    options = game.options.written | {"menu": menu}
    served = Record.start(record.document | {"options": options, "rounds": []}).cards.box.cards
    entered = {card for hands in game.rounds for hand in hands if hand for card in hand.cards}
    if off := [card.label for card in game.box.cards.values() if card.name in entered - {*served}]:
        raise Refusal(f"Take these out of the hands first, as this menu lacks them: {listed(off)}.")
    record.change(options=options)


def rematch(record: Record) -> Record:
    """The same players and options, from the start."""
    old = record.document
    document = {"game": old["game"], "players": old["players"]}
    document["options"] = _with_rounds(record, None)
    if record.is_followed:
        document["moves"] = []
    new = Record.start(document)
    new.table_id, new.series, new.seat_ids = record.table_id, record.series, record.seat_ids
    return new
