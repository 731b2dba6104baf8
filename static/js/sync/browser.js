// Gives the modules in session/ and sync/ this browser's storage, network and timers.
import { onWaking, parse, request } from "../network.js";
import { language } from "../screen/words.js";
import { Steps } from "../session/steps.js";
import { isDurable, recall, remember } from "../storage.js";
import { afterDrawing } from "../ui.js";
import { gameQueuedAs, Outbox } from "./outbox.js";

export const storage = { recall, remember };
/** @type {Map<string, Outbox>} */
const outboxes = new Map();

const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {string} game */
export const gameUrl = (game) => `${document.body.dataset.root}g/${game}`;

/**
 * The query with which this page asks for the view: `peek` for the values of covered tiles, and
 * `sheet` while the sheet is on screen.
 */
export const viewQuery = new URLSearchParams();

/**
 * Gives the URL from which the page gets a game's view, and to which it posts writes.
 * @param {string} game
 */
export const viewUrl = (game) => `${gameUrl(game)}/pad?${viewQuery}`.replace(/\?$/, "");

/**
 * Runs an action after a delay in milliseconds, and returns a function that cancels it.
 * @type {(action: () => void, delay: number) => () => void}
 */
export function later(action, delay) {
  const timer = setTimeout(action, delay);
  return () => clearTimeout(timer);
}

/**
 * Clears the descriptions of a game's Undo steps if they are in another language than the page's,
 * and returns the steps.
 * @type {(steps: Steps, game: string) => Steps}
 */
export function adoptLanguage(steps, game) {
  if (isNewLanguage(`steps:${game}`)) steps.forgetWords();
  return steps;
}

/**
 * Gives the steps that Undo can take back in a game.
 * @param {string} game
 */
export const stepsOf = (game) => adoptLanguage(new Steps(game, storage), game);

/**
 * Says whether the texts stored under this name are in another language than the page's, and
 * records the page's language for the next call.
 * @param {string} name
 */
function isNewLanguage(name) {
  const before = recall(`language:${name}`) ?? "en";
  remember(`language:${name}`, language === "en" ? null : language);
  return before !== language;
}

/**
 * Posts a write with this phone's name. Resolves to the status and the parsed answer.
 * @type {(game: string, body: object) => Promise<{status: number, answer: any}>}
 */
async function post(game, body) {
  if (!recall("phone")) remember("phone", newId());
  const { status, text } = await request(viewUrl(game), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, phone: recall("phone") }),
  });
  return { status, answer: parse(text) };
}

/**
 * Gives the page's one outbox for a game. A new one starts to send at once.
 * @param {string} game
 */
export function outboxOf(game) {
  const known = outboxes.get(game);
  if (known) return known;
  const outbox = new Outbox(game, {
    storage,
    newId,
    post: (body) => post(game, body),
    idle: () => new Promise(afterDrawing),
    later,
  });
  if (isNewLanguage(outbox.name)) outbox.forgetWords();
  outboxes.set(game, outbox);
  onWaking(() => {
    outbox.upgrade(); // a frozen page gets no storage events
    outbox.send();
  });
  addEventListener("storage", ({ key }) => {
    const name = key?.split(":").slice(-2).join(":"); // without the site's prefix
    if (!name || gameQueuedAs(name) !== game) return;
    outbox.upgrade();
    outbox.changed();
  });
  addEventListener("beforeunload", (event) => {
    if (!isDurable(outbox.name) && outbox.writes.length) event.preventDefault();
  });
  outbox.send();
  return outbox;
}
