// Opens the last game's page with no connection. The network always comes first, so an upgrade
// of the server reaches the phone with the next page that loads.
const CACHE = "last-game";
const PATIENCE = 4000;
const ROOT = new URL(registration.scope).pathname;
const gameOf = (url) => new URL(url, location).pathname.slice(ROOT.length).match(/^g\/\w+/)?.[0];
const keptPage = async (cache) => (await cache.keys()).find(({ url }) => gameOf(url) && url.endsWith("/sheet"));

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A game's page that has loaded sends its address and its files. Any other page sends its language.
addEventListener("message", (event) => event.waitUntil(event.data.page ? keep(event.data) : keepIn(event.data.language)));

async function keepIn(language) {
  const cache = await caches.open(CACHE);
  const kept = await keptPage(cache);
  const text = kept && (await (await cache.match(kept, { ignoreVary: true })).text());
  if (!text || text.includes(`<html lang="${language}"`)) return;
  const fresh = await fetch(kept.url);
  const stamp = text.match(/data-art="[^"]+"/)[0];
  // After an upgrade, the files that are kept would not fit the page.
  if (fresh.ok && !fresh.redirected && (await fresh.clone().text()).includes(stamp)) await cache.put(kept, fresh);
  else if (fresh.status < 500) await caches.delete(CACHE);
}

async function keep({ page, files }) {
  const cache = await caches.open(CACHE);
  const urls = [...new Set([page, ...files].map((url) => new URL(url, location).href))];
  await cache.addAll(urls);
  for (const old of await cache.keys()) if (!urls.includes(old.url)) await cache.delete(old);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (path === ROOT || gameOf(path))) event.respondWith(open(request, path));
  else if (path.startsWith(`${ROOT}static/`)) event.respondWith(file(request));
});

async function file(request) {
  return (await caches.match(request.url.split("#")[0], { ignoreVary: true })) ?? fetch(request);
}

async function open(request, path) {
  const cache = await caches.open(CACHE);
  const kept = await keptPage(cache);
  const online = fetch(request);
  if (!kept || (path !== ROOT && gameOf(path) !== gameOf(kept.url))) return online;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([online.catch(() => null), late]);
  if ([404, 410].includes(response?.status) && path === ROOT + gameOf(path)) await caches.delete(CACHE);
  if (response && response.status < 500) return response;
  // The page reads its screen from its address.
  return path === ROOT ? Response.redirect(`${ROOT}${gameOf(kept.url)}/play`) : cache.match(kept, { ignoreVary: true });
}
