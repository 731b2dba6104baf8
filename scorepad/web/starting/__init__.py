"""Home, and the ways to begin a game: set-up, Play again and final scores."""
