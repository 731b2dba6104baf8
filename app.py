"""`python app.py` serves Sushi Score. `flask run` and gunicorn find `create_app` here."""

from flask import Flask

from scorepad.cli import serve
from scorepad.web import app as web


def create_app() -> Flask:
    app = web.create_app()
    if (store := app.extensions["store"]).is_new:
        app.logger.warning("The database %s is new.", store.database.name)
    return app


if __name__ == "__main__":
    serve()
