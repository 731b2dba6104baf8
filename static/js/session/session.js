// What is true of a game on this phone: the server's latest view, and the writes that wait in the
// outbox. Nothing in this folder touches the DOM, so Node can run it.
/** @import { Outbox } from "../sync/outbox.js" */
/** @import { Answer, Body, Place, Storage, Stuck, View, Write } from "../sync/shapes.js" */
import { entryAt, inLane, laneOf, retried, stateAt } from "../sync/queue.js";
import { upgradeSeats } from "../sync/upgrade.js";
import { Steps } from "./steps.js";

const PATIENCE = 700; // ms before a screen mentions that something is not saved yet
const OVERDUE = 2000; // ms within which a poll should bring this phone's own write

/**
 * @typedef {object} Dependencies
 * @property {Storage} storage
 * @property {Outbox} outbox
 * @property {(action: () => void, delay: number) => () => void} later Returns a way to cancel.
 * @property {() => void} pollNow Asks the server for its view, in place of a request that waits.
 * @property {(session: Session, write: Stuck) => boolean} settle Deals with a refused write if
 *   that needs no question, and says whether it did.
 */

/** @typedef {{status: number, tag: string, answer: (View & {error?: string}) | null}} PollResult */
/** @typedef {(isUnasked: boolean) => void} Listener Told whether the change came by itself. */

/**
 * Gives a fingerprint of the game's players, rounds and end. When it changes, a write that was
 * refused may be accepted.
 * @param {View} view
 */
const setupOf = ({ shape, ended, rounds, players, finished }) =>
  [shape, ended, finished, rounds?.length, players.map(({ id }) => id)].join();

export class Session {
  /** @type {"outdated" | "deleted" | null} Why this page can no longer show the game. */
  fate = null;
  /** @type {string | null} Why the app could not answer the last poll, if it said. */
  failure = null;
  /** Whether the server has answered this page, which may itself be a kept copy. */
  hasHeard = false;
  #isReachable = true;
  #isSlow = false;
  #answers = 0; // counts the answers to writes, to tell whether one came during a poll
  #etag = "";
  #polledVersion = 0; // the version that the latest poll brought
  #wasTroubled = false;
  #cancelOverdue = () => {};
  /** @type {(() => void) | null} */
  #cancelPatience = null;
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #dependencies;

