// What becomes of a refused hand, count or claim: settled unasked, or as the player answers.
/** @import { CountBody, Entry, EntryBody, Stuck, Write } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { namesInPlaceOf } from "../sync/names.js";
import {
  inLane,
  laneOf,
  rebased,
  replacingLane,
  settledUnasked,
  withoutLane,
} from "../sync/queue.js";
import { basisOf, laneOfQuestion, questionsOf } from "./counts.js";

/**
 * Resolves a refused write if that leaves the player nothing to choose, and says whether it did.
 * @type {(session: Session, write: Stuck) => boolean}
 */
export function settle({ outbox, view, writes }, { id, body, stuck }) {
  const undo = writes.find((write) => write.body.kind === "undo" && write.body.write === id);
  let settled = undo ? writes.filter((write) => write !== undo && write.id !== id) : null;
  if (body.kind === "entry" && stuck.isConflict) settled = settledUnasked(writes, view, body);
  if (settled) outbox.update(() => settled);
  return Boolean(settled);
}

/**
 * Drops the Undo steps that would take back a lane's queued writes.
 * @type {(session: Session, lane: string) => void}
 */
function dropSteps({ steps, writes }, lane) {
  const names = inLane(writes, lane).map(({ id }) => id);
  steps.drop((step) => "write" in step && names.includes(step.write));
}

/**
 * Drops a refused lane, and the steps that would take its writes back.
 * @type {(session: Session, write: Write) => void}
 */
export function letGo(session, { body }) {
  const lane = laneOf(body);
  dropSteps(session, lane);
  session.outbox.update((now) => withoutLane(now, lane));
}

/**
 * Gives both versions of a refused entry, and the answers that a player can give.
 * @param {Session} session
 * @param {EntryBody} body
 */
export function versionsOfEntry(session, body) {
  const { round, player } = body;
  const [theirs, mine] = [session.state(body)?.entry ?? null, session.entry(body)];
  /** @type {(changes: Partial<EntryBody>, before: Entry, after: Entry) => void} */
  function answer(changes, before, after) {
    session.steps.push({ round, player, before, after });
    session.outbox.update((writes) => rebased(writes, body, changes));
  }
  return {
    theirs,
    mine,
    giveWay: () => answer({ over: theirs, takesOver: true, yields: true }, mine, theirs),
    insist: () => answer({ over: theirs, takesOver: true }, theirs, mine),
    /** @param {Entry} rest The part of this phone's version that the game would take. */
    saveRest: (rest) =>
      answer({ over: body.over, takesOver: body.takesOver, entry: rest }, body.over, rest),
  };
}

/**
 * Gives both versions of a refused count and the answers, unless its question is gone.
 * @param {Session} session
 * @param {Write<CountBody>} write
 */
export function versionsOfCount(session, write) {
  const lane = laneOf(write.body);
  const [theirs, mine] = [
    session.view.counts?.questions,
    questionsOf(session, write.body.round),
  ].map((questions) => questions?.find((question) => laneOfQuestion(question) === lane));
  if (!theirs || !mine) return null;
  const body = { ...write.body, amounts: mine.amounts, over: theirs.over };
  /** @param {boolean} yields */
  const answer = (yields) => {
    const { outbox, steps, writes } = session;
    const refused = inLane(writes, lane);
    const told = refused.findLast((own) => own.body.kind === "count")?.told ?? [];
    const basis = basisOf(session, theirs);
    dropSteps(session, lane);
    const step = yields ? { told: "", question: mine } : { told: told[0], question: theirs };
    steps.push({ write: namesInPlaceOf(refused).id, lane, ...step });
    outbox.update((now) => replacingLane(now, { told, body: { ...body, basis, yields } }));
  };
  return { theirs, mine, giveWay: () => answer(true), insist: () => answer(false) };
}
