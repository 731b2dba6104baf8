"""Every pad fits the smallest phone in every language."""

import pytest
from playwright.sync_api import expect

from scoring import languages
from scoring.cards.party import PARTY
from tests.browser.phone import SMALL
from tests.games import ROWS, game, moves, party, roll, stacks, steal, take

MISFITS = r"""(root) => {
  const found = [], SLACK = 0.6;
  const fault = (what, text) => found.push(`${what}: ${text.trim().replace(/\s+/g, " ")}`);
  const shows = (node) =>
    node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen");
  for (const box of [root, ...root.querySelectorAll(".held, #last")]) {
    const excess = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    if (excess > 1) fault("scrolls", box.className || box.tagName);
  }
  for (const target of [...root.querySelectorAll("button, a")].filter(shows)) {
    const { width, height, bottom, right } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) fault("small", target.textContent);
    const beyond = Math.max(bottom - screen.height, right - screen.width);
    if (beyond > SLACK) fault("off the screen", target.textContent);
  }
  const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const frames = [".clip, #name", "button, a, .caption, .board > li, .status, .held"];
  const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  const lines = () => [...range.getClientRects()].filter((line) => line.width);
  while (walk.nextNode()) {
    const node = walk.currentNode, parent = node.parentElement;
    // A player's name may be cut short.
    if (!node.data.trim() || !shows(parent) || parent.closest("bdi")) continue;
    range.selectNode(node);
    for (const frame of frames.map((kind) => parent.closest(kind)).filter(Boolean)) {
      const box = frame.getBoundingClientRect(), edge = frame.clientLeft - SLACK;
      const isInside = ({ left, right, y, height }) =>
        left >= box.left + edge && right <= box.right - edge &&
        y + height / 2 >= box.top + 3 && y + height / 2 <= box.bottom - 3;
      if (!lines().every(isInside)) fault("cut", node.data);
    }
    for (const { segment, index, isWordLike } of words.segment(node.data)) {
      range.setStart(node, index);
      range.setEnd(node, index + segment.length);
      const mayBreak = !isWordLike || segment.includes("\u00ad"); // a soft hyphen
      if (!mayBreak && new Set(lines().map((line) => line.top)).size > 1) fault("broken", segment);
    }
  }
  return found;
}"""
# Uramaki, onigiri, wasabi and fruit take the most room, and every dish is in one of these.
MENUS = [
    "uramaki onigiri tempura sashimi wasabi special-order fruit",
    "uramaki onigiri dumpling eel wasabi takeout icecream",
    "uramaki onigiri edamame miso wasabi chopsticks pudding",
    "maki tofu miso dumpling wasabi spoon fruit",
    "temaki onigiri tofu eel soy tea fruit",
    "maki tempura sashimi edamame wasabi menu icecream",
]
FULL = "maki1 tempura sashimi dumpling wasabi soy pudding"
STOLEN = [take(1, 3), take(2, -1), take(1, 1), take(1, 6), steal(3, "blue", 1, position=1)]
PADS = {
    "empty": (game([None] * 4, soy=True), "play"),
    "soy": (game(["pudding"] * 4, [FULL, None, None, None], soy=True), "round/2/player/1"),
    **{menu: (party(["egg", None, None, None], dishes=menu), "play") for menu in MENUS},
    "dice": (roll(["egg"] * 2, ["egg"] * 2, ["maki1", None]), "round/3/player/1"),
    "no stacks": (stacks(None, None), "play"),
    "stacks": (stacks(([5, 1, 2], [2]), None), "round/1/player/1"),
    "no move": (moves(), "turns"),
    "turns": (moves(*STOLEN, players=5), "turns"),
    "rows": (moves(*STOLEN, players=5, rows=ROWS), "turns?peek=1"),
}


@pytest.fixture(scope="module")
def addresses(server):
    return {name: f"/g/{server.create(made)}/{page}" for name, (made, page) in PADS.items()}


def test_every_dish_is_on_a_menu():
    menus = [made["options"]["menu"] for made, _ in map(PADS.get, MENUS)]
    offered = {dish.name for course in PARTY.menus.courses for dish in course.dishes}
    assert set().union(*menus) == offered


@pytest.mark.parametrize("code", languages.codes())
def test_every_pad_fits(new_phone, addresses, code):
    phone, found = new_phone(SMALL, locale=code), {}

    def measure(name, selector):
        for fault in phone(selector).evaluate(MISFITS):
            found.setdefault(fault, name)

    for name, address in addresses.items():
        expect(phone.open(address)("#sync")).not_to_be_empty()
        expect(phone("html")).to_have_attribute("lang", code)
        measure(name, ".pad")
        if name == "soy":
            phone("#sum").tap()
            measure("keypad", "dialog")
    phone.open(addresses["empty"].replace("play", "round/1/totals"))
    measure("totals", ".keypad")
    assert found == {}
