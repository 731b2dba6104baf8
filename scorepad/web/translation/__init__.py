"""The language switch, and putting texts, numbers and dates into the request's language."""
