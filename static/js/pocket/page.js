// What a page needs only in the pocket site: a kept copy catches up, a backup is advised, and a
// new build is let in.
import { morphChildren, parsePage } from "../morph.js";
import { parse, request } from "../network.js";
import { shieldChanges } from "../screen/shield.js";
import { showLocalTimes } from "../screen/times.js";
import { language, say } from "../screen/words.js";
import { letNewBuildIn } from "./updates.js";

const LATER = 2000; // so that the first taps do not wait for it
const { root = "", base, kept, screens, deleted } = document.body.dataset;
const isGame = screens !== undefined;
let homeTimer = 0;

/**
 * Updates a cached copy of a page once the app has started. A game's page updates itself, so there
 * this only shows the wait.
 */
async function catchUp() {
  const notice = Object.assign(document.createElement("p"), {
    className: "starting",
    role: "status",
  });
  notice.textContent = say("Starting…");
  document.body.append(notice);
  const { status, text } = await request(isGame ? `${root}healthz` : location.href);
  if (status !== 200) {
    notice.textContent = parse(text)?.error ?? say("This page may be out of date.");
    return;
  }
  notice.remove();
  if (isGame) return;
  const page = showLocalTimes(parsePage(text));
  if (page.documentElement.lang !== language) return location.reload();
  shieldChanges(() => morphChildren(document.querySelector("main"), page.querySelector("main")));
}

/** Has the worker keep the home page anew, so that the next cold start lists the games as they are. */
function renewHome() {
  clearTimeout(homeTimer);
  homeTimer = setTimeout(request, LATER, root);
}

/**
 * Advises adding the site to the home screen, once, in Safari on a touch screen. Safari clears a
 * site's data after a week without a visit.
 */
function adviseHomeScreenOnce() {
  const name = `sushi-home-screen:${root}`;
  const isInBrowser =
    "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints;
  if (!isInBrowser || !document.querySelector(".if-iphone") || localStorage.getItem(name)) return;
  localStorage.setItem(name, "told");
  document.body.classList.add("iphone");
}

Promise.resolve(navigator.storage?.persisted?.()).then((isKept) => {
  shieldChanges(() => document.body.classList.toggle("unkept", !isKept));
});
if (kept !== undefined) catchUp();
if (base !== undefined) letNewBuildIn();
// The worker keeps no page that has a notice on it.
if (isGame || document.querySelector("[data-flashed]")) renewHome();
addEventListener("screenchange", renewHome);
if (deleted !== undefined) request(root);
// Some browsers grant this only to a site that is in use, and Firefox asks the player.
if (location.pathname.startsWith(`${root}new/`)) navigator.storage?.persist?.();
adviseHomeScreenOnce();
