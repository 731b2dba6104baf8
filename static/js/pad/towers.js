// Sushizock's stacks as towers: drawing one, and asking how to correct it.

import { commas, say, sayAs } from "../screen/words.js";
import { askValue } from "../tiles.js";
import { $, $$, ask, element, signed } from "../ui.js";

/**
 * Gives a tile's place in words: "bottom", "top" or "3 up".
 * @type {(index: number, height: number) => string}
 */
function placeInStack(index, height) {
  if (index === 0) return sayAs("place in a stack", "bottom");
  if (index === height - 1) return sayAs("place in a stack", "top");
  // Translators: "3 up" is the third tile from the bottom.
  return sayAs("place in a stack", "%(number)s up", { number: index + 1 });
}

/**
 * Asks which tile of a stack is wrong, and resolves to its index.
 * @type {(colour: string, values: number[]) => Promise<number | undefined>}
 */
export function askWhichTile(colour, values) {
  const options = values.map((value, index) => ({
    label: signed(value),
    detail: placeInStack(index, values.length),
    value: index,
  }));
  const title =
    colour === "blue" ? say("Which blue tile is wrong?") : say("Which red tile is wrong?");
  return ask(title, [...options, { label: say("Keep them all"), whole: true }], { wide: true });
}

/**
 * Asks what should replace a tile. Resolves to a list of one value, or of none to remove it.
 * @type {(colour: string, value: string) => Promise<number[] | undefined>}
 */
export async function askReplacement(colour, value) {
  const usual = $$(`.palette [data-colour=${colour}]`).map(({ dataset }) => ({
    label: signed(dataset.value),
    value: [Number(dataset.value)],
  }));
  const options = [
    ...usual,
    { label: say("Other…"), value: "other" },
    { label: say("Remove it"), value: [], whole: true },
  ];
  const title =
    colour === "blue"
      ? say("What is in place of the blue %(value)s?", { value })
      : say("What is in place of the red %(value)s?", { value });
  const picked = await ask(title, options, { wide: true });
  if (picked !== "other") return picked;
  const other = await askValue(colour);
  return other ? [other] : undefined;
}

/**
 * Draws a stack. `isDropped` says whether the tile at an index is unmatched and does not count.
 * @type {(colour: string, values: number[], isDropped: (index: number) => boolean) => void}
 */
export function drawTower(colour, values, isDropped) {
  const tower = $(`#${colour}`);
  const pieces = values.map((value, index) => {
    const className = `piece ${colour} ${isDropped(index) ? "dropped" : ""}`;
    return element("span", { className }, signed(value));
  });
  tower.replaceChildren(...pieces);
  const spoken = values.map((value, index) =>
    // Translators: a blue tile that has no red one beside it, and so does not count.
    isDropped(index) ? say("%(value)s unmatched", { value }) : signed(value),
  );
  const tiles = commas(spoken) || sayAs("a stack", "empty");
  const label =
    colour === "blue"
      ? say("blue stack from the bottom: %(tiles)s. Change a tile", { tiles })
      : say("red stack from the bottom: %(tiles)s. Change a tile", { tiles });
  tower.setAttribute("aria-label", label);
  tower.disabled = !values.length;
}
