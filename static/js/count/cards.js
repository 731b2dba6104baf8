// The calculator for hands of cards or dice: a key adds one, and a chip takes it away.
/** @import { Tile } from "../pad/cards.js" */
/** @import { Scored } from "./points.js" */
import { slots, tiles } from "../pad/cards.js";
import { Tray } from "../pad/tray.js";
import { shield } from "../screen/shield.js";
import { commas, say, sayN } from "../screen/words.js";
import { $, $$, ask, onTap, setText } from "../ui.js";
import { CountScreen } from "./screen.js";

const keys = $$(".palette .tile");
const tray = new Tray($("#chips"), (tile) => takeBack(/** @type {Tile} */ (tile)));
let indexShown = 0;
const screen = new CountScreen(draw);

/**
 * Changes how many of a card the open hand holds. `spoken` is what a screen reader says of it.
 * @type {(tile: Tile, by: number, spoken: string) => void}
 */
function changeCount({ name, group }, by, spoken) {
  screen.set(name, (screen.hand[name] ?? 0) + by, spoken, group);
}

/**
 * Adds a key's card. If the key stands for several kinds, it first asks which.
 * @type {(kinds: Tile[], title: string) => Promise<void>}
 */
async function addFrom(kinds, title) {
  const options = kinds.map((tile) => ({ label: tile.label, drawing: tile.name, value: tile }));
  const tile = kinds.length > 1 ? await ask(title, options, { wide: true }) : kinds[0];
  if (tile) changeCount(tile, 1, say("Added: %(card)s.", { card: tile.label }));
}

/** @param {Tile} tile */
function takeBack(tile) {
  shield();
  changeCount(tile, -1, say("Removed: %(card)s.", { card: tile.label }));
}

/** @type {(hand: Record<string, number>, index: number, scored: Scored | null) => void} */
function draw(hand, index, scored) {
  const isEmpty = !Object.values(hand).some(Boolean);
  if (index !== indexShown || isEmpty) tray.clear();
  indexShown = index;
  tray.show(tiles.map((tile) => [tile, hand[tile.name] ?? 0]));
  // A screen reader gets the points with their reasons, and so skips the captions.
  tray.explain((group) => ({ points: scored?.dishes[index][group] ?? "", hint: "", spoken: "" }));
  $("#empty").hidden = !isEmpty;
  for (const [place, key] of keys.entries()) {
    const held = slots[place].reduce((sum, tile) => sum + (hand[tile.name] ?? 0), 0);
    setText($(".count", key), held || "");
    const inHand = held && sayN("%(num)s in the hand", "%(num)s in the hand", held);
    key.title = commas([inHand, key.dataset.worth]);
  }
}

for (const [place, key] of keys.entries()) {
  onTap(key, () => addFrom(slots[place], $(".name", key).textContent));
}
