"""`python app.py` serves Sushi Score, and `flask run` finds `create_app` here."""

import atexit
from contextlib import ExitStack

from flask import Flask

from scorepad.cli import serve
from scorepad.hosts import stopping
from scorepad.web import app as web


def create_app() -> Flask:
    """Another server will not close the database, so the end of the process does."""
    app, until_exit = web.create_app(), ExitStack()
    store = app.extensions["store"]
    until_exit.enter_context(stopping.orderly())
    until_exit.callback(store.close)
    atexit.register(until_exit.close)
    if store.is_new:
        app.logger.warning("The database %s is new.", store.database.name)
    return app


if __name__ == "__main__":
    serve()
