"""What a view can ask about the server and the request at hand."""

import io
import re
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, cast
from urllib.parse import urlsplit

from flask import current_app, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from scorepad import network
from scorepad.history.figures import Figures
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.settings import Settings
from scorepad.store.store import Store

Page = Response | str | tuple[str, int]
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PATH = re.compile(r"/(?![/\\])[!-~]*")


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def figures() -> Figures:
    return Figures(store().database)


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def game_page(template: str, record: Record, **context: Any) -> str:
    return render_template(template, record=record, way=way_of(record), **context)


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


def download(data: bytes, name: str) -> Response:
    kind = _WORKBOOK if name.endswith(".xlsx") else "application/json"
    response = send_file(io.BytesIO(data), kind, as_attachment=True, download_name=name)
    response.headers.remove("Cache-Control")  # so that it gets ours, which is stricter
    return response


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


def shareable(path: str) -> tuple[str, bool]:
    """A link for another phone, and whether another phone can reach it."""
    if settings().on_phone:
        return path, False
    if public_url := settings().public_url:
        return public_url.rstrip("/") + path, True
    here = request.host_url.rstrip("/") + path
    opened = urlsplit(here)
    host = opened.hostname or ""
    if not (network.is_loopback(host) or host in network.EVERYWHERE):
        return here, True
    addresses = network.reachable_at(settings().host or request.environ["SERVER_NAME"])
    if not addresses:
        return here, False
    return network.origin(addresses[0], opened.port or 80) + path, True
