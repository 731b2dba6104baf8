"""Security headers, CSRF protection, size limits, and keeping the keys of links out of logs."""

import logging
import traceback
from contextlib import suppress

from flask import Flask, Request, Response, g, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import CSRFProtect
from itsdangerous import BadSignature

from scorepad.jsonfile import KB, MAX_DOCUMENT, MAX_IMPORT, too_large
from scorepad.play.record import KEY
from scorepad.web import cookies
from scorepad.web.api import games as games_api
from scorepad.web.api import tables as tables_api
from scorepad.web.context import is_https, settings
from scorepad.web.game import sync
from scorepad.web.language import is_for_programs

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-store",
}


class _Sessions(SecureCookieSessionInterface):
    """Flask's session cookie, which is secure under https and is accepted at any age."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Read the session without checking its age.

        Flask's own check refuses every cookie once the server's clock is set back.
        """
        cookie = request.cookies.get(self.get_cookie_name(app))
        if cookie and (signer := self.get_signing_serializer(app)):
            with suppress(BadSignature):
                return self.session_class(signer.loads(cookie))
        return self.session_class()


def _limit_size() -> None:
    """Refuse a body that is larger than its route takes."""
    is_upload = request.endpoint == "imports.upload"
    if is_upload and settings().on_phone:  # its own backup must come back, however large
        return
    limit = MAX_IMPORT if is_upload or request.blueprint == "table_api" else MAX_DOCUMENT
    most = request.max_content_length = limit + 4 * KB * is_upload  # the form around the file
    if (request.content_length or 0) > most:
        raise too_large(limit)


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    if "language" in g:
        response.headers["Content-Language"] = g.language.code
        if not is_for_programs():
            response.vary.add("Accept-Language")
    return response


def _hide_keys(record: logging.LogRecord) -> bool:
    """Blank out keys in a log record, since a key is all that it takes to open a game."""
    message = record.getMessage()
    if record.exc_info:
        message += "\n" + "".join(traceback.format_exception(*record.exc_info))
    record.msg, record.args, record.exc_info = KEY.sub("KEY", message), (), None
    return True


def install(app: Flask) -> None:
    app.config.update(
        WTF_CSRF_TIME_LIMIT=None,  # a phone sleeps through whole rounds
        WTF_CSRF_SSL_STRICT=False,  # that check needs the referrer, which we never send
        SESSION_COOKIE_NAME="sushi",  # other apps on this host share its cookies
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=cookies.LONGEST,
    )
    app.session_interface = _Sessions()
    app.before_request(_limit_size)  # before the CSRF check reads the form
    app.after_request(_add_headers)
    protection = CSRFProtect(app)
    # The key in their URL is their only credential, so another site has no cookie to misuse.
    for routes in (games_api.routes, tables_api.routes, sync.routes):
        protection.exempt(routes)
    for logger in (app.logger, logging.getLogger("werkzeug"), logging.getLogger("uvicorn.error")):
        logger.addFilter(_hide_keys)
