"""Starting, entering and reading a game on the plain pages."""

import re

import pytest

from tests.games import game, party, stacks
from tests.visitor import words

OWN_MENU = ["uramaki", "eel", "tofu", "miso", "soy", "tea", "fruit"]


def test_a_blank_name_is_a_numbered_player(visitor):
    assert visitor.game(visitor.start("Ana", ""))["document"]["players"] == ["Ana", "Player 2"]


def test_the_variants(visitor):
    key = visitor.start("Ana", "Ben", dummy="y", alternate="y")
    for seat in (1, 2, 3):
        visitor.put_hand(key, 1, seat, [])
    assert visitor.game(key)["document"]["players"] == ["Ana", "Ben", "Dummy"]
    assert "Round 2: Deal 9 cards each, and pass right." in visitor.read(f"/g/{key}")
    assert "Dummy" not in visitor.read("/new/sushi-go")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ana ", "both called"), ("x" * 10_000, "40 characters at most")],
    ids=["same", "long"],
)
def test_a_refused_start_keeps_what_was_typed(visitor, name, cause):
    page = visitor.submit("/new/sushi-go", count=2, names_0="Ana", names_1=name)
    assert page.status_code == 422
    assert cause in words(page)
    assert f'value="{name}"' in page.text
    assert visitor.get_cookie("tables") is None


def test_a_sixth_player_is_refused(visitor):
    page = visitor.submit("/new/sushi-go", count=6)
    assert (page.status_code, "is for 2 to 5 players, not 6" in words(page)) == (422, True)


def test_names_stay_text_on_every_page(visitor):
    name = '<b>Zoë</b>"</script>'
    key = visitor.start(name, "李雷", "🍣")
    visitor.put_hand(key, 1, 1, ["maki1"])
    pages = [
        "",
        "/why/1",
        "/players",
        "/join",
        "/finish",
        "/round/1/player/1",
        "/round/1/player/2/give",
    ]
    texts = [visitor.get(f"/g/{key}{page}").text for page in pages]
    texts.append(visitor.submit(f"/g/{key}/finish", rounds=1).text)
    texts += [visitor.get(p).text for p in ("/", "/new/sushi-go", f"{visitor.table}/history")]
    for text in texts:
        assert "<b>Zo" not in text and '"</script>' not in text
    assert f"{name} wins" in visitor.read(f"/g/{key}")


class TestMenus:
    def test_building_one(self, visitor):
        key = visitor.start("A", "B", game="sushi-go-party", preset="own", dishes=OWN_MENU)
        assert visitor.game(key)["document"]["options"] == {"menu": OWN_MENU}
        assert "Eel" in visitor.read(f"/g/{key}/rules")
        assert "Tempura" not in visitor.read(f"/g/{key}/rules")

    def test_the_picker_says_what_is_wrong(self, visitor):
        advice = visitor.get("/new/sushi-go-party/advice?count=2&preset=own&dishes=spoon").text
        assert advice.strip() == '<p class="notice">Rolls: the menu needs 1, and has none.</p>'
        advice = visitor.get("/new/sushi-go-party/advice?count=2&preset=master-menu").text
        assert "The Spoon card cannot be played with 2 players." in advice
        page = visitor.submit("/new/sushi-go-party", count=8, preset="dinner-for-two")
        assert "The Menu card cannot be played with 8 players." in words(page)

    def test_a_surprise_ticks_seven_dishes_and_starts_nothing(self, visitor):
        page = visitor.submit("/new/sushi-go-party", count=8, surprise=1, names_0="Ana")
        assert page.text.count(" checked>") == 7 + 2  # and the count, and "Build your own"
        assert 'value="Ana"' in page.text
        assert visitor.get_cookie("tables") is None

    def test_changing_it_must_keep_the_entered_cards(self, visitor):
        key = visitor.create(party(["tempura", None, None]))
        refused = visitor.submit(f"/g/{key}/menu", preset="master-menu")
        assert "this menu lacks them: Tempura." in words(refused)
        visitor.submit(f"/g/{key}/menu", preset="big-banquet")
        assert visitor.game(key)["document"]["options"]["menu"] == "big-banquet"

    def test_the_sheet_says_what_to_deal(self, visitor):
        key = visitor.create(party([""] * 8))
        assert "Round 2: Shuffle in 5 desserts. Deal 7 cards each" in visitor.read(f"/g/{key}")


