// Asks the server's questions about an entry on the pad: at Done, or as soon as they arrive.
/** @import { GamePage } from "../game/page.js" */
/** @import { Prompt } from "../sync/refusals.js" */
/** @import { Cause, Check, Place } from "../sync/shapes.js" */

import { say } from "../screen/words.js";
import { answerCheck, checkAt, lateCheck, postpone } from "../session/checks.js";
import { ask } from "../ui.js";

/**
 * Acts on the answer to a check: queues it, or opens the screen where the player corrects it.
 * @type {(page: GamePage, check: Check, cause: Cause) => void}
 */
function pick(page, check, { name, label, route }) {
  postpone(page.session, check); // so that it does not open by itself after an Undo
  if (route) page.go(route);
  else answerCheck(page.session, check.key, name, label);
}

/**
 * Asks a check, and closes it if another phone answers first.
 * @type {(page: GamePage, check: Check) => Promise<Cause | undefined>}
 */
async function askWhileOpen({ session }, check) {
  const closer = new AbortController();
  const stop = session.subscribe(
    () => checkAt(session, check)?.key === check.key || closer.abort(),
  );
  const options = check.answers.map((cause) => ({ ...cause, value: cause }));
  const cause = await ask(check.text, options, { isUnexpected: true, signal: closer.signal });
  stop();
  return cause;
}

/**
 * Asks about an entry until nothing is open, and marks it as done with the first answer.
 * Resolves to false if the player would rather look at the entry again.
 * @type {(page: GamePage, place: Place, markDone: () => void) => Promise<boolean>}
 */
export async function finishWithChecks(page, place, markDone) {
  for (;;) {
    const check = checkAt(page.session, place);
    if (!check?.isPrompt) break;
    const cause = await askWhileOpen(page, check);
    if (!cause) return false;
    // Before the answer, whose correction this phone does not know until it is saved.
    if (!cause.route) markDone();
    pick(page, check, cause);
    if (cause.route) return false;
    await page.session.sent();
  }
  markDone();
  return true;
}

/**
 * Builds the question for a check that arrived after its entry was left, if there is one.
 * @type {(page: GamePage, open: Place) => Prompt | null}
 */
export function lateQuestion(page, open) {
  const check = lateCheck(page.session, open);
  if (!check) return null;
  const options = check.answers.map((cause) => ({
    label: cause.label,
    detail: cause.detail,
    value: () => pick(page, check, cause),
  }));
  const later = { label: say("Later"), value: () => postpone(page.session, check) };
  return { title: check.text, options: [...options, later] };
}
