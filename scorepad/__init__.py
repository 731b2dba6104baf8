"""The Sushi Score app. Its command line, `/api/v1` and links are public; its modules are not."""
