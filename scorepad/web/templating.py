"""The globals and filters that every template can use. None of them reads the store."""

import secrets
from datetime import UTC, datetime

from flask import Flask, session
from flask.json.provider import DefaultJSONProvider
from flask_wtf.csrf import generate_csrf
from jinja2 import StrictUndefined
from markupsafe import Markup

from scorepad.play import claims
from scorepad.play.checks.finding import due_checks
from scorepad.play.ways import way_of
from scorepad.web import assets, cookies
from scorepad.web.context import back_to, keep_peek
from scorepad.web.game import onward, palette
from scorepad.web.language import localized
from scorepad.web.loading import url_values
from scorepad.web.translation import formats, script_phrases
from scorepad.web.translation.bidi import isolated
from scoring import words
from scoring.document import GAMES
from scoring.sushizock.box import ROW, TILES


def qr_code(link: str) -> Markup:
    """Draw a link's QR code as inline SVG."""
    import segno  # only a server has links to share

    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def lasting_token() -> str:
    """Return a form's CSRF token, and make the cookie behind it permanent.

    Phones close their browser at will, and a form must still work afterwards.
    """
    if not session.permanent:
        session.permanent = True
    return str(generate_csrf())


def this_phone() -> str:
    """Return this phone's id, after making the secret behind it if there is none yet."""
    lasting_token()  # whose secret tells phones apart
    return cookies.phone_id()


def install(app: Flask) -> None:
    app.json = provider = DefaultJSONProvider(app)
    provider.sort_keys = False  # hands keep the order in which they were entered
    environment = app.jinja_env
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(
        static=assets.static,
        imports_of=assets.imports_of,
        phrases_of=script_phrases.phrases_of,
        lasting_token=lasting_token,
        GAMES=GAMES,
        on_phone=app.extensions["settings"].on_phone,
        TILES=TILES,
        ROW=ROW,
        slots_of=palette.slots,
        dish_icon=palette.dish_icon,
        line_art=palette.line_art,
        way_of=way_of,
        due_checks=due_checks,
        running_races=claims.running_races,
        entry_url=onward.entry_url,
        types_totals=cookies.types_totals,
        once=lambda: secrets.token_hex(8),
        keep_peek=keep_peek,
        this_phone=this_phone,
        back_to=back_to,
        url_values=url_values,
    )
    environment.filters.update(
        signed=words.signed,
        isolated=lambda sentence: isolated(localized(sentence)),
        number=formats.number,
        percent=formats.percent,
        utc_time=formats.utc_time,
        when_played=formats.when_played,
        qr_code=qr_code,
        moment=lambda seconds: datetime.fromtimestamp(int(seconds), UTC),
        plus=lambda points: words.signed(points) if points <= 0 else f"+{points}",
        worth_in=lambda card, dish: dish.worth(card),
        dish_title=lambda name: palette.dish_icon(name).title,
    )
