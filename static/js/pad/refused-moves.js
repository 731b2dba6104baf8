// The questions about moves that the server did not accept. The answers change the queue.
/** @import { Prompt } from "../sync/refusals.js" */
/** @import { Stuck } from "../sync/shapes.js" */
/** @import { Board } from "../sync/moves.js" */
/** @import { Outbox } from "../sync/outbox.js" */

import { say, semicolons } from "../screen/words.js";
import { answersToConflict, foldedMoves, withoutMove } from "../sync/moves.js";
import { notSaved } from "../sync/refusals.js";

/**
 * Builds the question about refused moves: which version to keep, or which move to leave out.
 * @type {(outbox: Outbox, write: Stuck, view: Board) => Prompt}
 */
export function aboutMoves(outbox, write, view) {
  const { writes } = outbox;
  const { body, told = [] } = foldedMoves(writes) ?? {};
  if (!write.stuck.isConflict) {
    const omissions = told.map((detail, index) => ({
      label: say("Leave out only move %(number)s", { number: (body?.keep ?? 0) + index + 1 }),
      detail,
      value: () => outbox.update((now) => withoutMove(now, index)),
    }));
    // The latest first, since a move after the end is the usual cause.
    return notSaved(outbox, write, { others: told.length > 1 ? omissions.reverse() : [] });
  }
  const answers = answersToConflict(writes, view);
  const theirs = semicolons(view.log.slice(Math.min(body?.keep ?? 0, view.log.length - 1)));
  const mine = semicolons(told) || say("Moves are taken back.");
  const adding = answers.instead ? say("Both happened: add this version") : say("Add this version");
  /** @type {[keyof typeof answers, string, string][]} */
  const choices = [
    ["theirs", say("Keep the other version"), theirs || say("No moves are played.")],
    ["instead", say("Use this version instead"), mine],
    ["after", adding, mine],
  ];
  const options = choices
    .filter(([name]) => answers[name])
    .map(([name, label, detail]) => ({
      label,
      detail,
      value: () => outbox.update((now) => answersToConflict(now, view)[name] ?? now),
    }));
  return { title: say("Two versions of this turn"), options };
}
