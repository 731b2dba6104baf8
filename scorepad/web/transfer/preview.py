"""An import's preview: what a file would do, and the choices of games, names and tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import Conflict, NotFound
from scorepad.history.figures import Scope
from scorepad.play.record import Record
from scorepad.store.batches import Batch, Rows
from scorepad.store.rows import to_record
from scorepad.store.tables import Table
from scorepad.store.uploads import GONE
from scorepad.transfer import imports
from scorepad.transfer.aliases import earlier_names
from scorepad.transfer.documents import differences
from scorepad.transfer.imports import DELETED, DIFFERENT, LEAVE, NEW, REPLACE, SAME, TAKE, Step
from scorepad.transfer.matching import corrected
from scorepad.transfer.previews import Contents, mark_moved
from scorepad.transfer.scored import ScoredGame
from scorepad.web import cookies
from scorepad.web.context import Page, figures, redirect_to, settings, store
from scorepad.web.forms import PageForm
from scorepad.web.transfer import holding, large
from scorepad.web.transfer.holding import NEW_TABLE, State
from scorepad.web.translation.zone import zone
from scoring.players import is_placeholder, person, read_name
from scoring.reading import MAX_NAME
from scoring.text import say

routes = Blueprint("preview", __name__)
PAGE = 20  # games
MOST_NAMES = 50  # that are listed, besides those of the page's games
_ORDER = (DIFFERENT, DELETED, NEW)  # those that need a look come first
# The buttons that answer for every game of one kind: their names, and what their 1 means.
_FOR_ALL = {"replace": (DIFFERENT, REPLACE), "back": (DELETED, TAKE), "add": (NEW, TAKE)}


class Preview:
    """A file's games with one state of the choices. Make another when names or tables change."""

    def __init__(self, contents: Contents, state: State, tables: list[Table]) -> None:
        """Lay out the file's games for the `tables` that they may go to."""
        self.contents, self.state, self.tables = contents, state, tables
        self._stored: dict[Table, Rows] = {}
        self.offered_names = self._earlier_names()
        self.names = {who: name for who, name in (self.offered_names | state.names).items() if name}
        self.deliveries = self._deliveries()

    def _games_of(self, table: Table) -> Rows:
        if table not in self._stored:
            self._stored |= holding.games_of([table])
        return self._stored[table]

    def _earlier_names(self) -> dict[str, str]:
        """Return the known players whom the names in another app's file stood for before."""
        games = self.contents.parts[0].scored_games
        table = next((own for own in self.tables if own.id == self.state.tables[0]), None)
        if not (table and games and games[0].is_foreign):
            return {}
        return earlier_names(games, self._games_of(table))

    def _deliveries(self) -> list[imports.Delivery]:
        """Group the games by the table that they go to, under the names that were chosen."""
        by_id = {table.id: table for table in self.tables}
        taken = [own.name for own in cookies.tables() if _is_in_use(own)]
        # A backup that goes only to new tables is meant as a copy.
        is_restore = self.contents.is_backup and any(self.state.tables)
        stored = holding.games_of(self.tables) if is_restore else {}
        found: dict[object, imports.Delivery] = {}
        uids: defaultdict[object, set[str]] = defaultdict(set)
        for index, (part, table_id) in enumerate(
            zip(self.contents.parts, self.state.tables, strict=True)
        ):
            table = by_id.get(table_id)
            place = table or index
            # Two of a backup's tables can go to one, and may both have a game.
            own = [a.renamed(self.names) for a in part.scored_games if a.uid not in uids[place]]
            own = mark_moved(own, table, stored)
            uids[place].update(scored.uid for scored in own)
            name = part.name if table and _is_in_use(table) else _new_name(part.name, own, taken)
            found.setdefault(place, imports.Delivery(table, name, [])).scored_games.extend(own)
        large.lock_for_tables(*(own.table for own in found.values() if own.table))
        return list(found.values())

    @cached_property
    def plans(self) -> list[imports.Plan]:
        """Return the plan of each delivery."""
        return [
            imports.Plan.of(scored_games, self._games_of(table) if table else [], zone())
            for table, _, scored_games in self.deliveries
        ]

    @cached_property
    def plan(self) -> imports.Plan:
        return imports.Plan.joined(self.plans)

    @cached_property
    def listed(self) -> list[Step]:
        """Return the games that the page lists, with those that need a look first."""
        steps = (step for step in self.plan.steps if step.kind != SAME)
        return sorted(steps, key=lambda step: (_ORDER.index(step.kind), not step.scored.doubt))

    def run(self, key: str) -> Batch:
        """Import the games as chosen, and give this phone their tables."""
        batch = imports.deliver(store(), self.deliveries, self.state.choices(), key, zone())
        cookies.use_table(*(table.key for table in store().batches.tables_of(key)))
        if self.contents.is_backup and settings().on_phone:
            scored_games = (own for part in self.contents.parts for own in part.scored_games)
            store().note_backup(
                (own.game.row["document"] for own in scored_games), keeps_earlier=True
            )
        return batch


