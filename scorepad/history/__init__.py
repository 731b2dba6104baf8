"""Statistics and charts of a table's games."""
