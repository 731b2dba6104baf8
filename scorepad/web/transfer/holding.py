"""Holds a file for its preview, with all that its sender has chosen so far."""

from dataclasses import asdict, dataclass, field, replace

from scorepad.store.batches import Rows
from scorepad.store.tables import Table
from scorepad.store.uploads import Sender, Upload
from scorepad.transfer.documents import File
from scorepad.transfer.imports import REPLACE, Choices
from scorepad.transfer.previews import Packed, find_homes
from scorepad.web import cookies
from scorepad.web.context import client_address, settings, store
from scorepad.web.language import localized
from scorepad.web.transfer import large

NEW_TABLE = 0  # in place of an id


@dataclass
class State:
    """What a preview keeps from one of its pages to the next. It is stored as JSON."""

    is_sent: bool = False  # through the API, as the pocket site does
    is_large: bool = False
    reading: dict[str, list[str]] | None = None  # the fields of the columns' page, if it has one
    tables: list[int] = field(default_factory=list)  # for each part; none until the file is read
    # For a file's person, the known player or "" for a new one, where that is not as offered.
    names: dict[str, str] = field(default_factory=dict)
    picks: dict[str, str] = field(default_factory=dict)  # an action, for a game's number
    seen: str = ""  # the stamp of the plan in which replacements were picked, if any were

    def choices(self) -> Choices:
        picks = {int(number): action for number, action in self.picks.items()}
        return Choices(picks, self.seen, restores=not self.is_sent)

    def without_replacements(self) -> "State":
        picks = {number: action for number, action in self.picks.items() if action != REPLACE}
        return replace(self, picks=picks, seen="")


def tables_with(table: Table | None) -> list[Table]:
    """List the tables that a file may go to: this one, and the phone's."""
    return list(dict.fromkeys([*filter(None, [table]), *cookies.tables()]))


def hold(table: Table | None, state: State, content: bytes = b"", games: bytes = b"") -> str:
    """Store a new preview, and return its key."""
    address = "" if settings().on_phone else client_address()
    sender = Sender("", address)
    if not state.is_sent:
        sender = Sender(cookies.phone_id(), address, cookies.tables())
    state.is_large = large.has_lock()
    return store().uploads.hold(table, sender, asdict(state), content, games)


def save(upload: Upload, state: State, games: bytes | None = None) -> None:
    """Store a preview's choices, and its scored games if the file has been read anew."""
    store().uploads.update(upload.key, cookies.phone_id(), asdict(state), games)


def pack(file: File) -> Packed:
    """Score a file's games, and count them and its further tables against the sender's quota."""
    packed = Packed.of(file, localized)
    size = sum(len(part.uids) for part in packed.parts) + len(packed.parts[1:])
    store().quota.spend_on_import(client_address(), size)
    return packed


def tables_for(packed: Packed, picked: Table | None, known: list[Table]) -> list[int]:
    """Choose each part's table. A backup's are looked for among the `known` ones."""
    found = find_homes(packed.parts, games_of(known), picked) if packed.is_backup else [picked]
    return [table.id if table else NEW_TABLE for table in found]


def games_of(tables: list[Table]) -> dict[Table, Rows]:
    """Return each table's stored games, taking the lock for large work if they are many."""
    large.lock_for_tables(*tables)
    return {table: store().batches.games(table) for table in tables}
