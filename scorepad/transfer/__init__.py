"""Games in and out: our JSON, spreadsheets and BG Stats."""
