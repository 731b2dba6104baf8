// A game's unsent writes, which a phone stores, sends in order and retries until they are answered.
/** @import { Answer, Body, Storage, Write } from "./shapes.js" */
import { hasArrived } from "./names.js";
import { inLane, laneOf, nextToSend, retried, stateAt } from "./queue.js";
import { upgradeQueue } from "./upgrade.js";

export const NO_CONNECTION = "no connection"; // any other `trouble` is a message from the server
const RETRY = [300, 1000, 2000, 3000]; // ms before each retry; the last one repeats
const NAME = /^(?:queue|outbox):(.+)/; // the first release used "outbox"

/**
 * Gives the key of the game whose queue has this name in storage. Any other name gives undefined.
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
  /** @type {Record<string, string>} The name of this page's run in each lane. */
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
    this.upgrade();
  }

  /**
   * Converts the taps that an earlier release has queued. Call it again only when another tab may
   * have written, since that tab may still run such a release.
   */
  upgrade() {
    upgradeQueue(this.#dependencies.storage, this.game);
  }

  /**
   * The queued writes. They are read from storage each time, since other tabs change them too.
   * @returns {Write[]}
   */
  get writes() {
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
   * Gives a copy of a new write with an `id`, which is the next name in its lane's run.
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
   * Drops each lane whose writes the server already has. A killed browser can bring back a queue
   * that was sent long ago.
   * @param {Record<string, number>} taken
   */
  forgetArrived(taken) {
    const writes = this.writes;
    /** @param {Write} write */
    const isNeeded = ({ body }) =>
      inLane(writes, laneOf(body)).some((own) => !hasArrived(own, taken));
    if (!writes.every(isNeeded)) this.#store(writes.filter(isNeeded));
  }

  /**
   * Replaces the queue with what `change` makes of it, stores that, and starts to send.
   * @param {(writes: Write[]) => Write[]} change
   */
  update(change) {
    this.#store(change(this.writes));
    this.changed();
  }

  /**
   * Clears the writes' descriptions after a change of language. A refused write is sent again, so
   * that its refusal comes in the new language.
   */
  forgetWords() {
    /** @type {(write: Write) => Write} */
    const untold = (write) => ({
      ...write,
      told: write.told.map(() => ""),
      stuck: undefined,
    });
    this.#store(this.writes.map(untold));
  }

  /** Sends again the writes that were refused while the game was deleted. */
  gameIsThere() {
    const lanes = this.writes
      .filter(({ stuck }) => stuck?.isDeleted)
      .map(({ body }) => laneOf(body));
    if (lanes.length) this.update((writes) => lanes.reduce(retried, writes));
  }

  /** Tells the listeners that the queue has changed, and starts to send. */
  changed() {
    this.#notify();
    if (!this.trouble) this.send(); // or else a retry is already due
  }

  /**
   * Sends the queued writes in order. Resolves once each is answered or held up, or when an attempt
   * fails and a retry is scheduled.
   */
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

  /** Gives the next write to send, and marks it as sent so that no later tap is merged into it. */
  #next() {
    const writes = this.writes;
    const write = nextToSend(writes);
    if (write && !write.isSent) {
      write.isSent = true;
      this.#store(writes);
    }
    return write;
  }

  /**
   * Posts a write, and resolves to whether the server answered by accepting or refusing it.
   * @param {Write} write
   */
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

/**
 * Gives the queue after the server has answered the write `id`. An accepted write is removed, and a
 * refused one is marked as stuck.
 * @type {(writes: Write[], id: Write["id"], answer: Answer, status: number) => Write[]}
 */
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
