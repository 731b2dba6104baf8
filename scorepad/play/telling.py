"""Describes a game's changes in words.

The sentences are made when they are shown, and are never stored, so that a Sushizock tile that has
been covered since stays secret.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from scorepad.play.log import Change, Log
from scorepad.play.looks import COLOUR_NAMES, DRAWING_NAMES
from scorepad.play.parts import ENTRIES, NAMES, Move, count_part, entry_part
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, as_turns, way_of
from scorepad.play.ways.hands_wording import describe_counts
from scorepad.play.ways.turns import took
from scoring.players import as_shown
from scoring.text import say, say_as
from scoring.words import commas, semicolons, sentences, signed

_SENTENCES = {
    "players": "",
    "desserts": say("The desserts were entered."),
    "import": say("The game was replaced by an imported copy."),
    "details": say("The date, place or note was changed."),
    "dismiss": say("Checked, and it is right."),
    "scores": say("The final scores were corrected."),
    "menu": say("The menu was changed."),
    "play-on": say("The early finish was taken back, to play on."),
    "to-stacks": say("Switched to final stacks. The moves are kept aside."),
    "to-turns": say("Switched to turn by turn."),
    "rows": say("The starting rows were entered or changed."),
    "delete": say("The game was deleted."),
    "restore": say("The game was brought back."),
}
_OF_ANOTHER: dict[str, Callable[[str], str]] = {
    # Translators: The change is a whole sentence.
    "undo": lambda told: say("Undone: %(change)s", change=told),
    "yield": lambda told: say(
        "The other version was kept, in place of this: %(change)s", change=told
    ),
    "redo": lambda told: say("Redone: %(change)s", change=told),
    "again": lambda told: say("Brought back: %(change)s", change=told),
    "go-back": lambda told: say("Went back to before this: %(change)s", change=told),
}
# A move is told as a sentence without its full stop.
_OF_A_MOVE: dict[str, Callable[[int, str], str]] = {
    "correct": lambda n, told: say("Move %(number)s was corrected: %(move)s.", number=n, move=told),
    "insert": lambda n, told: say("Move %(number)s was inserted: %(move)s.", number=n, move=told),
    "delete-move": lambda n, told: say(
        "Move %(number)s was deleted: %(move)s.", number=n, move=told
    ),
}
_UNDO_LABELS = {"undo": say("Redo"), "yield": say("Bring it back")}


@dataclass
class Teller:
    """Describes the changes in one game's log. With `peek`, it gives covered tiles away."""

    record: Record
    log: Log
    peek: bool = False

    def __post_init__(self) -> None:
        self._way = way_of(self.record)
        self._hides = self._way.is_secret and not self.peek

    def describe(self, change: Change) -> str:
        """Say in a sentence or two what a change did."""
        if change.kind in _OF_ANOTHER:
            return self._of_another(change)
        if change.kind == "import":
            return _SENTENCES[change.kind]
        return sentences(*_of_players(change), self._of_kind(change))

    def describe_replaced(self, change: Change) -> str | None:
        """Describe the entry that a change replaced, or return None if there is none to show."""
        entries = [before for name, before in change.before.items() if name.startswith(ENTRIES)]
        if change.kind not in ("entry", "again") or self._hides or entries in ([], [None]):
            return None
        return self._way.describe(entries[0])

    def undo_label(self, change: Change) -> str:
        """Return the label of the button that undoes a change, such as "Undo" or "Redo"."""
        if _takes_moves_back(change):
            return _UNDO_LABELS["undo"]
        return _UNDO_LABELS.get(self._origin(change)[0]) or say("Undo")

    def takes_back(self, change: Change) -> bool:
        """Say whether a change is itself an undoing, so that to undo it would be to redo."""
        return _takes_moves_back(change) or self._origin(change)[0] in ("undo", "go-back")

    def _origin(self, change: Change) -> tuple[str, Change | None]:
        """Follow a chain of undos, and return its net effect and the change at its start.

        The effect is a key of `_OF_ANOTHER`. For example, an undo of an undo is a "redo".
        """
        other = self.log.find(change.about.get("change", 0))
        if change.about.get("yields"):
            return "yield", other
        is_undone = True
        while change.kind == "undo" and other and other.kind == "undo":
            is_undone, other = not is_undone, self.log.find(other.about["change"])
        return change.kind if is_undone else "redo", other

    def _of_another(self, change: Change) -> str:
        """Describe a change that undoes, redoes or brings back another one."""
        kind, other = self._origin(change)
        if other is None or other.kind in _OF_ANOTHER:
            return _OF_ANOTHER[kind](say("A return to an earlier state."))
        return _OF_ANOTHER[kind](self.describe(other))

    def _of_kind(self, change: Change) -> str:
        about = change.about
        match change.kind:
            case "entry":
                return self._of_entry(change)
            case "totals":
                return _of_totals(about["round"], about["totals"])
            case "counts":
                return self._of_counts(change)
            case "answer":
                return sentences(*self._of_answer(change)) or _SENTENCES["dismiss"]
            case "claim":
                name = as_shown(about["name"])
                return say("%(name)s claimed the %(prize)s.", name=name, prize=about["prize"])
            case "give":
                return self._of_giving(about)
            case "finish" if self._way.has_rounds:
                return say("The game was finished after round %(number)s.", number=about["round"])
            case "finish" | "stop":
                return say("The game was finished early.")
            case "sit-out" | "come-back" | "seats" | "look":
                return _of_seating(change)
            case kind if kind in ("tile", "swap", "moves", *_OF_A_MOVE):
                return self._of_turns(change)
        return _SENTENCES[change.kind]

    def _of_turns(self, change: Change) -> str:
        """Describe a change to Sushizock's moves or tiles."""
        about = change.about
        match change.kind:
            case "tile":
                return self._of_tile(about)
            case "swap":
                return say(
                    "The tiles of moves %(number)s and %(other)s changed places.",
                    number=about["move"],
                    other=about["other"],
                )
            case "moves":
                return sentences(*self._of_moves(change))
        moves = (change.before if change.kind == "delete-move" else change.after)["moves"]
        number = about["move"]
        return _OF_A_MOVE[change.kind](number, self._move(change, number, moves[number - 1]))

    def _of_entry(self, change: Change) -> str:
        name, number = as_shown(change.about["name"]), change.about["round"]
        if self._hides:
            return say("%(name)s: stacks.", name=name)
        entry = next((e for n, e in change.after.items() if n.startswith(ENTRIES)), None)
        told = self._way.describe(entry)
        if self._way.has_rounds:
            # Translators: The entry is a list of cards.
            return say(
                "%(name)s, round %(number)s: %(entry)s.", name=name, number=number, entry=told
            )
        # Translators: The entry is a list of tiles.
        return say("%(name)s: %(entry)s.", name=name, entry=told)

    def _of_counts(self, change: Change) -> str:
        number, edition = change.about["round"], as_hands(self.record).game.box
        each = []
        for player, name in change.about["names"].items():
            part = entry_part(number, int(player)) if number else count_part(int(player))
            if part in change.parts:
                told = describe_counts(change.after[part] or {}, edition)
                each.append(say("%(whose)s: %(entry)s", whose=as_shown(name), entry=told))
        if number:
            return say(
                "Counted in round %(number)s. %(counts)s.", number=number, counts=semicolons(each)
            )
        return say("Counted at the end. %(counts)s.", counts=semicolons(each))

    def _of_answer(self, change: Change) -> Iterator[str]:
        """Tell each entry and count that the answer to a check has corrected."""
        for player, name in change.about["names"].items():
            for number in range(1, len(self.record.game.rounds) + 1):
                if (part := entry_part(number, int(player))) in change.parts:
                    about, parts = {"name": name, "round": number}, {part: change.parts[part]}
                    yield self._of_entry(change._replace(about=about, parts=parts))
            if count_part(int(player)) in change.parts:
                yield say("%(name)s's desserts are those of the tapped hands.", name=as_shown(name))

    def _of_giving(self, about: dict[str, Any]) -> str:
        name, other = as_shown(about["name"]), as_shown(about["to"])
        if self._way.has_rounds:
            return say(
                "%(name)s's hand in round %(number)s went to %(other)s.",
                name=name,
                number=about["round"],
                other=other,
            )
        return say("%(name)s's stacks went to %(other)s.", name=name, other=other)

    def _of_tile(self, about: dict[str, Any]) -> str:
        is_blue = about["colour"] == "blue"
        if self._hides and is_blue:
            return say("The value of a blue tile was corrected.")
        if self._hides:
            return say("The value of a red tile was corrected.")
        old, new = signed(about["old"]), signed(about["new"])
        if is_blue:
            return say("A blue %(old)s was corrected to %(new)s.", old=old, new=new)
        return say("A red %(old)s was corrected to %(new)s.", old=old, new=new)

    def _of_moves(self, change: Change) -> Iterator[str]:
        """Yield a sentence for each move that a change added, replaced or took back."""
        keep = change.about["keep"]
        before, after = (moves or [] for moves in change.parts.get("moves", [None, None]))
        for number, move in enumerate(after[keep:], keep + 1):
            told = self._move(change, number, move)
            yield say("Move %(number)s: %(move)s.", number=number, move=told)
        for number, move in enumerate(before[keep:], keep + 1):
            told = self._move(change, number, move)
            if after[keep:]:
                yield say("That replaces: %(move)s.", move=told)
            else:
                yield say("Move %(number)s was taken back: %(move)s.", number=number, move=told)

    def _move(self, change: Change, number: int, move: Move) -> str:
        """Describe one move, without its tile's value if that is secret."""
        names = change.about["names"]
        name = as_shown(names[str(move["player"])])
        if "steal" in move:
            return _of_steal(name, move["steal"], as_shown(names[str(move["from"])]))
        is_shown = not self._hides or self._lies_face_up(change, number, move)
        return took(move["take"], signed(move["value"]) if is_shown else None, name=name)

    def _lies_face_up(self, change: Change, number: int, move: Move) -> bool:
        """Say whether a logged move's tile is visible on the board now.

        It can be found there only if that move, and all before it, still stand.
        """
        turns = as_turns(self.record)
        moves = (change.after.get("moves") or [])[:number]
        is_standing = moves[number - 1 :] == [move] and moves == turns.moves[:number]
        return is_standing and turns.is_shown(number, peek=False)


