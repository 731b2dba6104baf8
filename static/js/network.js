// @ts-nocheck
// Requests that give up in time, and polling that holds no server thread.
const TIMEOUT = 5000;
const POLL_EVERY = 900;
const STARTING = 120000; // a request to the pocket site cannot get lost, but may wait for Python

export const isPocket = () => "pocket" in document.body.dataset;

let held = null;

// Requests wait until this promise settles.
export const holdRequests = (until) => (held = until);

export async function request(url, options = {}) {
  if (held) await held;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), isPocket() ? STARTING : TIMEOUT);
  try {
    const response = await fetch(url, { cache: "no-store", signal: abort.signal, ...options });
    return { status: response.status, tag: response.headers.get("ETag"), text: await response.text() };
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

// Calls `look` while the page is visible, and at once on waking. Returns a way to look now.
export function keepLooking(look) {
  let timer;
  async function now() {
    clearTimeout(timer);
    const started = Date.now();
    try {
      if (!document.hidden) await look();
    } finally {
      clearTimeout(timer);
      timer = setTimeout(now, Math.max(POLL_EVERY - (Date.now() - started), 200));
    }
  }
  onWaking(now);
  now();
  return now;
}
