// The notice of what a form has just changed. Only a page that has one loads this.
import { stepsOf } from "./phone.js";
import { shield } from "./shield.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("did"));
const { game, version } = document.body.dataset;
const change = Number(notice.dataset.change);
const told = notice.querySelector("p")?.textContent?.trim() ?? "";

// The pad's Undo takes this change back too.
if (game && change) stepsOf(game).push({ change, told, version: Number(version) });

// On a pad it lies over the tray, so it goes at the first tap.
if (notice.closest(".pad")) {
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
