// The Undo button: it takes back this phone's latest entry, shows where, and says what it was.
/** @import { EntryStep, Step } from "../session/steps.js" */
/** @import { GamePage } from "./page.js" */

import { say, sentences } from "../screen/words.js";
import { isLastStepSure, obstacleTo, takeBack } from "../session/undo.js";
import { announce, ask, toast } from "../ui.js";

/**
 * Resolves to whether the last step is known to be this phone's latest. If not, it tells the player
 * that Undo needs a connection.
 * @param {GamePage} page
 */
export async function mayUndo({ session }) {
  const isSure = await isLastStepSure(session);
  if (!isSure) toast(say("Undo needs a connection for what was entered before this page opened."));
  return isSure;
}

/**
 * Takes back this phone's latest step and shows its entry, or says why that cannot be done.
 * @param {GamePage} page
 */
export async function undo(page) {
  const { session } = page;
  if (!(await mayUndo(page))) return;
  const step = session.steps.last;
  if (!step) return toast(say("Nothing to undo on this phone."));
  if (!obstacleTo(session, step) && !(await mayReopen(page, step))) return;
  if (!("after" in step)) return undoChange(page, step);
  const obstacle = obstacleTo(session, step); // the game may have moved on during the question
  if (obstacle) {
    session.steps.pop();
    return toast(describeObstacle(obstacle, page.whose(step)));
  }
  takeBack(session, step, page.tell(step, step.before));
  await page.go({ screen: step.screen ?? "pad", round: step.round, player: step.player });
  reportUndone(describeUndo(page, step));
}

/**
 * Takes back a count, a claim, an answer or a logged change.
 * @type {(page: GamePage, step: Exclude<Step, EntryStep>) => Promise<void>}
 */
export async function undoChange(page, step) {
  const change = step.told;
  const told = change
    ? say("Taken back: %(change)s", { change })
    : say("The change was taken back.");
  takeBack(page.session, step, told);
  const question = "question" in step && step.question;
  if (!question) return toast(told, true);
  await page.go({ screen: "counts", round: question.round, back: page.route.back });
  reportUndone(told);
}

/**
 * Shows and announces what was taken back, after Undo has opened its screen. Opening a screen
 * announces its title, which a screen reader would otherwise say in place of the toast.
 * @param {string} text
 */
function reportUndone(text) {
  toast(text, true);
  announce(text);
}

/** @type {(obstacle: "gone" | "changed", whose: string) => string} */
function describeObstacle(obstacle, whose) {
  if (obstacle === "gone") return say("That entry is no longer part of the game.");
  // Translators: "whose" is a name, or such as "Ana, round 2".
  return say("The entry for %(whose)s was changed elsewhere since, so it stays as it is.", {
    whose,
  });
}

/** Says what taking back a step did to its entry. @type {(page: GamePage, step: EntryStep) => string} */
function describeUndo(page, step) {
  const [whose, before, after] = [page.whose(step), step.before ?? {}, step.after ?? {}];
  const [gone, back] = [page.way.describe?.(after, before), page.way.describe?.(before, after)];
  if (gone && back) {
    // Translators: "whose" is a name, or such as "Ana, round 2". The others list cards or tiles.
    return say("Taken back for %(whose)s: %(gone)s. Brought back: %(back)s.", {
      whose,
      gone,
      back,
    });
  }
  if (gone) return say("Taken back for %(whose)s: %(gone)s.", { whose, gone });
  if (back) return say("Brought back for %(whose)s: %(back)s.", { whose, back });
  if (before.done) return say("The entry for %(whose)s is done again.", { whose });
  return say("The entry for %(whose)s is open again.", { whose });
}

/**
 * Resolves to whether Undo may go ahead. It asks first if that could reopen a finished game.
 * @type {(page: GamePage, step: Step) => Promise<boolean>}
 */
async function mayReopen(page, step) {
  const { view, writes } = page.session;
  const isOpenAlready = writes.some(({ body }) => body.kind === "entry" && !body.entry?.done);
  if (!view.finished || isOpenAlready) return true;
  let text;
  if ("after" in step) {
    if (view.ended || step.before?.done) return true;
    text = say("This reopens it, at the entry for %(whose)s.", { whose: page.whose(step) });
  } else if (page.route.screen === "counts" && "write" in step && step.question) {
    return true; // the count stands on the screen, and can be given again with a tap
  } else {
    const change =
      step.told && say("The change to take back is: %(change)s", { change: step.told });
    // Translators: "it" is the game, which is over.
    text = sentences([say("This may reopen it."), change]);
  }
  const options = [
    { label: say("Undo all the same"), value: true },
    { label: say("Leave it finished"), main: true },
  ];
  const how = { text, isUnexpected: true };
  return ask(say("The game is over"), options, how);
}
