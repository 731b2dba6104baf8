// The tiles of a card game's palette, which come from the server, and what a hand holds of each.
/** @import { Parts } from "../sync/shapes.js" */
import { typedTotal, visibleParts } from "../keypad/typed.js";
import { commas, say } from "../screen/words.js";
import { $, signed } from "../ui.js";

/**
 * `PaletteButton` in `scorepad/web/game/palette.py` describes these.
 * @typedef {object} Tile
 * @property {"cards" | "prizes"} field
 * @property {string} name
 * @property {string} label
 * @property {string} dish
 * @property {string} group
 * @property {number} size
 * @property {string[]} parts
 * @property {number} value
 * @property {boolean} is_kept
 */

/**
 * The tiles of each place on the palette, and the title of each dish.
 * @type {{slots: Tile[][], titles: Record<string, string>}}
 */
export const { slots, titles } = JSON.parse($("#palette").textContent);
export const tiles = slots.flat();

/**
 * Counts the cards or prizes of one palette tile that a hand holds.
 * @type {(hand: Parts, tile: Tile) => number}
 */
export function countOf(hand, { field, name, value }) {
  const { cards = {}, prizes = [] } = visibleParts(hand);
  return field === "cards" ? (cards[name] ?? 0) : prizes.filter((prize) => prize === value).length;
}

/**
 * Adds `by` of a tile to a hand. A negative number takes them out.
 * @type {(hand: Parts, tile: Tile, by: number) => void}
 */
export function addTo(hand, tile, by) {
  const count = countOf(hand, tile) + by;
  if (tile.field === "cards") {
    hand.cards = { ...hand.cards, [tile.name]: count };
    if (count < 1) delete hand.cards[tile.name];
  } else {
    const others = (hand.prizes ?? []).filter((prize) => prize !== tile.value);
    hand.prizes = [...others, ...Array(count).fill(tile.value)].sort((a, b) => b - a);
  }
}

/** Gives the number of cards in a hand. @param {Parts} hand */
export const sizeOf = (hand) =>
  tiles.reduce((sum, tile) => sum + tile.size * countOf(hand, tile), 0);

/**
 * Lists all that a hand holds, or only what it holds `beyond` another.
 * @type {(hand: Parts, beyond?: Parts) => string}
 */
export function describe(hand, beyond = {}) {
  const held = tiles.map((tile) => {
    const count = countOf(hand, tile) - countOf(beyond, tile);
    return count > 0 && say("%(count)s × %(card)s", { count, card: tile.label });
  });
  const typed = typedTotal(hand);
  const isNewTotal = typed !== undefined && typed !== typedTotal(beyond);
  const total = isNewTotal && say("total %(points)s", { points: signed(typed) });
  return commas([...held, total, hand.out && !beyond.out && say("sits out")]);
}
