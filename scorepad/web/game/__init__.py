"""A game's one page: its screens, their plain forms, and the writes that they send."""
