// The Undo stack: what this phone did in a game, with the latest step last.
/** @import { Entry, Place, Question, Storage } from "../sync/shapes.js" */
import { parseName } from "../sync/names.js";

const MOST_STEPS = 200;
const MOST_RUNS = 200; // as many as the server remembers

/**
 * A change to a hand or to stacks. `screen` is set where that was not the pad.
 * @typedef {Place & {before: Entry, after: Entry, screen?: "totals"}} EntryStep
 */
/**
 * A count, a claim or an answer, by the name of its write. A count has the question as it was.
 * @typedef {{write: string, lane: string, told: string, question?: Question}} WriteStep
 */
/** @typedef {{change: number, told: string, version: number}} ChangeStep A logged change. */
/** @typedef {EntryStep | WriteStep | ChangeStep} Step */

export class Steps {
  #storage;
  #name;
  #runsName;
  #madeHere = 0; // how many of the latest steps this page has made

  /**
   * @param {string} game
   * @param {Storage} storage
   */
  constructor(game, storage) {
    this.#storage = storage;
    this.#name = `steps:${game}`;
    this.#runsName = `named:${game}`;
  }

  /** @returns {Step[]} */
  get #all() {
    return this.#storage.recall(this.#name) ?? [];
  }

  /** @returns {Record<string, number>} The last tap of each run that this phone knows it made. */
  get #runs() {
    return this.#storage.recall(this.#runsName) ?? {};
  }

  get last() {
    return this.#all.at(-1);
  }

  /** Whether the last step comes from storage, which may lack newer ones. */
  get isLastRecalled() {
    return !this.#madeHere && Boolean(this.last);
  }

  /**
   * Adds a step. A logged change is added only once, though a reloaded page reports it again.
   * @param {Step} step
   */
  push(step) {
    const all = this.#all;
    const isKnown =
      "change" in step && all.some((old) => "change" in old && old.change === step.change);
    if (isKnown) return;
    this.#store([...all, step].slice(-MOST_STEPS));
    this.#madeHere++;
  }

  pop() {
    this.#store(this.#all.slice(0, -1));
    this.#madeHere = Math.max(this.#madeHere - 1, 0);
  }

  /** Removes the steps that no longer stand. @param {(step: Step) => boolean} isVoid */
  drop(isVoid) {
    const all = this.#all;
    const recalled = all.slice(0, all.length - this.#madeHere).filter((step) => !isVoid(step));
    const staying = all.filter((step) => !isVoid(step));
    this.#madeHere = staying.length - recalled.length;
    this.#store(staying);
  }

  clear() {
    this.drop(() => true);
  }

  /**
   * Records the name of a write that this phone has made, for `dropIfForgotten` to compare.
   * @param {string} name
   */
  noteName(name) {
    const { run, number } = parseName(name);
    const { [run]: known = 0, ...others } = this.#runs;
    const runs = Object.entries({ ...others, [run]: Math.max(number, known) });
    this.#storage.remember(this.#runsName, Object.fromEntries(runs.slice(-MOST_RUNS)));
  }

  /**
   * Drops older steps if the server has a write from this phone that the phone's storage has lost.
   * Undo would otherwise skip that write, and take back an older one.
   * @param {Record<string, number>} taken The last tap of each run that has arrived.
   * @param {string[]} phones This phone's names, with which its runs begin.
   * @param {boolean} isNew Whether such a write came after this page's own steps.
   */
  dropIfForgotten(taken, phones, isNew) {
    const known = this.#runs;
    const forgotten = Object.entries(taken).filter(
      ([run, number]) => phones.includes(run.split(".")[0]) && number > (known[run] ?? -1),
    );
    if (!forgotten.length) return;
    if (isNew) this.#madeHere = 0;
    this.#store(this.#madeHere ? this.#all.slice(-this.#madeHere) : []);
    for (const [run, number] of forgotten) this.noteName(`${run}~${number}`);
  }

  /** Clears the steps' descriptions, after a change of language. */
  forgetWords() {
    this.#store(this.#all.map((step) => ("told" in step ? { ...step, told: "" } : step)));
  }

  /** @param {Step[]} steps */
  #store(steps) {
    this.#storage.remember(this.#name, steps.length ? steps : null);
  }
}
