// Judges each write by what it did to the game's document, as the public API gives that, and by
// what its author saw and chose. It uses none of the app's scripts, and reads no `over` or `base`.
import assert from "node:assert/strict";
import { isDeepStrictEqual as isEqual } from "node:util";
import { BLANK, isTyped, valuesOf } from "./stored.js";

/** Gives what several acts on the moves come to: how many moves stay, and which follow. */
export function netOf(acts) {
  let [keep, add] = [Infinity, []];
  for (const { wanted } of acts.filter(({ yields }) => !yields)) {
    add = [...add.slice(0, Math.max(wanted.keep - keep, 0)), ...wanted.add];
    keep = Math.min(keep, wanted.keep);
  }
  return { keep, add };
}

export class Referee {
  version = 0;
  values = {};
  /** By target: the phones that have a part in its value. */
  #authors = {};
  /** For each move: the version that stored it, and the phones that entered it. */
  #moves = [];
  /** By a write's name: its target's value before it, if it changed that. */
  #replaced = new Map();
  #client;
  #game;

  constructor(client, game) {
    this.#client = client;
    this.#game = game;
  }

  async read() {
    const { answer } = await this.#client.request(`/api/v1/games/${this.#game}`);
    this.version = answer.version;
    this.values = valuesOf(answer.document);
  }

  /** Says whether an act was stored, and no other phone has changed its target since. */
  stands(diary, act) {
    return Boolean(act.storedIn && this.#authors[act.target]?.has(diary));
  }

  /** Judges a write that has just reached the app, with the acts that it stood for when it left. */
  async judge(diary, name, carried, { status, answer }) {
    const [before, version] = [this.values, this.version];
    await this.read();
    if (diary.confirmed.has(name)) {
      return assert.equal(this.version, version, `stored twice: ${name}`);
    }
    if (status !== 200) return assert.equal(this.version, version, `refused but stored: ${name}`);
    const acts = carried.filter((act) => !diary.confirmed.has(act.name));
    const last = acts.at(-1);
    assert(last, `invented: nobody entered ${name}`);
    for (const act of acts) {
      for (const own of [act.name, ...(act.covers ?? [])]) diary.confirmed.add(own);
    }
    last.change = answer.change;
    const changed = Object.keys(before).filter((key) => !isEqual(before[key], this.values[key]));
    if (last.yields) return assert.deepEqual(changed, [], `replaced: ${name} had given way`);

    const write = { diary, acts, last, before, changed, view: answer.view };
    this.#checkOthersStay(write);
    await this.#checkTarget(write);
    if (last.kind === "answer" ? this.version === version : !changed.length) return;
    for (const act of acts) act.storedIn = this.version;
    this.#replaced.set(name, before[last.target]);
    for (const target of [...changed, "checks"]) this.#authors[target] = new Set([diary]);
    if (last.kind === "entry") this.#authors[last.target] ??= new Set();
    if (last.kind === "entry") this.#authors[last.target].add(diary);
  }

  #checkTarget(write) {
    const checks = {
      entry: () => this.#checkEntry(write),
      count: () => this.#checkCount(write),
      claim: () => this.#checkClaim(write),
      answer: () => this.#checkAnswer(write),
      moves: () => this.#checkMoves(write),
      undo: () => this.#checkUndo(write),
    };
    return checks[write.last.kind]();
  }

  #checkOthersStay({ acts, last, changed }) {
    const place = last.target.split(" ")[1];
    const free = [last.target];
    if (last.kind === "entry") {
      const isWhole = acts.some((act) => act.isAnswer || act.undoes?.isAnswer);
      const staysTyped = acts.every(({ seen, wanted }) => isTyped(seen) && isTyped(wanted));
      // A total's counts go with it.
      free.push(`done ${place}`);
      if (isWhole || !staysTyped) free.push(`count ${place}`);
      if (isWhole) free.push(`claim ${place}`);
    }
    if (last.target.startsWith("count")) free.push(`claim ${place}`); // its form has the prizes
    const others = changed.filter((target) => !free.includes(target));
    assert.deepEqual(others, [], `replaced: ${last.name} was about ${last.target} alone`);
  }

  #checkEntry({ diary, acts, last, before }) {
    const { target, name, wanted } = last;
    assert.equal(this.values[target], wanted, `not stored: ${name}`);
    const old = before[target];
    if (old === wanted || old === BLANK) return;
    const witnesses = acts.filter(({ seen }) => seen === old);
    assert(witnesses.length, `replaced unseen: ${name} over "${old}"`);
    const isOwn = this.#authors[target].has(diary);
    // Where two have entered the same, one's "done" does not stop the other's next tap.
    const wasOnlyMarked = witnesses[0].wasDone !== before[target.replace("hand", "done")];
    const isAgreed = acts.some((act) => act.isAgreed);
    assert(isOwn || isAgreed || wasOnlyMarked, `replaced unasked: ${name} over "${old}"`);
  }

  #checkCount({ last: { target, name, seen, wanted }, before, view }) {
    const [old, now] = [before[target], this.values[target]];
    const isAsked = view.counts.questions.some(
      ({ round, player, isOpen }) => isOpen && target === `count ${round ?? "end"}/${player}`,
    );
    // A question that the cards have answered meanwhile needs no answer.
    if (now !== undefined || isAsked) assert.equal(now, wanted, `not stored: ${name}`);
    assert([undefined, seen, now].includes(old), `replaced unseen: ${name} over ${old}`);
  }

  #checkClaim({ last: { target, name, wanted }, before }) {
    const prizes = new Set([...before[target], wanted]);
    assert.deepEqual(this.values[target].toSorted(), [...prizes].sort(), `not stored: ${name}`);
  }

  async #checkAnswer({ last: { name, wanted } }) {
    const { text } = await this.#client.request(`/g/${this.#game}/pad?sheet=1`);
    assert(!text.includes(wanted), `not stored: ${name}`);
  }

  #checkMoves({ diary, acts, last: { name }, before }) {
    const { keep, add } = netOf(acts);
    const [old, now] = [before.moves, this.values.moves];
    if (isEqual(old, now)) {
      // Another phone has entered the same, and may have played on.
      assert.deepEqual(now.slice(keep, keep + add.length), add, `not stored: ${name}`);
      for (const move of this.#moves.slice(keep, keep + add.length)) move.authors.add(diary);
      return;
    }
    assert.deepEqual(now, [...old.slice(0, keep), ...add], `not stored: ${name}`);
    const shown = Math.max(...acts.map(({ version }) => version));
    const unseen = this.#moves.findIndex((m) => m.version > shown && !m.authors.has(diary));
    assert(unseen < 0, `replaced unseen: ${name} did not know of move ${unseen + 1}`);
    this.#noteMoves(diary, old);
  }

  #checkUndo({ diary, last: { target, name, undoes }, before }) {
    // Undo of giving way brings back the version that lost.
    if (!undoes.yields && target !== "checks") {
      const wasStored = this.#replaced.has(undoes.name);
      const wanted = wasStored ? this.#replaced.get(undoes.name) : before[target];
      assert.deepEqual(this.values[target], wanted, `not stored: the Undo ${name}`);
    }
    this.#noteMoves(diary, before.moves);
  }

  #noteMoves(diary, old) {
    const fresh = () => ({ version: this.version, authors: new Set([diary]) });
    this.#moves = this.values.moves.map((move, index) =>
      move === old[index] ? this.#moves[index] : fresh(),
    );
  }
}