@routes.route("/import/<held>", methods=["GET", "POST"])
def show(held: str) -> Page:
    """Show a preview, or take its form.

    A form that names a `page` only saves its choices. One that names none also imports.
    """
    upload, form = store().uploads.get(held, cookies.phone_id()), PageForm()
    if done := outcome_of(held):
        return done
    if not (state := State(**upload.state)).tables:
        if state.reading is None:
            raise NotFound(GONE)
        return redirect_to("imports.reading", held=held)
    if state.is_large:
        large.lock()
    tables = holding.tables_with(upload.table)
    preview = Preview(Contents.unpack(store().uploads.games(held)), state, tables)
    if request.method == "POST":
        try:
            with form.attempt():
                _take_picks(preview)
                chosen = _with_names_and_tables(preview)
                if "page" in request.args:
                    holding.save(upload, chosen.state)
                    if "reread" in request.form:
                        return redirect_to("imports.reading", held=held)
                    return redirect_to(".show", held=held, page=request.args.get("page", 1, int))
                chosen.run(held)
                store().uploads.release(held, cookies.phone_id())
                return redirect_to(
                    "imports.outcome", key=store().batches.tables_of(held)[0].key, batch=held
                )
        except Conflict as conflict:
            form.form_errors.append(str(conflict))
            holding.save(upload, state := state.without_replacements())
            preview = Preview(preview.contents, state, tables)
    if not preview.listed:
        store().batches.remember(preview.plan.sources(state.choices()))
    return form.page("table/preview.html", held=held, **_template_values(preview))


def outcome_of(held: str) -> Response | None:
    """Lead to the outcome if the file is imported already, as after a second tap or Back."""
    if not (tables := store().batches.tables_of(held)):
        return None
    cookies.use_table(*(table.key for table in tables))
    return redirect_to("imports.outcome", key=tables[0].key, batch=held)


def _take_picks(preview: Preview) -> None:
    """Add the form's choices of games to the state. Refuse to replace what has changed unseen."""
    sent, state, picks = request.form, preview.state, preview.state.picks
    ticked = set(sent.getlist("take"))
    picks |= {number: TAKE if number in ticked else LEAVE for number in sent.getlist("listed")}
    picks |= {name.removeprefix("game-"): sent[name] for name in sent if name.startswith("game-")}
    numbers = set(map(str, range(preview.contents.size)))
    state.picks = picks = {n: action[:10] for n, action in picks.items() if n in numbers}
    for button in _FOR_ALL.keys() & sent.keys():
        kind, action = _FOR_ALL[button]
        for step in preview.plan.of_kind(kind):
            is_wanted = sent[button] == "1" and not (kind == NEW and step.scored.doubt)
            picks[str(step.scored.number)] = action if is_wanted else LEAVE
    if REPLACE not in picks.values():
        state.seen = ""
    elif (stamp := preview.plan.stamp) == sent.get("seen") and state.seen in ("", stamp):
        state.seen = stamp
    else:
        raise Conflict(imports.CHANGED)


def _sent_names() -> dict[str, str]:
    """Return the form's answer for each of the file's persons: a known player's name, or ""."""
    sent = request.form
    return {name.removeprefix("is-"): sent[name] for name in sent if name.startswith("is-")}