def _takes_moves_back(change: Change) -> bool:
    before, after = (len(moves or ()) for moves in change.parts.get("moves", [None, None]))
    return change.kind == "moves" and after < before


def _of_steal(name: str, colour: str, victim: str) -> str:
    if colour == "blue":
        return say("%(name)s stole a blue tile from %(victim)s", name=name, victim=victim)
    return say("%(name)s stole a red tile from %(victim)s", name=name, victim=victim)


def _of_totals(number: int, totals: list[list[Any]]) -> str:
    each = [
        say_as("a player's total", "%(name)s %(points)s", name=as_shown(name), points=signed(total))
        for name, total in totals
    ]
    return say("Round %(number)s: %(totals)s.", number=number, totals=commas(each))


def _of_seating(change: Change) -> str:
    """Describe a player's leaving, coming back, change of seat or new look."""
    about = change.about
    match change.kind:
        case "sit-out":
            return _of_sitting_out(as_shown(about["name"]), about["round"])
        case "come-back":
            return say("%(name)s came back.", name=as_shown(about["name"]))
        case "seats":
            name, other = as_shown(about["name"]), as_shown(about["other"])
            return say("%(name)s and %(other)s changed seats.", name=name, other=other)
    return sentences(*(_of_look(*look) for look in about["looks"]))


