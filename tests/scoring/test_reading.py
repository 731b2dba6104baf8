from scoring.players import read_looks, read_name
from scoring.reading import fields, flag, one_of, per_seat, read_int, sequence
from tests.games import refusal

PLACE = (("Round 1", "Ana"), "it")


def test_a_place_is_joined_from_its_parts_in_every_message():
    assert [
        refusal(-1, PLACE, of=read_int),
        refusal(1, PLACE, of=flag),
        refusal(1, PLACE, 1, of=sequence),
        refusal([1, 2], PLACE, 1, of=sequence),
        refusal([], PLACE, 1, of=per_seat),
        refusal("c", PLACE, ["a", "b"], of=one_of),
        refusal([], PLACE, ["a"], of=fields),
        refusal({"c": 1}, PLACE, ["a", "b"], of=fields),
        refusal({"a": 1, "A": 1}, PLACE, ["a"], of=fields),
    ] == [
        "Round 1: Ana: it must be a whole number from 0 to 999, not -1.",
        "Round 1: Ana: it must be true or false, not 1.",
        "Round 1: Ana: it must be a list, not 1.",
        "Round 1: Ana: it may hold 1 at most, not 2.",
        "Round 1: Ana: it must have one entry for the 1 player, not 0."
        " Write null for one that is not entered yet.",
        'Round 1: Ana: it must be a or b, not "c".',
        "Round 1: Ana: it must be an object, not a list.",
        'Round 1: Ana: it has an unknown key "c". It may have a and b.',
        'Round 1: Ana: it has "a" twice.',
    ]


def test_names_and_looks():
    assert refusal("ab", "It", 1, of=read_name) == "It may have 1 character at most, not 2."
    assert refusal([None, 1], 2, of=read_looks) == "The look of player 2 must be text, not 1."
    assert refusal(1, 2, of=read_looks) == "The looks must be a list, not 1."
