"""The two ways to run the one Flask app: on a server, and on a phone alone."""
