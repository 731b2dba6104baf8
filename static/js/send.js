// Sends the pocket site's games to a table on a server, through that server's public API.
import { parse, request } from "./network.js";

const PATIENCE = 120000;
const [box, send, outcome, replace, file] = ["sending", "send", "outcome", "replace", "file"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const url = new URL(box.dataset.url ?? "");
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);

/** Why no answer came. The browser does not say. */
function cause() {
  if (!navigator.onLine) return "This phone has no connection.";
  if (url.protocol === "http:" && isSecureContext && !isLocal) {
    return "That server uses plain http, which the browser does not let this site reach.";
  }
  return "That server did not answer.";
}

/** @param {{added: number, same: number, different: number, replaced: number}} counts */
function report({ added, same, different, replaced }) {
  const sentences = [
    `Games added there: ${added}.`,
    same && `Already there: ${same}.`,
    replaced && `Replaced: ${replaced}.`,
    different && `Different there, and left alone: ${different}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {boolean} replaces */
async function attempt(replaces) {
  const own = await request(box.dataset.file);
  if (own.status !== 200) return { error: "The games on this phone could not be read." };
  const how = { method: "POST", body: own.text, signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(`${url}${replaces ? "?replace=1" : ""}`, how).catch(() => null);
  const answer = response && parse(await response.text());
  return answer?.error || answer?.added >= 0 ? answer : { error: cause() };
}

/** @param {boolean} replaces */
async function sendAll(replaces) {
  send.toggleAttribute("disabled", true);
  replace.hidden = file.hidden = true;
  Object.assign(outcome, { hidden: false, textContent: "Sending…" });
  const answer = await attempt(replaces);
  outcome.textContent = answer.error ?? report(answer);
  replace.hidden = !answer.different;
  file.hidden = !answer.error;
  send.toggleAttribute("disabled", false);
}

send.addEventListener("click", () => sendAll(false));
replace.addEventListener("click", () => sendAll(true));
