"""What a view can ask about the server and the request at hand."""

import re
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, cast

from flask import current_app, redirect, request, url_for
from werkzeug import Response

from scorepad.history.figures import Figures
from scorepad.settings import Settings
from scorepad.store.store import Store

Page = Response | str | tuple[str, int]
_PATH = re.compile(r"/(?![/\\])[!-~]*")


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def figures() -> Figures:
    return Figures(store().database)


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def go(endpoint: str, **values: Any) -> Response:
    """A page that only passes on keeps the notice of a change for the next."""
    if request.method == "GET":
        values.setdefault("did", request.args.get("did"))
    return redirect(url_for(endpoint, **values), 303)


def own_path(path: str | None) -> str | None:
    """A path from a query or a form, if it leads to one of our pages."""
    return path if path and _PATH.fullmatch(path) else None


def back_to(usual: str) -> str:
    return own_path(request.args.get("back")) or usual


def peeking() -> bool:
    return request.args.get("peek") == "1"


def keep_peek() -> int | None:
    """The `peek` of a link that carries this page's on."""
    return 1 if peeking() else None


def is_https() -> bool:
    return request.is_secure or (settings().public_url or "").startswith("https:")


def client_address() -> str:
    """One IPv6 customer has a whole /64, so that counts as one address."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
