"""Loading the game or table that a URL's key names, once, before its view runs.

A view says what it needs by the name of a parameter, which it gets in place of the URL's `key`:

    @routes.get("/g/<key>/more")
    def more(record: Record) -> str: ...

An unknown key or a deleted game is refused here, so the view never meets one. A view that only
edits takes the `key` itself, because an edit opens the game in its own transaction.
"""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any

from flask import Flask, current_app, g, request

from scorepad.web.context import store

_LOADERS: dict[str, Callable[[str], object]] = {
    "record": lambda key: store().games.get(key),
    "maybe_deleted": lambda key: store().games.get(key, even_deleted=True),
    "editor": lambda key: store().games.with_log(key),  # the game with its log, only to be read
    "table": lambda key: store().tables.get(key),
}


def url_values() -> dict[str, Any]:
    """Return the variable parts of the request's URL, with the key as it was written there."""
    values: dict[str, Any] = g.get("url_values", request.view_args or {})
    return values


@cache
def _wanted_by(view: Callable[..., object]) -> str | None:
    """Return the name of the view's parameter that has a loader, if it has one."""
    return next((name for name in signature(view).parameters if name in _LOADERS), None)


def _preprocess_url() -> None:
    """Replace the `key` among the view's arguments by the game or table that the view asks for."""
    arguments = request.view_args or {}
    # A browser's preflight must pass whatever the key is, so that its page can read the refusal.
    if "key" not in arguments or request.method == "OPTIONS":
        return
    if name := _wanted_by(current_app.view_functions[str(request.endpoint)]):
        g.url_values = dict(arguments)
        arguments[name] = _LOADERS[name](arguments.pop("key"))


def install(app: Flask) -> None:
    """Register the loading. Call this last, so that a refused request never reads the database.

    Flask's own `url_value_preprocessor` would run before the checks of size and CSRF token.
    """
    app.before_request(_preprocess_url)