def _with_names_and_tables(preview: Preview) -> Preview:
    """Apply the form's other choices. Refuse a name that would seat one person twice."""
    sent, old = request.form, preview.state
    said = {who: read_name(name, say("Name")) for who, name in _sent_names().items()}
    people = _people(own for part in preview.contents.parts for own in part.scored_games)
    names = {
        who: name
        for who, name in (old.names | said).items()
        if who in people and name != preview.offered_names.get(who, "")
    }
    ids = {NEW_TABLE, *(table.id for table in preview.tables)}
    asked = (sent.get(f"table-{index}", own, int) for index, own in enumerate(old.tables))
    tables = [own if own in ids else NEW_TABLE for own in asked]
    if (names, tables) == (old.names, old.tables):
        return preview
    # Games to replace that were picked in one table say nothing about another.
    state = old if tables == old.tables else old.without_replacements()
    chosen = Preview(preview.contents, replace(state, names=names, tables=tables), preview.tables)
    chosen.state.seen = state.seen and chosen.plan.stamp
    return chosen


class Entry(NamedTuple):
    """A game as the page lists it."""

    step: Step
    action: str
    is_answered: bool
    record: Record
    stored: Record | None = None  # if it differs
    differences: list[str] = []  # noqa: RUF012


def _entries(steps: list[Step], state: State) -> Iterator[Entry]:
    choices = state.choices()
    for step in steps:
        own = step.scored
        said = choices.action(step), choices.picks.get(own.number) in step.actions
        if step.kind == DIFFERENT:
            stored = to_record(step.row)
            document = corrected(stored.document, own)
            words = differences(stored.document, document, own.is_dated)
            yield Entry(step, *said, Record.start(document), stored, words)
        else:
            yield Entry(
                step, *said, to_record(step.row) if step.row else Record.start(own.document)
            )


def _template_values(preview: Preview) -> dict[str, Any]:
    """Return all that the preview's template shows, for the page that was asked for."""
    state, listed, choices = preview.state, preview.listed, preview.state.choices()
    pages = max(-(-len(listed) // PAGE), 1)
    page = min(max(request.args.get("page", 1, int), 1), pages)
    steps = listed[(page - 1) * PAGE : page * PAGE]
    known = _known_players(own.table for own in preview.deliveries if own.table)
    people = _people(step.scored for step in listed if step.kind != DELETED)
    strangers = [who for who in people if who not in known]
    asked = [*strangers[:MOST_NAMES], *_people(step.scored for step in steps).keys() - known]
    spelt = _people(own for part in preview.contents.parts for own in part.scored_games)
    first = preview.deliveries[0].table
    return {
        "preview": preview,
        # The link of a preview that was sent does not open its table.
        "table": first if first in cookies.tables() or not state.is_sent else None,
        "entries": list(_entries(steps, state)),
        "page": page,
        "pages": pages,
        "sizes": {kind: len(preview.plan.of_kind(kind)) for kind in (*_ORDER, SAME)},
        "taken": {
            kind: sum(choices.action(step) != LEAVE for step in preview.plan.of_kind(kind))
            for kind in _ORDER
        },
        "known": known,
        "added": [people[who] for who in strangers[:MOST_NAMES]],
        "matched": [name for who, name in people.items() if who in known][:MOST_NAMES],
        "asked": {
            who: spelt[who] for who in [*preview.names, *state.names, *asked] if who in spelt
        },
        "answers": preview.names | _sent_names(),  # a refused form keeps its own
        "counts": [plan.counts(choices) for plan in preview.plans],
    }


def _people(scored_games: Iterable[ScoredGame]) -> dict[str, str]:
    """Return the name of each named player in these games, by person."""
    names = dict.fromkeys(name for own in scored_games for name in own.players)
    return {person(name): name for name in names if not is_placeholder(name)}


def _known_players(tables: Iterable[Table]) -> dict[str, str]:
    """Return the name of each player in these tables' History, by person."""
    found: dict[str, str] = {}
    for table in tables:
        store().tables.rescore(table)
        found |= {career.person: career.name for career in figures().careers(Scope(table))}
    return dict(sorted(found.items()))


def _is_in_use(table: Table) -> bool:
    """Tell whether a table has a name or a game."""
    return bool(table.name or store().tables.newest(table))


def _new_name(name: str, scored_games: list[ScoredGame], taken: list[str]) -> str:
    """Name a new table so that it can be told from the phone's others, whose names are `taken`."""
    if taken and not name:
        name = ", ".join([*_people(scored_games).values()][:4]) or "Sushi Score"
    names = (f"{name[: MAX_NAME - 6]} ({n})" if n > 1 else name[:MAX_NAME] for n in count(1))
    return next(own for own in names if not own or own not in taken)
