// What one person has done on their phone, kept apart from the phone's own queue and steps.
import assert from "node:assert/strict";

/**
 * @typedef {object} Act
 * @property {"entry" | "count" | "claim" | "answer" | "moves" | "undo"} kind
 * @property {string} target What it is about; see stored.js.
 * @property {string} name The name of the write that the phone made of it.
 * @property {unknown} [seen] The value that the person saw there.
 * @property {unknown} [wanted]
 * @property {boolean} [isAgreed] They were asked, and agreed to replace another phone's entry.
 * @property {boolean} [isAnswer] It picks one of two whole versions.
 * @property {boolean} [yields] It picks the other phone's.
 * @property {Act} [undoes]
 * @property {number} [version] The version of the game that their phone showed.
 * @property {number} [storedIn] The version that it made, if it changed its target.
 */

export class Diary {
  /** @type {Act[]} Every act, also those that the phone's storage has lost. */
  acts = [];
  /** The names of the acts that the app has confirmed. */
  confirmed = new Set();
  /** What the phone can know, which goes back in time with its storage. */
  known = { made: [], sending: [], closed: [] };

  /** The acts that must still reach the app. */
  get waiting() {
    return this.known.sending.filter(({ name }) => !this.confirmed.has(name));
  }

  note(act) {
    this.acts.push(act);
    this.#add("made", act);
    this.#add("sending", act);
    if (act.undoes) this.close(act.undoes);
  }

  /** Notes that Undo has dealt with an act, if only by saying that it must stay. */
  close(act) {
    this.#add("closed", act);
  }

  /** Notes that the writes with these names need not arrive, and gives their acts. */
  withdraw(names) {
    const acts = [...new Set(names.flatMap((name) => this.carriedBy(name)))];
    this.known = { ...this.known, sending: this.waiting.filter((act) => !acts.includes(act)) };
    return acts;
  }

  /** Gives the acts that a write stands for. Taps and moves may be folded into a later one. */
  carriedBy(name) {
    const { waiting } = this;
    const index = waiting.findIndex((act) => act.name === name);
    if (index < 0) return [];
    const last = waiting[index];
    if (!["entry", "moves"].includes(last.kind)) return [last];
    const isAlike = ({ kind, target }) => kind === last.kind && target === last.target;
    return waiting.slice(0, index + 1).filter(isAlike);
  }

  /**
   * Fails unless Undo may take back this act.
   * @param {Act} act
   * @param {(newer: Act) => boolean} stands Whether the game still holds a stored act.
   */
  checkUndo(act, stands) {
    assert(!act.undoes, "redone: Undo took back an Undo");
    const isUndone = (done) =>
      this.known.closed.includes(done) ||
      this.acts.some((later) => later.undoes === done && this.confirmed.has(later.name));
    // An answer to a conflict is no new entry, so it is no loss if the phone forgets it.
    const newer = this.acts
      .slice(this.acts.indexOf(act) + 1)
      .filter((later) => !later.isAnswer || this.known.made.includes(later))
      .filter((later) => !later.undoes && !isUndone(later))
      .find((later) => this.waiting.includes(later) || stands(later));
    assert(!newer, `jumped: Undo took back ${act.name}, though ${newer?.name} is newer`);
    const earlier = this.acts.find((later) => later.undoes === act && stands(later));
    assert(!earlier, `redone: ${act.name} was taken back by ${earlier?.name} already`);
  }

  #add(list, act) {
    this.known = { ...this.known, [list]: [...this.known[list], act] };
  }
}
