"""The SQL queries behind History. Most of them sum the cached showings of `play/showings.py`."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.history.periods import ALL_TIME, Period
from scorepad.history.statistics import Career, Lineup, Mean, sole_winner
from scorepad.jsonfile import compact
from scorepad.play.record import Record
from scorepad.store.database import Database
from scorepad.store.rows import to_record
from scorepad.store.schema import games, showings
from scorepad.store.tables import Table, games_of
from scoring.document import GAMES, MOST_PLAYERS

showing = showings.c
USUAL_RUN = 50  # games to read first; a run of wins is seldom longer


class Scope(NamedTuple):
    """The games that a query covers: those of one table, kind and period."""

    table: Table
    game: str | None = None  # None for every kind
    period: Period = ALL_TIME

    def where(self) -> list[sa.ColumnElement[bool]]:
        return _within(self.table.id, self.game, self.period)


class Figures:
    """Answers History's questions from the database. A `who` is a name as `person` gives it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def plays(self, scope: Scope) -> dict[str, int]:
        """Count the finished games of each kind, the most played first."""
        query = sa.select(showing.game, sa.func.count()).where(
            *scope.where(), showing.is_first == 1
        )
        order = sa.func.count().desc(), showing.game
        return dict(self._database.rows(query.group_by(showing.game).order_by(*order)))

    def careers(self, scope: Scope, with_dishes: bool = True) -> list[Career]:
        """Sum up each person's games, those with the most wins first.

        Points by dish are included only if the scope is one kind of game.
        """
        dishes = GAMES[scope.game].scoring_dishes if scope.game and with_dishes else ()
        count, total, most = sa.func.count, sa.func.sum, sa.func.max
        query = sa.select(
            *(
                showing.person,
                count(),
                total(showing.won),
                total(showing.score),
                count(showing.score),
            ),
            *(
                most(showing.score),
                most(showing.best_round),
                total(showing.by_cards),
                count(showing.by_cards),
            ),
            *(total(showing[f"dish{slot}"]) for slot, _ in enumerate(dishes)),
        )
        rows = self._database.rows(query.where(*scope.where()).group_by(showing.person))
        served = [
            slot for slot, _ in enumerate(dishes) if any(row[9 + slot] is not None for row in rows)
        ]
        careers = []
        with self._database.reading() as connection:
            for who, plays, wins, scores, scored, best, best_round, cards, by_cards, *sums in rows:
                by_dish = {dishes[s]: Mean(sums[s] or 0, by_cards) for s in served if by_cards}
                means = Mean(scores or 0, scored), best, best_round, Mean(cards or 0, by_cards)
                name, look = _name_and_look(connection, scope.table, who)
                careers.append(Career(who, name, look, plays, wins, *means, by_dish))
        return sorted(careers, key=lambda career: (-career.wins, career.plays, career.person))

    def lineups(self, scope: Scope, who: str | None = None) -> list[tuple[Lineup, int]]:
        """Count each order in which people finished. With `who`, count only that person's games."""
        once = showing.is_first == 1 if who is None else showing.person == who
        return self._lineups(*scope.where(), once)

    def company_lineups(
        self, table_id: int, company: list[str], period: Period
    ) -> list[tuple[Lineup, int]]:
        """Count each order in which exactly these people finished, in games of any kind."""
        return self._lineups(*_within(table_id, None, period), *_played_by(company))

    def latest_lineups(self, table_id: int, company: list[str]) -> Iterator[Lineup]:
        """Yield how exactly these people finished each of their games, the latest first."""
        query = sa.select(showing.lineup).where(*_within(table_id), *_played_by(company))
        query = query.order_by(showing.at.desc(), showing.game_id.desc())
        for some in (query.limit(USUAL_RUN), query.offset(USUAL_RUN)):
            yield from (json.loads(text) for (text,) in self._database.rows(some))

    def winners(self, scope: Scope, who: str) -> list[str | None]:
        """Give the sole winner of each of a person's games, oldest first."""
        query = sa.select(showing.lineup).where(*scope.where(), showing.person == who)
        texts = [
            text for (text,) in self._database.rows(query.order_by(showing.at, showing.game_id))
        ]
        winners = {text: sole_winner(json.loads(text)) for text in set(texts)}
        return [winners[text] for text in texts]

    def widest_margin(self, scope: Scope, who: str) -> int | None:
        """Give a person's largest lead over the next player with a name, in a game they won."""
        other = showings.alias().c
        next_best = sa.select(sa.func.max(other.total)).where(
            other.game_id == showing.game_id, other.person != who
        )
        query = sa.select(sa.func.max(showing.total - next_best.scalar_subquery()))
        rows = self._database.rows(
            query.where(*scope.where(), showing.person == who, showing.won == 1)
        )
        margin: int | None = rows[0][0]
        return margin if margin and margin > 0 else None

    def _lineups(self, *where: sa.ColumnElement[bool]) -> list[tuple[Lineup, int]]:
        query = sa.select(showing.lineup, sa.func.count()).where(*where)
        rows = self._database.rows(query.group_by(showing.lineup))
        lineups = json.loads(f"[{','.join(text for text, _ in rows)}]")
        return [(lineup, row[1]) for lineup, row in zip(lineups, rows, strict=True)]

    def scores(self, scope: Scope, who: str) -> list[tuple[int, int]]:
        """Return the time and total of each of a person's full games, oldest first."""
        query = sa.select(showing.at, showing.score).where(*scope.where(), *_scored(who))
        return [
            (at, score)
            for at, score in self._database.rows(query.order_by(showing.at, showing.game_id))
        ]

    def best_games(self, scope: Scope, who: str, count: int) -> list[tuple[int, Record]]:
        """Return a person's highest scores, each with its game, the best first."""
        query = sa.select(showing.score, showing.game_id).where(*scope.where(), *_scored(who))
        best = query.order_by(showing.score.desc(), showing.at).limit(count).subquery()
        query = sa.select(games, best.c.score).join(best, best.c.game_id == games.c.id)
        rows = self._database.rows(query.order_by(best.c.score.desc(), games.c.played_at))
        return [(row.score, to_record(row)) for row in rows]

    def latest_games(self, scope: Scope, playing: bool, count: int) -> list[Record]:
        """Return the latest games that are, or are not, in play. The period needs both ends."""
        query = _games_within(scope).where(games.c.playing == playing)
        rows = self._database.rows(
            query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(count)
        )
        return [to_record(row) for row in rows]

    def first_finished(self, scope: Scope) -> Record | None:
        """Return the earliest finished game. The period needs both ends."""
        query = (
            _games_within(scope).where(games.c.playing == sa.false()).order_by(games.c.played_at)
        )
        return next(map(to_record, self._database.rows(query.limit(1))), None)

    def last_finished(self, table: Table) -> Record | None:
        """Give a table's latest finished game."""
        query = games_of(table.id).where(games.c.playing == sa.false())
        query = query.order_by(games.c.played_at.desc(), games.c.id.desc())
        return next(map(to_record, self._database.rows(query.limit(1))), None)

    def stamp(self, scope: Scope) -> str:
        """Return a text for an ETag, which changes whenever a game of the period does."""
        sums = sa.func.count(), sa.func.sum(games.c.version), sa.func.sum(games.c.id)
        query = (
            _games_within(scope).where(games.c.playing.in_([True, False])).with_only_columns(*sums)
        )
        return "-".join(map(str, self._database.rows(query)[0]))


