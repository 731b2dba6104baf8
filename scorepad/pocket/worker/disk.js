// The database file and the cookies, kept in IndexedDB. The file is stored in blocks, and a save
// writes only those that changed, so its cost does not grow with the history.
import { Failure } from "./failure.js";

export const BLOCK = 16384;
const BLOCKS = "blocks";
const HEAD = "head";
const PAUSES = [0, 200, 1000]; // ms before each further attempt

/**
 * @typedef {{size: number, cookies: string, saves: number}} Head
 * @type {Head}
 */
const EMPTY = { size: 0, cookies: "", saves: 0 };

/**
 * Thrown when another worker has saved since this one loaded, as the old one can while a new build
 * takes over.
 */
export class Overtaken extends Error {}

/** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Disk {
  #name;
  #saves = 0;
  /** @type {IDBDatabase | null} */
  #connection = null;

  /** @param {string} root */
  constructor(root) {
    this.#name = `sushi-score ${root}`;
  }

  /** Resolves to the stored database file and cookies. */
  load() {
    return this.#attempt(async (connection) => {
      const transaction = connection.transaction([HEAD, BLOCKS]);
      const store = transaction.objectStore(BLOCKS);
      const [stored, numbers, blocks] = await Promise.all([
        resultOf(transaction.objectStore(HEAD).get(0)),
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      const { size, cookies, saves } = /** @type {Head} */ (stored ?? EMPTY);
      const content = new Uint8Array(size);
      for (const [index, number] of numbers.entries()) {
        const start = Number(number) * BLOCK;
        content.set(blocks[index].subarray(0, size - start), start);
      }
      this.#saves = saves;
      return { content, cookies };
    });
  }

  /**
   * Stores the changed blocks and the cookies in one transaction. It resolves only once the browser
   * has flushed them to the phone's storage.
   * @param {Map<number, Uint8Array>} blocks
   * @param {number} size
   * @param {string} cookies
   */
  save(blocks, size, cookies) {
    return this.#attempt(async (connection) => {
      const how = /** @type {const} */ ({ durability: "strict" });
      const transaction = connection.transaction([HEAD, BLOCKS], "readwrite", how);
      const [head, store] = [HEAD, BLOCKS].map((name) => transaction.objectStore(name));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        const stored = head.get(0);
        stored.onsuccess = () => {
          if ((stored.result ?? EMPTY).saves !== this.#saves) return reject(new Overtaken());
          for (const [number, block] of blocks) store.put(block, number);
          store.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
          head.put({ size, cookies, saves: this.#saves + 1 }, 0);
        };
      });
      this.#saves++;
    });
  }

  async #open() {
    if (this.#connection) return this.#connection;
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      for (const name of [HEAD, BLOCKS]) request.result.createObjectStore(name);
    };
    this.#connection = await resultOf(request);
    this.#connection.onversionchange = () => this.#close();
    this.#connection.onclose = () => this.#close();
    return this.#connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = null;
  }

  /**
   * Runs work on the connection, and retries on a new one if it is lost. Safari drops connections
   * while the phone sleeps (WebKit bug 197050).
   * @template Result
   * @param {(connection: IDBDatabase) => Promise<Result>} work
   */
  async #attempt(work) {
    for (let attempts = 0; ; attempts++) {
      try {
        return await work(await this.#open());
      } catch (error) {
        if (error instanceof Overtaken) throw error;
        this.#close();
        const failure = Failure.from(error, "lost");
        if (failure.cause !== "lost" || attempts === PAUSES.length) throw failure;
        await new Promise((resolve) => setTimeout(resolve, PAUSES[attempts]));
      }
    }
  }
}
