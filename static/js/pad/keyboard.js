// A real keyboard: the arrows move among a palette's tiles, and Ctrl+Z or Cmd+Z is Undo.
import { $, $$, isAsking } from "../ui.js";

/** @type {Record<string, (controls: HTMLElement[], from: HTMLElement) => HTMLElement | undefined>} */
const MOVES = {
  ArrowLeft: (controls, from) => controls[controls.indexOf(from) - 1],
  ArrowRight: (controls, from) => controls[controls.indexOf(from) + 1],
  ArrowUp: (controls, from) => nearest(controls, from, (own, other) => own.top - other.bottom),
  ArrowDown: (controls, from) => nearest(controls, from, (own, other) => other.top - own.bottom),
};

/** @type {(area: HTMLElement) => HTMLElement[]} */
const controlsIn = (area) =>
  $$("a[href], button:enabled", area).filter((control) => control.offsetWidth);

/**
 * Finds the closest control on one side. `gapTo` is negative for those that are not on that side.
 * @param {HTMLElement[]} controls
 * @param {HTMLElement} from
 * @param {(own: DOMRect, other: DOMRect) => number} gapTo
 */
function nearest(controls, from, gapTo) {
  const own = from.getBoundingClientRect();
  const middle = own.left + own.width / 2;
  const distances = controls.map((control) => {
    const other = control.getBoundingClientRect();
    const gap = gapTo(own, other);
    return gap < -1 ? Infinity : gap + Math.max(other.left - middle, middle - other.right, 0);
  });
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : undefined;
}

/**
 * Lets the arrows move the focus within a palette, or within a screen that holds one, and among
 * the answers of an open question. While no control has the focus, they lead to the first tile.
 * @param {HTMLElement} palette
 */
export function moveWithArrows(palette) {
  addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!move || isModified || event.defaultPrevented || !palette.isConnected) return;
    const area = $("dialog[open]") ?? palette;
    const [controls, from] = [controlsIn(area), /** @type {HTMLElement} */ (event.target)];
    if (controls.includes(from)) move(controls, from)?.focus();
    else if (from.tabIndex < 0) controlsIn($(".palette", area) ?? area)[0]?.focus();
    else return;
    event.preventDefault();
  });
}

/**
 * Clicks the page's Undo button if the key is Ctrl+Z or Cmd+Z.
 * @param {KeyboardEvent} event
 */
function pressUndo(event) {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  if (!(ctrlKey || metaKey) || shiftKey || altKey || key.toLowerCase() !== "z") return;
  const isInText = /** @type {Element} */ (target).matches("textarea, input:read-write");
  const undo = $("#undo:not([hidden])") ?? $("#did[data-step] button");
  if (!undo || isInText || isAsking()) return;
  event.preventDefault();
  if (!event.repeat) undo.click();
}

/** Makes Ctrl+Z and Cmd+Z press the Undo button that the page shows. A text field keeps its own. */
export function undoWithKeys() {
  addEventListener("keydown", pressUndo);
}
