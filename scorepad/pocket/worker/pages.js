// Pages to show at once while Python starts: copies of the home page, the sheets and the pads that
// were last seen. Each brings itself up to date when the app answers.
/** @import { Files } from "./files.js" */
/** @import { Language } from "./language.js" */

const MOST = 8;
const HAND = /\/round\/\d+\/player\/\d+$/;
const CONFIG = /(<script [^>]*id="config">)([^<]*)/;
const HTML = { "Content-Type": "text/html; charset=utf-8" };

/** @param {string} url */
const gameOf = (url) => url.match(/^.*\/g\/[0-9a-f]{32}/)?.[0];
/** @param {string} url */
const isPad = (url) => HAND.test(url) || url.endsWith("/turns");

export class Pages {
  #root;
  #files;
  #language;
  #name;
  #lastView;

  /**
   * @param {string} root
   * @param {Files} files
   * @param {Language} language
   */
  constructor(root, files, language) {
    this.#language = language;
    this.#root = root;
    this.#files = files;
    this.#name = `${files.name} pages`;
    this.#lastView = `${root}last-view`;
  }

  /**
   * Keeps a copy of an answer, if it is such a page.
   * @param {Request} request
   * @param {Response} response
   */
  async note({ method, url }, response) {
    const isErased = method === "POST" && url.endsWith("/erase");
    if (isErased) return void (await caches.delete(this.#name));
    if (response.status === 410) return this.#forget(gameOf(url));
    if (url.endsWith("/pad") && response.status === 200) return this.#noteView(url, response);
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (method !== "GET" || response.status !== 200 || !isPage || url.includes("?")) return;
    const text = await response.text();
    if (!/<body[^>]* data-base/.test(text)) return;
    const cache = await caches.open(this.#name);
    const copy = new Response(text.replace("<body ", "<body data-kept "), response);
    await cache.delete(url); // so that the copies stay in the order in which they were seen
    await cache.put(url, copy);
    const others = (await cache.keys()).filter(
      (kept) => ![this.#root, this.#lastView].includes(kept.url),
    );
    await Promise.all(others.slice(0, -MOST).map((kept) => cache.delete(kept)));
  }

  /** @param {string | undefined} game */
  async #forget(game) {
    const cache = await caches.open(this.#name);
    const own = (await cache.keys()).filter((kept) => game && gameOf(kept.url) === game);
    await Promise.all(own.map((kept) => cache.delete(kept)));
  }

  /**
   * A pad remembers its latest view too, but in storage whose last seconds a killed browser loses.
   * @param {string} url
   * @param {Response} response The view, or the answer to a tap, which holds one.
   */
  async #noteView(url, response) {
    const answer = await response.json();
    const last = JSON.stringify({ game: gameOf(url), view: answer.view ?? answer });
    await (await caches.open(this.#name)).put(this.#lastView, new Response(last));
  }

  /**
   * The copy at this address, unless it is in another language. A pad's has the taps that were
   * saved since it was drawn.
   * @param {Cache} cache
   * @param {string} url
   */
  async #copy(cache, url) {
    const [copy, noted] = await Promise.all([cache.match(url), cache.match(this.#lastView)]);
    const start = `<html lang="${await this.#language.code()}"`;
    if (!copy || !(await copy.clone().text()).includes(start)) return undefined;
    const last = await noted?.json();
    if (!isPad(url) || last?.game !== gameOf(url)) return copy;
    const page = (await copy.text()).replace(CONFIG, (whole, start, json) => {
      const { view, ...rest } = JSON.parse(json);
      if (view.shape !== last.view.shape || view.version >= last.view.version) return whole;
      return start + JSON.stringify({ ...rest, view: last.view }).replaceAll("<", "\\u003c");
    });
    const headers = new Headers(copy.headers);
    headers.delete("Content-Length");
    return new Response(page, { headers });
  }

  /** @param {string} address */
  async standIn(address) {
    const url = address.replace(/#.*|\?instead$/g, "");
    const cache = await caches.open(this.#name);
    const game = gameOf(url);
    if (url === this.#root) return (await this.#copy(cache, url)) ?? this.own("home");
    const seen = (await cache.keys()).map((kept) => kept.url).reverse();
    const own = seen.filter((kept) => game && gameOf(kept) === game);
    // One page serves every hand of a game: it reads the round and player from its address.
    if (HAND.test(url)) return this.#copy(cache, own.find((kept) => HAND.test(kept)) ?? url);
    const leadsToPad = [game, `${game}/play`].includes(url) && isPad(own[0] ?? "");
    return leadsToPad ? Response.redirect(`${own[0]}?instead`) : this.#copy(cache, url);
  }

  /**
   * A page that was drawn when the site was built, and so before its path was known.
   * @param {"home" | "starting" | "failed"} name
   */
  async own(name) {
    const file = await this.#files.ofBuild(`${name}.${await this.#language.code()}.html`);
    const text = await file.text();
    const page = text.replaceAll("/ROOT/", () => new URL(this.#root).pathname);
    return new Response(page.replace("<body ", "<body data-kept "), { headers: HTML });
  }

  /** @param {string} message */
  async failed(message) {
    const bare = `<meta name="viewport" content="width=device-width"><p>MESSAGE</p>`;
    const page = await this.own("failed").then(
      (own) => own.text(),
      () => bare,
    );
    const escaped = message.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return new Response(
      page.replace("MESSAGE", () => escaped),
      { status: 503, headers: HTML },
    );
  }
}
