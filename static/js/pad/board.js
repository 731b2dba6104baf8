// Brings the board that the server drew up to the moves that still wait on this phone.
/** @import { boardAhead } from "../sync/moves.js" */
/** @import { Move } from "../sync/shapes.js" */

import { commas, say, sayAs } from "../screen/words.js";
import { COLOURS, tileName } from "../tiles.js";
import { $, $$, element, setText, signed } from "../ui.js";

/** @typedef {ReturnType<typeof boardAhead>} Ahead */

/**
 * Marks the stacks that waiting moves change, so that they do not look current.
 * @type {(board: Ahead, drawn: HTMLElement) => void}
 */
export function markUnsaved({ undone, unseen, height }, drawn) {
  for (const { player = 0, from = 0, take, steal, value } of [...undone, ...unseen]) {
    const colour = take ?? steal ?? "";
    for (const owner of take ? [player] : [player, from]) {
      const stack = $(`.board [data-player="${owner}"][data-colour=${colour}]`, drawn);
      const isEmpty = !height(owner, colour);
      const top = value ? signed(value) : "?";
      const mark = element("small", { className: "unseen" }, sayAs("a move", "unsaved"));
      stack?.removeAttribute("aria-label");
      stack?.classList.add("unsaved");
      stack?.classList.toggle("none", isEmpty);
      stack?.replaceChildren($(".unseen", stack), isEmpty ? "" : top, mark);
    }
  }
}

/**
 * Says whether a move takes this tile, which lies at `index` in its row.
 * @type {(move: Move, piece: HTMLElement, index: number) => boolean}
 */
function isTakenBy({ value, slot, position }, { dataset }, index) {
  if (slot) return Number(dataset.slot) === slot;
  return position ? index + 1 === position : Number(dataset.value) === value;
}

/**
 * Puts the tiles of undone takes back on the palette, and removes those of unseen ones.
 * @type {(board: Ahead, drawn: HTMLElement) => void}
 */
export function updatePalette({ unseen, undone, keep }, drawn) {
  if (undone.length) $(".over", drawn)?.remove();
  if (unseen.length) $(".setup", drawn)?.remove();
  for (const part of $$(".palette [hidden]", drawn)) {
    if (undone.length && !(part.dataset.move <= keep)) part.hidden = false;
    else part.remove();
  }
  for (const { take } of undone) {
    for (const piece of $$(`.values [data-colour=${take}]`, drawn)) piece.disabled = false;
  }
  /** @param {string} [colour] */
  const row = (colour) => $$(`.rows [data-colour=${colour}]`, drawn);
  for (const move of unseen) {
    row(move.take)
      .find((piece, index) => isTakenBy(move, piece, index))
      ?.remove();
  }
  for (const colour of COLOURS) {
    for (const [index, piece] of row(colour).entries()) {
      const at = say("#%(position)s", { position: index + 1 });
      setText($("small", piece), at);
      piece.setAttribute("aria-label", commas([tileName(colour, piece.dataset.value || "?"), at]));
    }
  }
}