def _of_sitting_out(name: str, number: int | None) -> str:
    if number:
        return say("%(name)s sits out from round %(number)s.", name=name, number=number)
    return say("%(name)s's last hand counts as it stands, so they miss no round.", name=name)


def _of_look(name: str, colour: str, drawing: str) -> str:
    # Translators: "Ana has a new look: Cat (Red)."
    return say(
        "%(name)s has a new look: %(drawing)s (%(colour)s).",
        name=as_shown(name),
        drawing=DRAWING_NAMES[drawing],
        colour=COLOUR_NAMES[colour],
    )


def _of_players(change: Change) -> Iterator[str]:
    """Yield a sentence for each player whom a change renamed, removed or added."""
    names = [pair for name, pair in change.parts.items() if name.startswith(NAMES)]
    for before, after in names:
        if before and after:
            yield say("%(old)s was renamed to %(new)s.", old=as_shown(before), new=as_shown(after))
        elif before:
            yield say("%(name)s was removed.", name=as_shown(before))
        else:
            yield say("%(name)s joined.", name=as_shown(after))
    if change.kind == "players" and change.touches([ENTRIES]):
        yield say("The removed player's entry went too.")
    if change.kind == "players" and change.touches(["shelved"]):
        yield say("The moves that were kept aside went too.")
