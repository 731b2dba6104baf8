// A service worker that only starts Pyodide as it comes, from files that it has kept.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const KEPT = ["./", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const kept = async (url) => (await caches.open("bare")).match(url);

async function start() {
  self.fetch = kept;
  const pyodide = await loadPyodide({ createPyodideModule, indexURL: self.registration.scope });
  return new Response(pyodide.runPython("str(1 + 1)"));
}

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open("bare").then((cache) => cache.addAll(KEPT)));
});
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  event.respondWith(url.endsWith("/start") ? start() : kept(url));
});
