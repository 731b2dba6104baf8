"""The rarer pages of a game: More, its players, its details, its changes and Invite."""
