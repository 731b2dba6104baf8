// A player as the pads show them: their badge, and a name that stays distinct when it is cut.
import { art, button, element, setText } from "./ui.js";

/** @typedef {{id: number, name: string, colour: string, drawing: string, pieces: string[]}} Seat */

/** @param {Seat} seat */
export function badge({ colour, drawing }) {
  return element("span", { className: `badge p-${colour}` }, art(drawing));
}

/** @param {Seat} seat */
export function shortName({ pieces }) {
  const spans = pieces.filter(Boolean).map((piece) => element("span", {}, piece));
  return element("bdi", { className: "short" }, ...spans);
}

/**
 * An answer to a question about players.
 * @param {Seat} seat
 */
export function seatOption(seat) {
  return { label: shortName(seat), lead: badge(seat) };
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills a place anew only if what it shows has changed.
 * @type {(place: Element, what: unknown, make: () => (Node | string)[]) => void}
 */
export function fill(place, what, make) {
  const key = JSON.stringify(what);
  if (shown.get(place) !== key) place.replaceChildren(...make());
  shown.set(place, key);
}

/**
 * @param {HTMLElement} bar
 * @param {{seat: Seat, progress: string, total: string, isOpen: boolean}[]} tabs
 * @param {(player: number) => void} open
 */
export function drawTabs(bar, tabs, open) {
  while (bar.children.length > tabs.length) bar.lastChild?.remove();
  tabs.forEach(({ seat, progress, total, isOpen }, index) => {
    const make = () => button("", null, () => open(Number(tab.getAttribute("value"))));
    /** @type {Element} */
    const tab = bar.children[index] ?? bar.appendChild(make());
    fill(tab, seat, () => [badge(seat), shortName(seat), element("small"), element("b")]);
    tab.setAttribute("value", String(seat.id));
    tab.setAttribute("aria-current", String(isOpen));
    setText(tab.children[2], progress);
    setText(tab.children[3], total);
  });
}
