"""What a table keeps of its games: statistics, charts, and files in and out."""
