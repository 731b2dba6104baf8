// The server's questions about unlikely entries, as they stand on this phone.
/** @import { Check, Place } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { inLane, laneAt } from "../sync/queue.js";
import { isWrittenElsewhere, queueUndoable } from "./entries.js";

const MOST_POSTPONED = 50;

/**
 * Gives the checks that still stand: no queued write answers them or changes their entry.
 * @param {Session} session
 */
export const openChecks = ({ view, writes }) =>
  (view.checks ?? []).filter(
    (check) => ![laneAt(check), `answer/${check.key}`].some((lane) => inLane(writes, lane).length),
  );

/**
 * Gives the open check of an entry, if it has one.
 * @type {(session: Session, place: Place) => Check | undefined}
 */
export const checkAt = (session, place) =>
  openChecks(session).find((check) => laneAt(check) === laneAt(place));

/**
 * Gives the keys of the checks that the player has put off.
 * @type {(session: Session) => string[]}
 */
const postponed = ({ storage, game }) => storage.recall(`postponed:${game}`) ?? [];

/**
 * Stops the pad from asking a check by itself. The sheet still shows it.
 * @type {(session: Session, check: Check) => void}
 */
export function postpone(session, { key }) {
  const keys = [...postponed(session), key].slice(-MOST_POSTPONED);
  session.storage.remember(`postponed:${session.game}`, keys);
}

/**
 * Gives a check of an entry that this phone finished before the server could ask about it.
 * @type {(session: Session, except: Place) => Check | undefined}
 */
export function lateCheck(session, except) {
  /** @param {string} lane */
  const isOwn = (lane) =>
    lane in (session.view.writers ?? {}) && !isWrittenElsewhere(session, lane);
  return openChecks(session)
    .filter((check) => check.isPrompt && check.isDue && laneAt(check) !== laneAt(except))
    .find((check) => isOwn(laneAt(check)) && !postponed(session).includes(check.key));
}

/**
 * Queues the answer to a check. `told` is that answer in words.
 * @type {(session: Session, check: string, answer: string, told: string) => void}
 */
export function answerCheck(session, check, answer, told) {
  queueUndoable(session, { kind: "answer", check, answer }, told);
}
