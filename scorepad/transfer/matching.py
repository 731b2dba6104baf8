"""Finds the stored game that each of a file's games is, and tells whether the two differ.

`docs/format.md` has the rules, under "Matching".
"""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import tzinfo
from functools import cached_property
from typing import Any, NamedTuple

from scorepad.history.twins import Scores, days_of, scores_of
from scorepad.play.record import Record
from scorepad.store.batches import Rows
from scorepad.store.rows import to_record
from scorepad.transfer.aliases import earlier_names
from scorepad.transfer.documents import differences
from scorepad.transfer.scored import ScoredGame
from scoring.document import TEXTS, read_time
from scoring.players import person

NOON = "12:00"  # the time of a play that has only a day
Keys = Iterable[Hashable]


class Candidate:
    """A stored game. Most are told apart by their row, so the rest is read when it is needed."""

    def __init__(self, row: Any) -> None:
        self.row = row

    @cached_property
    def scores(self) -> Scores:
        return scores_of(self.record)

    @property
    def record(self) -> Record:
        """Parse the row. The result is not cached, since a large table's would fill the memory."""
        return to_record(self.row)

    @property
    def sources(self) -> dict[str, str]:
        """Return what the game remembers of the plays that it was matched with."""
        return dict(json.loads(self.row.sharing).get("sources", {}))


class Match(NamedTuple):
    """The stored game that a file's game was paired with."""

    stored: Candidate
    is_near: bool = False  # so it may as well be another game
    is_twin: bool = False  # it stands in for a deleted game that is equal to it
    names: dict[str, str] = {}  # noqa: RUF012 (the earlier names that the play was matched under)


class _Pairs:
    """Pairs a file's games with stored ones, one for one, in passes from the surest key down."""

    def __init__(self) -> None:
        self.found: dict[str, Match] = {}  # by the uid in the file
        self._taken: set[int] = set()

    def left(self, scored_games: Iterable[ScoredGame]) -> list[ScoredGame]:
        """Return those of the file's games that are not paired yet."""
        return [own for own in scored_games if own.uid not in self.found]

    def free(self, stored: Iterable[Candidate]) -> list[Candidate]:
        """Return those of the stored games that are not paired yet."""
        return [own for own in stored if own.row.id not in self._taken]

    def add(
        self,
        scored_games: list[ScoredGame],
        stored: list[Candidate],
        wanted: Callable[[ScoredGame], Keys],
        offered: Callable[[Candidate], Keys],
        is_near: bool = False,
    ) -> None:
        """Pair the games that share a key. Of several stored games, the last is taken.

        `wanted` gives the keys of a file's game, and `offered` those of a stored one.
        """
        index: defaultdict[Hashable, list[Candidate]] = defaultdict(list)
        for one in self.free(stored) if scored_games else ():
            for key in offered(one):
                index[key].append(one)
        for scored in scored_games if index else ():
            fitting = (one for key in wanted(scored) for one in _pop_each(index.get(key, [])))
            if match := next((one for one in fitting if one.row.id not in self._taken), None):
                self.take(scored.uid, Match(match, is_near))

    def take(self, uid: str, match: Match) -> None:
        """Pair the file's game that has this uid with a stored game."""
        self.found[uid] = match
        self._taken.add(match.stored.row.id)


def _pop_each(items: list[Candidate]) -> Iterator[Candidate]:
    while items:
        yield items.pop()


def matches(scored_games: list[ScoredGame], rows: Rows, zone: tzinfo | None) -> dict[str, Match]:
    """Return the match of each of a file's games that has one, by its uid in the file."""
    if not rows:
        return {}
    pairs, stored = _Pairs(), list(map(Candidate, sorted(rows, key=lambda row: not row.deleted)))
    pairs.add(scored_games, stored, lambda own: [own.uid], lambda one: [one.row.uid])
    pairs.add(pairs.left(scored_games), stored, lambda own: [own.uid], lambda one: one.sources)
    _pair_by_scores(pairs, pairs.left(scored_games), stored, zone)
    live = [one for one in stored if not one.row.deleted]
    _pair_with_twins(pairs, scored_games, live, zone)
    plays = [own for own in pairs.left(scored_games) if own.is_foreign]
    if plays and (free := pairs.free(live)):
        _pair_corrections(pairs, plays, free, earlier_names(plays, rows), zone)
    return pairs.found


def _pair_corrections(
    pairs: _Pairs,
    plays: list[ScoredGame],
    stored: list[Candidate],
    names: dict[str, str],
    zone: tzinfo | None,
) -> None:
    """Pair plays that were read differently before, or corrected since, applying `names`."""
    if names:
        plays = [own.renamed(names) for own in plays]
        _pair_by_scores(pairs, plays, stored, zone)
    from_sheets = [own for own in pairs.left(plays) if own.row_key]
    pairs.add(from_sheets, stored, lambda own: [own.row_key], lambda one: one.sources, is_near=True)
    if named := [own for own in pairs.left(plays) if own.scores[0][0]]:
        _pair_nearly(pairs, named, pairs.free(stored), zone)
    for own in plays:
        if match := pairs.found.get(own.uid):
            pairs.take(own.uid, match._replace(names=names))


def _pair_by_scores(
    pairs: _Pairs, scored_games: list[ScoredGame], stored: list[Candidate], zone: tzinfo | None
) -> None:
    """Pair plays of the same game on the same day in which the players have the same scores."""

    def kinds(own: ScoredGame) -> list[tuple[str, str, bool]]:
        """List the game, day and form (final scores or not) that a stored match may have.

        Two of our own documents match by their scores only if just one has the cards.
        """
        are_totals = (False, True) if own.is_foreign else (not own.is_totals,)
        return [(own.box, own.day, is_totals) for is_totals in are_totals]

    def offered(one: Candidate) -> Keys:
        record = one.record
        own = {(one.row.game, day, "totals" in record.document) for day in days_of(record, zone)}
        return [(kind, one.scores) for kind in own & asked]

    scored_games = [own for own in scored_games if own.scores]
    asked = {kind for own in scored_games for kind in kinds(own)}
    pairs.add(
        scored_games, stored, lambda own: [(kind, own.scores) for kind in kinds(own)], offered
    )


