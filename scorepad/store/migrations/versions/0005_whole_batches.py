"""Imports, merges and erasures are one transaction each, so settle any that was cut off halfway."""

import json

import sqlalchemy as sa
from alembic import op

from scorepad.store.batches import Updates, take_back

revision = "0005"
down_revision = "0004"

_UNSETTLED = sa.text("SELECT id, table_id, state, about FROM batches WHERE state != 'done'")
_UNDONE = sa.text("UPDATE batches SET about = :about WHERE id = :id")


def upgrade() -> None:
    connection = op.get_bind()
    for table in ("batches", "games"):
        op.execute(f"DELETE FROM {table} WHERE table_id IN (SELECT id FROM tables WHERE erased)")
    for batch_id, table_id, state, text in connection.execute(_UNSETTLED).all():
        about = {"left": len(take_back(connection, batch_id, table_id, Updates()))} | json.loads(
            text
        )
        if state == "running" or "kind" not in about:
            connection.execute(sa.text("DELETE FROM batches WHERE id = :id"), {"id": batch_id})
        else:
            connection.execute(_UNDONE, {"id": batch_id, "about": json.dumps(about)})
