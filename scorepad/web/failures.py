"""The error handlers, which answer with a clear message: JSON for programs, a page for people."""

from flask import Flask, Response, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from scorepad.errors import Damaged, DiskFull, Misplaced, Refusal, Unavailable, UnknownLink
from scorepad.web.context import is_https, settings
from scorepad.web.language import is_for_programs, localized
from scorepad.web.loading import url_values
from scoring import InvalidGame
from scoring.text import say

_MESSAGES = {  # in place of Werkzeug's, which are only English
    404: say("There is nothing at this address."),
    405: say("This address does not take that kind of request."),
    413: say("That is more than Sushi Score takes at once. Nothing was changed."),
    500: say("Something went wrong, and nothing was changed."),
}
_UNREADABLE = say("That request could not be read. Nothing was changed.")
_AWAY = say("The server cannot use its database just now. Try again in a moment.")
_TROUBLES = {
    DiskFull: say(
        "The server's disk is full. What was saved before is safe. Try again in a moment."
    ),
    Misplaced: say(
        "The server's database file was moved, replaced or deleted, so nothing can be saved."
        " Tell whoever runs the server: its log says what to do."
    ),
    Damaged: say(
        "The database file is damaged, so nothing can be saved, and some games may be lost."
        " Tell whoever runs the server: its log says how to save the rest."
    ),
}
_NO_TOKEN = say(
    "This form did not come from this phone's Sushi Score, or its cookies are off. Nothing was"
    " changed. Go back, reload the page and try again."
)


def _error_response(message: str, status: int, is_elsewhere: bool = False) -> Response:
    """Build an error response, as JSON or as a page.

    `is_elsewhere` means that the pocket site was given the link of a game on another phone.
    """
    if is_for_programs() or request.blueprint == "sync" or request.endpoint == "count.points":
        response = jsonify(error=localized(message))
    else:
        key = url_values().get("key") if request.path.startswith("/g/") else None
        page = render_template(
            "error.html", message=message, status=status, key=key, is_elsewhere=is_elsewhere
        )
        response = make_response(page)
    response.status_code = status
    if status in (429, 503):
        response.headers["Retry-After"] = "60" if status == 429 else "2"
    return response


def _refused(error: Refusal | InvalidGame) -> Response:
    is_elsewhere = settings().on_phone and isinstance(error, UnknownLink)
    return _error_response(
        str(error), error.status if isinstance(error, Refusal) else 422, is_elsewhere
    )


def _unavailable(error: Unavailable) -> Response:
    """Answer a database failure with 503 and a fixed message.

    The error's own text can name the database's host or path, so it goes only to the log.
    """
    return _error_response(_TROUBLES.get(type(error), _AWAY), 503)


def _csrf_message() -> str:
    """Return a message with the likeliest reason why a form failed the CSRF check."""
    if request.mimetype == "multipart/form-data" and not (request.form or request.files):
        return say(
            "The browser sent the form without its file. Nothing was changed. Go back, and pick"
            " the file again."
        )
    public_url = settings().public_url
    if is_https() and not request.is_secure and not request.cookies:
        return say(
            "This server takes forms only at %(address)s, and with cookies on. Nothing was"
            " changed. Open that address and try again.",
            address=public_url,
        )
    return _NO_TOKEN


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    message = (
        _csrf_message() if isinstance(error, CSRFError) else _MESSAGES.get(status, _UNREADABLE)
    )
    response = _error_response(message, status)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def install(app: Flask) -> None:
    """Register the error handlers, and send the database's failures to the app's log."""
    database = app.extensions["store"].database
    database.log = lambda cause: app.logger.error(
        "The database %s failed. %s", database.name, cause
    )
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(InvalidGame, _refused)
    app.register_error_handler(HTTPException, _http_error)
