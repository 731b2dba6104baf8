"""A game's changes in words. They are made when shown, so that a covered tile stays covered."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorepad.play.log import Change, Log
from scorepad.play.looks import Look
from scorepad.play.parts import ENTRIES, NAMES, Move
from scorepad.play.record import Record
from scorepad.play.ways import as_turns, way_of
from scoring.words import signed

_SENTENCES = {
    "players": "",
    "desserts": "The desserts were entered.",
    "import": "The game was replaced by an imported copy.",
    "details": "The date, place or note was changed.",
    "menu": "The menu was changed.",
    "play-on": "The early finish was taken back, to play on.",
    "to-stacks": "Switched to final stacks. The moves are kept aside.",
    "to-turns": "Switched to turn by turn.",
    "rows": "The starting rows were entered or changed.",
    "delete": "The game was deleted.",
    "restore": "The game was brought back.",
    "come-back": "{name} came back.",
    "seats": "{name} and {other} changed seats.",
    "swap": "The tiles of moves {move} and {other} changed places.",
}
_OF_ANOTHER = {
    "undo": "Undone: {told}",
    "yield": "The other phone's version was kept, in place of this: {told}",
    "redo": "Redone: {told}",
    "again": "Brought back: {told}",
    "go-back": "Went back to before this: {told}",
}
_OF_A_MOVE = {
    "correct": "Move {number} was corrected: {told}.",
    "insert": "Move {number} was inserted: {told}.",
    "delete-move": "Move {number} was deleted: {told}.",
}


@dataclass
class Teller:
    record: Record
    log: Log
    peek: bool = False

    def __post_init__(self) -> None:
        self._way = way_of(self.record)
        self._hides = self._way.is_secret and not self.peek

    def told(self, change: Change) -> str:
        if change.kind in _OF_ANOTHER:
            return self._of_another(change)
        if change.kind == "import":
            return _SENTENCES[change.kind]
        return " ".join(filter(None, [*_of_players(change), self._of_kind(change)]))

    def was(self, change: Change) -> str | None:
        """The entry that a change replaced."""
        entries = [before for name, before in change.before.items() if name.startswith(ENTRIES)]
        if change.kind not in ("entry", "again") or self._hides or entries in ([], [None]):
            return None
        return self._way.describe(entries[0])

    def way_back(self, change: Change) -> str:
        """What the button that undoes it says."""
        return {"undo": "Redo", "yield": "Bring it back"}.get(self._origin(change)[0], "Undo")

    def _origin(self, change: Change) -> tuple[str, Change | None]:
        """What an undo comes to, through any number of them."""
        other = self.log.find(change.about.get("change", 0))
        if change.about.get("yields"):
            return "yield", other
        is_undone = True
        while change.kind == "undo" and other and other.kind == "undo":
            is_undone, other = not is_undone, self.log.find(other.about["change"])
        return change.kind if is_undone else "redo", other

    def _of_another(self, change: Change) -> str:
        kind, other = self._origin(change)
        if other is None or other.kind in _OF_ANOTHER:
            return _OF_ANOTHER[kind].format(told="a return to an earlier state.")
        return _OF_ANOTHER[kind].format(told=self.told(other))

    def _of_kind(self, change: Change) -> str:
        about, has_rounds = change.about, self._way.has_rounds
        match change.kind:
            case "entry":
                where = f"{about['name']}, round {about['round']}" if has_rounds else about["name"]
                entry = next((e for n, e in change.after.items() if n.startswith(ENTRIES)), None)
                return f"{where}: {'stacks' if self._hides else self._way.describe(entry)}."
            case "totals":
                totals = [f"{name} {signed(total)}" for name, total in about["totals"]]
                return f"Round {about['round']}: {', '.join(totals)}."
            case "give" if has_rounds:
                return f"{about['name']}'s hand in round {about['round']} went to {about['to']}."
            case "give":
                return f"{about['name']}'s stacks went to {about['to']}."
            case "finish" if has_rounds:
                return f"The game was finished after round {about['round']}."
            case "finish":
                return "The game was finished early."
            case "sit-out" if about["round"]:
                return f"{about['name']} sits out from round {about['round']}."
            case "sit-out":
                return f"{about['name']}'s last hand counts as it stands, so they miss no round."
            case "tile" if self._hides:
                return f"The value of a {about['colour']} tile was corrected."
            case "tile":
                old, new = signed(about["old"]), signed(about["new"])
                return f"A {about['colour']} {old} was corrected to {new}."
            case "look":
                return " ".join(
                    f"{name} is now the {Look(*look).words}." for name, *look in about["looks"]
                )
            case "moves":
                return " ".join(self._of_moves(change))
            case kind if kind in _OF_A_MOVE:
                moves = (change.before if kind == "delete-move" else change.after)["moves"]
                told = self._move(change, about["move"], moves[about["move"] - 1])
                return _OF_A_MOVE[kind].format(number=about["move"], told=told)
        return _SENTENCES[change.kind].format(**about)

    def _of_moves(self, change: Change) -> Iterator[str]:
        keep = change.about["keep"]
        before, after = (moves or [] for moves in change.parts.get("moves", [None, None]))
        for number, move in enumerate(after[keep:], keep + 1):
            yield f"Move {number}: {self._move(change, number, move)}."
        for number, move in enumerate(before[keep:], keep + 1):
            told = self._move(change, number, move)
            yield (
                f"That replaces: {told}."
                if after[keep:]
                else f"Move {number} was taken back: {told}."
            )

    def _move(self, change: Change, number: int, move: Move) -> str:
        names = change.about["names"]
        name = names[str(move["player"])]
        if "steal" in move:
            return f"{name} stole a {move['steal']} tile from {names[str(move['from'])]}"
        is_shown = not self._hides or self._lies_face_up(change, number, move)
        return f"{name} took a {move['take']} {signed(move['value']) if is_shown else 'tile'}"

    def _lies_face_up(self, change: Change, number: int, move: Move) -> bool:
        """Only a move that still stands, as do all before it, can be found on the board."""
        turns = as_turns(self.record)
        moves = (change.after.get("moves") or [])[:number]
        is_standing = moves[number - 1 :] == [move] and moves == turns.moves[:number]
        return is_standing and turns.is_shown(number, peek=False)


def _of_players(change: Change) -> Iterator[str]:
    names = [pair for name, pair in change.parts.items() if name.startswith(NAMES)]
    for before, after in names:
        if before and after:
            yield f"{before} was renamed to {after}."
        else:
            yield f"{before} was removed." if before else f"{after} joined."
    if change.kind == "players" and change.touches([ENTRIES]):
        yield "The removed player's entry went too."
    if change.kind == "players" and change.touches(["shelved"]):
        yield "So did the moves that were kept aside."
