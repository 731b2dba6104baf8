"""What comes in the Sushizock box."""

from typing import NamedTuple

from scoring.reading import MAX_NUMBER, InvalidGame, Where, read_int, sequence
from scoring.sushizock import wording


class Box(NamedTuple):
    name: str
    title: str
    seats: range
    family: str = "tiles"
    menus: None = None
    scoring_dishes: tuple[str, ...] = ("sushi", "bones")


SUSHIZOCK = Box("sushizock", "Sushizock", range(2, 6))

COLOURS = ("blue", "red")
ROW = 12  # tiles of each colour
# How many of each value. It rests on one source, so another mix gets only a warning.
TILES = {
    "blue": {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2},
    "red": {-1: 5, -2: 4, -3: 2, -4: 1},
}

DICE = 5
ROLLS = 3
FACES = {"sushi": 2, "bone": 2, "blue": 1, "red": 1}  # of a die's six
TAKES = {"sushi": "blue", "bone": "red"}  # the row that a face takes from
STEAL_TOP = 3  # chopsticks
STEAL_ANY = 4


def read_tile(value: object, colour: str, place: Where) -> int:
    """Read a tile's points. A red one may be written without its minus."""
    if colour == "blue":
        return read_int(value, (place, wording.ITS_TILE[colour]), 1)
    points = read_int(value, (place, wording.ITS_TILE[colour]), -MAX_NUMBER)
    if not points:
        raise InvalidGame(wording.red_zero(place))
    return -abs(points)


def read_tiles(value: object, colour: str, place: Where, most: int) -> list[int]:
    tiles = sequence(value, (place, wording.ITS_TILES[colour]), most)
    return [read_tile(tile, colour, place) for tile in tiles]
