// @ts-nocheck
// Requests that give up in time, and waiting for a change.
const TIMEOUT = 5000;
const WAIT = 25; // seconds for which the server may hold a request
const PAUSE = 900; // between requests to a host that answers at once
const STARTING = 120000; // a request to the pocket site cannot get lost, but may wait for Python

export const isPocket = () => "pocket" in document.body.dataset;

let held = null;

// Requests wait until this promise settles.
export const holdRequests = (until) => (held = until);

export async function request(url, options = {}, { wait = 0, abort = new AbortController() } = {}) {
  if (held) await held;
  const timer = setTimeout(() => abort.abort(), isPocket() ? STARTING : TIMEOUT + wait * 1000);
  try {
    const response = await fetch(url, { cache: "no-store", signal: abort.signal, ...options });
    const { status, headers } = response;
    return { status, tag: headers.get("ETag"), canWait: headers.has("Preference-Applied"), text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // a hotspot's login page, or a proxy's error
  }
}

export function onWaking(action) {
  const ifVisible = () => document.hidden || action();
  document.addEventListener("visibilitychange", ifVisible);
  addEventListener("online", ifVisible);
  addEventListener("pageshow", (event) => event.persisted && ifVisible());
}

// Calls `look` again and again while the page is visible, and returns a way to look now. `look` gets
// a way to ask for news since an ETag, which resolves to null if a newer look takes its place.
export function keepLooking(look) {
  let timer, current;
  async function next(wait, stale) {
    clearTimeout(timer);
    current?.abort.abort();
    const turn = (current = { abort: new AbortController(), answer: {} });
    if (document.hidden) return;
    const started = Date.now();
    try {
      await look(async (url, tag) => {
        const headers = { "If-None-Match": tag, Prefer: `wait=${wait}` };
        const answer = await request(url, { headers }, { wait, abort: turn.abort });
        // Proxies, access points and some browsers' links cut a held request. A prompt one tells if that matters.
        const isCut = wait && !answer.status && !turn.abort.signal.aborted;
        return current === turn && !isCut ? Object.assign(turn, { tag, answer }).answer : null;
      });
    } finally {
      const { tag, answer } = turn;
      // News that the page could not take would come again at once, for ever.
      const isHeld = answer.canWait && !(answer.status === 200 && tag === stale);
      const pause = isHeld ? 0 : Math.max(PAUSE - (Date.now() - started), 200);
      // After a failure it asks for a prompt answer, which shows that the connection is back.
      if (current === turn) timer = setTimeout(next, pause, isHeld ? WAIT : 0, answer.status === 200 ? tag : null);
    }
  }
  const now = () => next(0, null);
  document.addEventListener("visibilitychange", () => document.hidden && now());
  addEventListener("offline", now);
  onWaking(now);
  now();
  return now;
}
