// The question about a write that the server did not accept. Its answers change the queue.
/** @import { Stuck } from "./shapes.js" */
/** @import { Outbox } from "./outbox.js" */

import { say, semicolons } from "../screen/words.js";
import { inLane, laneOf, retried, withoutLane } from "./queue.js";

/** @typedef {{label: string, detail?: string, main?: boolean, value: () => unknown}} Option */
/** @typedef {{title: string, text?: string, options: Option[]}} Prompt */

/**
 * Gives the question for any refused write, also where the game has no place left to show it.
 * @param {Outbox} outbox
 * @param {Stuck} write
 * @param {object} [how]
 * @param {Option[]} [how.others] Answers to offer first.
 * @param {() => void} [how.drop] Lets the write's lane go.
 * @returns {Prompt}
 */
export function notSaved(outbox, { body, stuck }, how = {}) {
  const lane = laneOf(body);
  const { others = [], drop = () => outbox.update((now) => withoutLane(now, lane)) } = how;
  // The latest write of an entry holds all of it.
  const held = inLane(outbox.writes, lane).slice(body.kind === "entry" ? -1 : 0);
  const detail = semicolons(held.flatMap(({ told }) => told));
  if (body.kind === "undo") {
    const options = [{ label: say("Leave it as it is"), detail, value: drop }];
    return { title: say("That cannot be taken back"), text: stuck.message, options };
  }
  if (body.kind === "answer") {
    return {
      title: say("Not saved"),
      text: stuck.message,
      options: [{ label: say("OK"), value: drop }],
    };
  }
  const options = [
    ...others,
    { label: say("Try again"), value: () => outbox.update((now) => retried(now, lane)) },
    { label: say("Let these taps go"), detail, value: drop },
  ];
  return { title: say("Not saved"), text: stuck.message, options };
}
