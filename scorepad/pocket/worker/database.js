// SQLite's file in Pyodide's memory, and which of its blocks have been written to.
import { BLOCK } from "./disk.js";

export const PATH = "/tmp/games.db";

/** Puts SQLite's file into Pyodide's file system, and records which blocks are written to. */
export class DatabaseFile {
  /** @type {Set<number>} */
  unsaved = new Set();
  writes = 0;
  #system;

  /**
   * @param {any} system Emscripten's file system.
   * @param {Uint8Array} content
   */
  constructor(system, content) {
    this.#system = system;
    if (system.analyzePath(PATH).exists) system.unlink(PATH);
    system.writeFile(PATH, content, { canOwn: true });
    const { node } = system.lookupPath(PATH);
    const inMemory = node.stream_ops;
    node.stream_ops = {
      ...inMemory,
      /** @type {(...call: [unknown, unknown, number, number, number]) => number} */
      write: (stream, buffer, offset, length, position) => {
        this.writes++;
        const end = position + length;
        for (let at = Math.floor(position / BLOCK); at * BLOCK < end; at++) this.unsaved.add(at);
        return inMemory.write(stream, buffer, offset, length, position);
      },
    };
  }

  /** @returns {number} */
  get size() {
    return this.#system.stat(PATH).size;
  }

  /** Gives the content of each block that has changed since the last save, by its number. */
  unsavedBlocks() {
    const stream = this.#system.open(PATH, "r");
    /** @type {Map<number, Uint8Array>} */
    const blocks = new Map();
    for (const number of this.unsaved) {
      const block = new Uint8Array(BLOCK);
      if (this.#system.read(stream, block, 0, BLOCK, number * BLOCK)) blocks.set(number, block);
    }
    this.#system.close(stream);
    return blocks;
  }
}
