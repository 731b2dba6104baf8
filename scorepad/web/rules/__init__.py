"""How to play each game."""
