"""What one release stored: a database, its table's export, and a phone's storage."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from tests.browser.phone import Phone
from tools.server import Server


class Release:
    def __init__(self, name):
        self.database = Path(__file__).with_name(f"{name}.db")
        self.export = self.database.with_suffix(".json").read_bytes()
        with closing(sqlite3.connect(f"{self.database.as_uri()}?immutable=1", uri=True)) as stored:
            query = "SELECT uid, key FROM games UNION SELECT 'table', key FROM tables"
            self.keys = dict(stored.execute(query))

    @contextmanager
    def phone(self, browser, server):
        stored = json.loads(self.database.with_suffix(".phone.json").read_bytes())
        kept = [{"name": name, "value": json.dumps(own)} for name, own in stored.items()]
        state = {"origins": [{"origin": server.url, "localStorage": kept}]}
        with closing(browser.new_context(base_url=server.url, storage_state=state)) as context:
            yield Phone(context, [])

    def totals_after_waiting_taps(self, browser, database):
        """Of the games "waiting" and "turns", once that phone has opened their pads."""
        waiting, turns = self.keys["waiting"], self.keys["turns"]
        with Server(database) as server, self.phone(browser, server) as phone:
            for path in (f"{waiting}/round/1/player/2", f"{turns}/turns"):
                phone.open(f"/g/{path}").saved()
            results = [server.game(key)["result"]["players"] for key in (waiting, turns)]
        return [[own["total"] for own in game] for game in results]


def as_schema_0003(store, state="done"):
    """Take a database back to that schema, with all its batches in the given state."""
    with store.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE batches SET state = '{state}'")
        connection.exec_driver_sql("DROP TABLE erased_games")
        connection.exec_driver_sql("ALTER TABLE games DROP COLUMN chained_at")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0003'")
