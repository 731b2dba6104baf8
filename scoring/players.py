"""Players' names: which are allowed, and when two of them are the same person."""

import re
import unicodedata

from scoring.reading import MAX_NAME, MAX_NUMBER, InvalidGame, per_seat, sequence, shown
from scoring.text import say, say_n

# Control characters and halves of a UTF-16 pair cannot be stored or shown.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_PLACEHOLDER = re.compile(r"player ?\d+")
_UNNAMED = re.compile("Player ([0-9]+)")
# Translators: The name of the third hand that two players can take turns to play.
DUMMY = say("Dummy")
_PLAYERS = say("The players")
# Translators: A look is the picture and colour that stand for a player.
_LOOKS = say("The looks")


def person(name: str) -> str:
    """Return the key that identifies a person: their name, without case or spare spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_placeholder(name: str) -> bool:
    """Say whether a name is one such as "Player 2", which stands for nobody in particular."""
    return _PLACEHOLDER.fullmatch(person(name)) is not None


def as_shown(name: str) -> str:
    """Return a player's name for display.

    "Dummy" and names such as "Player 2" come from the app, so they are returned as a `Text`, which
    a page can translate. Any other name is returned as it is. Documents always hold the English.
    """
    if name == DUMMY:
        return DUMMY
    unnamed = _UNNAMED.fullmatch(name)
    return say("Player %(number)s", number=unnamed[1]) if unnamed else name


def read_name(value: object, place: str, most: int = MAX_NAME) -> str:
    if not isinstance(value, str):
        raise InvalidGame(
            # Translators: The place and the value are labels, which cannot be inflected.
            say("%(place)s must be text, not %(value)s.", place=place, value=shown(value))
        )
    name = " ".join(value.replace("\ufeff", "").split())
    if len(name) > most:
        raise InvalidGame(
            # Translators: The place is a label, which cannot be inflected.
            say_n(
                "%(place)s may have %(num)s character at most, not %(count)s.",
                "%(place)s may have %(num)s characters at most, not %(count)s.",
                most,
                place=place,
                count=len(name),
            )
        )
    if _NOT_TEXT.search(name):
        # Translators: The place is a label, which cannot be inflected.
        raise InvalidGame(say("%(place)s holds a character that is not text.", place=place))
    return name


def read_players(value: object, title: str, seats: range) -> tuple[str, ...]:
    typed = sequence(value, _PLAYERS, MAX_NUMBER)
    if len(typed) not in seats:
        raise InvalidGame(
            say(
                "%(game)s is for %(fewest)s to %(most)s players, not %(count)s.",
                game=title,
                fewest=seats[0],
                most=seats[-1],
                count=len(typed),
            )
        )
    names = []
    taken: dict[str, int] = {}
    for seat, entry in enumerate(typed, 1):
        name = (
            read_name(entry, say("The name of player %(number)s", number=seat)) or f"Player {seat}"
        )
        first = taken.setdefault(person(name), seat)
        if first != seat:
            raise InvalidGame(
                say(
                    "Players %(first)s and %(second)s are both called %(name)s."
                    " Add a letter to tell them apart.",
                    first=first,
                    second=seat,
                    name=as_shown(name) if is_placeholder(name) else shown(name),
                )
            )
        names.append(as_shown(name))
    return tuple(names)


def read_looks(value: object, players: int) -> None:
    """Validate the players' looks, which say how an app draws them and do not affect the rules."""
    for seat, look in enumerate(per_seat(value, _LOOKS, players), 1):
        if look is not None:
            # Translators: A look is the picture and colour that stand for a player.
            read_name(look, say("The look of player %(number)s", number=seat))
