// The language of what the worker shows while the app cannot answer, chosen as the app chooses it.
/** @import { Files } from "./files.js" */

export class Language {
  #files;
  #url;
  /** @type {string | undefined} */
  #noted;

  /**
   * @param {string} root
   * @param {Files} files
   */
  constructor(root, files) {
    this.#files = files;
    this.#url = `${root}picked-language`;
  }

  /** Resolves to the code of the language that the player picked, or else of the phone's. */
  async code() {
    const { codes } = this.#files.build;
    const picked = this.#noted ?? (await this.#stored().catch(() => ""));
    const tags = [picked, ...navigator.languages].map((tag) => tag.toLowerCase());
    return tags.map((tag) => codes[tag] ?? codes[tag.split("-")[0]]).find(Boolean) ?? "en";
  }

  /**
   * Caches the language that the player picked. Its cookie is stored with the database, which a
   * page that is shown while Python starts must not wait for.
   * @param {string} picked
   */
  async note(picked) {
    if (picked === this.#noted) return;
    this.#noted = picked;
    await (await caches.open(this.#files.name)).put(this.#url, new Response(picked));
  }

  /**
   * Reads the cached choice. Until a new build's app has answered, only the previous build has it.
   */
  async #stored() {
    const own = await caches.match(this.#url, { cacheName: this.#files.name });
    return (await (own ?? (await caches.match(this.#url)))?.text()) ?? "";
  }
}
