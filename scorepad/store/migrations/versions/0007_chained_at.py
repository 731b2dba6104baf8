"""A game's place among its rematches no longer moves when its date is changed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("games", sa.Column("chained_at", sa.DateTime))
    op.execute("UPDATE games SET chained_at = played_at")