def _pair_with_twins(
    pairs: _Pairs, scored_games: list[ScoredGame], live: list[Candidate], zone: tzinfo | None
) -> None:
    """Pair a play whose stored game is deleted with an equal game that is not.

    So a game that was deleted for being here twice does not come back.
    """
    deleted = []
    for own in scored_games:
        match = pairs.found.get(own.uid)
        if own.is_foreign and match and match.stored.row.deleted and not differs(match, own):
            day = str(match.stored.record.local_time(zone).date())
            deleted.append(own._replace(scores=match.stored.scores, played_at=day))
    twins = _Pairs()
    _pair_by_scores(twins, deleted, pairs.free(live), zone)
    for uid, match in twins.found.items():
        pairs.take(uid, match._replace(is_twin=True))


def _pair_nearly(
    pairs: _Pairs, plays: list[ScoredGame], stored: list[Candidate], zone: tzinfo | None
) -> None:
    """Pair plays with final scores that differ in one score, in one name or in the day."""
    is_known_file = bool(pairs.found)
    clocks: dict[int, str] = {}
    by_day: defaultdict[str, tuple[list[ScoredGame], list[Candidate]]] = defaultdict(
        lambda: ([], [])
    )
    for own in plays:
        by_day[own.day][0].append(own)
    for one in stored:
        if "totals" in (record := one.record).document:
            clocks[one.row.id] = record.local_time(zone).strftime("%H:%M")
            for day in days_of(record, zone):
                by_day[day][1].append(one)

    def add(
        some: list[ScoredGame], others: list[Candidate], parts: Callable[[Scores], Keys]
    ) -> None:
        """Pair by `parts` of the scores. Two games with a time of day must have the same one."""

        def wanted(own: ScoredGame) -> Keys:
            times = ["any"] if _clock(own) == NOON else [_clock(own), NOON]
            return [(own.box, part, time) for part in parts(own.scores) for time in times]

        def offered(one: Candidate) -> Keys:
            times = ["any", clocks[one.row.id]]
            return [(one.row.game, part, time) for part in parts(one.scores) for time in times]

        pairs.add(pairs.left(some), others, wanted, offered, is_near=True)

    for of_day in by_day.values():
        add(*of_day, _with_one_gap)
    if is_known_file:  # in any other file, equal scores on another day are chance
        add(plays, [one for one in stored if one.row.id in clocks], lambda scores: [scores])


def _with_one_gap(scores: Scores) -> Keys:
    """Yield the scores without each one total, and without each one name."""
    for index, score in enumerate(scores if scores[1:] else ()):
        rest = scores[:index] + scores[index + 1 :]
        yield from ((rest, half) for half in score)


def _clock(scored: ScoredGame) -> str:
    """Return a game's time of day, as in "20:30"."""
    return scored.played_at[11:16]


def differs(match: Match, scored: ScoredGame) -> bool:
    """Tell whether the file has something that the stored game lacks, and so could replace it."""
    record = match.stored.record
    stored = record.document
    if scored.is_totals and "totals" not in stored:
        return False  # final scores never replace a game that has its cards
    if not scored.is_foreign:
        return bool(differences(stored, scored.document, scored.is_dated))
    if match.is_twin:
        return False
    is_read_anew = record.sources.get(scored.row_key, scored.checksum) != scored.checksum
    if stored["game"] != scored.box:
        return is_read_anew
    play = scored.document
    # What was changed here since this very row came in is not the file's to take back.
    is_unchanged = record.sources.get(scored.uid) == scored.checksum and not is_read_anew
    has_names = {*map(person, scored.new_names)} <= {*map(person, stored["players"])}
    if is_unchanged and has_names and sorted(stored["totals"]) == sorted(play["totals"]):
        return False
    is_same_win = _winners(play) in (set(), _winners(stored))
    if match.is_near or match.stored.scores != scored.scores or not is_same_win:
        return True
    if is_unchanged or scored.uid not in (stored["uid"], *record.sources):
        return False
    labels = any(play[key] != stored.get(key) for key in TEXTS if key in play)
    return labels or not _is_same_time(stored, scored)


def _winners(document: Any) -> set[str]:
    return {person(document["players"][seat - 1]) for seat in document.get("winners", ())}


def _is_same_time(stored: dict[str, Any], scored: ScoredGame) -> bool:
    """Tell whether two games have the same local time or are the same moment.

    If the file has no time of day, the same day is enough.
    """
    length = len("2025-03-14" if _clock(scored) == NOON else "2025-03-14T20:30")
    apart = read_time(stored["played_at"]) - read_time(scored.played_at)
    is_same_moment = abs(apart.total_seconds()) < 60
    return is_same_moment or stored["played_at"][:length] == scored.played_at[:length]


def corrected(stored: dict[str, Any], scored: ScoredGame) -> dict[str, Any]:
    """Return the document that replaces a stored one. A play keeps what only this app knows."""
    play: dict[str, Any] = scored.document
    if not scored.is_foreign:
        return play
    kept = [*TEXTS]
    if stored["players"] == play["players"]:
        kept += ["looks", "options"] if stored["game"] == play["game"] else ["looks"]
    fixed = ["uid", *(["played_at"] if _is_same_time(stored, scored) else [])]
    return {k: stored[k] for k in kept if k in stored} | play | {k: stored[k] for k in fixed}
