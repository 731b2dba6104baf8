"""What Sushizock's rules say. The rules give the numbers, and the words are all here.

Each colour has sentences of its own, since some languages call the tiles sushi and fish bones.
"""

from collections.abc import Sequence

from scoring.reading import Where, label
from scoring.text import Text, say, say_n
from scoring.words import listed, signed

# Why points were scored.


def matched(tiles: Sequence[int]) -> Text:
    # Translators: In Sushizock, blue tiles are sushi and red tiles are fish bones.
    return say_n(
        "%(num)s blue tile matched by red: %(sum)s",
        "%(num)s blue tiles matched by red: %(sum)s",
        len(tiles),
        sum=_sum(tiles),
    )


def discarded(tiles: Sequence[int]) -> Text:
    return say_n(
        "%(num)s blue tile above the red stack, discarded: %(tiles)s",
        "%(num)s blue tiles above the red stack, discarded: %(tiles)s",
        len(tiles),
        tiles=listed(tiles),
    )


def reds(tiles: Sequence[int]) -> Text:
    return say_n(
        "%(num)s red tile, and every red counts: %(sum)s",
        "%(num)s red tiles, and every red counts: %(sum)s",
        len(tiles),
        sum=_sum(tiles),
    )


def _sum(tiles: Sequence[int]) -> str:
    """Write tiles as a sum, with non-breaking spaces so that no sign is parted from its number."""
    return "\xa0+\xa0".join(map(signed, tiles)).replace("+\xa0−", "−\xa0")


# Warnings.


def wrong_count(colour: str, count: int, in_box: int) -> Text:
    if colour == "blue":
        return say_n(
            "The stacks hold %(num)s blue tile, but the game has %(box)s.",
            "The stacks hold %(num)s blue tiles, but the game has %(box)s.",
            count,
            box=in_box,
        )
    return say_n(
        "The stacks hold %(num)s red tile, but the game has %(box)s.",
        "The stacks hold %(num)s red tiles, but the game has %(box)s.",
        count,
        box=in_box,
    )


def too_many_worth(colour: str, value: int, count: int, in_box: int) -> Text:
    if colour == "blue":
        return say_n(
            "This game has %(num)s blue tile worth %(value)s, but the usual box has %(box)s.",
            "This game has %(num)s blue tiles worth %(value)s, but the usual box has %(box)s.",
            count,
            value=signed(value),
            box=in_box,
        )
    return say_n(
        "This game has %(num)s red tile worth %(value)s, but the usual box has %(box)s.",
        "This game has %(num)s red tiles worth %(value)s, but the usual box has %(box)s.",
        count,
        value=signed(value),
        box=in_box,
    )


# Places in a document, and their parts. A part follows its place, as in "Move 3: the seat".

MOVES = say("The moves")
MOVE = say("The move")
ROWS = say("The rows")
STACKS = say("The stacks")
POSITION = say("The position")
SEAT = say("The seat")
DICE = say("The dice")
KEPT = say("The kept dice")
ROLLED = say("The rolled dice")
ROLLS_LEFT = say("The rolls left")
# Translators: The side of a die.
FACE = say("The face")
# Translators: How many dice are wanted.
COUNT = say("The count")

ITS_SEAT = say("the seat")
ITS_COLOUR = say("the colour")
ITS_VICTIM = say("the seat to steal from")
ITS_POSITION = say("the position")
ITS_TILE = {"blue": say("a blue tile"), "red": say("a red tile")}
ITS_TILES = {"blue": say("the blue tiles"), "red": say("the red tiles")}
ITS_POSITION_IN_ROW = {
    "blue": say("the position in the blue row"),
    "red": say("the position in the red row"),
}


def move(number: int) -> Text:
    # Translators: A noun: one turn of Sushizock.
    return say("Move %(number)s", number=number)


def stacks_of(name: str) -> Text:
    return say("The stacks of %(name)s", name=name)


# Why a document or a roll is refused.

