"""A preview holds its scored games and its choices, and belongs to one phone.

Those that are open during the upgrade are dropped, as they would be within the hour.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.drop_table("uploads")
    op.create_table(
        "uploads",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Integer, sa.ForeignKey("tables.id", ondelete="CASCADE")),
        sa.Column("at", sa.Float, nullable=False),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("phone", "address", "erased_with", "figured", "state")
        ),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("games", sa.LargeBinary, nullable=False),
    )
