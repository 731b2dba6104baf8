"""The ways in which a request is refused. Each message is written for the person who sent it."""


class Refusal(Exception):
    """A request that cannot be carried out. `status` is the HTTP status of the answer."""

    status = 422


class Unreadable(Refusal):
    """The body or file cannot be parsed."""

    status = 400


class NotFound(Refusal):
    status = 404


class UnknownLink(NotFound):
    """No game or table has this key."""


class Conflict(Refusal):
    """The request rests on a state that someone else has changed meanwhile."""

    status = 409


class Deleted(Refusal):
    """The game has been deleted, and can still be brought back."""

    status = 410


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    """The sender has reached a rate limit."""

    status = 429


class Overloaded(Refusal):
    """The server is too busy just now, and the request may be sent again."""

    status = 503


class Unavailable(Refusal):
    """The database cannot be used just now."""

    status = 503


class DiskFull(Unavailable):
    """The disk is full, so the database can be read but not written."""


class Misplaced(Unavailable):
    """The database's file is no longer where it was opened."""


class Damaged(Unavailable):
    """The database's file is corrupt."""
