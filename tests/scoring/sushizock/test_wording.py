"""Each colour has its own sentence, and each count its own form."""

import pytest

from scoring.sushizock import wording

COUNTS = pytest.mark.parametrize(("count", "tiles"), [(1, "tile"), (2, "tiles")])
COLOURS = pytest.mark.parametrize(
    ("colour", "value", "shown"), [("blue", 5, "5"), ("red", -2, "−2")]
)


def test_reasons():
    assert [wording.matched(tiles) for tiles in ([5], [5, 1])] == [
        "1 blue tile matched by red: 5",
        "2 blue tiles matched by red: 5\xa0+\xa01",
    ]
    assert [wording.discarded(tiles) for tiles in ([5], [5, 1])] == [
        "1 blue tile above the red stack, discarded: 5",
        "2 blue tiles above the red stack, discarded: 5 and 1",
    ]
    assert [wording.reds(tiles) for tiles in ([-2], [-2, -1])] == [
        "1 red tile, and every red counts: −2",
        "2 red tiles, and every red counts: −2\xa0−\xa01",
    ]


@COLOURS
@COUNTS
def test_sentences_that_count_tiles(colour, value, shown, count, tiles):
    has = f"{count} {colour} {tiles}"
    assert wording.wrong_count(colour, count, 12) == f"The stacks hold {has}, but the game has 12."
    assert wording.too_many_worth(colour, value, count, 0) == (
        f"This game has {has} worth {shown}, but the usual box has 0."
    )
    assert wording.stack_too_low(colour, "Move 4", "Ana", count, 3) == (
        f"Move 4: Ana has only {has}, so none is at position 3."
    )


@COLOURS
def test_refusals(colour, value, shown):
    assert [
        wording.short_row(colour, 11, 12),
        wording.empty_row(colour, "Move 4", 12),
        wording.needs_value(colour, "Move 4"),
        wording.not_in_row(colour, "Move 4", value),
        wording.other_value(colour, "Move 4", 3, 1, value),
        wording.nothing_to_steal(colour, "Move 4", "Ana"),
    ] == [
        f"The {colour} row must start with 12 tiles, not 11.",
        f"Move 4: the {colour} row is empty, all 12 tiles are taken.",
        f"Move 4 needs the value of the {colour} tile.",
        f"Move 4: there is no {shown} in the {colour} row.",
        f"Move 4: tile 3 of the {colour} row is 1, not {shown}.",
        f"Move 4: Ana has no {colour} tile to steal.",
    ]
