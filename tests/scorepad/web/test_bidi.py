from scorepad.web.translation.bidi import isolated
from tests.games import game, moves, take


def test_each_name_is_isolated_and_the_rest_stays_text():
    assert isolated("<b> tied with عبد الله, דנה and Ben") == (
        "&lt;b&gt; tied with <bdi>عبد الله</bdi>, <bdi>דנה</bdi> and Ben"
    )


def test_moves_and_reasons_isolate_names(visitor):
    key = visitor.create(moves(take(1, 3)) | {"players": ["مريم", "Ben"]})
    assert "<bdi>مريم</bdi> took" in visitor.get(f"/g/{key}/moves").text
    key = visitor.create(game(["maki1", "maki1"]) | {"players": ["مريم", "Ben"]})
    assert "with <bdi>مريم</bdi> (6 split" in visitor.get(f"/g/{key}/why/2").text
