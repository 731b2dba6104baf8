// Letting a new build of the pocket site take over.
import { holdRequests, request } from "../network.js";

const QUIET = 500; // for requests that are under way to end
const HANDOVER = 5000;
const { root = "" } = document.body.dataset;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Tells a new worker to take over, and holds this page's requests until it reloads. Chromium stops
 * the old worker first. A request at that moment would start it again, and the new one would then
 * take over minutes later, in the middle of a hand.
 * @param {ServiceWorker} waiting
 */
async function handOver(waiting) {
  // The app answers in turn, so this answer comes after all others.
  const asked = request(`${root}healthz`).then(() => pause(QUIET));
  holdRequests(asked.then(() => pause(HANDOVER)));
  await asked;
  waiting.postMessage("take over");
}

/** Watches for a new build, and lets it take over when no hand is being entered. */
export async function letNewBuildIn() {
  const workers = navigator.serviceWorker;
  const registration = await workers.ready;
  const invite = () => {
    const isEntering = document.querySelector(".pad, .entering") || !document.querySelector("main");
    if (registration.waiting && !document.hidden && !isEntering) handOver(registration.waiting);
  };
  const watch = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => location.reload());
  // An app on the home screen may never load a page again, so the browser would never look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(invite, invite);
  });
  addEventListener("screenchange", invite);
  watch();
  invite();
}
