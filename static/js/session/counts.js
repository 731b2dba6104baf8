// The questions that players answer by counting. The server says which there are, and this lays
// the answers that wait on the phone over them.
/** @import { Amounts, CountBody, Question } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { laneOf, wantedInLane } from "../sync/queue.js";
import { queueUndoable } from "./entries.js";

/** @type {(question: Pick<Question, "round" | "player" | "key">) => string} */
export const laneOfQuestion = ({ round, player, key }) =>
  laneOf(/** @type {CountBody} */ ({ kind: "count", round, player, key }));

/**
 * Gives the questions of a round, or with null those of the end, as this phone has them.
 * @type {(session: Session, round: number | null) => Question[]}
 */
export function questionsOf(session, round) {
  const { view, writes } = session;
  const typedHere = writes.flatMap(({ body }) =>
    body.kind === "entry" && session.entry(body)?.total !== undefined ? [body.player] : [],
  );
  /** @type {(question: Question) => Question} */
  function withWaiting(question) {
    const { body, restores } = wantedInLane(writes, laneOfQuestion(question)).at(-1) ?? {};
    if (restores) return restores;
    if (body?.kind === "count") {
      return { ...question, amounts: body.amounts, over: body.amounts, isOpen: false };
    }
    const opens = question.opensIfTyped && typedHere.includes(question.player);
    return opens ? { ...question, isOpen: true } : question;
  }
  return (view.counts?.questions ?? [])
    .filter((question) => question.round === round)
    .filter(({ player }) => !round || session.entry({ round, player })?.total !== undefined)
    .map(withWaiting);
}

/**
 * Gives the number that an answer depends on: its hand's total, or at the end the number of rounds.
 * The server compares it, to notice an answer that is out of date.
 * @type {(session: Session, question: Pick<Question, "round" | "player">) => number}
 */
export function basisOf(session, { round, player }) {
  return (round ? session.entry({ round, player })?.total : session.view.rounds?.length) ?? 0;
}

/**
 * Queues the answer to a question. `told` is that answer in words.
 * @type {(session: Session, question: Question, amounts: Amounts, told: string) => void}
 */
export function answer(session, question, amounts, told) {
  const { round, player, key, over } = question;
  const basis = basisOf(session, question);
  queueUndoable(
    session,
    { kind: "count", round, player, key, amounts, over, basis },
    told,
    question,
  );
}
