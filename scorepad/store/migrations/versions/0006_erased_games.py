"""An erased game's link says what happened."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table("erased_games", sa.Column("key", sa.Text, primary_key=True))
