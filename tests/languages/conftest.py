import pytest

from scoring import languages
from tests.languages import pseudo


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    """A folder in place of `scoring/locale`, with only the pseudo-language in it."""
    folder = tmp_path / "locale"
    folder.mkdir()
    (folder / f"{pseudo.CODE}.mo").write_bytes(pseudo.compiled())
    monkeypatch.setattr(languages, "FOLDER", folder)
    _forget()
    yield folder
    _forget()


def _forget():
    for cached in (languages.codes, languages._load):
        cached.cache_clear()
