// Pages to show at once while Python starts: the home page, and the one page of each recent game.
// Each brings itself up to date when the app answers.
/** @import { Files } from "./files.js" */
/** @import { Language } from "./language.js" */

const MOST_GAMES = 8;
const SETTLED = 1000; // ms without a write, so that drawing a page holds up no run of taps
// The addresses at which `static/js/game/addresses.js` finds a screen. They are repeated here
// because the worker is built apart from those scripts. `tests/js/addresses.test.js` compares them.
export const SCREEN =
  /^(|\/(sheet|play|turns|counts|desserts|round\/\d+\/(player\/\d+|totals|counts)))$/;
const HTML = { "Content-Type": "text/html; charset=utf-8" };

/**
 * Gives the address of the game that a URL lies under, if any.
 * @param {string} url
 */
export const gameOf = (url) => url.match(/^.*\/g\/[0-9a-f]{32}/)?.[0];

export class Pages {
  #root;
  #files;
  #language;
  #name;
  /** @type {Map<string, Request>} The latest write to each game whose copy is out of date. */
  #written = new Map();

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
  }

  /**
   * Gives the name under which the page at an address is kept, if it is one that is kept.
   * @param {string} address
   */
  #nameOf(address) {
    const url = address.split("#")[0];
    const game = gameOf(url);
    if (game) return SCREEN.test(url.slice(game.length)) ? game : undefined;
    return url === this.#root ? url : undefined;
  }

  /**
   * Caches an answer if it is the home page or a game's page, and drops the copies of deleted
   * games.
   * @param {Request} request
   * @param {Response} response
   */
  async keepCopy({ method, url }, response) {
    const isErased = method === "POST" && url.endsWith("/erase");
    if (isErased) return void (await caches.delete(this.#name));
    const cache = await caches.open(this.#name);
    if (response.status === 410) return void (await cache.delete(gameOf(url) ?? url));
    const name = this.#nameOf(url);
    if (method !== "GET" || response.status !== 200 || !name) return;
    const text = await response.text();
    if (text.includes(" data-flashed>")) return; // a notice that is meant to show once
    await cache.delete(name); // so that the copies stay in the order in which they were seen
    await cache.put(name, new Response(text.replace("<body ", "<body data-kept "), response));
    const games = (await cache.keys()).filter((kept) => kept.url !== this.#root);
    await Promise.all(games.slice(0, -MOST_GAMES).map((kept) => cache.delete(kept)));
  }

  /**
   * Caches a game's page anew, once the writes to it pause. The open page stores the game too, but
   * in localStorage, whose last seconds a killed browser loses.
   * @param {Request} write
   * @param {(request: Request) => Promise<Response>} answer
   */
  async renewAfter(write, answer) {
    const game = gameOf(write.url);
    if (!game) return;
    this.#written.set(game, write);
    await new Promise((resolve) => setTimeout(resolve, SETTLED));
    if (this.#written.get(game) !== write) return;
    this.#written.delete(game);
    const request = new Request(`${game}/sheet`);
    await this.keepCopy(request, await answer(request));
  }

  /**
   * Gives the kept page for an address, unless there is none or it is in another language.
   * @param {string} address
   */
  async copyFor(address) {
    const name = this.#nameOf(address);
    const copy = name && (await caches.match(name, { cacheName: this.#name }));
    const start = `<html lang="${await this.#language.code()}"`;
    return copy && (await copy.clone().text()).includes(start) ? copy : undefined;
  }

  /**
   * Resolves to a page that was rendered when the site was built, with the site's path filled in.
   * @param {"starting" | "failed"} name
   */
  async builtPage(name) {
    const file = await this.#files.ofBuild(`${name}.${await this.#language.code()}.html`);
    const text = await file.text();
    const page = text.replaceAll("/ROOT/", () => new URL(this.#root).pathname);
    return new Response(page.replace("<body ", "<body data-kept "), { headers: HTML });
  }

  /**
   * Resolves to the error page with a message, or to a bare one if even that page is missing.
   * @param {string} message
   */
  async failed(message) {
    const bare = `<meta name="viewport" content="width=device-width"><p>MESSAGE</p>`;
    const page = await this.builtPage("failed").then(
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
