"""Rendering a page of one game."""

from typing import Any

from flask import render_template

from scorepad.play.record import Record
from scorepad.play.ways import way_of


def game_page(template: str, record: Record, **context: Any) -> str:
    return render_template(template, record=record, way=way_of(record), **context)
