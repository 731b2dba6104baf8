"""The language page, on which a phone overrides its browser's language."""

from flask import Blueprint, redirect, render_template, request, url_for

from scorepad.web import cookies, language
from scorepad.web.context import Page, back_to
from scoring import languages
from scoring.text import say_as

routes = Blueprint("language", __name__)
# Translators: not your word for English, but your own language's name, such as "Deutsch".
_OWN_NAME = say_as("the name of this catalogue's language", "English")


@routes.route("/language", methods=["GET", "POST"])
def switch() -> Page:
    if request.method == "POST":
        asked = request.form.get("language", "")
        cookies.pick_language(asked if asked in languages.codes() else "")
        return redirect(back_to(url_for("home.index")), 303)
    known = filter(None, map(languages.find, languages.codes()))
    return render_template(
        "language.html",
        names={each.code: _OWN_NAME.put_in(each) for each in known},
        picked=language.picked_language(),
        usual=language.browser_language(),
    )


@routes.app_template_global()
def language_url() -> str:
    """Return the URL of the language page, which then leads back to this page."""
    return url_for("language.switch", back=request.script_root + request.path)
