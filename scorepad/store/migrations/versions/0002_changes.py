"""Each game keeps its changes, and its document says whether it ended early.

An early finish used to close the missing entries, and noted beside the document how to reopen them.
Those entries stay, so that no total changes. The note becomes the game's first change.
"""

import json
import time
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    changes = op.create_table(
        "changes",
        sa.Column(
            "game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("change", sa.Text, nullable=False),
    )
    op.add_column("games", sa.Column("horizon", sa.Integer, nullable=False, server_default="0"))
    connection = op.get_bind()
    connection.execute(
        sa.text("UPDATE games SET horizon = version, sharing = replace(sharing, :unused, '')"),
        {"unused": ',"cut_short":[]'},
    )
    finished_early = sa.text(
        "SELECT id, version, playing, sharing, document FROM games WHERE sharing LIKE '%cut_short%'"
    )
    update = sa.text("UPDATE games SET sharing = :sharing, document = :document WHERE id = :id")
    for row in connection.execute(finished_early).all():
        sharing, document = json.loads(row.sharing), json.loads(row.document)
        parts = _closed_entries(sharing.pop("cut_short"), sharing, document)
        if not row.playing and "moves" not in document:
            document["ended"] = True
            parts["ended"] = [None, True]
        if parts:
            change = _finish(row.version, parts, document)
            connection.execute(
                changes.insert(),
                {"game_id": row.id, "number": row.version, "change": _text(change)},
            )
        connection.execute(
            update, {"id": row.id, "sharing": _text(sharing), "document": _text(document)}
        )


def _closed_entries(
    cut_short: list[Any], sharing: dict[str, Any], document: dict[str, Any]
) -> dict[str, list[Any]]:
    """Those that nobody has corrected since: before the finish, and after it."""
    rounds = document.get("rounds") or [document.get("stacks")]
    parts = {}
    for number, player, before, revision_after in cut_short:
        if player in sharing["seat_ids"] and "moves" not in document:
            index = sharing["seat_ids"].index(player)
            entry, revision = rounds[number - 1][index], sharing["revisions"][number - 1][index]
            # Removing a player raised the revisions of the later seats, but left their entries.
            if revision == revision_after or entry == _closed(before):
                parts[f"entry/{number}/{player}"] = [before, entry]
    return parts


def _closed(entry: dict[str, Any] | None) -> dict[str, Any]:
    """An entry as a finish wrote it."""
    if entry is None:
        return {"points": 0, "done": True}
    cards: dict[str, Any] = {"cards": Counter(entry.get("cards"))}
    kept = {key: part for key, part in (entry | cards).items() if part or key == "points"}
    return kept | {"done": True}


def _finish(version: int, parts: dict[str, Any], document: dict[str, Any]) -> dict[str, Any]:
    options = document.get("options", {})
    if "rounds" in options:
        parts["options"] = [{key: options[key] for key in options if key != "rounds"}, options]
    return {
        "number": version,
        "version": version,
        "at": time.time(),
        "kind": "finish",
        "about": {"round": options.get("rounds", 1)},
        "parts": parts,
    }


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
