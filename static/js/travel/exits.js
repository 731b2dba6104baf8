// Leaving a page, and the way back. With no connection the browser would show its own error page,
// which does not lead back to ours. So links and forms first wait until the server answers.
import { isPocket, parse, request } from "../network.js";
import { say } from "../screen/words.js";
import { recallInTab, rememberInTab } from "../storage.js";
import { ask } from "../ui.js";

const PATIENCE = 800; // before a question explains the wait
const RETRY = 500;
const PRESS = 400; // a probe that began as the finger came down still counts at the click
const RESUBMIT = 1500;
const WAITING = say("There is no connection. Stay on this page, and this goes on once it is back.");

/** @type {{at: number, answer: Promise<boolean>} | null} */
let early = null;
let isWaiting = false;
let submittedAt = 0;
/** @type {Element | null} The form that is being let through. */
let passing = null;
/** @type {((url: string) => void) | null} */
let followLink = null;

/** Resolves to whether the server answers. An error counts, since it comes with a page of ours. */
export async function isServerAnswering() {
  if (isPocket()) return true;
  const begun = early;
  early = null;
  if (begun && performance.now() - begun.at < PRESS) return begun.answer;
  return parse((await request(`${document.body.dataset.root}healthz`)).text) !== null;
}

/**
 * Waits for the server, with a dialog if that takes long. Resolves to true once `isReady` says so,
 * or to false if the player would rather stay.
 * @param {object} [how]
 * @param {() => Promise<boolean>} [how.isReady]
 * @param {string} [how.text]
 * @param {AbortSignal} [how.signal] Gives up.
 * @returns {Promise<boolean>}
 */
export function reach({ isReady = isServerAnswering, text = WAITING, signal } = {}) {
  if (isWaiting) return Promise.resolve(false);
  isWaiting = true;
  document.body.classList.add("leaving");
  return new Promise((resolve) => {
    const over = new AbortController();
    let isExplained = false;
    function finish(isReached = false) {
      if (over.signal.aborted) return;
      over.abort();
      isWaiting = false;
      document.body.classList.remove("leaving");
      resolve(isReached);
    }
    function explain() {
      if (isExplained || over.signal.aborted) return;
      isExplained = true;
      const how = { text, isUnasked: true, signal: over.signal };
      ask(say("That page has to wait"), [{ label: say("Stay here") }], how).then(finish);
    }
    async function attempt() {
      if (over.signal.aborted) return;
      if (await isReady()) return finish(true);
      explain();
      setTimeout(attempt, RETRY);
    }
    signal?.addEventListener("abort", () => finish());
    setTimeout(explain, PATIENCE);
    attempt();
  });
}

/**
 * Takes over a click on a link, so that it is followed only once the server answers.
 * @param {MouseEvent} event
 */
async function onClick(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.hash && link.href.split("#")[0] === location.href.split("#")[0]) return;
  event.preventDefault();
  if (!link.hasAttribute("download")) followLink?.(link.href);
  else if (await reach()) (await import("../sharing/files.js")).offerDownload(link);
}

/**
 * Holds a form back until the server answers, and ignores a quick second submit.
 * @param {SubmitEvent} event
 */
async function onSubmit(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form === passing || event.defaultPrevented) return;
  event.preventDefault();
  if (Date.now() - submittedAt < RESUBMIT || !(await reach())) return;
  // A live page may have replaced the button meanwhile.
  if (!(submitter ?? form).isConnected) return;
  submittedAt = Date.now();
  document.body.classList.add("leaving");
  // A form cannot be submitted while its first event is still under way.
  setTimeout(() => {
    passing = form;
    form.requestSubmit(submitter);
    passing = null;
  });
}

/**
 * Starts to test the connection as the finger comes down, so that the click need not wait.
 * @param {PointerEvent} event
 */
function onPress({ target }) {
  if (!(target instanceof Element && target.closest("a[href], .page form button"))) return;
  early = null;
  early = { answer: isServerAnswering(), at: performance.now() };
}

/**
 * Guards this page's links and forms. `follow` takes a link's address, and must `reach` first.
 * @param {(url: string) => void} follow
 */
export function guardExits(follow) {
  followLink = follow;
  document.addEventListener("pointerdown", onPress);
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
}

// The pages that led to this one, so that the header's Back returns to where one was.

/** @typedef {{path: string, search: string, game?: string}} Stop */

const posted = recallInTab("posted");
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/** Whether this page is the direct answer to a form, which its address alone would not bring. */
export const isAnswerToForm = posted === location.pathname && !navigation?.redirectCount;

/** Adds this page to the trail, and points the Back link at the page before it. */
function addToTrail() {
  const { game, base } = document.body.dataset;
  /** @type {Stop[]} */
  let trail = base === undefined ? (recallInTab("trail") ?? []) : [];
  if (game && trail.some((stop) => stop.game && stop.game !== game)) trail = [];
  const at = trail.findIndex(({ path }) => path === location.pathname);
  const earlier = at < 0 ? trail : trail.slice(0, at);
  const here = { path: location.pathname, search: location.search, game };
  rememberInTab("trail", isAnswerToForm && at < 0 ? earlier : [...earlier, here]);
  const previous = earlier.at(-1);
  if (previous) {
    document.querySelector("[data-back]")?.setAttribute("href", previous.path + previous.search);
  }
}

/** Records the page's address in the trail. A script that changes the address calls this again. */
export function markTrail() {
  // A reload must not announce a change again, nor the browser's Back post a form again.
  const url = new URL(location.href);
  if (url.searchParams.has("did")) url.searchParams.delete("did");
  history.replaceState(null, "", url);
  rememberInTab("posted", null);
  addToTrail();
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  document.body.classList.remove("leaving");
  markTrail();
});
addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
  if (defaultPrevented || !(target instanceof HTMLFormElement)) return;
  const action = submitter?.getAttribute("formaction") ?? target.getAttribute("action") ?? "";
  if (target.method === "post") rememberInTab("posted", new URL(action, location.href).pathname);
});
