"""What a phone fetches before its first tap. `benchmarks/phone.py` times it."""

import gzip
import re

import pytest

from scoring import languages

WIDEST = ["uramaki", "onigiri", "eel", "tofu", "wasabi", "soy", "fruit"]
NOT_AT_FIRST = '<noscript>.*?</noscript>|<template id="later">.*?</template>'
HEAD = 300  # bytes that a browser counts for an answer's headers


@pytest.mark.parametrize("code", languages.codes())
def test_the_pad_comes_in_six_rounds_of_six_files_and_under_80_kb(app, code):
    client, headers = app.test_client(), {"Accept-Language": code}
    party = {"game": "sushi-go-party", "players": [""] * 8, "options": {"menu": WIDEST}}
    pad = f"/g/{client.post('/api/v1/games', json=party).json['id']}/round/1/player/1"
    page = re.sub(NOT_AT_FIRST, "", client.get(pad, headers=headers).text, flags=re.S)
    files = set(re.findall(r'"(/static/[^"#]+(?:\.js|\.css|art\.svg))"', page))
    assert 0 < len(files) <= 36
    bodies = [client.get(url, headers=headers).data for url in (pad, *files)]
    assert sum(len(gzip.compress(body, 6)) + HEAD for body in bodies) <= 80_000
