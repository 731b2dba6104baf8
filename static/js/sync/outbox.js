// A game's unsent writes: kept in the phone's storage, sent in order, and retried until answered.
/** @import { Answer, Storage, Write } from "./shapes.js" */
import { stateAt } from "./entries.js";
import { converted } from "./legacy.js";
import { inLane, laneOf, nextToSend } from "./queue.js";

export const NO_CONNECTION = "no connection"; // the one trouble that no host has put into words
const RETRY = [300, 1000, 2000, 3000];
const NAME = /^(?:queue|outbox):(.+)/; // the first release used "outbox"

/**
 * The game whose writes are stored under this name, if any are.
 * @param {string} name
 */
export const gameQueuedAs = (name) => name.match(NAME)?.[1];

/**
 * @typedef {object} Surroundings
 * @property {Storage} storage
 * @property {(body: object) => Promise<{status: number, answer: Answer | null}>} post
 * @property {() => string} newId
 * @property {(action: () => void, delay: number) => () => void} later Returns a way to cancel.
 * @property {() => Promise<unknown>} idle Resolves once the tap has been drawn.
 */

/** @typedef {(answered?: {write: Write, answer: Answer}) => void} Listener */

export class Outbox {
  /** @type {string | null} Why the last attempt got no answer. */
  trouble = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #failures = 0;
  #cancelRetry = () => {};
  #world;

  /**
   * @param {string} game
   * @param {Surroundings} surroundings
   */
  constructor(game, surroundings) {
    this.game = game;
    this.name = `queue:${game}`;
    this.#world = surroundings;
  }

  /**
   * Read afresh each time, since another tab shares the storage.
   * @returns {Write[]}
   */
  get writes() {
    const { storage } = this.#world;
    const old = storage.recall(`outbox:${this.game}`);
    if (old) {
      this.#store([...(storage.recall(this.name) ?? []), ...old.map(converted)]);
      storage.remember(`outbox:${this.game}`, null);
    }
    return storage.recall(this.name) ?? [];
  }

  /**
   * Calls the listener on every change, and returns a way to stop that.
   * @param {Listener} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {(writes: Write[]) => Write[]} change */
  update(change) {
    this.#store(change(this.writes));
    this.changed();
  }

  /** After a change of language. A refused write is sent again, to be refused in the new one. */
  forgetWords() {
    /** @type {(write: Write) => Write} */
    const untold = (write) => ({
      ...write,
      told: write.told.map(() => ""),
      ...(write.stuck && { id: undefined, stuck: undefined }),
    });
    this.#store(this.writes.map(untold));
  }

  changed() {
    this.#tell();
    if (!this.trouble) this.send(); // or else a retry is already due
  }

  /** Resolves when all is sent, or when waiting longer would not help. */
  send() {
    this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  async #sendAll() {
    this.#cancelRetry();
    await this.#world.idle();
    try {
      for (let write = this.#next(); write; write = this.#next()) {
        if (await this.#deliver(write)) continue;
        const delay = RETRY[Math.min(this.#failures++, RETRY.length - 1)];
        this.#cancelRetry = this.#world.later(() => this.send(), delay);
        return;
      }
      this.trouble = null;
    } finally {
      this.#sending = null;
      this.#tell();
    }
  }

  #next() {
    const writes = this.writes;
    const write = nextToSend(writes);
    if (write && !write.id) {
      write.id = this.#world.newId();
      this.#store(writes);
    }
    return write;
  }

  /** @param {Write} write */
  async #deliver(write) {
    const { status, answer } = await this.#world.post({ ...write.body, id: write.id });
    const isRefusal = answer?.error && status < 500 && status !== 429;
    if (!answer || !(isRefusal || (status === 200 && answer.view))) {
      this.trouble = answer?.error ?? NO_CONNECTION;
      return false;
    }
    this.trouble = null;
    this.#failures = 0;
    this.#store(answered(this.writes, write.id, answer, status === 409));
    this.#tell({ write, answer });
    return true;
  }

  /** @param {Write[]} writes */
  #store(writes) {
    this.#world.storage.remember(this.name, writes.length ? writes : null);
  }

  /** @type {Listener} */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}

/** @type {(writes: Write[], id: Write["id"], answer: Answer, isConflict: boolean) => Write[]} */
function answered(writes, id, { error, rest, base, change, view }, isConflict) {
  const write = writes.find((other) => other.id === id);
  if (!write) return writes; // another tab got its answer first
  const { body } = write;
  if (error && !body.yields) {
    write.stuck = { isConflict, message: error, rest };
    return writes;
  }
  const follower = inLane(writes, laneOf(body)).find((other) => other !== write)?.body;
  if (follower?.kind === "moves" && body.kind === "moves") {
    // An Undo that found nothing to take back does not show that both phones have the same moves.
    const isProven = !error && (change || body.add.length);
    follower.base ??= (isProven ? base : null) ?? body.base;
  }
  // The player has given way already, so a newer version on the other phone is no new question.
  if (isConflict && view && body.kind === "entry" && stateAt(view, body)) {
    body.over = stateAt(view, body)?.entry ?? null;
  } else if (isConflict && view?.movers && body.kind === "moves") {
    Object.assign(body, { base: view.version, keep: Math.min(body.keep, view.movers.length) });
  } else return writes.filter((other) => other !== write);
  write.id = undefined;
  return writes;
}
