// Entering hands and stacks, tapped or typed, and the claims and answers that are added to them.
/** @import { AnswerBody, ClaimBody, CountBody, Entry } from "../sync/shapes.js" */
/** @import { Parts, Place, Question, Write } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { isEmpty, isSame, laneAt, laneOf, wantedInLane, withEntry } from "../sync/queue.js";

/**
 * Gives a copy of an entry with a change made to it.
 * @type {(seen: Entry, change: (entry: Parts) => unknown) => Parts}
 */
export function withChange(seen, change) {
  const after = structuredClone(seen && !seen.out ? seen : { done: false });
  change(after);
  if ("total" in after) return after; // its empty `cards` say that it has none
  // The server leaves out empty parts, and the two must compare equal.
  const isFilled = (/** @type {unknown} */ part) =>
    typeof part !== "object" || Object.keys(part ?? {}).length;
  return Object.fromEntries(Object.entries(after).filter(([, part]) => isFilled(part)));
}

/**
 * Queues an entry in place of the one that its author saw, with no step for Undo.
 * @param {Session} session
 * @param {Place} place
 * @param {{entry: Entry, over: Entry, told: string, takesOver?: boolean}} write
 */
export function queueEntry(session, { round, player }, { told, ...parts }) {
  const write = session.named({ told: [told], body: { kind: "entry", round, player, ...parts } });
  session.outbox.update((writes) => withEntry(writes, write));
}

/**
 * Enters a hand or stacks. `takesOver` says that the player has agreed to replace another phone's.
 * @param {Session} session
 * @param {Place} place
 * @param {{entry: Entry, over: Entry, told: string, takesOver?: boolean, screen?: "totals"}} write
 */
export function enter(session, { round, player }, { screen, ...write }) {
  if (isSame(write.entry, write.over)) return;
  session.steps.push({ round, player, before: write.over, after: write.entry, screen });
  queueEntry(session, { round, player }, write);
}

/**
 * Queues a count, a claim or an answer to a check, which Undo takes back by the write's name.
 * @param {Session} session
 * @param {CountBody | ClaimBody | AnswerBody} body
 * @param {string} told
 * @param {Question} [question] What a count answers, as it was before.
 */
export function queueUndoable(session, body, told, question) {
  const write = /** @type {Write} */ (session.named({ told: [told], body }));
  session.steps.push({ write: write.id, lane: laneOf(body), told, question });
  session.queue(write);
}

/**
 * Says whether another phone was the last to write a lane's entry.
 * @type {(session: Session, lane: string) => boolean}
 */
export function isWrittenElsewhere({ view: { writers = {} }, ownNames }, lane) {
  return lane in writers && !ownNames.includes(writers[lane]);
}

/**
 * Says whether an entry holds what another phone wrote, so that the server would ask about it.
 * @type {(session: Session, place: Place) => boolean}
 */
export function isOthers(session, place) {
  const lane = laneAt(place);
  const isOwnWaiting = wantedInLane(session.writes, lane).length > 0;
  return isWrittenElsewhere(session, lane) && !isOwnWaiting && !isEmpty(session.entry(place));
}

/**
 * Gives the entries that this phone had written at the last call, and that another phone has
 * written since.
 * @type {(session: Session) => Place[]}
 */
export function takenOver(session) {
  const { storage, game, view } = session;
  /** @type {{version: number, lanes: string[]}} */
  const known = storage.recall(`writing:${game}`) ?? { version: 0, lanes: [] };
  if (!view.writers || view.version <= known.version) return [];
  const lanes = Object.keys(view.writers).filter((lane) => !isWrittenElsewhere(session, lane));
  storage.remember(`writing:${game}`, { version: view.version, lanes });
  // One with waiting writes gets the question about two versions instead.
  const isWaiting = (/** @type {string} */ lane) =>
    session.writes.some(({ body }) => laneOf(body) === lane);
  return known.lanes
    .filter((lane) => isWrittenElsewhere(session, lane) && !isWaiting(lane))
    .map((lane) => lane.split("/").map(Number))
    .map(([round, player]) => ({ round, player }));
}
