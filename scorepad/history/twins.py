"""Finds twins: games of one kind and day with the same scores, which may be one game twice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import tzinfo

from scorepad.play.record import Record
from scorepad.play.showings import is_somebody
from scoring.players import person

Scores = tuple[tuple[str, int], ...]


def scores_of(record: Record) -> Scores:
    """List the named players' totals, or all totals if nobody has a name.

    The list is empty until the game is finished.
    """
    players = record.result.players if record.game.is_finished() else ()
    named = [p for seat, p in enumerate(players, 1) if is_somebody(record.game, seat)]
    return tuple(sorted((person(p.name) if named else "", p.total) for p in named or players))


def renamed_scores(scores: Scores, names: dict[str, str]) -> Scores:
    """Return the scores with some people renamed. `names` maps a person to their new name."""
    return tuple(sorted((person(names.get(who, who)), total) for who, total in scores))


def days_of(record: Record, zone: tzinfo | None) -> set[str]:
    """Give a game's day in UTC and its local one, since another app may have written either."""
    return {str(at.date()) for at in (record.played_at, record.local_time(zone))}


def twins_of(record: Record, others: Iterable[Record], zone: tzinfo | None) -> Iterator[Record]:
    """Yield those of `others` that have this game's kind, day and scores."""
    game, day = record.document["game"], str(record.local_time(zone).date())
    for other in others:
        is_candidate = other.document["game"] == game and day in days_of(other, zone)
        if is_candidate and scores_of(other) == scores_of(record):
            yield other


def twins_after_merge(
    wrong: str, right: str, records: Iterable[Record], zone: tzinfo | None
) -> Iterator[tuple[str, str]]:
    """Yield the keys of each pair of games that become twins once `wrong` is renamed `right`."""
    misspelt: list[Record] = []
    by_day: defaultdict[str, list[Record]] = defaultdict(list)
    for record in (own for own in records if not own.deleted):
        people = set(map(person, record.document["players"]))
        if person(right) in people:
            for day in days_of(record, zone):
                by_day[day].append(record)
        elif person(wrong) in people:
            misspelt.append(record)
    for record in misspelt:
        for other in by_day[str(record.local_time(zone).date())]:
            scores = renamed_scores(scores_of(record), {person(wrong): right})
            if scores and (record.document["game"], scores) == (
                other.document["game"],
                scores_of(other),
            ):
                yield other.key, record.key
                break
