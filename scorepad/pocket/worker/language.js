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

  async code() {
    const { codes } = this.#files.build;
    const picked = this.#noted ?? (await this.#stored().catch(() => ""));
    const tags = [picked, ...navigator.languages].map((tag) => tag.toLowerCase());
    return tags.map((tag) => codes[tag] ?? codes[tag.split("-")[0]]).find(Boolean) ?? "en";
  }

  /**
   * The switch's cookie is on the disk, which a page that stands in must not wait for.
   * @param {string} picked
   */
  async note(picked) {
    if (picked === this.#noted) return;
    this.#noted = picked;
    await (await caches.open(this.#files.name)).put(this.#url, new Response(picked));
  }

  /** Until a new build's app has answered, only the build before it knows. */
  async #stored() {
    const own = await caches.match(this.#url, { cacheName: this.#files.name });
    return (await (own ?? (await caches.match(this.#url)))?.text()) ?? "";
  }
}
