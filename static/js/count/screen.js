// What the calculators of all games share: the hands' tabs, the table's size, reasons, Undo, Clear.
/** @import { Scored } from "./points.js" */
/** @import { State } from "./tapped.js" */
import { morphChildren, parsePage } from "../morph.js";
import { moveWithArrows, undoWithKeys } from "../pad/keyboard.js";
import { shield } from "../screen/shield.js";
import { say, sayN, sentences } from "../screen/words.js";
import { guardExits, markTrail, reach } from "../travel/exits.js";
import { $, $$, announce, ask, button, element, setText } from "../ui.js";
import { Points } from "./points.js";
import { Tapped } from "./tapped.js";

/** @param {number} number */
const handName = (number) => say("Hand %(number)s", { number });
/** @param {number} count */
const tableOf = (count) => sayN("%(num)s player", "%(num)s players", count);

/**
 * Scrolls a box just far enough to show a part. The page stays, and so do the keys under the thumb.
 * `covered` is the height at the top of the box that something else lies over.
 * @type {(box: HTMLElement, part?: HTMLElement, covered?: number) => void}
 */
function reveal(box, part, covered = 0) {
  if (!part) return;
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  box.scrollLeft += Math.min(inner.left - outer.left, Math.max(inner.right - outer.right, 0));
  box.scrollTop += Math.min(
    inner.top - outer.top - covered,
    Math.max(inner.bottom - outer.bottom, 0),
  );
}

/** Marks each end of the row of tabs beyond which there are more, so that it shows an arrow. */
function markHiddenTabs() {
  const row = $("#hands");
  row.classList.toggle("more-before", row.scrollLeft > 1);
  row.classList.toggle("more-after", row.scrollLeft + row.clientWidth < row.scrollWidth - 1);
}

/** @template {number | number[]} Value */
export class CountScreen {
  /** @type {Tapped<Value>} */
  #tapped;
  /** @type {number[]} The sizes that a table can have. */
  #seats;
  #points;
  #drawHand;
  /** The last change in words, until it is announced with its points. */
  #spoken = /** @type {string | null} */ (null);
  /** The dish whose reasons are kept in view. */
  #dish = "";

  /** @param {(hand: Record<string, Value>, index: number, scored: Scored | null) => void} drawHand */
  constructor(drawHand) {
    const { hands, open, players, seats, scored } = JSON.parse($("#counted").textContent);
    const isChosen = players > Math.max(hands.length, seats[0]);
    this.#tapped = new Tapped({ hands, open, players: isChosen ? players : 0 });
    this.#seats = seats;
    this.#drawHand = drawHand;
    const url = $(".count-pad").dataset.points;
    this.#points = new Points(url, this.#tapped.query, scored, () => this.#draw());
    $("#add").onclick = () => this.#addHand();
    $("#undo").onclick = () => this.#undo();
    $("#clear").onclick = () => this.#clear();
    $("#players")?.addEventListener("click", () => this.#askTableSize());
    $("#reasons").onclick = (/** @type {Event} */ event) => this.#answerQuestion(event);
    $("#hands").onscroll = markHiddenTabs;
    addEventListener("resize", markHiddenTabs);
    moveWithArrows($(".count-pad"));
    undoWithKeys();
    guardExits(async (link) => (await reach()) && location.assign(link));
    markTrail();
    this.#draw();
  }

  get hand() {
    return this.#tapped.hand;
  }

  /** Changes the open hand. @type {(field: string, value: Value, spoken: string, dish?: string) => void} */
  set(field, value, spoken, dish = "") {
    this.#dish = dish;
    this.#change(() => Object.assign(this.hand, { [field]: value }), spoken);
  }

  #undo() {
    this.#tapped.undo();
    this.#update(say("Undone."));
  }

  get #tableSize() {
    const { hands, players } = this.#tapped.state;
    return Math.max(hands.length, players, this.#seats[0]);
  }

