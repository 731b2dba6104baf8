// A round's totals, typed on the keypad. Each number is saved when the keypad moves on from it.
/** @import { Route } from "../game/addresses.js" */
/** @import { GamePage } from "../game/page.js" */
/** @import { Entry, Seat } from "../sync/shapes.js" */
import { askAboutWriter, GameWatcher } from "../game/questions.js";
import { isKeypadKey, keypad, Typing } from "../keypad/keypad.js";
import { dropTotal, setTotal, typedTotal } from "../keypad/typed.js";
import { fitNames, person } from "../screen/seats.js";
import { DOUBLE_TAP } from "../screen/shield.js";
import { commas, say } from "../screen/words.js";
import { enter, isOthers, withChange } from "../session/entries.js";
import { ownPlayer } from "../session/progress.js";
import { isEmpty } from "../sync/queue.js";
import {
  $,
  announce,
  ask,
  button,
  clearToast,
  element,
  icon,
  isAsking,
  setText,
  signed,
} from "../ui.js";

export default class Totals {
  round = 1;
  /** The player whom the keypad is on. */
  player = 0;
  #page;
  #session;
  #watch;
  #next;
  /** @type {number[]} The players whom Next goes through. */
  #run = [];
  /** @type {Set<number>} Those whose totals were typed since the screen opened. */
  #typedFor = new Set();
  #typing = new Typing();
  /** @type {{over: Entry, takesOver: boolean} | null} What the typed number replaces. */
  #replaced = null;
  #movedOnAt = 0;
  #rowsShown = "";

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    this.#page = page;
    this.#session = page.session;
    this.#watch = new GameWatcher(page);
    this.root = root;
    this.#next = button("button main", null, () => this.#goOn());
    this.#next.value = "next";
    const undo = button("button", say("Undo"), () => this.#undo(), icon("undo"));
    undo.id = "undo";
    const keys = keypad((key) => this.#press(key), undo, this.#next);
    keys.classList.add("dock");
    $("main", root).append(keys);
    addEventListener("keydown", (event) => root.isConnected && !isAsking() && this.#onKey(event));
    // A phone may end a hidden page unannounced.
    addEventListener("pagehide", () => this.close());
    document.addEventListener("visibilitychange", () => document.hidden && this.close());
  }

  get title() {
    return say("Round %(number)s totals", { number: this.round });
  }

  /** @param {number} player */
  #entryOf(player, round = this.round) {
    return this.#session.entry({ round, player });
  }

  #seatsIn(round = this.round) {
    return this.#session.view.players.filter(({ id }) => !this.#entryOf(id, round)?.out);
  }

  /** @type {(route: Route) => Route | undefined} */
  redirect({ round }) {
    const isScored = round && this.#session.view.rounds?.[round - 1] && this.#seatsIn(round).length;
    return isScored ? undefined : { screen: "sheet" };
  }

