"""What the forms share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import render_template, request
from werkzeug.datastructures import MultiDict
from wtforms import Form, IntegerField, StringField
from wtforms.validators import Optional, ValidationError

from scorepad.errors import Conflict, Refusal, TooMany, Unavailable
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring import InvalidGame
from scoring.reading import shown


class PageForm(Form):
    """Filled from the request when it is a POST. `CSRFProtect` has checked its token by then."""

    status = 0  # until an attempt sets it, it follows from the fields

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
        except (Conflict, Unavailable):
            raise
        except (InvalidGame, Refusal) as error:
            self.form_errors.append(str(error))
            self.status = 429 if isinstance(error, TooMany) else 422

    def problems(self) -> list[str]:
        return [*self.form_errors, *(f"{f.label.text}: {e}" for f in self for e in f.errors)]

    def page(self, template: str, **context: Any) -> tuple[str, int]:
        status = self.status or (422 if self.problems() else 200)
        return render_template(template, form=self, **context), status

    def game_page(self, template: str, record: Record, **context: Any) -> tuple[str, int]:
        return self.page(template, record=record, way=way_of(record), **context)


def number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        raise ValidationError(f"{shown(typed)} is not a whole number.") from None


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
