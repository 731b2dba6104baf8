// Taking back this phone's latest step, of whatever kind.
/** @import { Entry } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
/** @import { Step } from "./steps.js" */
import { inLane, isSame, laneAt } from "../sync/queue.js";
import { queueEntry } from "./entries.js";

/**
 * Resolves to whether the last step is known to be this phone's latest. One from storage is not,
 * until the server has said what it has from this phone, or unless it is itself still waiting.
 * @param {Session} session
 */
export async function isLastStepSure(session) {
  const { steps } = session;
  if (!steps.isLastRecalled) return true;
  await session.until(() => session.hasHeard || session.isOffline);
  steps.dropIfForgotten(session.view.taken ?? {}, session.ownNames, false);
  const step = steps.last;
  if (session.hasHeard || !step) return true;
  if ("change" in step) return false;
  return inLane(session.writes, "write" in step ? step.lane : laneAt(step)).length > 0;
}

/**
 * Gives an entry without the claims and counts that anyone may have added to it.
 * @param {Entry} entry
 */
function ownPart(entry) {
  const { prizes: _prizes, ...rest } = entry ?? { done: false };
  return "total" in rest ? { total: rest.total, done: rest.done } : rest;
}

/**
 * Says why a step cannot be taken back, if the phone can tell. The server judges the other kinds.
 * @type {(session: Session, step: Step) => "gone" | "changed" | null}
 */
export function obstacleTo(session, step) {
  if (!("after" in step)) return null;
  if (!session.state(step)) return "gone";
  return isSame(ownPart(session.entry(step)), ownPart(step.after)) ? null : "changed";
}

/**
 * Takes back the last step. The write that does so is no step itself, so Undo never redoes.
 * @param {Session} session
 * @param {Step} step
 * @param {string} told That write, in words.
 */
export function takeBack(session, step, told) {
  session.steps.pop();
  if ("after" in step) {
    // The entry is as this phone left it, so whoever wrote it last loses nothing.
    queueEntry(session, step, { entry: step.before, over: step.after, told, takesOver: true });
  } else if ("change" in step) {
    session.queue(session.named({ told: [told], body: { kind: "undo", change: step.change } }));
  } else {
    const { write, lane, question: restores } = step;
    session.queue(session.named({ told: [told], body: { kind: "undo", write, lane }, restores }));
  }
}
