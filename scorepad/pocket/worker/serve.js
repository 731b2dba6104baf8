// The pocket site's service worker. It answers every request under the site's path, from the files
// that it keeps or from the app, and is the one writer for all tabs.
/** @import { Build } from "./files.js" */
/** @import { Runtime } from "./python.js" */
import { Failure } from "./failure.js";
import { Files } from "./files.js";
import { Language } from "./language.js";
import { gameOf, Pages } from "./pages.js";
import { Python } from "./python.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const KEPT = /^(static\/|build\/|licences\.txt$)/;

/**
 * Sets up the service worker's event handlers for one build.
 * @param {Build} build
 * @param {Runtime} runtime
 */
export function serve(build, runtime) {
  const root = worker.registration.scope;
  const files = new Files(root, build);
  const language = new Language(root, files);
  const pages = new Pages(root, files, language);
  const python = new Python(root, files, runtime);

  worker.addEventListener("install", (event) => event.waitUntil(install(root, files)));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  // A page says so when it is between hands.
  worker.addEventListener("message", (event) => event.waitUntil(takeOver(root, event.source)));
  worker.addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(root)) event.respondWith(answer(event));
  });

  /**
   * Answers a request from the cached files, with a cached page while Python starts, or by the app.
   * @param {FetchEvent} event
   */
  async function answer(event) {
    const { request } = event;
    const path = new URL(request.url).pathname.slice(new URL(root).pathname.length);
    if (path === "index.html") return Response.redirect(root);
    try {
      if (KEPT.test(path)) return await python.giveWayTo(files.response(path));
      // Python starts at the page's first request. Starting now would hold up the page's files.
      if (request.mode === "navigate" && request.method === "GET" && !python.isUp) {
        const copy = await python.giveWayTo(pages.copyFor(request.url));
        if (copy) return copy;
        if (!python.hasFailed) return await python.giveWayTo(pages.builtPage("starting"));
      }
      const response = await python.answer(request);
      event.waitUntil(language.note(python.picked).catch(() => {}));
      event.waitUntil(pages.keepCopy(request, response.clone()).catch(() => {}));
      if (request.method === "POST" && response.status < 400) {
        event.waitUntil(pages.renewAfter(request, (own) => python.answer(own)).catch(() => {}));
      }
      return response;
    } catch (error) {
      const { cause } = Failure.from(error);
      const message = build.failures[await language.code()][cause];
      const how = { status: 503, headers: { "Content-Type": "application/json" } };
      if (request.mode === "navigate") return pages.failed(message);
      return new Response(JSON.stringify({ error: message, cause }), how);
    }
  }
}

/**
 * Downloads the build, and reports progress to the pages. A failure leaves the build that is in use
 * as it was.
 * @param {string} root
 * @param {Files} files
 */
async function install(root, files) {
  const channel = new BroadcastChannel(`sushi-score ${root}`);
  try {
    await files.keepAll((progress) => channel.postMessage({ progress }));
  } catch (error) {
    channel.postMessage({ cause: Failure.from(error).cause });
    throw error;
  }
}

/**
 * Takes over from the old build, unless another window shows a game. A hand may be open there,
 * which the window's address does not tell.
 * @param {string} root
 * @param {ExtendableMessageEvent["source"]} asker
 */
async function takeOver(root, asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const askerId = asker && "id" in asker && asker.id;
  const others = windows.filter(({ id, url }) => url.startsWith(root) && id !== askerId);
  const isInGame = others.some((own) => own.visibilityState === "visible" && gameOf(own.url));
  if (!isInGame) await worker.skipWaiting();
}
