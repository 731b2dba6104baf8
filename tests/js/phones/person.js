// Someone who enters things at random, through the same calls as the screens make, and writes into
// a diary what they saw and wanted.
import assert from "node:assert/strict";
import { dropTotal, setTotal } from "../../../static/js/keypad/typed.js";
import { answerCheck } from "../../../static/js/session/checks.js";
import { answer, questionsOf } from "../../../static/js/session/counts.js";
import { enter, isOthers, queueUndoable, withChange } from "../../../static/js/session/entries.js";
import { boardOf, play, seenMovesOf, takeBackMove } from "../../../static/js/session/moves.js";
import { openRound, roundsOf } from "../../../static/js/session/progress.js";
import { isLastStepSure, obstacleTo, takeBack } from "../../../static/js/session/undo.js";
import { isSame } from "../../../static/js/sync/queue.js";
import { netOf } from "./referee.js";
import { contentOf, wordsOf } from "./stored.js";

export const handAt = ({ round, player }) => `hand ${round}/${player}`;
export const countAt = ({ round, player }) => `count ${round ?? "end"}/${player}`;
export const amountOf = (amounts) => Object.values(amounts)[0];

export class Person {
  #isUndoing = null; // the page on which they wait for Undo
  #table;

  constructor(phone, table) {
    this.phone = phone;
    this.random = table.random;
    this.#table = table;
    phone.onDropped = (names) => this.#checkDropped(names);
  }

  get session() {
    return this.phone.session;
  }

  get isBusy() {
    return this.#isUndoing === this.phone.page;
  }

  /**
   * Does something on the phone, and notes it under the name of the write that comes of it.
   * Its step for Undo gets the act's number, by which the diary knows it again.
   */
  perform(label, act, action) {
    const { session, diary } = this.phone;
    const { steps, outbox } = session;
    const [push, update] = [steps.push, outbox.update];
    const number = diary.acts.length;
    const noted = { version: session.view.version, ...act };
    steps.push = (step) => push.call(steps, { ...step, act: number });
    outbox.update = (change) => {
      outbox.update = update;
      const before = outbox.writes;
      const after = change(before);
      const made = after.find((write) => !before.some((old) => isSame(old, write)));
      assert(made, `lost: ${label} made no write`);
      diary.note(Object.assign(noted, { name: made.id }));
      this.#table.note(label, this.phone, { ...noted, undoes: act.undoes?.name });
      outbox.update(() => after);
    };
    action();
    Object.assign(steps, { push });
    Object.assign(outbox, { update });
  }

  note(label) {
    this.#table.note(label, this.phone);
  }

