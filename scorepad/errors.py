"""The ways in which a request is refused. Each message is written for the person who sent it."""


class Refusal(Exception):
    status = 422


class Unreadable(Refusal):
    status = 400


class NotFound(Refusal):
    status = 404


class UnknownLink(NotFound):
    """No game or table has this key."""


class Conflict(Refusal):
    """Someone else got there first."""

    status = 409


class Deleted(Refusal):
    status = 410


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Overloaded(Refusal):
    status = 503


class Unavailable(Refusal):
    """The database cannot be used just now."""

    status = 503


class DiskFull(Unavailable):
    """It can still be read."""


class Misplaced(Unavailable):
    """Its file is no longer where it was opened."""


class Damaged(Unavailable):
    pass
