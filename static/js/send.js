// Sends the pocket site's games to a table on a server, through that server's public API.
import { parse, request } from "./network.js";
import { language, locale, say, sentences } from "./words.js";

const PATIENCE = 120000;
const [box, send, outcome, replace, file] = ["sending", "send", "outcome", "replace", "file"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const url = new URL(box.dataset.url ?? "");
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);

/** Why no answer came. The browser does not say. */
function cause() {
  if (!navigator.onLine) return say("This phone has no connection.");
  if (url.protocol === "http:" && isSecureContext && !isLocal) {
    return say("That server uses plain http, which the browser does not let this site reach.");
  }
  return say("That server did not answer.");
}

/** @param {{added: number, same: number, different: number, replaced: number}} counts */
function report({ added, same, different, replaced }) {
  /** @param {number} games */
  const counted = (games) => ({ count: games.toLocaleString(locale) });
  return sentences([
    say("Games added there: %(count)s.", counted(added)),
    // Translators: this and the next two count games.
    same && say("Already there: %(count)s.", counted(same)),
    replaced && say("Replaced: %(count)s.", counted(replaced)),
    different && say("Different there, and left alone: %(count)s.", counted(different)),
  ]);
}

/** @param {boolean} replaces */
async function attempt(replaces) {
  const own = await request(box.dataset.file);
  if (own.status !== 200) return { error: say("The games on this phone could not be read.") };
  const how = { method: "POST", body: own.text, signal: AbortSignal.timeout(PATIENCE) };
  const query = new URLSearchParams({ language, ...(replaces && { replace: "1" }) });
  const response = await fetch(`${url}?${query}`, how).catch(() => null);
  const answer = response && parse(await response.text());
  return answer?.error || answer?.added >= 0 ? answer : { error: cause() };
}

/** @param {boolean} replaces */
async function sendAll(replaces) {
  send.toggleAttribute("disabled", true);
  replace.hidden = file.hidden = true;
  Object.assign(outcome, { hidden: false, textContent: say("Sending…") });
  const answer = await attempt(replaces);
  outcome.textContent = answer.error ?? report(answer);
  replace.hidden = !answer.different;
  file.hidden = !answer.error;
  send.toggleAttribute("disabled", false);
}

send.addEventListener("click", () => sendAll(false));
replace.addEventListener("click", () => sendAll(true));