NO_OPTIONS = say("Sushizock has no options.")
# Translators: Keep "ended", which is a key in a file.
ENDS_BY_ITSELF = say('A game of moves ends with its last tile, so it has no "ended".')
NOT_ROLLED = say("Mid-turn, the odds need the dice that were just rolled.")


def stacks_and_moves(keys: Sequence[str]) -> Text:
    quoted = listed([f'"{key}"' for key in keys])
    # Translators: Keep "stacks", which is a key in a file.
    return say('Sushizock takes either "stacks" or %(keys)s, not both.', keys=quoted)


def wrong_dice(count: int, in_box: int) -> Text:
    return say("A turn has %(dice)s dice, not %(count)s.", dice=in_box, count=count)


def red_zero(place: Where) -> Text:
    return say("%(place)s: a red tile cannot be 0.", place=label(place))


def short_row(colour: str, count: int, in_box: int) -> Text:
    if colour == "blue":
        return say(
            "The blue row must start with %(box)s tiles, not %(count)s.", box=in_box, count=count
        )
    return say("The red row must start with %(box)s tiles, not %(count)s.", box=in_box, count=count)


def take_or_steal(place: str) -> Text:
    # Translators: Keep "take" and "steal", which are keys in a file. The place is like "Move 3".
    return say('%(place)s must have either "take" or "steal".', place=place)


def after_the_end(place: str) -> Text:
    # Translators: The place is a label, such as "Move 3".
    return say("%(place)s comes after the end: the last tile is already taken.", place=place)


def empty_row(colour: str, place: str, in_box: int) -> Text:
    if colour == "blue":
        return say(
            "%(place)s: the blue row is empty, all %(box)s tiles are taken.",
            place=place,
            box=in_box,
        )
    return say(
        "%(place)s: the red row is empty, all %(box)s tiles are taken.", place=place, box=in_box
    )


def needs_value(colour: str, place: str) -> Text:
    if colour == "blue":
        return say("%(place)s needs the value of the blue tile.", place=place)
    return say("%(place)s needs the value of the red tile.", place=place)


def not_in_row(colour: str, place: str, value: int) -> Text:
    if colour == "blue":
        return say(
            "%(place)s: there is no %(value)s in the blue row.", place=place, value=signed(value)
        )
    return say("%(place)s: there is no %(value)s in the red row.", place=place, value=signed(value))


def other_value(colour: str, place: str, position: int, lying: int, value: int) -> Text:
    if colour == "blue":
        return say(
            "%(place)s: tile %(position)s of the blue row is %(lying)s, not %(value)s.",
            place=place,
            position=position,
            lying=signed(lying),
            value=signed(value),
        )
    return say(
        "%(place)s: tile %(position)s of the red row is %(lying)s, not %(value)s.",
        place=place,
        position=position,
        lying=signed(lying),
        value=signed(value),
    )


def own_stack(place: str, name: str) -> Text:
    return say("%(place)s: %(name)s cannot steal from their own stack.", place=place, name=name)


def nothing_to_steal(colour: str, place: str, name: str) -> Text:
    if colour == "blue":
        return say("%(place)s: %(name)s has no blue tile to steal.", place=place, name=name)
    return say("%(place)s: %(name)s has no red tile to steal.", place=place, name=name)


def stack_too_low(colour: str, place: str, name: str, height: int, position: int) -> Text:
    if colour == "blue":
        return say_n(
            "%(place)s: %(name)s has only %(num)s blue tile, so none is at position %(position)s.",
            "%(place)s: %(name)s has only %(num)s blue tiles, so none is at position %(position)s.",
            height,
            place=place,
            name=name,
            position=position,
        )
    return say_n(
        "%(place)s: %(name)s has only %(num)s red tile, so none is at position %(position)s.",
        "%(place)s: %(name)s has only %(num)s red tiles, so none is at position %(position)s.",
        height,
        place=place,
        name=name,
        position=position,
    )
