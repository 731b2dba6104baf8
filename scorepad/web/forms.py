"""What the forms share."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal

from flask import render_template, request
from werkzeug.datastructures import MultiDict
from wtforms import FieldList, Form, IntegerField, StringField
from wtforms.i18n import messages_path
from wtforms.validators import Optional, ValidationError

from scorepad.errors import Conflict, Overloaded, Refusal, TooMany, Unavailable
from scorepad.play.record import Record
from scorepad.sums import read_sum
from scorepad.web.game.pages import game_context
from scorepad.web.language import request_language
from scoring import InvalidGame
from scoring.languages import ENGLISH
from scoring.reading import shown
from scoring.text import say


@cache
def _locales(code: str) -> list[str] | Literal[False]:
    """WTForms fails on a language that it has no catalogue for. False leaves it English."""
    names = [code.replace("-", "_")]
    is_found = code != ENGLISH.code and gettext.find("wtforms", messages_path(), names)
    return names if is_found else False


class PageForm(Form):
    """Filled from the request when it is a POST. `CSRFProtect` has checked its token by then."""

    status = 0  # until an attempt sets it, it follows from the fields

    class Meta:
        @property
        def locales(self) -> list[str] | Literal[False]:
            return _locales(request_language().code)

    def __init__(self, **defaults: Any) -> None:
        super().__init__(self.typed(), data=defaults)

    def typed(self) -> "MultiDict[str, str] | None":
        return request.form if request.method == "POST" else None

    def is_ready(self) -> bool:
        return request.method == "POST" and self.validate()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal becomes the form's message, so that what was typed stays on the page."""
        try:
            yield
        except (Conflict, Overloaded, Unavailable):
            raise
        except (InvalidGame, Refusal) as error:
            self.form_errors.append(str(error))
            self.status = 429 if isinstance(error, TooMany) else 422

    def problems(self) -> list[str]:
        fields = [one for f in self for one in (f if isinstance(f, FieldList) else [f])]
        return [*self.form_errors] + [
            # Translators: A field of a form, and what is wrong with it.
            say("%(label)s: %(problem)s", label=field.label.text, problem=error)
            for field in fields
            for error in field.errors
        ]

    def page(self, template: str, **context: Any) -> tuple[str, int]:
        status = self.status or (422 if self.problems() else 200)
        return render_template(template, form=self, **context), status

    def game_page(self, template: str, record: Record, **context: Any) -> tuple[str, int]:
        return self.page(template, **game_context(record) | context)


def number(typed: str) -> int:
    if (found := read_sum(typed)) is None:
        raise ValidationError(say("%(value)s is not a whole number.", value=shown(typed)))
    return found


class NumberField(IntegerField):
    """May be left empty."""

    def __init__(self, label: str, **details: Any) -> None:
        super().__init__(label, [Optional()], **details)

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = number(valuelist[0]) if valuelist and valuelist[0].strip() else None


class TilesField(StringField):
    """Tile values, with spaces or commas between them."""

    def tiles(self) -> list[int]:
        return [number(typed) for typed in re.split(r"[\s,;]+", self.data or "") if typed]

    def pre_validate(self, form: object) -> None:
        self.tiles()

    def process_data(self, value: Any) -> None:
        self.data = " ".join(map(str, value or ()))
