// The notice of what a form has just changed.
/** @import { Steps } from "../session/steps.js" */
import { shield } from "./shield.js";

/**
 * Adds an Undo step for the change that a form has just made, if `root` holds a notice of one.
 * @type {(root: ParentNode, steps: Steps) => void}
 */
export function noteChange(root, steps) {
  const notice = /** @type {HTMLElement | null} */ (root.querySelector("#did[data-change]"));
  if (!notice) return;
  const { change, undoes, phone } = notice.dataset;
  const told = notice.querySelector("p")?.textContent?.trim() ?? "";
  const version = Number(document.body.dataset.version);
  steps.noteName(`${phone}.forms~${change}`);
  steps.drop((step) => "change" in step && step.change === Number(undoes));
  if ("step" in notice.dataset) steps.push({ change: Number(change), told, version });
  if (notice.closest(".pad")) hideAtFirstTap(notice);
}

/**
 * Hides a notice at the next tap, since on a pad it lies over the tray.
 * @param {HTMLElement} notice
 */
function hideAtFirstTap(notice) {
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element) || target.closest("#did, .shield, dialog")) return;
    notice.hidden = true;
  });
  notice.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) return;
    notice.hidden = true;
    shield();
  });
}
