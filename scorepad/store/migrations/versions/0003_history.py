"""History's cache, a table's read-only link, and the imports and merges that can be undone."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("watch_key", sa.Text))
    op.add_column("tables", sa.Column("figured", sa.Text, nullable=False, server_default=""))
    op.add_column("tables", sa.Column("sends_to", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "tables", sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false())
    )
    connection = op.get_bind()
    for table in connection.scalars(sa.text("SELECT id FROM tables")).all():
        update = sa.text("UPDATE tables SET watch_key = :key WHERE id = :id")
        connection.execute(update, {"key": secrets.token_hex(16), "id": table})
    op.create_index("ix_tables_watch_key", "tables", ["watch_key"], unique=True)
    op.create_table(
        "showings",
        sa.Column("table_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game_id", sa.Integer, _of("games"), primary_key=True, index=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("is_first", "total", "won")),
        *(sa.Column(name, sa.Integer) for name in ("score", "best_round", "by_cards")),
        *(sa.Column(f"dish{number}", sa.Integer) for number in range(24)),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("look", sa.Text),
        sa.Column("lineup", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_showings_games", "showings", ["table_id", "is_first", "game", "at"])
    op.create_table(
        "batches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("table_id", sa.Integer, _of("tables"), nullable=False, index=True),
        sa.Column("state", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
    )
    op.create_table(
        "effects",
        sa.Column("batch_id", sa.Integer, _of("batches"), primary_key=True),
        sa.Column("game_id", sa.Integer, _of("games"), primary_key=True, index=True),
        sa.Column("change", sa.Integer, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Integer, _of("tables")),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )


def _of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
