"""Putting the Flask app together."""

from flask import Flask

from scorepad.settings import Settings
from scorepad.store.store import Store
from scorepad.web import (
    api,
    assets,
    failures,
    outgoing,
    phrases,
    security,
    sync,
    table_api,
    templating,
)
from scorepad.web.pages import (
    changes,
    details,
    dice,
    history,
    home,
    imports,
    language,
    manage,
    moves,
    names,
    pad,
    players,
    rules,
    sheet,
    start,
    sums,
    table,
    tables,
    tiles,
    together,
    tonight,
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
    tables,
    imports,
    names,
    details,
    history,
    tonight,
    rules,
    language,
)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    # A phone copies the one file to its own storage after each request, as a single transaction.
    journal = "MEMORY" if settings.on_phone else "WAL"
    store = Store(settings.database, settings.games_per_minute, journal)
    store.recover()
    app = Flask(__name__, static_folder=None, template_folder=assets.ROOT / "templates")
    app.url_rule_class = LazyRule
    app.extensions.update(store=store, settings=settings)
    app.secret_key = store.secret
    for part in (assets, failures, security, templating, phrases, sync):
        part.install(app)
    outgoing.install(app)  # last, so that it lies around the taps too
    for module in (api, table_api, sync, *PAGES):
        app.register_blueprint(module.routes)
    return app
