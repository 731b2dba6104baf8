"""What a phone fetches before its first tap. `benchmarks/phone.py` times it."""

import re

import pytest

from scorepad.web import assets
from scoring import languages

WIDEST = ["uramaki", "onigiri", "eel", "tofu", "wasabi", "soy", "fruit"]
HEAD = 300  # bytes that a browser counts for an answer's headers


@pytest.mark.parametrize("code", languages.codes())
def test_the_pad_comes_in_four_rounds_of_six_files_and_under_80_kb(app, code):
    client, headers = app.test_client(), {"Accept-Language": code}
    party = {"game": "sushi-go-party", "players": [""] * 8, "options": {"menu": WIDEST}}
    pad = f"/g/{client.post('/api/v1/games', json=party).json['id']}/round/1/player/1"
    page = re.sub("<noscript>.*?</noscript>", "", client.get(pad, headers=headers).text, flags=re.S)
    files = set(re.findall(r'"(/static/[^"#]+(?:\.js|\.css|art\.svg))"', page))
    assert 0 < len(files) <= 24
    headers["Accept-Encoding"] = "gzip"
    sizes = [len(client.get(url, headers=headers).data) + HEAD for url in (pad, *files)]
    assert sum(sizes) <= 80_000


@pytest.mark.parametrize("name", ["js/words.js", "js/shield.js", "css/pad.css"])
def test_only_comments_are_left_out_and_each_line_keeps_its_number(app, name):
    served = app.test_client().get(f"/static/any/{name}").text.splitlines()
    lines = zip(assets.source(name).splitlines(), served, strict=True)
    gone = [old for old, new in lines if old != new]
    assert gone and not re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", "\n".join(gone)).strip()