  /** @type {(change: (state: State<Value>) => unknown, spoken: string) => void} */
  #change(change, spoken) {
    this.#tapped.change(change);
    this.#update(spoken);
  }

  /**
   * Replaces the hands with those that a tapped answer about uramaki carries.
   * @param {Event} event
   */
  #answerQuestion({ target }) {
    const hands = /** @type {Element} */ (target).closest("button")?.dataset.hands;
    // An answer to older hands would drop the cards that were tapped since.
    if (!hands || !this.#points.current) return;
    shield();
    $("#answer").focus({ preventScroll: true });
    this.#dish = "uramaki";
    this.#change((state) => Object.assign(state, { hands: JSON.parse(hands) }), "");
  }

  #addHand() {
    shield();
    const open = this.#tapped.state.hands.length + 1;
    this.#change((state) => Object.assign(state, { hands: [...state.hands, {}], open }), "");
  }

  /** Empties the calculator. With several hands, it asks whether only the open one should go. */
  async #clear() {
    const { hands, open } = this.#tapped.state;
    const options = [
      { label: say("Clear all hands"), value: [{}] },
      {
        label: say("Remove %(hand)s", { hand: handName(open) }),
        value: hands.filter((hand) => hand !== this.hand),
      },
      { label: say("Keep them all") },
    ];
    const left = hands.length > 1 ? await ask(say("What should go?"), options) : [{}];
    if (!left) return;
    const players = left === options[1].value ? this.#tapped.state.players : 0;
    const fresh = { hands: left, open: Math.min(open, left.length), players };
    this.#change((state) => Object.assign(state, fresh), say("Cleared."));
  }

  async #askTableSize() {
    const options = this.#seats
      .filter((count) => count >= this.#tapped.state.hands.length)
      .map((count) => ({ label: tableOf(count), value: count, main: count === this.#tableSize }));
    const text = say("Players who have no hand here count as having none of anything.");
    const players = await ask(say("Players at the table"), options, { text, wide: true });
    if (players) this.#change((state) => Object.assign(state, { players }), "");
  }

  /** Asks for the new points and draws the screen. @param {string} spoken */
  #update(spoken) {
    this.#spoken = spoken;
    this.#points.fetchFor(this.#tapped.query);
    this.#draw();
  }

  /** Puts all that was tapped into the address, where a reload finds it. */
  #keepAddress() {
    const { query, state } = this.#tapped;
    const search = query && `?${query}${state.open > 1 ? `&open=${state.open}` : ""}`;
    if (search === location.search) return;
    try {
      history.replaceState(null, "", location.pathname + search);
      markTrail();
    } catch {
      // Safari refuses a long run of quick changes.
      setTimeout(() => this.#keepAddress(), 1000);
    }
  }

  #draw() {
    const { state, canUndo, isBlank } = this.#tapped;
    this.#drawHand(this.hand, state.open - 1, this.#points.current);
    this.#drawTabs();
    this.#drawReasons();
    $("#undo").disabled = !canUndo;
    $("#clear").disabled = isBlank;
    $("#add").disabled = state.hands.length === this.#seats.at(-1);
    if ($("#players")) setText($("#players span"), tableOf(this.#tableSize));
    this.#keepAddress();
  }

  #drawTabs() {
    const { hands, open } = this.#tapped.state;
    const row = $("#hands");
    while (row.children.length > hands.length) row.lastChild.remove();
    while (row.children.length < hands.length) row.append(this.#newTab(row.children.length + 1));
    for (const [index, tab] of [...row.children].entries()) {
      tab.setAttribute("aria-current", index + 1 === open);
      setText(tab.lastChild, this.#points.last.points[index] ?? "…");
    }
    reveal(row, row.children[open - 1]);
    markHiddenTabs();
  }

  /** @param {number} number */
  #newTab(number) {
    const show = () => {
      this.#tapped.state.open = number;
      this.#update("");
    };
    const name = element("small", {}, handName(number));
    return button("", null, show, name, " ", element("b", { className: "sum" }));
  }

  #drawReasons() {
    const { current, last, trouble } = this.#points;
    const open = String(this.#tapped.state.open);
    $(".count-pad").classList.toggle("stale", !current);
    setText($("#trouble"), trouble);
    $("#trouble").hidden = !trouble;
    morphChildren($("#reasons"), parsePage(last.reasons).body);
    const lines = $$("#reasons li");
    for (const line of lines) line.hidden = line.dataset.hand !== open && !line.dataset.compared;
    const shown = lines.filter((line) => !line.hidden);
    $("#unscored").hidden = shown.length > 0;
    const ofDish = shown.filter((line) => line.dataset.dish === this.#dish);
    const isAsking = $(".count-question") && (this.#dish === "uramaki" || !ofDish.length);
    if (trouble || isAsking) {
      $("#answer").scrollTop = 0;
    } else if (current) {
      const covered = $("#reasons .pinned")?.offsetHeight;
      for (const line of [ofDish.at(-1), ofDish[0]]) reveal($("#answer"), line, covered);
    }
    if (this.#spoken !== null && (current || trouble)) this.#announce(ofDish);
  }

  /** Says what changed, and then what it is worth. @param {HTMLElement[]} lines */
  #announce(lines) {
    const { open } = this.#tapped.state;
    const [hand, points] = [handName(open), this.#points.current?.points[open - 1]];
    const worth = points && say("Points of %(hand)s: %(points)s.", { hand, points });
    const reasons = points ? lines.map((line) => line.textContent?.trim()) : [];
    const question = points && $(".count-question p")?.textContent;
    announce(sentences([this.#spoken, worth, ...reasons, question]));
    this.#spoken = null;
  }
}
