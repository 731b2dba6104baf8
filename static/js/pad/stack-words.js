// A player's final Sushizock stacks, in words.
/** @import { Parts } from "../sync/shapes.js" */

import { typedTotal } from "../keypad/typed.js";
import { commas, say, semicolons } from "../screen/words.js";
import { COLOURS, tileName } from "../tiles.js";
import { signed } from "../ui.js";

/** Gives one stack's values, from the bottom. @type {(stacks: Parts, colour: string) => number[]} */
export const stackOf = (stacks, colour) => (colour === "blue" ? stacks.blue : stacks.red) ?? [];

/** Gives the typed total in words, or "" if there is none. @param {Parts} stacks */
export function describeTotal(stacks) {
  const typed = typedTotal(stacks);
  return typed === undefined ? "" : say("total %(points)s", { points: signed(typed) });
}

/**
 * Lists all that the stacks hold, or only what lies above the part they share with those `beyond`.
 * @type {(stacks: Parts, beyond?: Parts) => string}
 */
export function describe(stacks, beyond = {}) {
  /** @param {string} colour */
  function differing(colour) {
    const [own, other] = [stackOf(stacks, colour), stackOf(beyond, colour)];
    const from = own.findIndex((value, index) => value !== other[index]);
    return from >= 0 && tileName(colour, commas(own.slice(from).map(signed)));
  }
  const total = typedTotal(stacks) !== typedTotal(beyond) && describeTotal(stacks);
  return semicolons([...("total" in stacks ? [] : COLOURS.map(differing)), total]);
}
