"""Keeping a name in a right-to-left script from scrambling the sentence around it."""

import re

from markupsafe import Markup

# The blocks of Hebrew, Arabic and their kin, and the marks that set a direction.
_LETTER = (
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    r"\u200f\u202a-\u202e\u2066-\u2069]"
)
_RUN = re.compile(rf"({_LETTER}(?:[ '\-\u200c\u200d]*{_LETTER})*)")


def isolated(sentence: object) -> Markup:
    """Escape a sentence, and wrap each run of right-to-left letters in `<bdi>`.

    This goes by the letters, so it also covers the names of players who have left the game.
    """
    if isinstance(sentence, Markup):
        return sentence
    pieces = _RUN.split(str(sentence))
    pieces[1::2] = [Markup("<bdi>{}</bdi>").format(run) for run in pieces[1::2]]
    return Markup().join(pieces)
