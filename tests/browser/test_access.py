"""axe-core on every page in both themes, nothing wider than the screen, and the keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import ROWS, all_takes, game, moves, party, roll, stacks, take

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
DICE = "?die1=sushi&die2=blue&die3=blue&die4=blue&die5=bone&rolls_left=1"
LONG = ["W" * 40, "李雷" * 20, "مريم", "Dee", "Eli", "Fay", "Gus", "Hal"]
PLAYED = [take(1, 3), take(2, -1), take(3, 6), take(1, 1)]
PAGES = [
    (
        game(["egg maki1 pudding", "squid", None]),
        "",
        "/round/1/player/1",
        "/why/1",
        "/round/1",
        "/round/1/totals",
        "/scoreboard",
        "/more",
        "/players",
    ),
    (
        game(["egg", "", ""], ["egg", None, None]),
        "/players/1/look",
        "/invite",
        "/join",
        "/finish",
        "/rules",
        "/round/1/player/1/give",
        "/round/1/player/9",
        "/changes",
    ),
    (
        party(["egg eel"] * 8, dishes="uramaki onigiri eel fruit", rounds=1),
        "",
        "/sheet",
        "/round/1",
        "/scoreboard",
        "/menu",
        "/round/1/player/2",
    ),
    (roll([None, None]), "/play", "/rules"),
    (roll([{"total": 5}, None]), "/finish"),
    (stacks(([5, 1], [2]), None), "", "/round/1/player/1", "/why/1", "/rules"),
    (
        moves(*PLAYED, players=5),
        "",
        "/turns",
        "/turns?peek=1",
        "/moves",
        "/moves/1",
        "/tiles",
        "/switch",
        "/check",
        "/finish",
        "/rows",
        f"/dice{DICE}",
    ),
    (moves(*PLAYED, players=3, rows=ROWS), "/turns", f"/dice{DICE}&peek=1"),
    (moves(*all_takes()), "", "/turns"),
]


def named(document):
    return document | {"players": LONG[: len(document["players"])]}


def problems(phone):
    found = Axe().run(phone.page, options=WCAG).response["violations"]
    faults = [(v["id"], node["html"]) for v in found for node in v["nodes"]]
    if phone.page.evaluate("document.documentElement.scrollWidth") > SMALL[0]:
        faults.append(("too wide", ""))
    return [(phone.page.url, *fault) for fault in faults]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_page(new_phone, server, theme):
    phone = new_phone(SMALL, color_scheme=theme)
    phone.import_games({"name": "W" * 40, "games": [named(document) for document, *_ in PAGES]})
    phone.press("To the table")
    phone.shows("Playing")
    paths = [f"/t/{phone.key}"]
    paths += [
        "/dice",
        f"/dice{DICE}",
        "/nothing",
        "/rules/sushi-go-party",
        "/count/sushi-roll",
        "/count/sushi-go-party?1.temaki=1&1.fruit-ww=1&2.eel=1&players=8",
        "/count/sushizock?1.blue=5+1&1.red=2",
        "/new/sushi-go",
        "/new/sushizock",
        "/new/sushi-go-party",
    ]
    for document, *pages in PAGES:
        key = server.create(named(document))
        paths += [f"/g/{key}{page}" for page in pages]
    found = []
    for path in paths:
        phone.open(path).page.evaluate(
            "document.querySelectorAll('details').forEach(d => d.open = true)"
        )
        found += problems(phone)
    phone.open(f"/g/{server.create(named(game([None, None])))}/play")
    for opener in ("#sum", "#who"):
        phone(opener).click()
        found += problems(phone)
        phone.page.keyboard.press("Escape")
    phone.open("/new/sushi-go").page.get_by_label("Player 1").fill("Player 2")
    phone.page.get_by_label("Player 2").fill("")
    phone.press("Start")
    phone.shows("both called")
    assert found + problems(phone) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_page_of_a_table(new_phone, theme):
    phone = new_phone(SMALL, color_scheme=theme)
    labels = {"place": "W" * 100, "note": "مريم " * 99}
    games = [named(game(*[["egg", "squid", "maki1"]] * 3)) | {"uid": uid} for uid in "ab"]
    games += [named(party(["egg eel"] * 8, dishes="eel", rounds=1)), named(game(["egg", None]))]
    phone.import_games({"name": "W" * 40, "games": games})
    found, table = problems(phone), f"/t/{phone.key}"
    phone.pick_file(games[0] | labels)
    found += problems(phone)
    phone.page.get_by_label("Replace").check()
    phone.follow("Import")
    phone.open(f"{table}/player?name=مريم&game=sushi-go").follow(phone("main a[href*='/g/']").first)
    own = f"/g/{phone.key}"
    for path in [
        *(f"{own}{page}" for page in ("", "/details", "/move")),
        "/tables",
        *(f"{table}/history?{query}" for query in ("period=range", "game=sushi-go-party")),
        *(f"{table}/player?name={name}&game=sushi-go" for name in (LONG[0], "Nobody")),
        *(f"{table}/names?wrong=Dee&right={name}" for name in ("Eli", "Di")),
        *(f"{table}/{page}" for page in ("settings", "erase", "import", "send", "tonight")),
    ]:
        found += problems(phone.open(path))
    phone.follow("Show it here")
    phone.shows("after 3 games")
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    found += problems(phone)
    phone.open(f"{own}/more").follow("Delete")
    phone.open(f"{table}/deleted").shows("Bring back")
    assert found + problems(phone) == []


def test_a_whole_game_by_keyboard_alone(new_phone):
    laptop = new_phone((1280, 720), has_touch=False, is_mobile=False).open("/")
    keys = laptop.page.keyboard

    def use(target, typed="\n"):
        target = laptop.named(target) if isinstance(target, str) else target
        expect(target).to_be_visible()
        laptop.page.wait_for_load_state()
        for _ in range(80):
            if target.evaluate("e => e === document.activeElement"):
                return keys.type(typed)
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    use("Sushi Go! 2")
    use("Start")
    for number in (1, 2, 3):
        if number > 1:
            use("Yes, 12 is right")
            use("Tap cards")  # the last hand was typed
        use(laptop.tile("Salmon"))
        laptop.shows("Added: Salmon. 1 of 10", "#spoken")
        use(laptop.tile("Wasabi"))
        use("Next")
        keys.press("Enter")  # on the wasabi: the salmon
        use("123")
        keys.type("12\n")
        use("Done")
    use("Player 2, Puddings: 0")
    use("Done")
    laptop.has_totals([18, 36])
