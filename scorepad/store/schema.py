"""Defines the SQL tables as the code sees them. Every change here needs a migration."""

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
    sa.Column("watch_key", sa.Text, unique=True, index=True),  # opens Tonight, and can only read
    # The fingerprint of the scoring code that made its showings.
    sa.Column("figured", sa.Text, nullable=False, server_default=""),
    # On the pocket site, the link of the server's table to which it sends its games.
    sa.Column("sends_to", sa.Text, nullable=False, server_default=""),
    # An erased table keeps its key and nothing else, so that its link can say what happened.
    sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false()),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("series", sa.Text, nullable=False, index=True),  # the same in a chain of rematches
    # Copied from the document, to find and sort by.
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("playing", sa.Boolean, nullable=False),
    sa.Column("played_at", sa.DateTime, nullable=False),
    # JSON as text, since the order of its keys is part of what was entered.
    # `sharing` holds the fields of a `Record` that have no column of their own.
    sa.Column("sharing", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    # Every change after this version is in `changes`.
    sa.Column("horizon", sa.Integer, nullable=False, server_default="0"),
    # Orders a chain of rematches. It is set once, since a link opens the games after its own, and
    # a guest can change `played_at`.
    sa.Column("chained_at", sa.DateTime),
    sa.UniqueConstraint("table_id", "uid"),
    sa.Index("ix_games_listing", "table_id", "deleted", "playing", "played_at", "id"),
)

# All that is kept of an erased table's games, so that their links can say what happened.
erased_games = sa.Table("erased_games", metadata, sa.Column("key", sa.Text, primary_key=True))

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("change", sa.Text, nullable=False),
)

DISH_SLOTS = 24

# History's cache: a row for each person of each finished game. See `play/showings.py`.
showings = sa.Table(
    "showings",
    metadata,
    # In this order, a table's figures are one pass over rows that lie together.
    sa.Column("table_id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("person", sa.Text, primary_key=True),
    sa.Column("at", sa.BigInteger, primary_key=True, autoincrement=False),  # seconds since 1970
    sa.Column(
        "game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sa.Column("is_first", sa.Integer, nullable=False),  # 1 for one row of each game
    sa.Column("total", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("best_round", sa.Integer),
    sa.Column("by_cards", sa.Integer),  # the total again, if the dishes are known
    *(sa.Column(f"dish{number}", sa.Integer) for number in range(DISH_SLOTS)),  # in the box's order
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("look", sa.Text),
    sa.Column("lineup", sa.Text, nullable=False),  # JSON: each person of the game, and their place
    sa.Index("ix_showings_games", "table_id", "is_first", "game", "at"),
    sqlite_with_rowid=False,
)

# An import or a merge, and what it did to each game.
batches = sa.Table(
    "batches",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column(
        "table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    # Only read for the marks that migration 0005 leaves on interrupted batches.
    sa.Column("state", sa.Text, nullable=False, index=True, default="done"),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("about", sa.Text, nullable=False),
)

effects = sa.Table(
    "effects",
    metadata,
    sa.Column("batch_id", sa.ForeignKey("batches.id", ondelete="CASCADE"), primary_key=True),
    sa.Column(
        "game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sa.Column("change", sa.Integer, nullable=False),  # its number, or 0 for a game that was added
)

# A file whose import is being previewed.
uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE")),  # if one was picked
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("phone", sa.Text, nullable=False),  # the only one that can open it, if not empty
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("erased_with", sa.Text, nullable=False),  # the keys of tables
    sa.Column("figured", sa.Text, nullable=False),  # the fingerprint of the code that scored it
    sa.Column("state", sa.Text, nullable=False),  # JSON: what was chosen so far
    sa.Column("content", sa.LargeBinary, nullable=False),  # only if it may be read another way
    sa.Column("games", sa.LargeBinary, nullable=False),
)

# New games in the last minute, for the rate limit in `quota.py`.
recent_games = sa.Table(
    "arrivals",
    metadata,
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False, index=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Index("ix_arrivals_address", "address"),
)
