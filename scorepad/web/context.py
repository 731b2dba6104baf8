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
    """Return the queries behind History's statistics."""
    return Figures(store().database)


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def redirect_to(endpoint: str, **values: Any) -> Response:
    """Redirect to an endpoint, with status 303.

    A GET passes its `did` on, so that the page where it ends still confirms the change.
    """
    if request.method == "GET":
        values.setdefault("did", request.args.get("did"))
    return redirect(url_for(endpoint, **values), 303)


def local_path(path: str | None) -> str | None:
    """Return a path that a user sent if it stays on this site, and otherwise None."""
    return path if path and _PATH.fullmatch(path) else None


def back_to(usual: str) -> str:
    """Return the path that the query names as `back`, or else the `usual` one."""
    return local_path(request.args.get("back")) or usual


def peeking() -> bool:
    """Say whether the request asks for Peek, which shows Sushizock's covered tiles and totals."""
    return request.args.get("peek") == "1"


def keep_peek() -> int | None:
    """Return the `peek` argument for a link, so that Peek stays on if it is on now."""
    return 1 if peeking() else None


def is_https() -> bool:
    """Say whether phones reach this server over https, perhaps through a proxy."""
    return request.is_secure or (settings().public_url or "").startswith("https:")


def client_address() -> str:
    """Return the IP address by which the sender's requests are rate limited.

    An IPv6 customer has a whole /64 network, so that counts as one address.
    """
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
