"""Putting the Flask app together."""

from flask import Flask

from scorepad.settings import Settings
from scorepad.store.store import Store
from scorepad.web import assets, failures, incoming, loading, security, templating
from scorepad.web.api import games as games_api
from scorepad.web.api import tables as tables_api
from scorepad.web.count import views as count
from scorepad.web.game import pad, sheet, sync, totals
from scorepad.web.history import merging, overview, tonight
from scorepad.web.managing import changes, details, invite, more, players
from scorepad.web.rules import how_to_play
from scorepad.web.starting import again, final_scores, home, start
from scorepad.web.sushizock import dice, moves, tiles, turns
from scorepad.web.tables import switching, table_settings
from scorepad.web.transfer import backup, imports, large, preview
from scorepad.web.translation import phrases, switch

ROUTES = (
    *(games_api, tables_api),
    *(home, start, again, final_scores),
    *(sync, pad, sheet, totals),
    *(turns, moves, tiles, dice),
    *(more, players, details, changes, invite),
    *(table_settings, switching),
    *(imports, preview, backup),
    *(overview, tonight, merging),
    *(how_to_play, count, switch),
)


def create_app(settings: Settings | None = None) -> Flask:
    """Build the app on the database that the settings name, by default the environment's."""
    settings = settings or Settings.from_environment()
    # A phone copies the one file to its own storage after each request, as a single transaction.
    journal = "MEMORY" if settings.on_phone else "DELETE"
    store = Store(settings.database, settings.games_per_minute, journal)
    store.uploads.delete_expired()
    app = Flask(__name__, static_folder=None, template_folder=assets.ROOT / "templates")
    app.request_class = incoming.InMemoryRequest
    app.wsgi_app = incoming.with_middleware(app.wsgi_app, settings.trusted_proxy)  # type: ignore[method-assign,assignment]
    app.extensions.update(store=store, settings=settings)
    app.secret_key = store.secret
    for part in (assets, failures, large, security, templating, phrases):
        part.install(app)
    for module in ROUTES:
        app.register_blueprint(module.routes)
    loading.install(app)
    return app
