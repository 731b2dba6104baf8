"""Games and tables in SQLite or PostgreSQL."""
