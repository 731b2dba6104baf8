// What a game's page does about the connection: it says how saving goes, fetches what it will need
// without one, and waits for one before it loads another page.
/** @import { Session } from "../session/session.js" */
import { isPocket } from "../network.js";
import { say, sentences } from "../screen/words.js";
import { forgetOld, isDurable } from "../storage.js";
import { gameQueuedAs, NO_CONNECTION } from "../sync/outbox.js";
import { isServerAnswering, reach } from "../travel/exits.js";
import { $, $$, afterDrawing, setText, toast } from "../ui.js";

/** @type {string | null | undefined} */
let toldCause;

/**
 * Gives the few words that say whether all is saved.
 * @param {Session} session
 */
function statusOf({ isBehind, writes, failure }) {
  // Translators: this and the next few share a narrow line, with room for about 16 letters.
  if (!isBehind) return writes.length ? say("Saving…") : say("Saved");
  if (writes.length) return say("Not saved yet");
  if (isPocket()) return say("Not running");
  return failure ? say("Not up to date") : say("No connection");
}

/**
 * Shows whether all is saved, on a screen that has a place for that.
 * @param {Session} session
 */
export function drawStatus(session) {
  // A cause that the server names, such as a full disk, is shown because waiting will not mend it.
  const cause = [session.outbox.trouble, session.failure].find(
    (told) => told && told !== NO_CONNECTION,
  );
  if (cause && cause !== toldCause) toast(cause);
  toldCause = cause;
  if (!$("#sync")) return;
  setText($("#sync"), statusOf(session));
  $("#sync").classList.toggle("waiting", session.isBehind);
  setText($("#sync-spoken"), session.isBehind ? statusOf(session) : "");
}

/**
 * Gives a sentence that says why another page cannot be opened yet.
 * @param {Session} session
 */
function causeOfWait({ outbox, failure }) {
  if (outbox.trouble === NO_CONNECTION) return say("No connection.");
  const silent = isPocket() ? say("Sushi Score is starting.") : say("The server is not answering.");
  return outbox.trouble ?? failure ?? silent;
}

/**
 * Resolves to true once all is sent and the server answers, or to false if the player stays.
 * Another page cannot load without a connection, and would show old points before all is sent.
 * @type {(session: Session, signal: AbortSignal) => Promise<boolean>}
 */
export async function reachOtherPage(session, signal) {
  const { outbox } = session;
  async function isReady() {
    if (!outbox.writes.length) return isServerAnswering();
    await outbox.send(); // an answer proves the connection as well as a probe does
    return !outbox.writes.length;
  }
  const safe = say(
    "Your taps are safe on this phone, and the page opens as soon as they are saved.",
  );
  const unsafe = say(
    "Keep this page open, or your latest taps are lost. The next page opens as soon as they are saved.",
  );
  const text = sentences([causeOfWait(session), isDurable(outbox.name) ? safe : unsafe]);
  return reach({ isReady, text: outbox.writes.length ? text : undefined, signal });
}

/**
 * Fetches the other screens' styles and modules, once the first screen is drawn.
 * @param {string} home The game's address.
 * @param {(() => Promise<unknown>)[]} screens
 */
export async function loadTheRest(home, screens) {
  await new Promise(afterDrawing);
  document.head.append($("#later").content);
  /** @param {HTMLLinkElement} link */
  const loaded = (link) =>
    new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
  const styles = $$("head > link[rel=stylesheet]").filter((link) => !link.sheet);
  await Promise.all(styles.map(loaded));
  await Promise.allSettled(screens.map((load) => load()));
  document.body.dataset.loaded = "";
  keepForOffline(home);
  (await import("../screen/awake.js")).stayAwake(() => Boolean($(".pad, .entering")));
  forgetOld(30, gameQueuedAs);
}

/**
 * Has the service worker cache this page and its files. Only a secure page has such a worker.
 * @param {string} home
 */
async function keepForOffline(home) {
  if (!navigator.serviceWorker || isPocket()) return;
  const { root, art } = document.body.dataset;
  const tags = $$("link:not([rel*=apple], [rel=manifest]), script[src]");
  const files = [...tags.map((tag) => tag.href || tag.src), art];
  const worker = await navigator.serviceWorker.register(`${root}sw.js`).then(
    () => navigator.serviceWorker.ready,
    () => null,
  );
  worker?.active?.postMessage({ page: `${home}/sheet`, files });
}
