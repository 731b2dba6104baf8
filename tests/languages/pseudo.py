"""A language with no Latin letters, so that any on a page are English that was left behind."""

import re
import string
from functools import cache

from babel.messages import Catalog

from tools import translate

CODE = "bg"  # so that a browser's dates and WTForms' own messages are in Cyrillic too
_SAME_EVERYWHERE = re.compile(
    r"Sushi (Score|Go Party!|Go!|Roll)|Sushizock|BG Stats|iPhone|Android|https?://\S+"
    r"|\bUTC\b|windows-\d+|shift_jis|macintosh|UTF-8"
)
_LETTERS = str.maketrans(
    string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ"
)


def disguised(text):
    pieces = re.split(r"(%\(\w+\)s)", text)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def english_in(text):
    return re.findall("[A-Za-z]+", _SAME_EVERYWHERE.sub("", text))


@cache
def compiled():
    catalogue = Catalog(CODE, fuzzy=False)
    for message in translate.extracted():
        if message.id:
            forms = tuple(map(disguised, message.id)) if message.pluralizable else None
            catalogue.add(message.id, forms or disguised(message.id), context=message.context)
    return translate.compiled(catalogue)
