"""`python app.py` serves Sushi Score, and `flask run` finds `create_app` here."""

from scorepad.cli import serve
from scorepad.web.app import create_app

__all__ = ["create_app"]

if __name__ == "__main__":
    serve()
