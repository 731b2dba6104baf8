// The questions about a write that the server did not accept. The answers change the queue.
/** @import { Entry, EntryBody, Refusal, View, Write } from "./sync/shapes.js" */
/** @import { Outbox } from "./sync/outbox.js" */
import { entryAt, inLane, laneOf, rebased, retried, stateAt, withoutLane } from "./sync/queue.js";
import { say, semicolons } from "./words.js";

/** @typedef {{label: string, detail?: string, main?: boolean, value: () => unknown}} Option */
/** @typedef {{title: string, text?: string, options: Option[]}} Question */
/** @typedef {Write & {stuck: Refusal}} Stuck */

/**
 * For any refused write, also where the game has no place left to show it.
 * @type {(outbox: Outbox, write: Stuck, ...others: Option[]) => Question}
 */
export function notSaved(outbox, { body, stuck }, ...others) {
  const lane = laneOf(body);
  // The latest write of an entry holds all of it.
  const held = inLane(outbox.writes, lane).slice(body.kind === "entry" ? -1 : 0);
  const detail = semicolons(held.flatMap(({ told }) => told));
  const drop = () => outbox.update((now) => withoutLane(now, lane));
  if (body.kind === "undo") {
    const options = [{ label: say("Leave it as it is"), detail, value: drop }];
    return { title: say("That cannot be taken back"), text: stuck.message, options };
  }
  const options = [
    ...others,
    { label: say("Try again"), value: () => outbox.update((now) => retried(now, lane)) },
    { label: say("Let these taps go"), detail, value: drop },
  ];
  return { title: say("Not saved"), text: stuck.message, options };
}

/**
 * @param {Outbox} outbox
 * @param {Stuck & {body: EntryBody}} write
 * @param {View} view
 * @param {object} pad
 * @param {string} pad.title Whose entry it is.
 * @param {(entry: Entry) => string} pad.describe
 * @param {(before: Entry, after: Entry) => void} pad.addStep Lets Undo take the answer back.
 * @returns {Question}
 */
export function aboutEntry(outbox, write, view, { title, describe, addStep }) {
  const { body, stuck } = write;
  const theirs = stateAt(view, body)?.entry ?? null;
  const mine = entryAt(outbox.writes, view, body);
  /** @type {(changes: Partial<EntryBody>, before: Entry, after: Entry) => () => void} */
  const answer = (changes, before, after) => () => {
    addStep(before, after);
    outbox.update((now) => rebased(now, body, changes));
  };
  if (stuck.isConflict) {
    const giveWay = answer({ over: theirs, yields: true }, mine, theirs);
    const insist = answer({ over: theirs }, theirs, mine);
    const options = [
      { label: say("Keep the other version"), detail: describe(theirs), value: giveWay },
      { label: say("Use this version"), detail: describe(mine), value: insist },
    ];
    // Translators: "whose" is a name, or such as "Ana, round 2".
    const heading = say("Two versions for %(whose)s", { whose: title });
    return { title: heading, text: stuck.message, options };
  }
  const { rest } = stuck;
  if (!rest) return notSaved(outbox, write);
  const value = answer({ over: body.over, entry: rest }, body.over, rest);
  const saveRest = { label: say("Save the rest"), detail: describe(rest), main: true, value };
  return notSaved(outbox, write, saveRest);
}
