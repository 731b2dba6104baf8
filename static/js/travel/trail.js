// The pages that led to this one, so that the header's Back returns to where one was.
import { recallInTab, rememberInTab } from "../storage.js";

/** @typedef {{path: string, search: string, game?: string}} Stop */

const posted = recallInTab("posted");
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/** Whether this page is the direct answer to a form, which its address alone would not bring. */
export const isAnswerToForm = posted === location.pathname && !navigation?.redirectCount;

function record() {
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

/** Notes the page's address. A script that changes the address calls this again. */
export function markTrail() {
  // A reload must not announce a change again, nor the browser's Back post a form again.
  const url = new URL(location.href);
  if (url.searchParams.has("did")) url.searchParams.delete("did");
  history.replaceState(null, "", url);
  rememberInTab("posted", null);
  record();
}

addEventListener("pageshow", ({ persisted }) => persisted && markTrail());
addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
  if (defaultPrevented || !(target instanceof HTMLFormElement)) return;
  const action = submitter?.getAttribute("formaction") ?? target.getAttribute("action") ?? "";
  if (target.method === "post") rememberInTab("posted", new URL(action, location.href).pathname);
});
