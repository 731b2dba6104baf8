"""Putting the Flask app together."""

from flask import Flask

from scorepad.settings import Settings
from scorepad.store.store import Store
from scorepad.web import api, assets, failures, security, sync, templating
from scorepad.web.pages import (
    changes,
    dice,
    history,
    home,
    manage,
    moves,
    pad,
    players,
    rules,
    sheet,
    start,
    sums,
    table,
    tiles,
    together,
    turns,
)
from scorepad.web.routing import LazyRule

PAGES = (
    home,
    start,
    pad,
    sheet,
    sums,
    turns,
    moves,
    tiles,
    changes,
    dice,
    together,
    manage,
    players,
    table,
    history,
    rules,
)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    # A phone copies the one file to its own storage after each request, as a single transaction.
    journal = "MEMORY" if settings.on_phone else "WAL"
    store = Store(settings.database, settings.games_per_minute, journal)
    app = Flask(__name__, static_folder=None, template_folder=assets.ROOT / "templates")
    app.url_rule_class = LazyRule
    app.extensions.update(store=store, settings=settings)
    app.secret_key = store.secret
    for part in (assets, security, failures, templating):
        part.install(app)
    for module in (api, sync, *PAGES):
        app.register_blueprint(module.routes)
    return app
