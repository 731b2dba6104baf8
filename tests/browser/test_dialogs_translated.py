"""Every dialog in the pseudo-language, with the toasts, spoken news and picture along the way."""

import re
import sys

import pytest
from playwright.sync_api import expect

from scorepad.web import assets
from tests.browser.others import put_hand, put_move
from tests.games import all_takes, game, moves, party, stacks, take
from tests.languages import pseudo
from tests.languages.pseudo import CODE, disguised, english_in
from tools.server import CHECKOUT, Server

SERVE = """
import pathlib, sys
sys.path.insert(0, sys.argv.pop(1))
from scoring import languages
languages.FOLDER = pathlib.Path(sys.argv.pop(1))
from scorepad.cli import main
main()
"""
# Tells the test all that is ever put on the page or a canvas, and which line opened each dialog.
WITNESS = """
const told = new Set();
const tell = (text) => told.has(text) || (told.add(text), console.debug(`shown ${text}`));
new MutationObserver(() => {
  const walk = document.createTreeWalker(document, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  while (walk.nextNode()) {
    const node = walk.currentNode;
    if (node.data && !node.parentElement.closest("script, noscript, code")) tell(node.data);
    for (const name of ["title", "aria-label", "placeholder", "alt"]) {
      tell(node.getAttribute?.(name) ?? "");
    }
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
const { fillText } = CanvasRenderingContext2D.prototype;
const { showModal } = HTMLDialogElement.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  tell(text);
  fillText.call(this, text, ...rest);
};
HTMLDialogElement.prototype.showModal = function () {
  console.debug(`opened ${new Error().stack}`);
  showModal.call(this);
};
navigator.canShare = () => true;
"""
NAMES = ["Ана", "", "Бен"]
OPEN = {"done": False}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    (folder / f"{CODE}.mo").write_bytes(pseudo.compiled())
    program = [sys.executable, "-c", SERVE, str(CHECKOUT), str(folder)]
    with Server(folder / "games.db", program=program) as running:
        yield running


class Tour:
    """It clicks through the DOM, so that it need not wait for the shield against double taps."""

    def __init__(self, phone, server):
        self.phone, self.server, self.shown, self.opened = phone, server, set(), set()
        phone.context.add_init_script(WITNESS)
        phone.page.on("console", self._hear)

    def _hear(self, message):
        kind, _, text = message.text.partition(" ")
        if kind == "shown":
            self.shown.add(text)
        elif kind == "opened":
            self.opened.update(re.findall(r"/(js/[\w/-]+\.js):(\d+)", text))

    def open(self, document, page="round/1/player/1"):
        self.key = self.server.create(document | {"players": NAMES[: len(document["players"])]})
        self.phone.open(f"/g/{self.key}/{page}".rstrip("/"))

    def click(self, *selectors):
        for selector in selectors:
            self.phone(selector).first.dispatch_event("click")

    def answer(self, *labels):
        for label in labels:
            self.phone("dialog button", has_text=disguised(label)).first.dispatch_event("click")

    def dismiss(self, title):
        self.phone.shows(disguised(title), "dialog h2")
        self.phone("dialog").evaluate("dialog => dialog.close()")
        expect(self.phone("dialog")).to_have_count(0)

    def saved(self):
        self.phone.shows(disguised("Saved"), "#sync")

    def offline(self, is_offline=True):
        self.phone.context.set_offline(is_offline)


def hands(tour):
    tour.open(game([None, {"out": True}, None]))
    tour.click("#undo", "#next")
    tour.dismiss("Nothing is entered")
    tour.click(".tile.c-tempura", ".chip", "#undo", "#undo", "#undo")
    tour.phone.shows(disguised("Nothing to undo"), "#toast")
    tour.click(".tile.c-tempura", "#sum")
    tour.answer("7", "OK")
    tour.click(".tile.c-tempura")
    tour.answer("Keep the total")
    tour.click("#who")
    tour.answer("Player 2")
    tour.click(".tile.c-tempura")
    tour.dismiss("sits this round out")
    tour.saved()

    tour.open(game([OPEN | {"cards": {"egg": 10, "wasabi": 1}}, "egg"], rounds=1))
    tour.click("#next")
    tour.answer("Nothing", "We played it that way")
    tour.phone(".winner").wait_for()
    tour.phone.page.go_back()
    tour.click("#undo")
    tour.dismiss("The game is over")

    tour.open(party([None] * 3, dishes="uramaki onigiri fruit"))
    tour.click(".tile[aria-haspopup]")
    tour.dismiss("…")


