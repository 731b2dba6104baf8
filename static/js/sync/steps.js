// What this phone did in a game, latest last, for the pad's Undo.
/** @import { Entry, Storage } from "./shapes.js" */

/** @typedef {{round: number, player: number, before: Entry, after: Entry}} EntryStep */
/** @typedef {{change: number, told: string, version: number}} ChangeStep A logged change. */

const MOST = 200;

export class Steps {
  #storage;
  #name;

  /**
   * @param {string} game
   * @param {Storage} storage
   */
  constructor(game, storage) {
    this.#storage = storage;
    this.#name = `steps:${game}`;
  }

  /** @returns {(EntryStep | ChangeStep)[]} */
  get #all() {
    return this.#storage.recall(this.#name) ?? [];
  }

  get last() {
    return this.#all.at(-1);
  }

  /**
   * A page that is opened again reports its change again, and that is no new step.
   * @param {EntryStep | ChangeStep} step
   */
  push(step) {
    const all = this.#all;
    if ("change" in step && all.some((old) => "change" in old && old.change === step.change))
      return;
    this.#storage.remember(this.#name, [...all, step].slice(-MOST));
  }

  pop() {
    this.#storage.remember(this.#name, this.#all.slice(0, -1));
  }

  /** After a change of language. */
  forgetWords() {
    const all = this.#all.map((step) => ("told" in step ? { ...step, told: "" } : step));
    if (all.length) this.#storage.remember(this.#name, all);
  }

  clear() {
    this.#storage.remember(this.#name, null);
  }
}
