// The pad for a player's final Sushizock stacks. The server says how many blues are matched.
/** @import { GamePage } from "../game/page.js" */
/** @import { EntryState, Parts } from "../sync/shapes.js" */

import { visibleParts } from "../keypad/typed.js";
import { commas, say, sayN } from "../screen/words.js";
import { COLOURS, onTile, tileName } from "../tiles.js";
import { $, setText, signed } from "../ui.js";
import { Pad } from "./pad.js";
import { describeTotal, stackOf } from "./stack-words.js";
import { askReplacement, askWhichTile, drawTower } from "./towers.js";

export default class StacksPad extends Pad {
  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    super(page, root);
    for (const colour of COLOURS) {
      $(`#flip-${colour}`, root).onclick = () => this.#flip(colour);
      $(`#${colour}`, root).onclick = () => this.#changeTile(colour);
    }
    onTile($(".palette", root), this.#addTile.bind(this));
  }

  /** @param {Parts} stacks */
  summary(stacks) {
    // Translators: how many tiles a stack has.
    const blue = sayN("%(num)s blue", "%(num)s blue", stacks.blue?.length ?? 0);
    return commas([blue, sayN("%(num)s red", "%(num)s red", stacks.red?.length ?? 0)]);
  }

  /**
   * Gives the answer "No tiles". It enters empty stacks, because a typed 0 could hide a tile that
   * someone else left out.
   */
  emptyAnswer() {
    /** @param {Parts} stacks */
    const value = (stacks) => Object.assign(stacks, { done: true });
    return { label: say("No tiles"), value };
  }

  /** @type {(colour: string, value: number) => Promise<void>} */
  #addTile(colour, value) {
    return this.add(
      (stacks) => Object.assign(stacks, { [colour]: [...stackOf(stacks, colour), value] }),
      say("On top: %(tile)s.", { tile: tileName(colour, value) }),
    );
  }

  /**
   * Reverses a stack that was entered from the top down.
   * @param {string} colour
   */
  async #flip(colour) {
    if (!stackOf(visibleParts(this.entry ?? {}), colour).length) return;
    const spoken = colour === "blue" ? say("Blue stack flipped.") : say("Red stack flipped.");
    await this.edit((stacks) => stackOf(stacks, colour).reverse(), spoken);
  }

  /**
   * Asks which tile of a stack is wrong, and replaces or removes it.
   * @param {string} colour
   */
  async #changeTile(colour) {
    const seen = this.entry ?? {};
    const values = stackOf(seen, colour);
    const index = await askWhichTile(colour, values);
    if (index === undefined) return;
    const replacement = await askReplacement(colour, signed(values[index]));
    if (!replacement) return;
    const spoken = replacement.length ? say("Tile replaced.") : say("Tile removed.");
    await this.edit((stacks) => stackOf(stacks, colour).splice(index, 1, ...replacement), spoken, {
      seen,
    });
  }

  /** @type {(entry: Parts, state: EntryState) => void} */
  drawEntry(entry, state) {
    const stacks = visibleParts(entry);
    const tallest = Math.max(...COLOURS.map((colour) => stackOf(stacks, colour).length));
    $(".towers").style.setProperty("--tall", Math.max(tallest, 1));
    const isTyped = "total" in stacks;
    const heights = !isTyped && this.summary(stacks);
    setText($("#tally"), commas([heights, describeTotal(stacks)]));
    $("#empty").hidden = tallest > 0 || isTyped;
    $("#typed-total").hidden = !isTyped;
    const typed = { name: this.name, points: signed(stacks.total ?? "") };
    setText(
      $("#typed-total"),
      isTyped ? say("The total of %(name)s is typed: %(points)s", typed) : "",
    );
    const matched = this.session.isBehind ? Infinity : (state.matched ?? 0);
    const judged = state.entry?.blue?.length ?? 0; // the blues that the server has seen
    drawTower("blue", stackOf(stacks, "blue"), (index) => index >= matched && index < judged);
    drawTower("red", stackOf(stacks, "red"), () => false);
  }
}
