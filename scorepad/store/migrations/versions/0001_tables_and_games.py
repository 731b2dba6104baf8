"""Tables, games, settings and arrivals."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column(
            "table_id", sa.Integer, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("series", sa.Text, nullable=False, index=True),
        sa.Column("uid", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Column("sharing", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.UniqueConstraint("table_id", "uid"),
        sa.Index("ix_games_listing", "table_id", "deleted", "playing", "played_at", "id"),
    )
    op.create_table(
        "arrivals",
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("at", sa.Float, nullable=False, index=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Index("ix_arrivals_address", "address"),
    )