  /**
   * @param {{game: string, view: View, sheet: string}} page What came with the page.
   * @param {Dependencies} dependencies
   */
  constructor({ game, view, sheet }, dependencies) {
    const { storage, outbox } = dependencies;
    this.#dependencies = dependencies;
    this.game = game;
    this.storage = storage;
    this.outbox = outbox;
    this.steps = new Steps(game, storage);
    // A kept page is older than the answers that this phone has seen since.
    const [seen, kept] = [storage.recall(`seen:${game}`), storage.recall("sheet")];
    /** @type {(other: any) => boolean} */
    const isNewer = (other) => other?.shape === view.shape && other.version > view.version;
    /** @type {View} */
    this.view = isNewer(seen) ? seen : view;
    /** @type {{version: number, html: string}} The sheet or the end, as last received. */
    this.sheet = kept?.game === game && isNewer(kept) ? kept : { ...view, html: sheet };
    /** The version that this phone's latest moves led to. */
    this.movesBase = this.view.version;
    upgradeSeats(storage, game, this.view);
    outbox.forgetArrived(this.view.taken ?? {});
    outbox.subscribe((answered) => this.#onOutbox(answered));
  }

  get writes() {
    return this.outbox.writes;
  }

  /** The first refused write, which waits for a decision. */
  get stuck() {
    return /** @type {Stuck | undefined} */ (this.writes.find((write) => write.stuck));
  }

  get isOffline() {
    return !this.#isReachable || Boolean(this.outbox.trouble);
  }

  /**
   * Whether the points on screen may be out of date, because the phone is offline or saving is
   * slow.
   */
  get isBehind() {
    return this.isOffline || this.#isSlow;
  }

  /** The names by which the server knows this phone. Its forms go by the one in its cookies. */
  get ownNames() {
    return [this.storage.recall("phone"), this.storage.recall("phone-by-cookie")].filter(Boolean);
  }

  /** Gives an entry as this phone has it, waiting writes included. @param {Place} place */
  entry(place) {
    return entryAt(this.writes, this.view, place);
  }

  /** Gives what the server says of an entry, if the game has it. @param {Place} place */
  state(place) {
    return stateAt(this.view, place);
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
   * Gives a new write its name, and notes that this phone has made it.
   * @template {Body} B
   * @param {Omit<Write<B>, "id">} write
   */
  named(write) {
    const named = this.outbox.named(write);
    this.steps.noteName(named.id);
    return named;
  }

  /** Puts a write at the end of the outbox. @param {Write} write */
  queue(write) {
    this.outbox.update((writes) => [...writes, write]);
  }

  /**
   * Resolves once a condition holds. It is tried at every change.
   * @param {() => unknown} isSo
   * @returns {Promise<void>}
   */
  until(isSo) {
    return new Promise((resolve) => {
      const check = () => {
        if (!isSo()) return;
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Resolves once the waiting writes are answered, or are not going to be soon. */
  sent() {
    return this.until(() => !this.writes.length || this.isBehind || this.stuck);
  }

  /**
   * Asks the server for a newer view, and adopts it.
   * @param {(tag: string) => Promise<PollResult | null>} askSince Gives null if the request was replaced.
   */
  async poll(askSince) {
    const answers = this.#answers;
    const result = await askSince(this.#etag);
    if (!result) return;
    const { status, tag, answer } = result;
    const view = answer?.version ? answer : null;
    this.#polledVersion = view?.version ?? this.#polledVersion;
    // A poll may bring this phone's own write before the answer to that write arrives.
    // Waiting for the answer keeps it from looking like another phone's change.
    if (view && !this.outbox.trouble && this.writes.length) await this.outbox.send();
    const isDeleted = answer?.error && [404, 410].includes(status);
    if (isDeleted && !this.writes.length) this.fate = "deleted";
    this.failure = status >= 500 ? (answer?.error ?? null) : null;
    const [wasReachable, before] = [this.#isReachable, this.view];
    this.#isReachable = status === 304 || Boolean(view);
    // An older version is believed only if no write overtook it: the server went back to a backup.
    if (view && (view.version >= before.version || answers === this.#answers)) {
      this.#etag = tag;
      this.#accept(view);
    } else if (status === 304 && wasReachable) return;
    if (this.#isReachable && !wasReachable) this.outbox.send();
    if (this.#isReachable) this.outbox.gameIsThere();
    if (view && setupOf(view) !== setupOf(before)) this.#retryRefused();
    this.refresh(this.view.version !== before.version);
  }

  /**
   * Settles a refusal that needs no question, and then calls the listeners. `isUnasked` says that
   * the change did not come from a tap on this phone.
   * @param {boolean} [isUnasked]
   */
  refresh(isUnasked = false) {
    const { stuck } = this;
    if (stuck && !this.fate && this.#dependencies.settle(this, stuck)) return; // which refreshes again
    this.#timeWaiting();
    for (const listener of [...this.#listeners]) listener(isUnasked);
  }

  /** @param {{write: Write, answer: Answer}} [answered] */
  #onOutbox(answered) {
    if (answered) this.#onAnswer(answered.write, answered.answer);
    // If a write cannot get through, the request that waits is probably dead too.
    const isTroubled = Boolean(this.outbox.trouble);
    if (isTroubled !== this.#wasTroubled) this.#dependencies.pollNow();
    this.#wasTroubled = isTroubled;
    this.refresh(answered?.write.body.kind === "undo");
  }

  /**
   * Adopts the view that came with the answer to a write.
   * @type {(write: Write, answer: Answer) => void}
   */
  #onAnswer(write, { view, base, change, told = "" }) {
    if (!view) return;
    this.#answers++;
    this.#isReachable = true;
    if (view.version >= this.view.version) this.#accept(view);
    if (write.body.kind === "moves") this.movesBase = base ?? this.movesBase;
    // A move that was made since is what Undo must take back first.
    if (change && write.isAnswer && !inLane(this.writes, "moves").length) {
      this.steps.push({ change, told, version: base ?? view.version });
    }
    // A held request can die without a sign, and the write has shown that a new one gets through.
    this.#cancelOverdue();
    const pollAgain = () => this.#polledVersion < view.version && this.#dependencies.pollNow();
    this.#cancelOverdue = this.#dependencies.later(pollAgain, OVERDUE);
  }

  /**
   * Makes a view the current one and stores it, or marks the page as outdated if it cannot show it.
   * @param {View} received
   */
  #accept(received) {
    const { sheet, ...view } = received;
    this.storage.remember(`seen:${this.game}`, view);
    if (view.shape !== this.view.shape) {
      this.fate = "outdated";
      return;
    }
    this.view = view;
    this.steps.dropIfForgotten(view.taken ?? {}, this.ownNames, this.hasHeard);
    this.hasHeard = true;
    if (!sheet) return;
    this.sheet = { version: view.version, html: sheet };
    // Only one game's is stored, since sheets would soon fill the room that the outboxes need.
    this.storage.remember("sheet", { ...this.sheet, game: this.game, shape: view.shape });
  }

  /**
   * Sends a refused write again, since it may be accepted now, as when a removed player is back.
   */
  #retryRefused() {
    const refused = this.writes.find(
      ({ stuck, body }) => stuck && !stuck.isConflict && "player" in body,
    );
    if (refused) this.outbox.update((writes) => retried(writes, laneOf(refused.body)));
  }

  /** Keeps the timer that marks the session as slow once writes have waited too long. */
  #timeWaiting() {
    if (this.writes.length) {
      this.#cancelPatience ??= this.#dependencies.later(() => {
        this.#isSlow = true;
        this.refresh();
      }, PATIENCE);
      return;
    }
    this.#cancelPatience?.();
    this.#cancelPatience = null;
    this.#isSlow = false;
  }
}