def counts(tour):
    tour.open(game([{"total": 5}, {"total": 6}]), "round/1/totals")
    tour.click(".keypad [value='1']", "[data-back]")
    tour.answer("Leave it as it is")
    tour.open(game([{"total": 5}, {"total": 6}], rounds=1), "desserts")
    tour.click("#asked [value='']")
    tour.answer("9", "OK")
    tour.saved()
    tour.open(party([{"total": 5}, {"total": 6}], dishes="fruit", rounds=1), "desserts")
    tour.click("#asked [value='']", "dialog [aria-live]")
    tour.phone("dialog .keypad").wait_for()


def final_stacks(tour):
    tour.open(stacks(([5, 1, 2], [2]), None))
    tour.click("#flip-blue", "#flip-red", ".palette .red", "#undo")
    tour.phone.shows(disguised("Taken back"), "#toast")
    tour.click("#blue")
    tour.answer("bottom", "Remove it")
    tour.click(".other")
    tour.answer("Red bone", "7", "OK")
    tour.saved()


def turns(tour):
    tour.open(moves(take(1, 3), take(1, 1), take(1, 2)), "turns")
    tour.click(".board .red", ".board li:nth-child(2) .blue", ".board .blue")
    tour.answer("Bottom")
    tour.click("#undo", "#who")
    tour.dismiss("Whose turn is it?")
    tour.saved()

    tour.phone.open(f"/g/{tour.key}/players")("[name=names-0]").fill("Анна")
    tour.phone.follow(tour.phone(".dock .main"))
    put_move(tour.server, tour.key, take(2, 4))
    tour.phone.open(f"/g/{tour.key}/turns")
    tour.click("#undo")
    tour.dismiss("Undo which?")

    tour.open(moves(*all_takes()), "turns")
    tour.click("#undo")
    tour.dismiss("The game is over")
    tour.open(moves(), "rows")
    tour.click(*[".palette .blue"] * 13)


def trouble(tour):
    phone, server = tour.phone, tour.server
    tour.open(moves(), "turns")
    tour.offline()
    tour.click(".palette .blue")
    put_move(server, tour.key, take(1, -1))
    phone.shows(disguised("unsaved"), ".board")
    tour.offline(False)
    tour.answer("Keep the other version")
    tour.saved()

    tour.open(game([None, None]))
    tour.offline()
    tour.click(".tile.c-tempura", "#rules")
    tour.dismiss("That page has to wait")
    put_hand(server, tour.key, 1, ["egg"])
    tour.offline(False)
    phone.shows(disguised("Two versions"), "dialog")
    phone.open(f"/g/{tour.key}/more").follow(phone("form[action$=delete] button"))
    tour.click("#unsent button")
    tour.answer("Let these taps go")

    tour.open(game([None, None]))
    write = {"id": "a", "phone": "b", "kind": "entry", "round": 1, "player": 1, "over": None}
    server.ok("POST", f"/g/{tour.key}/pad", write | {"entry": ["egg"]})
    expect(phone(".chip")).to_have_count(1)
    tour.click(".tile.c-tempura")
    tour.answer("Leave it as it is")


def sharing(tour):
    tour.open(game(*[["egg", "squid", "egg"]] * 3), "")
    tour.click("[data-share]", "[data-picture]")
    tour.dismiss(".")


def just_count(tour):
    tour.phone.open("/count/sushi-go-party?hands=2&1.maki3=1&2.maki1=1")
    dialogs = {
        ".tile[aria-haspopup]": "",
        "#clear": "What should go?",
        "#players": "Players at the table",
    }
    for button, title in dialogs.items():
        tour.click(button)
        tour.dismiss(title)


def serve_with_its_lines(route):
    """Answer with a script's source, so that a stack trace has the source's line numbers."""
    name = route.request.url[route.request.url.index("/js/") + 1 :]
    route.fulfill(body=assets.source(name), content_type="text/javascript")


def test_no_dialog_has_english_left(new_phone, server):
    tour = Tour(new_phone(locale=CODE), server)
    tour.phone.context.route(re.compile(r"/static/.*\.js$"), serve_with_its_lines)
    for part in (hands, counts, final_stacks, turns, trouble, sharing, just_count):
        part(tour)
    assert "\u2068Ана\u2069" in tour.shown  # on the picture
    assert [text for text in tour.shown if english_in(text) and not text.endswith(".png")] == []
    modules = [
        path.relative_to(assets.ROOT / "static").as_posix()
        for path in assets.ROOT.glob("static/js/**/*.js")
    ]
    asking = {
        (module, str(number))
        for module in modules
        for number, line in enumerate(assets.source(module).splitlines(), 1)
        if re.search(r"(?<!function )\bask(Number)?\(", line)
    }
    assert asking - tour.opened == set(), "The tour must open each dialog."
