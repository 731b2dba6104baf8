// What has just appeared or moved ignores taps for a moment: an invisible shield lies over it.
import { recallInTab, rememberInTab } from "../storage.js";

export const DOUBLE_TAP = 400;
const MOMENT = 900; // long enough to notice a change that one did not expect
const SLOW_PAGE = 6000;
const FINGER = 64;

/** @type {{x: number, y: number, at: number}} */
let last = recallInTab("tap") ?? { x: 0, y: 0, at: 0 };
/** @type {HTMLElement | undefined} */
let spot;

/**
 * Lays a shield over a box for `duration` milliseconds. A tap on it calls `onHit`.
 * @type {(box: DOMRect, duration: number, onHit?: () => void) => HTMLElement}
 */
function cover({ x, y, width, height }, duration, onHit) {
  const made = Object.assign(document.createElement("div"), { className: "shield" });
  made.style.inset = `${y}px auto auto ${x}px`;
  Object.assign(made.style, { width: `${width}px`, height: `${height}px` });
  made.onclick = () => onHit?.();
  (document.querySelector("dialog[open]") ?? document.body).append(made);
  setTimeout(() => made.remove(), duration);
  return made;
}

/** @type {(duration: number, onHit?: () => void) => void} */
function coverLastTap(duration, onHit) {
  spot?.remove();
  const box = new DOMRect(last.x - FINGER / 2, last.y - FINGER / 2, FINGER, FINGER);
  spot = cover(box, duration, onHit);
}

/**
 * Blocks the second half of a double tap. Call it when a tap has put something new under the
 * finger.
 * @param {() => void} [onHit]
 */
export function shield(onHit) {
  const left = last.at + DOUBLE_TAP - Date.now();
  if (left > 0 && left <= DOUBLE_TAP) coverLastTap(left, onHit);
}

/**
 * Blocks the place of the last tap for longer, after it opened a page or an unexpected question.
 * Whoever thinks that the tap missed will tap there again.
 */
export function shieldLonger() {
  const since = Date.now() - last.at;
  if (since >= 0 && since < SLOW_PAGE) coverLastTap(Math.max(MOMENT - since, DOUBLE_TAP));
}

/**
 * Blocks the whole screen for a moment, after something opened by itself. Each blocked tap renews
 * the shield, for someone who taps on without looking.
 */
export function shieldScreen() {
  cover(new DOMRect(0, 0, innerWidth, innerHeight), MOMENT, shieldScreen);
}

/** Maps each control to a text of its position and purpose, for telling which have changed. */
function snapshotControls() {
  const found = [...document.querySelectorAll("main :is(a, button, summary)")];
  return new Map(
    found.map((control) => {
      const { x, y } = control.getBoundingClientRect();
      const purpose = ["href", "value", "data-purpose"].map((name) => control.getAttribute(name));
      const action = control.closest(".dock form")?.textContent;
      return [control, [Math.round(x), Math.round(y), ...purpose, action].join()];
    }),
  );
}

/**
 * Makes a change that nobody on this phone asked for, and shields each control that it affects.
 * @param {() => void} change
 */
export function shieldChanges(change) {
  const before = snapshotControls();
  change();
  if (document.querySelector("dialog[open]")) return;
  const changed = [...snapshotControls()].filter(
    ([control, state]) => before.get(control) !== state,
  );
  const boxes = changed.map(([control]) => control.getBoundingClientRect());
  for (const box of boxes) cover(box, MOMENT);
}

// A tap somewhere else is no double tap.
addEventListener("pointerdown", ({ target }) => target === spot || spot?.remove(), true);
addEventListener(
  "pointerup",
  ({ x, y }) => {
    last = { x, y, at: Date.now() };
  },
  true,
);
addEventListener("pagehide", () => rememberInTab("tap", last));
shieldLonger();
