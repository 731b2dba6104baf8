"""A page as a person meets it: its words, its links, and what each of its buttons sends."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple

from tests.languages.pseudo import english_in

READ_OUT = re.compile(r"title|alt|placeholder|label|aria-(label|\w*description|valuetext)")


class Button(NamedTuple):
    method: str
    address: str
    sends: dict  # its own name and value
    fields: list  # the name, value and type of all that its form sends


class Reading(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.english, self.links, self.buttons = [], [], []
        self._tag, self._attributes, self._form, self._fields = "", {}, None, []
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        self._tag, self._attributes = tag, (has := dict(attrs))
        kind = has.get("type", "submit" if tag == "button" else "text")
        for name, value in attrs:
            is_face = (tag, name) == ("input", "value") and kind in ("submit", "button", "reset")
            if value and (READ_OUT.fullmatch(name) or is_face):
                self._read(value)
            elif value and name.startswith("data-"):
                self._read_data(value)
        if tag == "a" and "download" not in has:
            self.links.append(has.get("href") or "")
        elif tag == "form":
            self._form, self._fields = has, []
        elif self._form is not None and "disabled" not in has:
            self._add_control(tag, kind, has)

    def _add_control(self, tag, kind, has):
        name, value = has.get("name"), has.get("value") or ""
        if kind == "submit":
            method = has.get("formmethod") or self._form.get("method", "get")
            address = has.get("formaction") or self._form.get("action") or ""
            self.buttons.append(
                Button(method, address, {name: value} if name else {}, self._fields)
            )
        elif tag == "option":
            if self._fields and ("selected" in has or not self._fields[-1][1]):
                self._fields[-1] = (self._fields[-1][0], value, tag)
        elif name and (kind not in ("radio", "checkbox") or "checked" in has):
            self._fields.append((name, value, kind))

    def handle_endtag(self, tag):
        self._tag, self._attributes = "", {}
        if tag == "form":
            self._form = None

    def handle_data(self, data):
        if self._attributes.get("id") == "config":
            self._read_data(json.loads(data.strip() or "null"))
        elif self._tag not in ("script", "code") and "lang" not in self._attributes:
            self._read(data)

    def _read(self, text):
        if english_in(text) and text.strip() not in ("Sushi", "Score"):  # the logo's halves
            self.english.append(" ".join(text.split()))

    def _read_data(self, value):
        """What scripts are given holds ids too, which have no space and no capital."""
        if isinstance(value, dict | list):
            # A view's shape is only compared.
            for item in (value | {"shape": None}).values() if isinstance(value, dict) else value:
                self._read_data(item)
        elif isinstance(value, str) and "</" in value:
            self.english += Reading(value).english
        elif isinstance(value, str) and re.search(r" |^[A-Z][a-z]+$", value):
            self._read(value)
