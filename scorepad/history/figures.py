"""History's sums, which the database makes from the cached showings."""

import json
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.history.periods import ALL_TIME, Period
from scorepad.history.statistics import Career, Lineup, Mean
from scorepad.play.record import Record
from scorepad.store.database import Database
from scorepad.store.rows import to_record
from scorepad.store.schema import games, showings
from scorepad.store.tables import Table, games_of
from scoring.document import GAMES

own = showings.c


class Scope(NamedTuple):
    """Which games count."""

    table: Table
    game: str | None = None  # None for every kind
    period: Period = ALL_TIME

    def where(self) -> list[sa.ColumnElement[bool]]:
        start, end = self.period
        return [
            own.table_id == self.table.id,
            own.game == self.game if self.game else own.game.in_(GAMES),
            *([own.at >= int(start.timestamp())] if start else []),
            *([own.at < int(end.timestamp())] if end else []),
        ]


class Figures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def plays(self, scope: Scope) -> dict[str, int]:
        """How many games of each kind count, the most played first."""
        query = sa.select(own.game, sa.func.count()).where(*scope.where(), own.is_first == 1)
        order = sa.func.count().desc(), own.game
        return dict(self._database.rows(query.group_by(own.game).order_by(*order)))

    def careers(self, scope: Scope, with_dishes: bool = True) -> list[Career]:
        """Most wins first. Dishes belong to one kind of game."""
        dishes = GAMES[scope.game].scoring_dishes if scope.game and with_dishes else ()
        count, total, most = sa.func.count, sa.func.sum, sa.func.max
        query = sa.select(
            *(own.person, count(), total(own.won), total(own.score), count(own.score)),
            *(most(own.score), most(own.best_round), total(own.by_cards), count(own.by_cards)),
            *(total(own[f"dish{slot}"]) for slot, _ in enumerate(dishes)),
        )
        rows = self._database.rows(query.where(*scope.where()).group_by(own.person))
        served = [
            slot for slot, _ in enumerate(dishes) if any(row[9 + slot] is not None for row in rows)
        ]
        careers = []
        with self._database.reading() as connection:
            for who, plays, wins, scores, scored, best, best_round, cards, by_cards, *sums in rows:
                by_dish = {dishes[s]: Mean(sums[s] or 0, by_cards) for s in served if by_cards}
                means = Mean(scores or 0, scored), best, best_round, Mean(cards or 0, by_cards)
                name, look = _latest(connection, scope.table, who)
                careers.append(Career(who, name, look, plays, wins, *means, by_dish))
        return sorted(careers, key=lambda career: (-career.wins, career.plays, career.person))

    def lineups(self, scope: Scope, who: str | None = None) -> list[tuple[Lineup, int]]:
        """Each order in which people finished, and how often. With `who`, only their games."""
        once = own.is_first == 1 if who is None else own.person == who
        query = sa.select(own.lineup, sa.func.count()).where(*scope.where(), once)
        rows = self._database.rows(query.group_by(own.lineup))
        lineups = json.loads(f"[{','.join(text for text, _ in rows)}]")
        return [(lineup, row[1]) for lineup, row in zip(lineups, rows, strict=True)]

    def scores(self, scope: Scope, who: str) -> list[tuple[int, int]]:
        """Times and totals, oldest first."""
        query = sa.select(own.at, own.score).where(*scope.where(), *_scored(who))
        return [
            (at, score) for at, score in self._database.rows(query.order_by(own.at, own.game_id))
        ]

    def best_games(self, scope: Scope, who: str, count: int) -> list[tuple[int, Record]]:
        query = sa.select(own.score, own.game_id).where(*scope.where(), *_scored(who))
        best = query.order_by(own.score.desc(), own.at).limit(count).subquery()
        query = sa.select(games, best.c.score).join(best, best.c.game_id == games.c.id)
        rows = self._database.rows(query.order_by(best.c.score.desc(), games.c.played_at))
        return [(row.score, to_record(row)) for row in rows]

    def begun(self, scope: Scope, playing: bool, count: int) -> list[Record]:
        """The latest games of a period that runs up to now."""
        query = _since(scope).where(games.c.playing == playing)
        rows = self._database.rows(
            query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(count)
        )
        return [to_record(row) for row in rows]

    def stamp(self, scope: Scope) -> str:
        """Changes with any game of such a period."""
        sums = sa.func.count(), sa.func.sum(games.c.version), sa.func.sum(games.c.id)
        query = _since(scope).where(games.c.playing.in_([True, False])).with_only_columns(*sums)
        return "-".join(map(str, self._database.rows(query)[0]))


def _scored(who: str) -> tuple[sa.ColumnElement[bool], ...]:
    return own.person == who, own.score.is_not(None)


def _since(scope: Scope) -> sa.Select[Any]:
    start, end = (moment and moment.replace(tzinfo=None) for moment in scope.period)
    return games_of(scope.table.id).where(games.c.played_at >= start, games.c.played_at < end)


@cache
def _last_of_each_game() -> sa.Executable:
    """For each kind of game, a person's latest showing, and their latest that has a look."""
    one = own.table_id == sa.bindparam("table"), own.person == sa.bindparam("who")
    query = sa.select(own.at, own.game_id, own.name, own.look).where(*one)
    query = query.order_by(own.at.desc(), own.game_id.desc()).limit(1)
    both = query, query.where(own.look.is_not(None))
    return sa.union_all(
        *(sa.select(q.where(own.game == g).subquery()) for g in GAMES for q in both)
    )


def _latest(connection: sa.Connection, table: Table, who: str) -> tuple[str, str | None]:
    """A person goes by the latest spelling of their name, and their latest look."""
    found = connection.execute(_last_of_each_game(), {"table": table.id, "who": who})
    rows = sorted(found, key=lambda row: (row.at, row.game_id), reverse=True)
    return rows[0].name if rows else who, next(filter(None, (row.look for row in rows)), None)
