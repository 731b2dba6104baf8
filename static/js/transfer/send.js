// Sends the pocket site's games to a table on a server, whose preview then opens.
import { parse, request } from "../network.js";
import { language, say } from "../screen/words.js";

/**
 * Gives how many milliseconds a server may take: 10 s, and 1 s more for each 20 KB.
 * @param {string} body
 */
const timeoutFor = (body) => Math.min(10000 + Math.round(body.length / 20), 120000);
const [box, send, outcome, file] = ["sending", "send", "outcome", "file"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const url = new URL(box.dataset.url ?? "");
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);

/** Gives the likely reason why the server did not answer, which the browser does not tell. */
function explainSilence() {
  if (!navigator.onLine) return say("This phone has no connection.");
  if (url.protocol === "http:" && isSecureContext && !isLocal) {
    return say("That server uses plain http, which the browser does not let this site reach.");
  }
  return say("That server did not answer.");
}

/** Posts this phone's games. Resolves to the `path` of the server's preview, or to an `error`. */
async function sendGames() {
  const own = await request(box.dataset.file);
  if (own.status !== 200) return { error: say("The games on this phone could not be read.") };
  const how = {
    method: "POST",
    body: own.text,
    signal: AbortSignal.timeout(timeoutFor(own.text)),
  };
  const text = fetch(`${url}?language=${language}`, how).then((response) => response.text());
  const answer = parse(await text.catch(() => ""));
  return answer?.error || answer?.path ? answer : { error: explainSilence() };
}

send.addEventListener("click", async () => {
  send.toggleAttribute("disabled", true);
  Object.assign(outcome, { hidden: false, textContent: say("Sending…") });
  const { error, path } = await sendGames();
  send.toggleAttribute("disabled", false);
  outcome.textContent = error;
  outcome.hidden = file.hidden = !error;
  if (path) location.assign(url.origin + path);
});
