// Gives the modules in sync/ this browser's storage, network and timers.
import { onWaking, parse, request } from "./network.js";
import { isDurable, recall, remember } from "./storage.js";
import { Outbox, Steps } from "./sync/outbox.js";
import { afterDrawing } from "./ui.js";
import { language } from "./words.js";

const storage = { recall, remember };
/** @type {Map<string, Outbox>} */
const outboxes = new Map();

const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {string} game */
export const gameUrl = (game) => `${document.body.dataset.root}g/${game}`;

/** @param {string} game */
export const viewUrl = (game) =>
  `${gameUrl(game)}/pad${new URLSearchParams(location.search).get("peek") ? "?peek=1" : ""}`;

/** @param {string} game */
export function stepsOf(game) {
  const steps = new Steps(game, storage);
  if (isNewLanguage(`steps:${game}`)) steps.forgetWords();
  return steps;
}

/**
 * Whether the words that are stored under this name are in another language than the page's.
 * From now on they count as being in the page's.
 * @param {string} name
 */
function isNewLanguage(name) {
  const before = recall(`language:${name}`) ?? "en";
  remember(`language:${name}`, language === "en" ? null : language);
  return before !== language;
}

/** @type {(game: string, body: object) => Promise<{status: number, answer: any}>} */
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
 * The page's one outbox for a game. It starts to send at once.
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
    later(action, delay) {
      const timer = setTimeout(action, delay);
      return () => clearTimeout(timer);
    },
  });
  if (isNewLanguage(outbox.name)) outbox.forgetWords();
  outboxes.set(game, outbox);
  outbox.subscribe((answered) => {
    const { view, change, told = "" } = answered?.answer ?? {};
    if (view) remember(`seen:${game}`, view);
    if (view && change && answered?.write.isAnswer) {
      stepsOf(game).push({ change, told, version: view.version });
    }
  });
  onWaking(() => outbox.send());
  addEventListener("storage", ({ key }) => key?.endsWith(outbox.name) && outbox.changed());
  addEventListener("beforeunload", (event) => {
    if (!isDurable(outbox.name) && outbox.writes.length) event.preventDefault();
  });
  outbox.send();
  return outbox;
}
