// The cards of the open hand as chips, grouped by dish. A chip that is taken back leaves a gap,
// so that the others stay where they are until the next card is added.
/** @import { Kept } from "../sync/shapes.js" */

import { commas, say } from "../screen/words.js";
import { afterDrawing, art, button, element, setText } from "../ui.js";

/** @typedef {{name: string, label: string, dish: string, group: string}} Tile */
/** @typedef {{points: string, hint: string, spoken?: string}} Caption */

// The first that fits is used. No size depends on a caption, as those come later from the server.
const LAYOUTS = ["large", "roomy", "snug", "close", "tight"];
const WHEN_SCROLLING = "snug";
/** @type {Caption} */
const NO_CAPTION = { points: "", hint: "" };

export class Tray {
  /** @type {Map<string, {box: HTMLElement, caption: HTMLElement}>} */
  #groups = new Map();
  /** @type {Map<Tile, HTMLElement[]>} */
  #chips = new Map();
  #keptShown = "";

  /**
   * @param {HTMLElement} root
   * @param {(tile: Tile) => void} takeBack
   */
  constructor(root, takeBack) {
    this.root = root;
    this.takeBack = takeBack;
    addEventListener("resize", () => this.#fit());
  }

  get isEmpty() {
    return !this.#groups.size;
  }

  clear() {
    this.root.replaceChildren();
    this.#groups.clear();
    this.#chips.clear();
    this.#keptShown = "";
  }

  /** Shows the desserts of earlier rounds, apart from the hand. @param {Kept | null} kept */
  showKept(kept) {
    if (this.#keptShown === JSON.stringify(kept)) return;
    this.#keptShown = JSON.stringify(kept);
    this.root.querySelector(".kept")?.remove();
    if (!kept) return;
    // Translators: stands beside the desserts of earlier rounds. There is room for two short words.
    const caption = element("small", {}, say("from before"));
    const box = element(
      "p",
      { className: `kept c-${kept.dish}` },
      ...kept.drawings.map(art),
      caption,
    );
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", kept.told);
    this.root.prepend(box);
    if (this.isEmpty) this.root.dataset.layout ??= WHEN_SCROLLING;
    else this.#fit();
  }

  /**
   * Adds and removes chips until each tile has the given number.
   * @param {[Tile, number][]} counts
   */
  show(counts) {
    const wasEmpty = this.isEmpty;
    /** @type {HTMLElement | undefined} */
    let added;
    for (const [tile, count] of counts) {
      const chips = this.#chips.get(tile) ?? [];
      this.#chips.set(tile, chips);
      for (const chip of chips.splice(count)) leaveGap(chip);
      while (chips.length < count) {
        added = this.#add(tile);
        chips.push(added);
      }
    }
    if (!added) return;
    // A hand that has only grown needs no try at a larger layout, and each try delays the chip.
    const hasOnlyGrown = !wasEmpty && !this.root.querySelector(".gap");
    this.#closeGaps();
    const fits = this.#fit(hasOnlyGrown ? this.root.dataset.layout : undefined);
    if (!fits && !wasEmpty) afterDrawing(() => this.#scrollTo(added));
  }

  /**
   * Writes each group's caption: its points and its hint.
   * @param {(group: string) => Caption} captionOf
   */
  explain(captionOf) {
    for (const [group, { box, caption }] of this.#groups) {
      const { points, hint, spoken } = holdsChip(box) ? captionOf(group) : NO_CAPTION;
      setText(caption.firstChild, points);
      setText(caption.lastChild, hint);
      setText(caption.nextSibling, spoken ?? commas([points, hint]));
    }
  }

  /**
   * Adds a chip to its group, and returns it.
   * @param {Tile} tile
   */
  #add(tile) {
    const remove = () => {
      const others = this.#chips.get(tile)?.filter((other) => other !== chip);
      this.#chips.set(tile, others ?? []);
      leaveGap(chip);
      this.takeBack(tile);
    };
    const face = [art(tile.name), element("span", { className: "name" }, tile.label)];
    const label = say("Remove %(card)s", { card: tile.label });
    /** @type {HTMLElement} */
    const chip = button(`chip c-${tile.dish}`, label, remove, ...face);
    this.#group(tile).caption.before(chip);
    return chip;
  }

  /**
   * Gives the group for a tile's chips, and creates it if need be.
   * @param {Tile} tile
   */
  #group({ group: name, dish }) {
    let group = this.#groups.get(name);
    if (!group) {
      const caption = element("p", { className: "caption" }, element("b"), element("span"));
      caption.setAttribute("aria-hidden", "true");
      const spoken = element("p", { className: "unseen" });
      group = { box: element("div", { className: `group c-${dish}` }, caption, spoken), caption };
      this.#groups.set(name, group);
      this.root.append(group.box);
    }
    return group;
  }

  #closeGaps() {
    for (const gap of this.root.querySelectorAll(".gap")) gap.remove();
    for (const [name, { box }] of this.#groups) {
      if (holdsChip(box)) continue;
      box.remove();
      this.#groups.delete(name);
    }
  }

  /** Applies the largest layout in which the chips fit, and says whether there is one. */
  #fit(largest = LAYOUTS[0]) {
    const { root } = this;
    const fits = LAYOUTS.slice(LAYOUTS.indexOf(largest)).some((layout) => {
      root.dataset.layout = layout;
      return root.scrollHeight <= root.clientHeight;
    });
    if (!fits) root.dataset.layout = WHEN_SCROLLING;
    return fits;
  }

  /**
   * Scrolls a chip into view. Only the tray moves, since the palette must stay under the thumb.
   * @param {HTMLElement} chip
   */
  #scrollTo(chip) {
    this.root.scrollTop += chip.getBoundingClientRect().top - this.root.getBoundingClientRect().top;
  }
}

/** @param {HTMLElement} box */
function holdsChip(box) {
  return Boolean(box.querySelector(".chip"));
}

/**
 * Replaces a chip with a gap, and passes its focus on to the next control.
 * @param {HTMLElement} chip
 */
function leaveGap(chip) {
  if (chip === document.activeElement) {
    const targets = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".chip, .tile")]);
    targets[targets.indexOf(chip) + 1]?.focus({ preventScroll: true });
  }
  chip.replaceWith(element("span", { className: "gap" }));
}
