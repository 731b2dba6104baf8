"""The game or table of a URL is loaded once, and only for a request that passes the checks."""

import pytest

from scorepad.play.record import new_key


@pytest.mark.parametrize("page", ["", "/pad", "/more", "/scoreboard", "/round/1/player/1"])
def test_a_page_loads_its_game_once(app, visitor, monkeypatch, page):
    key, games = visitor.start("Ana", "Ben"), app.extensions["store"].games
    loaded, get = [], games.get

    def counting_get(key, **options):
        loaded.append(key)
        return get(key, **options)

    monkeypatch.setattr(games, "get", counting_get)
    assert visitor.get(f"/g/{key}{page}").status_code == 200
    assert loaded == [key]


def test_a_form_without_its_token_is_refused_before_its_key_is_looked_up(visitor):
    assert visitor.post(f"/g/{new_key()}/players").status_code == 400


def test_the_api_checks_the_language_before_the_key(visitor):
    path = f"/api/v1/tables/{new_key()}/statistics"
    assert visitor.get(path).status_code == 404
    assert visitor.get(f"{path}?language=nonsense").status_code == 422


def test_a_preflight_passes_with_an_unknown_key(visitor):
    assert visitor.options(f"/api/v1/tables/{new_key()}/previews").status_code == 200
