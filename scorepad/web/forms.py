"""The base class and the fields that the forms of all pages share."""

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
    """Return the locales for WTForms' own messages, or False to leave those in English.

    WTForms fails if it is given a language for which it has no catalogue.
    """
    names = [code.replace("-", "_")]
    is_found = code != ENGLISH.code and gettext.find("wtforms", messages_path(), names)
    return names if is_found else False


class PageForm(Form):
    """A form that fills itself from a POST, whose CSRF token has been checked by then."""

    status = 0  # set by `attempt`; while it is 0, the fields' errors decide

    class Meta:
        @property
        def locales(self) -> list[str] | Literal[False]:
            return _locales(request_language().code)

    def __init__(self, **defaults: Any) -> None:
        super().__init__(self.submitted_data(), data=defaults)

    def submitted_data(self) -> "MultiDict[str, str] | None":
        """Return the fields that were submitted, or None if the form is only being shown."""
        return request.form if request.method == "POST" else None

    def validate_on_submit(self) -> bool:
        """Say whether the form was posted and is valid."""
        return request.method == "POST" and self.validate()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Show a refusal in the block as the form's error, so that what was typed stays."""
        try:
            yield
        except (Conflict, Overloaded, Unavailable):
            raise
        except (InvalidGame, Refusal) as error:
            self.form_errors.append(str(error))
            self.status = 429 if isinstance(error, TooMany) else 422

    def problems(self) -> list[str]:
        """List all error messages: the form's own, and then each field's with its label."""
        fields = [one for f in self for one in (f if isinstance(f, FieldList) else [f])]
        return [*self.form_errors] + [
            # Translators: A field of a form, and what is wrong with it.
            say("%(label)s: %(problem)s", label=field.label.text, problem=error)
            for field in fields
            for error in field.errors
        ]

    def page(self, template: str, **context: Any) -> tuple[str, int]:
        """Render a template with this form, and return it with the status that its errors imply."""
        status = self.status or (422 if self.problems() else 200)
        return render_template(template, form=self, **context), status

    def game_page(self, template: str, record: Record, **context: Any) -> tuple[str, int]:
        """Render a page of one game with this form."""
        return self.page(template, **game_context(record) | context)


def number(typed: str) -> int:
    """Read a whole number, or a sum such as "5+3". Anything else is a validation error."""
    if (found := read_sum(typed)) is None:
        raise ValidationError(say("%(value)s is not a whole number.", value=shown(typed)))
    return found


class NumberField(IntegerField):
    """A field for a whole number or a sum, which may be left empty."""

    def __init__(self, label: str, **details: Any) -> None:
        super().__init__(label, [Optional()], **details)

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = number(valuelist[0]) if valuelist and valuelist[0].strip() else None


class TilesField(StringField):
    """A field for the values of Sushizock tiles, with spaces or commas between them."""

    def tiles(self) -> list[int]:
        return [number(typed) for typed in re.split(r"[\s,;]+", self.data or "") if typed]

    def pre_validate(self, form: object) -> None:
        self.tiles()

    def process_data(self, value: Any) -> None:
        self.data = " ".join(map(str, value or ()))
