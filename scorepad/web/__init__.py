"""The Flask side: the API, the pages and their forms."""