class TestPlainForms:
    def test_prizes_and_a_negative_total(self, visitor):
        key = visitor.create(party([None, None], menu=OWN_MENU))
        visitor.submit(f"/g/{key}/round/1/player/1", base=1, prize8=1, prize5=1, eel=2)
        visitor.submit(f"/g/{key}/round/1/player/2", base=1, total="−1")
        assert visitor.totals(key) == [8 + 5 + 7, -1]

    @pytest.mark.parametrize(
        ("typed", "cause"),
        [("1.5", 'Egg: "1.5" is not a whole number.'), ("-1", "the count of egg must be")],
    )
    def test_a_bad_count_keeps_the_form(self, visitor, typed, cause):
        key = visitor.start("Ana", "Ben")
        page = visitor.submit(f"/g/{key}/round/1/player/1", base=1, egg=typed, squid=7)
        assert (page.status_code, cause in words(page)) == (422, True)
        assert f'value="{typed}"' in page.text and 'value="7"' in page.text
        assert visitor.game(key)["version"] == 1

    def test_bad_stacks_keep_the_form(self, visitor):
        key = visitor.create(stacks(None, None))
        page = visitor.submit(f"/g/{key}/round/1/player/1", base=1, blue="5, x", red="1")
        assert '"x" is not a whole number' in words(page) and 'value="5, x"' in page.text

    def test_a_conflict_shows_both_versions_and_overwrites_nothing(self, visitor):
        key = visitor.start("Ana", "Ben")
        visitor.put_hand(key, 1, 1, ["egg", "egg"])
        page = visitor.submit(f"/g/{key}/round/1/player/1", base=1, squid=3)
        assert page.status_code == 409
        assert "2 × Egg" in words(page) and 'value="3"' in page.text
        assert re.search(r'<input[^>]* name="base"[^>]* value="2">', page.text)
        assert visitor.totals(key) == [2, 0]


def test_the_sheet_counts_the_puddings_and_the_reasons_say_what_they_would_score(visitor):
    key = visitor.create(game(["pudding pudding", "pudding", ""]))
    assert "Ana 0 + + ×2 0" in visitor.read(f"/g/{key}")
    assert "would score this: 0 puddings: the fewest −6" in visitor.read(f"/g/{key}/why/3")


def test_the_end_names_the_tie_break(visitor):
    key = visitor.create(game(["squid squid", "pudding"], rounds=1))
    end = visitor.read(f"/g/{key}")
    assert "Ben wins 6 points" in end
    assert "1st Ben 6 ×1 +6 2nd Ana 6 ×0 0 Level on 6, so the rulebook's tie-break decides" in end


def test_the_home_page_lists_unfinished_games_first_and_pages_on(visitor):
    visitor.start("Old", "Unfinished")
    for number in range(20):
        visitor.put_hand(key := visitor.start(f"N{number}", "Ben"), 1, 1, [])
        visitor.submit(f"/g/{key}/finish", rounds=1)
    home = visitor.read("/")
    assert home.index("Old, Unfinished") < home.index("N19 and Ben won") < home.index("N16 and")
    older = visitor.read("/?page=2")
    assert "N15 and" not in home and "N16 and" not in older
    assert older.index("N15 and") < older.index("N0 and")


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("sushi-go", "A tie for most cancels second place."),
        ("sushi-go-party", "A tied game goes to the most dessert cards."),
        ("sushi-roll", "A set of 1, 2 or 3 scores 1, 5 or 10."),
        ("sushizock", "2 blue tiles matched by red: 4 + 2"),
    ],
)
def test_rules_pages(visitor, name, rule):
    assert rule in visitor.read(f"/rules/{name}")
