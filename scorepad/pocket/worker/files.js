// One build's files: downloaded once, checked by their hashes, and kept for use with no connection.
import { Failure } from "./failure.js";

/**
 * @typedef {{path: string, size: number, sha256: string}} Listed
 * @typedef {object} Build
 * @property {string} folder
 * @property {Listed[]} files
 * @property {object} pyodide
 * @property {Record<string, string>} codes Our language for each tag that has one, in lower case.
 * @property {Record<string, Record<string, string>>} failures By language, and then by cause.
 */

/** @type {Record<string, string>} By extension, since not every host sends the right type. */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
const PACKED = /\.bin$/;

// Python's start borrows the global `fetch`.
const download = fetch.bind(self);

export class Files {
  #root;
  #prefix;

  /**
   * @param {string} root
   * @param {Build} build
   */
  constructor(root, build) {
    this.#root = root;
    this.build = build;
    // Other sites may share the origin, so every name that we use holds our own address.
    this.#prefix = `sushi-score ${root} `;
    this.name = this.#prefix + build.folder;
  }

  /**
   * Downloads and caches the build's files, and reports the share that is done. Files that an
   * earlier attempt cached are not fetched again.
   * @param {(share: number) => void} report
   */
  async keepAll(report) {
    const cache = await caches.open(this.name);
    const total = this.build.files.reduce((sum, { size }) => sum + size, 0);
    let loaded = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      loaded += bytes;
      report(loaded / total);
    };
    await Promise.all(
      this.build.files.map(async (file) => {
        if (await cache.match(this.#root + file.path)) count(file.size);
        else await cache.put(this.#root + file.path, await this.#fetch(file, count));
      }),
    );
  }

  /**
   * Resolves to a cached file, and fetches it again if the browser has cleared it. It also looks in
   * other builds' caches, since a page of the previous build may still ask for its own files.
   * @param {string} path
   */
  async response(path) {
    const url = this.#root + path;
    const cache = await caches.open(this.name);
    const kept = (await cache.match(url)) ?? (await caches.match(url));
    if (kept) return kept;
    const file = this.build.files.find((listed) => listed.path === path);
    if (!file) return new Response(null, { status: 404 });
    const fresh = await this.#fetch(file, () => {});
    await cache.put(url, fresh.clone());
    return fresh;
  }

  /** @param {string} name Of a file in the build's own folder. */
  ofBuild(name) {
    return this.response(this.build.folder + name);
  }

  /**
   * Deletes the caches of earlier builds. Caches are listed oldest first, and a later one stays
   * because it may be a new build that is waiting.
   */
  async forgetEarlierBuilds() {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
    const earlier = names.slice(0, Math.max(names.indexOf(this.name), 0));
    const others = earlier.filter((name) => !name.startsWith(this.name));
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  /**
   * Downloads a file, checks its hash, and unpacks it if it is compressed.
   * @param {Listed} file
   * @param {(bytes: number) => void} count
   */
  async #fetch({ path, sha256 }, count) {
    const parts = [];
    try {
      const reader = (await download(this.#root + path, { cache: "no-cache" })).body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        parts.push(part.value);
        count(part.value.length);
      }
    } catch {
      throw new Failure("download");
    }
    let content = await new Blob(parts).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hex !== sha256) throw new Failure("download");
    if (PACKED.test(path)) {
      const unpacked = new Response(content).body?.pipeThrough(new DecompressionStream("gzip"));
      content = await new Response(unpacked).arrayBuffer();
    }
    const type = TYPES[path.replace(PACKED, "").split(".").pop() ?? ""];
    const headers = {
      "Content-Type": type ?? "application/octet-stream",
      "Cache-Control": path.startsWith("static/") ? "max-age=31536000, immutable" : "no-store",
    };
    return new Response(content, { headers });
  }
}
