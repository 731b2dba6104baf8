"""The operations on a game, which the pages and the API share. No I/O happens here."""
