"""The questions that a game raises about unlikely entries, and what their answers change."""