def _within(
    table_id: int, game: str | None = None, period: Period = ALL_TIME
) -> list[sa.ColumnElement[bool]]:
    """Return the SQL conditions for the showings of one table, kind of game and period."""
    start, end = period
    return [
        showing.table_id == table_id,
        showing.game == game if game else showing.game.in_(GAMES),
        *([showing.at >= int(start.timestamp())] if start else []),
        *([showing.at < int(end.timestamp())] if end else []),
    ]


def _played_by(company: list[str]) -> tuple[sa.ColumnElement[bool], ...]:
    """Return the SQL conditions that match one showing of each game of exactly these people.

    The game may also have any number of unnamed players. A lineup is stored as JSON, sorted by
    person and with one digit for each place, so it can be matched with LIKE.
    """

    def pattern(people: list[str]) -> str:
        names = (re.sub("[/%_]", r"/\g<0>", compact(who)) for who in sorted(people))
        return f"[{','.join(f'[{name},_]' for name in names)}]"

    seatings = ([""] * spare + company for spare in range(MOST_PLAYERS - len(company) + 1))
    matches = (showing.lineup.like(pattern(people), escape="/") for people in seatings)
    return showing.person == company[0], sa.or_(*matches)


def _scored(who: str) -> tuple[sa.ColumnElement[bool], ...]:
    """Return the SQL conditions for a person's showings that count towards averages."""
    return showing.person == who, showing.score.is_not(None)


def _games_within(scope: Scope) -> sa.Select[Any]:
    """Select the games that began in the scope's period, which needs both ends."""
    start, end = (moment and moment.replace(tzinfo=None) for moment in scope.period)
    return games_of(scope.table.id).where(games.c.played_at >= start, games.c.played_at < end)


@cache
def _last_of_each_game() -> sa.Executable:
    """Select, for each kind of game, a person's latest showing and their latest with a look."""
    one = showing.table_id == sa.bindparam("table"), showing.person == sa.bindparam("who")
    query = sa.select(showing.at, showing.game_id, showing.name, showing.look).where(*one)
    query = query.order_by(showing.at.desc(), showing.game_id.desc()).limit(1)
    both = query, query.where(showing.look.is_not(None))
    return sa.union_all(
        *(sa.select(q.where(showing.game == g).subquery()) for g in GAMES for q in both)
    )


def _name_and_look(connection: sa.Connection, table: Table, who: str) -> tuple[str, str | None]:
    """Return the latest spelling of a person's name, and their latest look."""
    found = connection.execute(_last_of_each_game(), {"table": table.id, "who": who})
    rows = sorted(found, key=lambda row: (row.at, row.game_id), reverse=True)
    return rows[0].name if rows else who, next(filter(None, (row.look for row in rows)), None)
