// A player as the pads show them: their badge, and their name made to fit.
/** @import { Seat } from "../sync/shapes.js" */
import { art, button, element, setText } from "../ui.js";

const SIZES = [1, 0.9, 0.8, 0.7];

/**
 * Builds a player's badge: their drawing on their colour.
 * @param {Seat} seat
 */
export function badge({ colour, drawing }) {
  return element("span", { className: `badge p-${colour}` }, art(drawing));
}

/**
 * Builds a player's name, with the short form that is used where it does not fit.
 * @param {Seat} seat
 */
export function nameElement({ name, brief }) {
  const made = element("bdi", { className: "called" }, name);
  made.dataset.brief = brief ?? name;
  return made;
}

/** Builds a player's badge and whole name, as the server draws them. @param {Seat} seat */
export function person(seat) {
  const name = element("bdi", { className: "called" }, seat.name);
  return element("span", { className: "person" }, badge(seat), name);
}

/** @param {HTMLElement} place */
const fits = (place) =>
  place.scrollWidth <= place.clientWidth && place.scrollHeight <= place.clientHeight + 2;

/**
 * Sets the size and the wrapping of an element's text, and returns the element.
 * @type {(place: HTMLElement, scale: number, overflowWrap: string) => HTMLElement}
 */
function scaled(place, scale, overflowWrap) {
  place.style.setProperty("--fit", String(scale));
  place.style.overflowWrap = overflowWrap;
  place.classList.toggle("hyphenated", overflowWrap !== "normal");
  return place;
}

/**
 * Shrinks a place's text until it fits, at best with no word broken. Only then is a name cut.
 * @param {HTMLElement} place
 */
function shrink(place) {
  /** @param {string} overflowWrap */
  const shrinks = (overflowWrap) => SIZES.some((scale) => fits(scaled(place, scale, overflowWrap)));
  if (shrinks("normal") || shrinks("anywhere")) return;
  const name = place.querySelector("bdi");
  if (name?.dataset.brief) setText(name, name.dataset.brief);
  shrinks("anywhere");
}

/** @type {Set<HTMLElement>} */
const toFit = new Set();

/**
 * Fits a place's text once the screen is filled in. If all fit as they are, that takes only one layout.
 * @param {Element} place
 */
function fit(place) {
  if (!(place instanceof HTMLElement)) return;
  toFit.add(scaled(place, 1, "normal"));
  queueMicrotask(() => {
    const places = [...toFit];
    toFit.clear();
    for (const other of places) if (!fits(other)) shrink(other);
  });
}

/** Shrinks the names that the server rendered until they fit. Without scripts they only wrap. */
export function fitNames() {
  for (const name of document.querySelectorAll("main .called:not([data-brief])")) {
    // Measuring a name that is folded away would lay out all that is folded with it.
    if (!name.closest("details:not([open]) > :not(summary)")) fit(name);
  }
}

/**
 * Builds the option for a player in a dialog, with their name and badge.
 * @param {Seat} seat
 */
export function seatOption(seat) {
  return { label: nameElement(seat), lead: badge(seat) };
}

/** @type {WeakMap<Element, string>} */
let shown = new WeakMap();
// In the capture phase, so that it comes before the page's own listener draws again.
addEventListener("resize", () => (shown = new WeakMap()), true);

/**
 * Replaces an element's children with those from `make`, unless `what` is the same as last time.
 * @type {(place: Element, what: unknown, make: () => (Node | string)[]) => void}
 */
export function fillIfChanged(place, what, make) {
  const key = JSON.stringify(what);
  if (shown.get(place) === key) return;
  shown.set(place, key);
  place.replaceChildren(...make());
  if (place.querySelector(".called")) fit(place);
}

/**
 * Draws a tab for each player. A tap on one calls `open`.
 * @param {HTMLElement} bar
 * @param {{seat: Seat, progress: string, total: string, isOpen: boolean}[]} tabs
 * @param {(player: number) => void} open
 */
export function drawTabs(bar, tabs, open) {
  while (bar.children.length > tabs.length) bar.lastChild?.remove();
  while (bar.children.length < tabs.length) {
    /** @type {HTMLButtonElement} */
    const tab = bar.appendChild(button("", null, () => open(Number(tab.value))));
  }
  tabs.forEach(({ seat, progress, total, isOpen }, index) => {
    const tab = bar.children[index];
    const parts = () => [
      badge(seat),
      nameElement(seat),
      element("small", {}, progress),
      element("b"),
    ];
    fillIfChanged(tab, [seat, progress], parts);
    tab.setAttribute("value", String(seat.id));
    tab.setAttribute("aria-current", String(isOpen));
    setText(tab.children[3], total);
  });
}
