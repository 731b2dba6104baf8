"""Imports, merges and erasures are one transaction each, so settle any that was cut off halfway.

An erasure is finished here. An import or a merge is only marked: taking it back needs the rules
and the newest schema, so `Batches.take_back_interrupted` does that after the last migration.
"""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("batches", "games"):
        op.execute(f"DELETE FROM {table} WHERE table_id IN (SELECT id FROM tables WHERE erased)")
    op.execute("UPDATE batches SET state = 'interrupted run' WHERE state = 'running'")
    op.execute("UPDATE batches SET state = 'interrupted undo' WHERE state IN ('undoing', 'undone')")
