// Taps that count at once, and double taps that do no harm.
import { recall, remember } from "./storage.js";

const DOUBLE_TAP = 400;
let last = recall("tap") ?? { at: 0 };
let cover;

// A click comes a frame or two after the finger lifts, and not at all when quick taps overlap.
export function onTap(target, action) {
  target.onclick = action;
  target.addEventListener("touchend", (event) => {
    const { clientX, clientY } = event.changedTouches[0];
    if (!event.cancelable || !target.contains(document.elementFromPoint(clientX, clientY))) return;
    event.preventDefault(); // so that no click follows
    action();
  });
}

// For when a tap has put something new under the finger: that spot is covered for a moment.
export function shield(onHit = () => {}) {
  const left = last.at + DOUBLE_TAP - Date.now();
  if (left <= 0 || left > DOUBLE_TAP) return;
  cover?.remove();
  const own = (cover = Object.assign(document.createElement("div"), { className: "shield", onclick: onHit }));
  Object.assign(own.style, { left: `${last.x}px`, top: `${last.y}px` });
  (document.querySelector("dialog[open]") ?? document.body).append(own);
  setTimeout(() => own.remove(), left);
}

addEventListener("pointerdown", ({ target }) => target === cover || cover?.remove(), true);
addEventListener("pointerup", ({ x, y }) => (last = { x, y, at: Date.now() }), true);
addEventListener("pagehide", () => remember("tap", last));
shield();
