"""Putting the Flask app together."""

from flask import Flask

from scorepad.settings import Settings
from scorepad.store.store import Store
from scorepad.web import (
    api,
    assets,
    failures,
    incoming,
    large,
    phrases,
    security,
    sync,
    table_api,
    templating,
)
from scorepad.web.count import views as count
from scorepad.web.pages import (
    again,
    backup,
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
    preview,
    rules,
    scores,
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

PAGES = (
    home,
    start,
    again,
    scores,
    pad,
    sheet,
    sums,
    turns,
    moves,
    tiles,
    changes,
    dice,
    count,
    together,
    manage,
    players,
    table,
    tables,
    imports,
    preview,
    backup,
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
    journal = "MEMORY" if settings.on_phone else "DELETE"
    store = Store(settings.database, settings.games_per_minute, journal)
    store.uploads.delete_expired()
    app = Flask(__name__, static_folder=None, template_folder=assets.ROOT / "templates")
    app.request_class = incoming.InMemoryRequest
    app.wsgi_app = incoming.checking(app.wsgi_app, settings.trusted_proxy)  # type: ignore[method-assign,assignment]
    app.extensions.update(store=store, settings=settings)
    app.secret_key = store.secret
    for part in (assets, failures, large, security, templating, phrases):
        part.install(app)
    for module in (api, table_api, sync, *PAGES):
        app.register_blueprint(module.routes)
    return app
