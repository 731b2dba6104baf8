"""A table's settings, and switching between the tables that a phone knows."""
