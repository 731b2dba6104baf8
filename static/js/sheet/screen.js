// The score sheet and the end. The server renders them, and this shows the latest that has come.
/** @import { GamePage } from "../game/page.js" */
/** @import { Place } from "../sync/shapes.js" */
import { morphChildren, parsePage } from "../morph.js";
import { isPocket } from "../network.js";
import { fitNames } from "../screen/seats.js";
import { shield, shieldChanges } from "../screen/shield.js";
import { showLocalTimes, tellZone } from "../screen/times.js";
import { say, sentences } from "../screen/words.js";
import { answerCheck } from "../session/checks.js";
import { queueUndoable } from "../session/entries.js";
import { closeSharePanel, listenForSharing } from "../sharing/share.js";
import { $, afterDrawing, announce, element, toast } from "../ui.js";
import { linkToEntries, showWaitingWrites } from "./waiting.js";

listenForSharing();
if (!isPocket()) tellZone();

export default class Sheet {
  #page;
  #session;
  #shown = ""; // all that the screen shows, to tell when that changes
  #htmlShown = ""; // the server's sheet, while the screen shows it with nothing laid over it
  #toldVersion = 0;
  #isOpening = true;
  /** @type {Place | null} An entry of this phone's that another has changed. */
  #takenOver = null;

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    this.#page = page;
    this.#session = page.session;
    this.root = root;
    $("#undo", root)?.addEventListener("click", () => page.undo());
    root.addEventListener("submit", (event) => this.#onSubmit(event));
    root.addEventListener("toggle", fitNames, true);
    // A sheet that arrives behind another screen is put in place at leisure, so that it opens fast.
    const prepare = () => afterDrawing(() => root.isConnected || this.#showAsReceived());
    page.session.subscribe(prepare);
    prepare();
  }

  get title() {
    return say("Score sheet");
  }

  open() {
    this.#isOpening = true;
    // On a page that has just loaded, a screen reader starts with the news anyway.
    this.#toldVersion = this.#page.hasMoved ? 0 : this.#session.sheet.version;
  }

  close() {
    closeSharePanel();
    this.#takenOver = null;
  }

  /**
   * Notes that another phone has changed an entry of this one's, for the sheet's notice.
   * @param {Place} place
   */
  tellOfTakeover(place) {
    this.#takenOver = place;
    return true;
  }

  /** Queues a claim or an answer to a check, in place of posting its form. @param {SubmitEvent} event */
  #onSubmit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.write) return;
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form));
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    let told = $("bdi", button).textContent;
    if (form.dataset.write === "claim") {
      const round = Number(form.closest(".race")?.getAttribute("data-round"));
      const [player, prize] = [button.value, fields.prize].map(Number);
      told = say("%(name)s claimed the %(prize)s.", { name: this.#page.nameOf(player), prize });
      queueUndoable(
        this.#session,
        { kind: "claim", round, player, prize, isLevel: "level" in fields },
        told,
      );
    } else {
      answerCheck(this.#session, String(fields.check), button.value, told);
    }
    shield();
    toast(told);
  }

  /** Gives the notice that the points are not current, with a link where it has one. */
  #notice() {
    const { isBehind, writes, failure } = this.#session;
    if (isBehind && writes.length) {
      return [say("Some taps on this phone are not saved yet, so the points are not current.")];
    }
    if (isBehind) {
      const cause = !isPocket() && !failure && say("No connection.");
      return [sentences([cause, say("These points may be out of date.")])];
    }
    if (!this.#takenOver) return [];
    const href = this.#page.addressOf({ screen: "pad", ...this.#takenOver });
    const link = element("a", { href }, say("Open the pad"));
    return [say("Another phone has changed what was entered on this one."), " ", link];
  }

  draw() {
    const { sheet, view, writes, isBehind, steps } = this.#session;
    const isCurrent = sheet.version === view.version && !writes.length;
    const notice = this.#notice();
    const ahead = isCurrent ? null : [view.version, writes.map(({ id }) => id), isBehind];
    const shown = JSON.stringify([sheet.html, ahead, notice[0], Boolean(steps.last)]);
    const redraw = () => this.#redraw(isCurrent, notice);
    if (this.#isOpening) redraw();
    else if (shown !== this.#shown) shieldChanges(redraw);
    this.#shown = shown;
    this.#isOpening = false;
    fitNames();
    if (!isCurrent || this.#toldVersion === sheet.version) return;
    this.#toldVersion = sheet.version;
    // After the screen's own name, which the page announces.
    setTimeout(() => announce($("[data-news]")?.textContent ?? say("The scores changed.")));
  }

  #showAsReceived() {
    const { html } = this.#session.sheet;
    if (html !== this.#htmlShown) this.#morphInto(parsePage(html));
    this.#htmlShown = html;
  }

  /** @param {Document} fresh */
  #morphInto(fresh) {
    showLocalTimes(fresh);
    for (const part of ["h1", "main"]) morphChildren($(part, this.root), $(part, fresh));
  }

  /**
   * Shows the latest sheet from the server, with this phone's waiting writes laid over it.
   * @type {(isCurrent: boolean, notice: (string | Node)[]) => void}
   */
  #redraw(isCurrent, notice) {
    const { sheet, isBehind, steps } = this.#session;
    if (isCurrent && !isBehind) this.#showAsReceived();
    else {
      const fresh = parsePage(sheet.html);
      if (!isCurrent) showWaitingWrites(this.#page, $("main", fresh));
      if (isBehind) linkToEntries(this.#page, $("main", fresh));
      this.#morphInto(fresh);
      this.#htmlShown = "";
    }
    this.root.classList.toggle("stale", !isCurrent || isBehind);
    $("#undo")?.toggleAttribute("hidden", !steps.last);
    $("#unsent").hidden = !notice.length;
    if ($("#unsent").firstChild?.nodeValue !== notice[0]) $("#unsent").replaceChildren(...notice);
  }
}
