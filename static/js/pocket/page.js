// What a page needs only in the pocket site: a kept copy catches up, files are shared, and a new
// build is let in.
import { morphChildren, parsePage } from "../morph.js";
import { holdRequests, parse, request } from "../network.js";
import { shieldChanges } from "../shield.js";
import { showLocalTimes } from "../times.js";
import { language, say } from "../words.js";
import { offerFiles } from "./files.js";

const LATER = 2000; // so that the first taps do not wait for it
const QUIET = 500; // for requests that are under way to end
const HANDOVER = 5000;
const { root = "", base, kept, live } = document.body.dataset;
const isPad = Boolean(document.querySelector(".pad"));

/** The worker showed this copy at once. A pad catches up by itself. */
async function catchUp() {
  const notice = Object.assign(document.createElement("p"), {
    className: "starting",
    role: "status",
  });
  notice.textContent = say("Starting…");
  document.body.append(notice);
  const { status, text } = await request(live ? `${root}healthz` : location.href);
  if (status !== 200) {
    notice.textContent = parse(text)?.error ?? say("This page may be out of date.");
    return;
  }
  notice.remove();
  if (live) return;
  const page = showLocalTimes(parsePage(text));
  if (page.documentElement.lang !== language) return location.reload();
  shieldChanges(() => morphChildren(document.querySelector("main"), page.querySelector("main")));
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Chromium stops the old worker first. A request at that moment starts it again, and the new one
 * then comes in minutes later, in the middle of a hand. So the page falls silent until it reloads.
 * @param {ServiceWorker} waiting
 */
async function handOver(waiting) {
  // The app answers in turn, so this answer comes after all others.
  const asked = request(`${root}healthz`).then(() => pause(QUIET));
  holdRequests(asked.then(() => pause(HANDOVER)));
  await asked;
  waiting.postMessage("take over");
}

/** A build that has arrived whole waits until a page is between hands. */
async function letNewBuildIn() {
  const workers = navigator.serviceWorker;
  const registration = await workers.ready;
  const invite = () => {
    if (registration.waiting && !document.hidden) handOver(registration.waiting);
  };
  const watch = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => location.reload());
  // An app on the home screen may never load a page again, so the browser would never look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(invite, invite);
  });
  watch();
  invite();
}

offerFiles();
if (kept !== undefined && !isPad) catchUp();
if (base !== undefined && !isPad) letNewBuildIn();
// The next cold start then has a home page that lists this game.
if (base !== undefined && location.pathname !== root) setTimeout(request, LATER, root);
// Some browsers grant this only to a site that is in use, and Firefox asks the player.
if (location.pathname.startsWith(`${root}new/`)) navigator.storage?.persist?.();