  /** @param {Route} route */
  open({ round, player }) {
    this.round = round ?? 1;
    const all = this.#seatsIn().map(({ id }) => id);
    const own = all.filter((id) => id === ownPlayer(this.#session.view));
    const awaited = all.filter((id) => !this.#entryOf(id)?.done);
    // It stays fixed, so that no number lands a row further down than its typist expects.
    this.#run = [own, awaited, all].find((players) => players.length) ?? [];
    this.#typedFor.clear();
    this.#watch.start();
    const heading = say("Round %(number)s", { number: this.round });
    $("h1").replaceChildren(heading, " ", element("small", {}, say("Without desserts")));
    this.#startOn(player && all.includes(player) ? player : this.#run[0]);
  }

  /** Asks about a number that is left in the middle, if it would replace a hand that is done. */
  async mayLeave() {
    const [over, total] = [this.#replaced?.over, this.#typing.value];
    if (!over?.done || total === over.total) return true;
    const typed = this.#page.describe(total === null ? null : { total });
    const options = [
      { label: say("Leave it as it is"), detail: this.#page.describe(over), value: false },
      { label: say("Change it"), detail: typed, value: true },
    ];
    const isMeant = await ask(this.#page.whose(this), options, { isUnexpected: true });
    if (isMeant) this.#save(true);
    if (isMeant !== undefined) this.#startOn(this.player);
    return isMeant !== undefined;
  }

  /** Saves a number that was left in the middle. It may be half typed, so its hand is not done. */
  close() {
    this.#save(false);
  }

  question() {
    return this.#watch.question(this);
  }

  /**
   * Puts the keypad on a player, with nothing typed yet.
   * @param {number} player
   */
  #startOn(player) {
    this.player = player;
    this.#typing = new Typing();
    this.#replaced = null;
  }

  /** The player whom Next leads to, if any. */
  get #following() {
    const order = this.#seatsIn().map(({ id }) => id);
    return order.slice(order.indexOf(this.player) + 1).find((id) => this.#run.includes(id));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isElsewhere = /** @type {Element} */ (event.target).closest("a, button:not(.current)");
    if (isKeypadKey(event)) this.#press(event.key);
    else if (event.key === "Enter" && !isElsewhere) this.#goOn();
    else return;
    event.preventDefault();
  }

  /**
   * Types a key. Before the first one, it asks if the entry is another phone's.
   * @param {string} key
   */
  async #press(key) {
    if (!this.#replaced) {
      const [over, takesOver] = [this.#entryOf(this.player), isOthers(this.#session, this)];
      if (takesOver && !(await this.#mayTakeOver())) return;
      this.#replaced = { over, takesOver };
      this.#typing = new Typing(over?.total);
    }
    clearToast();
    this.#typing.press(key);
    this.draw();
  }

  async #mayTakeOver() {
    const options = [{ label: say("Change it on this phone"), value: true }];
    const answer = await askAboutWriter(this.#page, this, options);
    if (answer === false && this.#following) this.#pick(this.#following);
    return answer;
  }

  /**
   * Queues the typed number as the player's total.
   * @param {boolean} isDone Whether the player has moved on from the number.
   */
  #save(isDone) {
    const entry = this.#entryOf(this.player);
    const isOwnTotal = entry?.total !== undefined && !isOthers(this.#session, this);
    if (!this.#replaced && !(isDone && isOwnTotal)) return;
    const { over, takesOver } = this.#replaced ?? { over: entry, takesOver: false };
    const total = this.#replaced ? this.#typing.value : (entry?.total ?? null);
    if (total === null && typedTotal(over) === undefined) return;
    const after = withChange(over, (hand) => {
      if (total === null) return dropTotal(hand, this.#session.view);
      setTotal(hand, total, this.#session.view);
      hand.done = isDone || (hand.done && total === over?.total);
    });
    if (this.#replaced) this.#replaced = { over: after, takesOver };
    this.#typedFor.add(this.player);
    const told = this.#page.tell(this, after);
    enter(this.#session, this, { entry: after, over, takesOver, told, screen: "totals" });
  }

  /**
   * Saves the current number, and moves the keypad to another player.
   * @param {number} player
   */
  #pick(player) {
    if (player === this.player) return;
    this.#save(true);
    this.#startOn(player);
    this.draw();
    const row = $(".typed .current");
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
    announce(this.#page.nameOf(player));
  }

  /** Moves to the next player, or after the last one to the next screen. */
  async #goOn() {
    if (!this.#replaced && Date.now() - this.#movedOnAt < DOUBLE_TAP) return;
    this.#movedOnAt = Date.now();
    if (this.#following) return this.#pick(this.#following);
    this.#save(true);
    this.#startOn(this.player);
    await this.#page.goOn(this.round, [...this.#typedFor]);
  }

  /** Takes back the number that is being typed, or else the latest entry. */
  async #undo() {
    this.close();
    this.#startOn(this.player);
    await this.#page.undo();
  }

  draw() {
    const seats = this.#seatsIn();
    const rows = $(".typed");
    if (this.#rowsShown !== JSON.stringify(seats)) {
      this.#rowsShown = JSON.stringify(seats);
      rows.replaceChildren(...seats.map((seat) => this.#row(seat)));
    }
    for (const [index, { id }] of seats.entries()) this.#drawRow(rows.children[index], id);
    fitNames();
    setText(this.#next, this.#following ? say("Next") : say("Save"));
    const isNewGame =
      this.round === 1 && !this.#session.view.rounds?.[0].some(({ entry }) => entry);
    setText($("#deal"), isNewGame ? this.#session.view.deal : "");
    const { round, player } = this;
    $("#tap-instead").href = this.#page.addressOf({ screen: "pad", round, player });
  }

  /** @param {Seat} seat */
  #row(seat) {
    return button(
      "",
      null,
      () => this.#pick(seat.id),
      person(seat),
      element("output"),
      element("small"),
    );
  }

  /** @type {(row: HTMLElement, player: number) => void} */
  #drawRow(row, player) {
    const isCurrent = player === this.player;
    const entry = this.#entryOf(player);
    const typing = isCurrent && this.#replaced ? this.#typing : null;
    const isTapped = entry?.total === undefined && entry?.done && !this.#session.isBehind;
    const points = isTapped
      ? this.#session.state({ round: this.round, player })?.points
      : undefined;
    const saved = signed(entry?.total ?? points ?? "");
    row.classList.toggle("current", isCurrent);
    row.classList.toggle("tapped", Boolean(isTapped) && !typing);
    row.setAttribute("aria-current", String(isCurrent));
    setText($("output", row), typing ? signed(typing.value ?? typing.shown) : saved);
    $("small", row).classList.toggle("terms", Boolean(typing?.isSum));
    setText($("small", row), typing?.isSum ? typing.shown : hintFor(entry));
  }
}

/** Gives what a typist should know of a hand. @param {Entry} entry */
function hintFor(entry) {
  if (entry?.prizes) return say("include the %(prize)s", { prize: commas(entry.prizes) });
  return entry?.total === undefined && !isEmpty(entry) ? say("has tapped cards") : "";
}
