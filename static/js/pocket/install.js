// The first visit to the pocket site: its worker downloads the app, and this page says how that goes.
import { parsePage } from "../morph.js";

takePhonesLanguage();

const root = new URL(".", location.href).href;
const FAILURES = ["insecure", "browser", "blocked", "lost", "full", "download", "newer"];
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
let cause = "";

/** Replaces the page with its translation into the phone's language, if there is one. */
function takePhonesLanguage() {
  /** @type {Record<string, string>} This page, by tags in lower case. */
  const pages = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");
  const tags = navigator.languages.map((tag) => tag.toLowerCase());
  const text = tags.map((tag) => pages[tag] ?? pages[tag.split("-")[0]]).find(Boolean);
  if (!text) return;
  const page = parsePage(text);
  for (const plain of page.querySelectorAll("noscript")) plain.remove();
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body.replaceWith(page.body);
}

/**
 * Shows the part of the page for one step of the installation, or for one failure.
 * @param {string} step
 */
function show(step) {
  for (const part of document.querySelectorAll("[data-step]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-step") !== step);
  }
  document.getElementById("again")?.toggleAttribute("hidden", !FAILURES.includes(step));
}

/**
 * Resolves to true once the service worker is active, or to false if it failed to install.
 * @param {ServiceWorkerRegistration} registration
 */
function isInstalled(registration) {
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  return new Promise((resolve) => {
    const check = () => {
      if (worker?.state === "activated") resolve(true);
      // A moment, for the worker's word on the cause to arrive.
      else if (!worker || worker.state === "redundant") setTimeout(resolve, 300, false);
    };
    worker?.addEventListener("statechange", check);
    check();
  });
}

/** Installs the service worker and starts the app. Resolves to "ready", or to a failure's cause. */
async function install() {
  if (!isSecureContext) return "insecure";
  const needs = ["WebAssembly", "DecompressionStream", "BroadcastChannel"];
  if (!needs.every((name) => name in self)) return "browser";
  if (!("serviceWorker" in navigator && self.caches && self.indexedDB)) return "blocked";
  new BroadcastChannel(`sushi-score ${root}`).onmessage = ({ data }) => {
    cause ||= data.cause;
    if (data.progress) progress.value = data.progress;
  };
  const wasInstalled = (await navigator.serviceWorker.getRegistration(root))?.scope === root;
  const registration = await navigator.serviceWorker.register("worker.js", { type: "module" });
  if (!(await isInstalled(registration))) return cause || "download";
  show("starting");
  // A forced reload goes past the worker, and so would this page's requests.
  if (wasInstalled && !navigator.serviceWorker.controller) return "ready";
  while (navigator.serviceWorker.controller !== registration.active) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const answer = await (await fetch("healthz")).json();
  navigator.storage?.persist?.();
  if (answer.ok) await fetch(root); // which the worker keeps, for the first cold start
  return answer.ok ? "ready" : (answer.cause ?? "browser");
}

/**
 * Resolves to the failure to show for an error of the installation.
 * @param {Error} error
 */
async function causeOf({ name }) {
  if (["SecurityError", "NotSupportedError"].includes(name)) return "blocked";
  if (name === "QuotaExceededError") return "full";
  const isReachable = await fetch("worker.js", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
  return isReachable ? "browser" : "download";
}

install().catch(causeOf).then(show);
