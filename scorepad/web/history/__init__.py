"""A table's history, tonight's leaderboard, and merging two names."""