  tap() {
    const card = this.random.pick(this.#table.kind.cards);
    this.#edit("card", (hand) => {
      if ("total" in hand) dropTotal(hand, this.session.view);
      hand.cards = { ...hand.cards, [card]: (hand.cards?.[card] ?? 0) + 1 };
    });
  }

  stack() {
    const value = this.random.pick([3, -1]);
    const colour = value > 0 ? "blue" : "red";
    this.#edit("tile", (stacks) => {
      if ("total" in stacks) dropTotal(stacks, this.session.view);
      stacks[colour] = [...(stacks[colour] ?? []), value];
    });
  }

  type() {
    const total = this.random.pick([5, 12]);
    this.#edit("total", (entry) => {
      setTotal(entry, total, this.session.view);
      entry.done = true;
    });
  }

  finish() {
    this.#edit("done", (entry) => Object.assign(entry, { done: true }));
  }

  count() {
    const { session, random } = this;
    const rounds = [...roundsOf(session.view), ...(openRound(session) ? [] : [null])];
    const question = random.pick(rounds.flatMap((round) => questionsOf(session, round)));
    if (!question) return this.type();
    const wanted = random.pick(question.round ? [0, 3, 4] : [0, 1, 2]);
    const amounts = { ...question.amounts, [Object.keys(question.amounts)[0]]: wanted };
    if (!question.isOpen && isSame(amounts, question.amounts)) return;
    const seen = amountOf(question.amounts);
    const act = { kind: "count", target: countAt(question), seen, wanted };
    const label = question.round ? "round count" : "end count";
    this.perform(label, act, () => answer(session, question, amounts, "a count"));
  }

  claim() {
    const { round, player } = this.#place();
    const isLevel = this.random.chance(0.3);
    const prize = isLevel ? 8 : this.session.view.prizes[round - 1];
    if (!prize) return;
    const act = { kind: "claim", target: `claim ${round}/${player}`, wanted: prize };
    const body = { kind: "claim", round, player, prize, isLevel };
    this.perform("claim", act, () => queueUndoable(this.session, body, "a claim"));
  }

  answerCheck() {
    const { session, random } = this;
    const buttons = [...session.sheet.html.matchAll(/value="as-played" data-purpose="([^"]+)"/g)];
    const key = random.pick(buttons)?.[1];
    if (!key) return;
    const act = { kind: "answer", target: "checks", wanted: key };
    this.perform("check", act, () => answerCheck(session, key, "as-played", "an answer"));
  }

  move() {
    const { session, random } = this;
    const { turn: player, played, height } = boardOf(session);
    const from = random.pick([1, 2, 3].filter((other) => other !== player));
    const value = random.pick([1, 2, 6, -1, -4]);
    const isSteal = random.chance(0.2) && height(from, "blue") > 0;
    const move = isSteal
      ? { player, steal: "blue", from }
      : { player, take: value > 0 ? "blue" : "red", value };
    const act = { kind: "moves", target: "moves", wanted: { keep: played, add: [wordsOf(move)] } };
    this.perform("move", act, () => play(session, seenMovesOf(session), move, wordsOf(move)));
  }

  async undo() {
    const { session, page } = this.phone;
    this.#isUndoing = page;
    const isSure = await isLastStepSure(session);
    this.#isUndoing = null;
    if (!isSure) return this.note("Undo needs a connection");
    const step = session.steps.last;
    // Turn by turn, the pad asks "Undo which?" once the game has gone on from the step.
    if (session.view.movers && step?.version !== session.view.version) return this.#undoMove();
    if (step) this.#undoStep(step);
  }

  #undoMove() {
    const { session } = this;
    const moment = seenMovesOf(session);
    if (!moment.seen) return;
    const act = { kind: "moves", target: "moves", wanted: { keep: moment.seen - 1, add: [] } };
    this.perform("Undo of a move", act, () => takeBackMove(session, moment));
  }

  #undoStep(step) {
    const { session, diary } = this.phone;
    const undoes = diary.acts[step.act] ?? diary.acts.find(({ change }) => change === step.change);
    if (obstacleTo(session, step)) {
      session.steps.pop();
      diary.close(undoes);
      return this.note("Undo finds the entry changed");
    }
    // No phone can know of a write that both its storage and its last view of the game lack.
    const isKnowable = (act) => session.hasHeard || act.storedIn <= session.view.version;
    diary.checkUndo(undoes, (act) => this.#table.referee.stands(diary, act) && isKnowable(act));
    const { kind, target, seen, wanted } = undoes;
    const act =
      kind === "entry"
        ? { kind, target, undoes, seen: wanted, wanted: seen, isAgreed: true }
        : { kind: "undo", target, undoes };
    if (undoes.yields && kind === "entry") Object.assign(act, { seen, wanted });
    this.perform(`Undo: ${kind}`, act, () => takeBack(session, step, "an Undo"));
  }

  /** Picks an entry, mostly one that the game waits for, so that phones meet and games end. */
  #place() {
    const { session, random } = this;
    const rounds = roundsOf(session.view);
    const round = (random.chance(0.8) && openRound(session)) || random.pick(rounds);
    return { round, player: random.pick([1, 2, 3]) };
  }

  #edit(label, change) {
    const { session } = this;
    const place = this.#place();
    const over = session.entry(place);
    const entry = withChange(over, change);
    const takesOver = isOthers(session, place);
    if (isSame(entry, over) || (takesOver && this.random.chance(0.4))) return;
    const act = {
      kind: "entry",
      target: handAt(place),
      seen: contentOf(over),
      wanted: contentOf(entry),
      wasDone: Boolean(over?.done),
      isAgreed: takesOver,
    };
    this.perform(label, act, () => enter(session, place, { entry, over, takesOver, told: label }));
  }

  /** Fails unless the writes that the phone has dropped unasked come to nothing. */
  #checkDropped(names) {
    const acts = this.phone.diary.withdraw(names);
    const moves = acts.filter(({ kind }) => kind === "moves");
    assert.deepEqual(netOf(moves).add, [], `lost: the moves of ${names}`);
    const { closed } = this.phone.diary.known;
    const lost = acts.find((act) => !moves.includes(act) && !act.undoes && !closed.includes(act));
    assert(!lost, `lost: ${lost?.name}`);
  }
}
