"""A language with no Latin letters, so that any on a page are English that was left behind."""

import re
import string

from babel.messages import Catalog

from tools import translate

CODE = "eo"
_LETTERS = str.maketrans(
    string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ"
)


def disguised(text):
    pieces = re.split(r"(%\(\w+\)s)", text)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def compiled():
    catalogue = Catalog(CODE, fuzzy=False)
    for message in translate.extracted():
        if message.id:
            forms = tuple(map(disguised, message.id)) if message.pluralizable else None
            catalogue.add(message.id, forms or disguised(message.id), context=message.context)
    return translate.compiled(catalogue)
