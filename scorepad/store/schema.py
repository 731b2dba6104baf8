"""The tables as the code sees them. Every change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("series", sa.Text, nullable=False, index=True),
    # Copied from the document, to find and sort by.
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("playing", sa.Boolean, nullable=False),
    sa.Column("played_at", sa.DateTime, nullable=False),
    # JSON as text, since the order of its keys is part of what was entered.
    sa.Column("sharing", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    # Every change after this version is in `changes`.
    sa.Column("horizon", sa.Integer, nullable=False, server_default="0"),
    sa.UniqueConstraint("table_id", "uid"),
    sa.Index("ix_games_listing", "table_id", "deleted", "playing", "played_at", "id"),
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("change", sa.Text, nullable=False),
)

# New games in the last minute, for the limit that all processes share.
arrivals = sa.Table(
    "arrivals",
    metadata,
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False, index=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Index("ix_arrivals_address", "address"),
)
