// A game's unsent writes, which a phone stores, sends in order and retries until they are answered.
/** @import { Answer, Body, Storage, Write } from "./shapes.js" */
import { hasArrived } from "./names.js";
import { inLane, laneOf, nextToSend, retried, stateAt } from "./queue.js";
import { upgradeQueue } from "./upgrade.js";

export const NO_CONNECTION = "no connection"; // the one trouble that no host has put into words
const RETRY = [300, 1000, 2000, 3000];
const NAME = /^(?:queue|outbox):(.+)/; // the first release used "outbox"

/**
 * The game whose writes are stored under this name, if any are.
 * @param {string} name
 */
export const gameQueuedAs = (name) => name.match(NAME)?.[1];

/**
 * @typedef {object} Dependencies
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
  /** @type {Record<string, string>} By lane. */
  #runs = {};
  #taps = 0;
  #failures = 0;
  #cancelRetry = () => {};
  #dependencies;

  /**
   * @param {string} game
   * @param {Dependencies} dependencies
   */
  constructor(game, dependencies) {
    this.game = game;
    this.name = `queue:${game}`;
    this.#dependencies = dependencies;
  }

  /**
   * Read afresh each time, since another tab shares the storage.
   * @returns {Write[]}
   */
  get writes() {
    upgradeQueue(this.#dependencies.storage, this.game);
    return this.#dependencies.storage.recall(this.name) ?? [];
  }

  /**
   * Calls the listener on every change, and returns a way to stop that.
   * @param {Listener} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Gives a new tap its name.
   * @template {Body} B
   * @param {Omit<Write<B>, "id">} write
   * @returns {Write<B>}
   */
  named(write) {
    const lane = laneOf(write.body);
    const phone = this.#dependencies.storage.recall("phone");
    this.#runs[lane] ??= (phone ? `${phone}.` : "") + this.#dependencies.newId();
    return { ...write, id: `${this.#runs[lane]}~${++this.#taps}` };
  }

  /**
   * A killed browser can bring back a queue that was sent long ago. Those lanes need no answer.
   * @param {Record<string, number>} taken
   */
  forgetArrived(taken) {
    const writes = this.writes;
    /** @param {Write} write */
    const isNeeded = ({ body }) =>
      inLane(writes, laneOf(body)).some((own) => !hasArrived(own, taken));
    if (!writes.every(isNeeded)) this.#store(writes.filter(isNeeded));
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
      stuck: undefined,
    });
    this.#store(this.writes.map(untold));
  }

  /** The game is there, so what was refused while it was deleted can be saved after all. */
  gameIsThere() {
    const lanes = this.writes
      .filter(({ stuck }) => stuck?.isDeleted)
      .map(({ body }) => laneOf(body));
    if (lanes.length) this.update((writes) => lanes.reduce(retried, writes));
  }

  changed() {
    this.#notify();
    if (!this.trouble) this.send(); // or else a retry is already due
  }

  /** Resolves when all is sent, or when waiting longer would not help. */
  send() {
    this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  async #sendAll() {
    this.#cancelRetry();
    await this.#dependencies.idle();
    try {
      for (let write = this.#next(); write; write = this.#next()) {
        if (await this.#deliver(write)) continue;
        const delay = RETRY[Math.min(this.#failures++, RETRY.length - 1)];
        this.#cancelRetry = this.#dependencies.later(() => this.send(), delay);
        return;
      }
      this.trouble = null;
    } finally {
      this.#sending = null;
      this.#notify();
    }
  }

  #next() {
    const writes = this.writes;
    const write = nextToSend(writes);
    if (write && !write.isSent) {
      write.isSent = true;
      this.#store(writes);
    }
    return write;
  }

  /** @param {Write} write */
  async #deliver(write) {
    const { body, id, covers } = write;
    const { status, answer } = await this.#dependencies.post({
      ...body,
      id,
      ...(covers && { covers }),
    });
    const isRefusal = answer?.error && status < 500 && status !== 429;
    if (!answer || !(isRefusal || (status === 200 && answer.view))) {
      this.trouble = answer?.error ?? NO_CONNECTION;
      return false;
    }
    this.trouble = null;
    this.#failures = 0;
    this.#store(queueAfterAnswer(this.writes, id, answer, status));
    this.#notify({ write, answer });
    return true;
  }

  /** @param {Write[]} writes */
  #store(writes) {
    this.#dependencies.storage.remember(this.name, writes.length ? writes : null);
  }

  /** @type {Listener} */
  #notify(answered) {
    for (const listener of this.#listeners) listener(answered);
  }
}

/** @type {(writes: Write[], id: Write["id"], answer: Answer, status: number) => Write[]} */
function queueAfterAnswer(writes, id, { error, rest, base, change, view }, status) {
  const isConflict = status === 409;
  const write = writes.find((other) => other.id === id);
  if (!write) return writes; // another tab got its answer first
  const { body } = write;
  if (error && !body.yields) {
    write.stuck = { isConflict, message: error, rest, ...(status === 410 && { isDeleted: true }) };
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
  return writes;
}
