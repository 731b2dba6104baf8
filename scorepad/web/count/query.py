"""Reading what was tapped from a query, such as `hands=2&1.maki3=1&2.maki1=2&players=4`."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.cards.edition import Edition
from scoring.reading import InvalidGame, read_int, shown
from scoring.sushizock.box import Box
from scoring.text import Text, say

LONGEST_FIELD = 600  # characters, which hold the tallest stack that can be scored


class Query(NamedTuple):
    hands: list[dict[str, str]]  # each hand's fields, without those that are blank
    players: int  # never fewer than the hands
    open: int  # the number of the hand that taps go to


def hand_name(number: int) -> Text:
    # Translators: Stands for a player who has no name: their cards, dice or stacks.
    return say("Hand %(number)s", number=number)


def read_query(args: Mapping[str, str], box: Edition | Box) -> Query:
    """Read the hands' fields, and `hands`, `players` and `open`. Ignore all other parameters."""
    most = box.seats[-1]

    def setting(key: str, label: Text, high: int) -> int:
        return read_int(args.get(key) or 1, label, 1, high)

    fields: dict[int, dict[str, str]] = {}
    for key, value in args.items():
        number, dot, field = key.partition(".")
        if max(len(key), len(value)) > LONGEST_FIELD:
            raise InvalidGame(say("%(field)s in this address is too long.", field=shown(key)))
        if dot and value.strip():
            own = read_int(number, say("The number of a hand"), 1, most)
            fields.setdefault(own, {})[field] = value.strip()
    count = max([setting("hands", say("The number of hands"), most), *fields])
    players = max(setting("players", say("The number of players"), most), count, box.seats[0])
    hands = [fields.get(number, {}) for number in range(1, count + 1)]
    return Query(hands, players, setting("open", say("The number of a hand"), count))
