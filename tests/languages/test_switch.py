"""Each phone has its own language, and never gets the answer to another's."""

import html
import json
import re
from urllib.parse import urlencode

import pytest

from scorepad.pocket.phone import Phone
from tests.games import game
from tests.languages.pseudo import CODE, disguised
from tests.visitor import token_in, words

pytestmark = pytest.mark.usefixtures("catalogues")
FOREIGN = {"Accept-Language": CODE}


def language_of(response):
    code = response.headers["Content-Language"]
    assert f'<html lang="{code}"' in response.text
    return code


def letters(response):
    return re.findall("[Ѐ-ӿ]+", str(response.json or response.text))


def current(page):
    return re.findall('value="([^"]*)" aria-current', page.text)


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("", "en"),
        ("tlh", "en"),
        ("tlh, BG-001;q=0.8, en;q=0.5", CODE),
        ("bg;q=0.2, en-GB", "en"),
        ("bg;q=0", "en"),
        (";;q=,=", "en"),
    ],
)
def test_a_phone_gets_the_best_of_its_own_languages(visitor, accepted, code):
    page = visitor.get("/", headers={"Accept-Language": accepted})
    assert language_of(page) == code
    assert "Accept-Language" in page.vary


def test_the_switch_overrides_the_phone_until_it_is_set_back(visitor):
    assert current(visitor.get("/language")) == [""]
    assert language_of(visitor.submit("/language", language=CODE)) == CODE
    assert current(visitor.get("/language")) == [CODE]
    visitor.submit("/language", language="en")
    assert language_of(visitor.get("/", headers=FOREIGN)) == "en"
    for other in ("", "tlh"):
        visitor.submit("/language", language="en")
        visitor.submit("/language", language=other)
        assert language_of(visitor.get("/", headers=FOREIGN)) == CODE


def test_a_picked_language_that_is_gone_leaves_the_phones_own(visitor):
    visitor.set_cookie("language", "tlh")
    page = visitor.get("/language", headers=FOREIGN)
    assert (language_of(page), current(page)) == (CODE, [""])


@pytest.mark.parametrize("headers", [{}, FOREIGN])
def test_each_language_is_listed_under_its_own_name(visitor, headers):
    page = visitor.get("/language", headers=headers)
    names = dict(re.findall('<span lang="([^"]+)">([^<]+)', page.text))
    assert (names["en"], names[CODE]) == ("English", disguised("English"))


@pytest.mark.parametrize("path", ["/", "/g/KEY/more", "/g/KEY/join"])
def test_a_globe_leads_to_the_switch_and_that_leads_back(visitor, path):
    path = path.replace("KEY", visitor.create(game([None, None])))
    link = re.search('href="([^"]+)"[^>]*><svg[^>]*><use [^>]*#i-globe', visitor.get(path).text)
    page = visitor.submit(html.unescape(link[1]), language=CODE)
    assert (page.request.path, language_of(page)) == (path, CODE)


def test_the_way_back_stays_on_this_site(visitor):
    assert visitor.submit("/language?back=//other.test/x", language=CODE).request.path == "/"


def test_the_pocket_site_keeps_the_pick_and_forgets_it(database):
    root, kept = "https://pad.test/score/", ""

    def after_picking(code):
        nonlocal kept
        phone = Phone(root, database, kept)
        page = phone.answer("GET", f"{root}language", "{}", b"")[1].decode()
        token = re.search('name="csrf_token" value="([^"]+)"', page)[1]
        form = urlencode({"csrf_token": token, "language": code}).encode()
        kind = json.dumps({"content-type": "application/x-www-form-urlencoded"})
        head = json.loads(phone.answer("POST", f"{root}language", kind, form)[0])
        assert dict(head["headers"])["Location"] == "/score/"
        phone.close()
        restarted = Phone(root, database, kept := head["cookies"])
        home = restarted.answer("GET", root, "{}", b"")[1].decode()
        restarted.close()
        return re.search('<html lang="([^"]+)"', home)[1]

    assert [after_picking(CODE), after_picking("")] == [CODE, "en"]


@pytest.mark.parametrize("path", ["/g/KEY", "/g/KEY/scoreboard", "/g/KEY/pad", "/tonight/WATCH"])
def test_a_tag_holds_only_in_its_own_language(visitor, path):
    key = visitor.start("Ana", "")
    watch = re.search(r'"/tonight/(\w+)"', visitor.get(f"{visitor.table}/tonight").text)[1]
    path = path.replace("KEY", key).replace("WATCH", watch)
    answers = {code: visitor.get(path, headers={"Accept-Language": code}) for code in ("en", CODE)}
    for code in answers:
        for held, earlier in answers.items():
            asked = {"Accept-Language": code, "If-None-Match": earlier.headers["ETag"]}
            answer = visitor.get(path, headers=asked)
            assert answer.status_code == (304 if held == code else 200)
            assert "Accept-Language" in answer.vary
            if held != code:
                assert answer.headers["Content-Language"] == code
                assert letters(answer) == letters(answers[code]) != letters(earlier)


def test_what_has_no_words_names_no_language(visitor):
    key = visitor.start("Ana", "Ben")
    for path in (f"/g/{key}/export.json", f"{visitor.table}/export.xlsx"):
        answer = visitor.get(path, headers=FOREIGN)
        assert "Content-Language" not in answer.headers and "Accept-Language" not in answer.vary


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/nowhere", 404), ("GET", "/g/x", 404), ("PUT", "/", 405), ("POST", "/tables", 400)],
)
def test_an_error_is_in_the_phones_language(visitor, method, path, status):
    page = visitor.open(path, method=method, headers=FOREIGN)
    assert (page.status_code, re.findall("[A-Za-z]+", words(page))) == (status, [])


def test_a_form_of_too_many_parts_is_refused_in_the_phones_language(visitor):
    fields = {"csrf_token": token_in(visitor.get("/import")), "table": ["new"] * 2000}
    page = visitor.post("/import", data=fields, content_type="multipart/form-data", headers=FOREIGN)
    assert (page.status_code, re.findall("[A-Za-z]+", words(page))) == (413, [])
