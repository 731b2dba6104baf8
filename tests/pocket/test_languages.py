"""The pocket site speaks the phone's language, also while Python does not run."""

import gettext

import pytest
from playwright.sync_api import expect
from wtforms.i18n import messages_path

from scorepad.pocket import site_languages
from scoring import languages
from tools.chromium import PLAIN_HOST

pytestmark = pytest.mark.parametrize("code", languages.codes()[1:2])


def said(code, english):
    text = languages.find(code).catalogue.gettext(english)
    assert code == "en" or text != english
    return text


def speaks(phone, code):
    phone.shows(said(code, "You play. It does the sums."), "header")
    expect(phone("html")).to_have_attribute("lang", code)


def test_the_first_visit(new_phone, host, code):
    phone = new_phone(host.url(name=PLAIN_HOST), f"--accept-lang=xx,{code}-XX").open("/")
    phone.shows(said(code, "Nothing is saved."), "[role=alert]")
    speaks(phone, code)


def test_the_phones_language_and_then_the_switchs(installed_phone, code):
    phone = installed_phone(f"--accept-lang={code}")
    with phone.disk_held():
        speaks(phone.open("/"), code)
        phone.shows(said(code, "Starting…"))
        phone.open("/dice").shows(said(code, "This takes a few seconds, and needs no connection."))
    speaks(phone.open_running("/"), code)
    phone.has_kept("/", f'<html lang="{code}"')
    phone.open("/new/sushi-go")("[name=count]:checked").evaluate("radio => radio.value = 99")
    phone.follow(phone(".dock .main"))
    forms = gettext.translation("wtforms", messages_path(), [code], fallback=True)
    phone.shows(forms.gettext("Number must be between %(min)s and %(max)s.").split("%")[0])

    phone.open("/language?back=" + phone.page.evaluate("location.pathname") + "licences.txt")
    phone.follow(phone("[name=language][value=en]"))
    phone.sleep()
    with phone.disk_held():
        speaks(phone.open("/"), "en")


def test_a_failure(installed_phone, code):
    phone = installed_phone(f"--accept-lang={code}", "--js-flags=--wasm-max-mem-pages=16")
    phone.open("/dice").shows(said(code, site_languages.FAILURES["browser"]), "[role=alert]")
    phone.shows(said(code, "Go back"))
