// The pad's frame: whose entry is open, its points, typing its total, and moving on.
// A subclass draws one entry, and turns taps into changes of it.
/** @import { Route } from "../game/addresses.js" */
/** @import { GamePage } from "../game/page.js" */
/** @import { Entry, EntryState, Parts, Place, Seat } from "../sync/shapes.js" */
import { askAboutWriter, GameWatcher } from "../game/questions.js";
import { clearEntry, dropTotal, setTotal, typedTotal } from "../keypad/typed.js";
import { badge, drawTabs, fillIfChanged, nameElement, seatOption } from "../screen/seats.js";
import { shield } from "../screen/shield.js";
import { commas, say, sayAs, sayN, sentences } from "../screen/words.js";
import { checkAt } from "../session/checks.js";
import { enter, isOthers, withChange } from "../session/entries.js";
import { isOwn, ownPlayer, roundsOf } from "../session/progress.js";
import { inLane, isEmpty, isSame, laneAt } from "../sync/queue.js";
import { $, $$, announce, ask, clearToast, element, setText, signed } from "../ui.js";
import { finishWithChecks, lateQuestion } from "./checks.js";
import { moveWithArrows } from "./keyboard.js";

/** @typedef {(entry: Parts) => unknown} Change */

const UNEXPECTED = { isUnexpected: true };

/**
 * Gives points in words for a screen reader, with the dishes that still wait for other hands.
 * @type {(points: number, pending?: string[]) => string}
 */
export function spokenPoints(points, pending = []) {
  const sure = sayN("%(points)s point", "%(points)s points", points, { points: signed(points) });
  if (!pending.length) return sure;
  // Translators: for screen readers, as in "15 points, not yet counting Maki".
  return say("%(points)s, not yet counting %(dishes)s", { points: sure, dishes: commas(pending) });
}

export class Pad {
  round = 1;
  player = 0;
  /** @type {Set<string>} */
  #skipped = new Set();
  /** @type {string | null} The open lane, once another phone has taken it over. */
  #lost = null;
  #watch;

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    this.page = page;
    this.session = page.session;
    this.root = root;
    this.#watch = new GameWatcher(page);
    $("#undo", root).onclick = () => page.undo();
    $("#next", root).onclick = () => this.#moveOn();
    $("#who", root).onclick = () => this.#pickPlayer();
    $("#sum", root).onclick = () => this.#askTotal();
    moveWithArrows(root);
  }

  // What a subclass provides.

  /**
   * Draws the entry's cards or tiles.
   * @type {(entry: Parts, state: EntryState) => void}
   */
  drawEntry(_entry, _state) {}

  /** Gives how much an entry holds, in a few words. @type {(entry: Parts) => string} */
  summary(_entry) {
    return "";
  }

  /**
   * Gives the answer for an entry that is meant to be empty, and the change that it makes.
   * @type {(prizes: number[]) => {label: string, value: Change}}
   */
  emptyAnswer(prizes) {
    const claimed = prizes.reduce((sum, prize) => sum + prize, 0);
    const label = prizes.length ? say("Only the prize scored") : say("It scored 0");
    return { label, value: (entry) => setTotal(entry, claimed, this.session.view) };
  }

  /** Asks what must be asked before the entry is left, and resolves to whether it may be. */
  async mayLeave() {
    return true;
  }

  /** Whether the server may question this entry, so that Done should wait for its answer. */
  get mayRaiseCheck() {
    return false;
  }

  // The open entry.

  get title() {
    return this.page.whose(this);
  }

  get name() {
    return this.page.nameOf(this.player);
  }

  get lane() {
    return laneAt(this);
  }

  get entry() {
    return this.session.entry(this);
  }

  get state() {
    return this.session.state(this);
  }

  /** Whether this phone made the latest change to the open entry. */
  get isEdited() {
    const step = this.session.steps.last;
    if (!step || !("after" in step)) return false;
    return laneAt(step) === this.lane && isSame(step.after, this.entry);
  }

  get isOthers() {
    return isOthers(this.session, this);
  }

  /** @type {(route: Route) => Route | undefined} */
  redirect({ round, player }) {
    const isThere = this.session.state({ round: round ?? 0, player: player ?? 0 });
    return isThere ? undefined : { screen: "sheet" };
  }

  /** @param {Route} route */
  open({ round, player }) {
    if (round !== this.round) this.#skipped.clear();
    Object.assign(this, { round, player });
    this.#lost = null;
    this.#watch.start();
    $("#rules").search = new URLSearchParams({ back: location.pathname });
  }

  /**
   * Adds a card or a tile from the palette. Over a typed total, it asks first.
   * @type {(change: Change, spoken: string) => Promise<void>}
   */
  async add(change, spoken) {
    const seen = this.entry;
    if (typedTotal(seen) === undefined) return this.edit(change, spoken, { mayStartAgain: true });
    const points = signed(seen?.total ?? this.state?.points);
    const title = say("The total of %(name)s is typed: %(points)s", { name: this.name, points });
    const detail = say("Undo brings the total back.");
    const options = [
      { label: say("Keep the total"), main: true },
      { label: this.root.dataset.tapInstead, detail, value: true },
    ];
    if (!(await ask(title, options, UNEXPECTED))) return;
    /** @param {Parts} entry */
    const instead = (entry) => {
      dropTotal(entry, this.session.view);
      change(entry);
    };
    this.#write(instead, spoken, seen, true);
  }

  /**
   * Changes the open entry, after asking if it is another phone's or its player sits out.
   * @param {Change} change
   * @param {string} spoken What a screen reader is told.
   * @param {object} [how]
   * @param {Entry} [how.seen] The entry as it was when a question about this change opened.
   * @param {boolean} [how.mayStartAgain] Whether to offer an empty entry with only this change.
   */
  async edit(change, spoken, { seen = this.entry, mayStartAgain = false } = {}) {
    if (isSame(seen, withChange(seen, change))) return;
    if (!seen?.out && !this.isOthers) return this.#write(change, spoken, seen, false);
    const chosen = await this.#confirm(change, seen, mayStartAgain);
    if (chosen) this.#write(chosen, spoken, seen, true);
  }

  /**
   * Queues a change to the open entry, and announces it to a screen reader.
   * @type {(change: Change, spoken: string, over: Entry, takesOver: boolean) => void}
   */
  #write(change, spoken, over, takesOver) {
    const entry = withChange(over, change);
    clearToast();
    enter(this.session, this, { entry, over, takesOver, told: this.page.tell(this, entry) });
    if (spoken && this.state) announce(sentences([spoken, this.summary(entry)]));
  }

  /**
   * Asks before changing an entry that is another phone's, or whose player sits out. Resolves to
   * the change to make, if any.
   * @type {(change: Change, seen: Entry, mayStartAgain: boolean) => Promise<Change | undefined>}
   */
  #confirm(change, seen, mayStartAgain) {
    if (seen?.out) {
      return ask(say("%(name)s sits this round out", { name: this.name }), [
        { label: say("Keep sitting out"), main: true },
        { label: say("Play this round after all"), value: change },
      ]);
    }
    /** @param {Parts} entry */
    const again = (entry) => {
      clearEntry(entry, this.session.view);
      entry.done = false;
      change(entry);
    };
    /** @param {string} label @param {Change} value */
    const option = (label, value) => ({
      label,
      value,
      detail: this.page.describe(withChange(seen, value)),
    });
    const options = [option(say("Change it on this phone"), change)];
    if (mayStartAgain) options.push(option(say("Start it again on this phone"), again));
    return askAboutWriter(this.page, this, options);
  }

  /** Asks for the entry's total on the keypad, and saves it. */
  async #askTotal() {
    const seen = this.entry;
    const typed = typedTotal(seen) === undefined ? undefined : (seen?.total ?? this.state?.points);
    const { askNumber } = await import("../keypad/keypad.js");
    const title = say("Total for %(name)s", { name: this.name });
    const total = await askNumber(title, this.root.dataset.totalHint ?? "", typed);
    if (total === undefined || total === (typed ?? null)) return;
    const { view } = this.session;
    if (total === null) {
      return this.edit((entry) => dropTotal(entry, view), say("Total removed."), { seen });
    }
    const spoken = say("Total: %(points)s.", { points: total });
    return this.edit((entry) => setTotal(entry, total, view), spoken, { seen });
  }

  // Moving on.

  /** Gives the next player whom the round waits for on this phone, if any. */
  #nextPlayer() {
    const { view } = this.session;
    const start = view.players.findIndex(({ id }) => id === this.player) + 1;
    /** @param {Place} place */
    const isOpen = (place) =>
      ![this.lane, ...this.#skipped].includes(laneAt(place)) && !this.session.entry(place)?.done;
    return [...view.players.slice(start), ...view.players.slice(0, start)].find(
      (seat) => isOwn(view, seat) && isOpen({ round: this.round, player: seat.id }),
    );
  }

  /** Marks the entry as done, or skips it. Resolves to false if the player would rather stay. */
  async #complete() {
    const seen = this.entry;
    const skip = () => Boolean(this.#skipped.add(this.lane));
    const { prizes = [], ...rest } = seen ?? {};
    if (isEmpty(rest) && !seen?.done) {
      const options = [this.emptyAnswer(prizes), { label: say("Skip for now"), value: false }];
      const how = { ...UNEXPECTED, lead: badge(this.#seat) };
      const change = await ask(
        say("Nothing is entered for %(name)s", { name: this.name }),
        options,
        how,
      );
      if (!change) return change === false && skip();
      this.#write(change, "", seen, false);
    }
    const takesOver = this.isOthers;
    if (takesOver && !seen?.done) {
      const options = [{ label: say("It is complete"), value: true }];
      const isComplete = await askAboutWriter(this.page, this, options);
      if (!isComplete) return isComplete === false && skip();
    }
    if (!(await this.mayLeave())) return false;
    const { round, player, lane } = this;
    if (this.mayRaiseCheck) await this.session.sent();
    const isStillOpen = () => this.page.screen === this && this.lane === lane;
    const markDone = () => {
      if (this.entry?.done || !isStillOpen()) return;
      const over = takesOver ? seen : this.entry;
      this.#write((entry) => Object.assign(entry, { done: true }), "", over, takesOver);
    };
    if (!isStillOpen()) return false;
    return (await finishWithChecks(this.page, { round, player }, markDone)) && isStillOpen();
  }

  /** Completes the entry, and opens the next entry or screen. */
  async #moveOn() {
    const { classList } = this.root;
    if (classList.contains("moving-on")) return;
    // While the server's word is awaited, a card of the next hand must not land in this one.
    classList.add("moving-on");
    try {
      if (!(await this.#complete())) return;
      shield();
      await this.page.goOn(this.round, [this.player], this.#nextPlayer()?.id);
    } finally {
      classList.remove("moving-on");
    }
  }

  /** Opens the menu of players, rounds and other pages, and follows the choice. */
  async #pickPlayer() {
    const { round, player, page } = this;
    const { view } = this.session;
    /** @param {Place} place */
    const pad = (place) => page.addressOf({ screen: "pad", ...place });
    const players = view.players.map((seat) => ({
      ...seatOption(seat),
      detail: this.#progress(seat.id),
      value: pad({ round, player: seat.id }),
    }));
    const rounds = roundsOf(view)
      .filter((number) => number !== round)
      .map((number) => ({
        label: say("Round %(number)s", { number }),
        value: pad({ round: number, player }),
      }));
    const totals = {
      label: say("Type totals"),
      value: page.addressOf({ screen: "totals", round }),
    };
    const label = say("This is not %(name)s's: give it to…", { name: this.name });
    const give = { label, value: `${pad(this)}/give`, whole: true };
    const options = [
      ...players,
      ...(rounds.length ? [{ heading: say("Another round") }, ...rounds] : []),
      { heading: say("Something else") },
      { label: say("More…"), value: `${page.home}/more` },
      ...(page.config.hasRounds ? [totals] : []),
      ...(isEmpty(this.entry) || this.entry?.out ? [] : [give]),
    ];
    const title = page.config.hasRounds
      ? say("Whose hand in round %(number)s?", { number: round })
      : say("Whose stacks?");
    const picked = await ask(title, options, { wide: true });
    if (picked) await page.follow(picked);
  }

  // What other phones did.

  /**
   * Notes that another phone has taken over an entry. Returns true if it is the open one, which
   * `question` then tells the player.
   * @param {Place} place
   */
  tellOfTakeover(place) {
    if (laneAt(place) === this.lane) this.#lost = this.lane;
    return laneAt(place) === this.lane;
  }

  /** Gives the question that the pad must ask now, if any. */
  question() {
    if (this.#lost !== this.lane || !this.state || !this.isOthers) {
      return this.#watch.question(this) ?? lateQuestion(this.page, this);
    }
    const stay = () => {
      this.#lost = null;
      this.#watch.start();
    };
    return {
      title: say("Another phone has taken over %(whose)s", { whose: this.title }),
      text: say("What this phone entered is kept in Changes."),
      options: [
        {
          label: say("See the scores"),
          main: true,
          value: () => this.page.go({ screen: "sheet" }),
        },
        { label: say("Stay here"), value: stay },
      ],
    };
  }

  // Drawing.

  get #seat() {
    return /** @type {Seat} */ (this.session.view.players.find(({ id }) => id === this.player));
  }

  draw() {
    const { state } = this;
    if (!state) return;
    const seat = this.#seat;
    fillIfChanged($("#face"), seat, () => [badge(seat)]);
    fillIfChanged($("#name"), seat, () => [nameElement(seat)]);
    setText($("#round"), say("Round %(number)s", { number: this.round }));
    this.#drawPoints(state);
    this.#drawNext();
    this.#drawSeats();
    const { players } = this.session.view;
    const isNewGame =
      this.round === 1 && players.every(({ id }) => !this.session.entry({ round: 1, player: id }));
    for (const part of $$("#empty [data-new]")) part.hidden = !isNewGame;
    this.drawEntry(this.entry ?? {}, state);
  }

  #drawNext() {
    const next = this.#nextPlayer();
    const done = ownPlayer(this.session.view) ? sayAs("button", "Done") : say("Done: see scores");
    const onward = next ? say("Next: %(name)s", { name: "\n" }) : done;
    const [before, after] = onward.split("\n");
    fillIfChanged($("#next"), [onward, next], () => [
      element("span", {}, before, next && nameElement(next), after),
    ]);
  }

  /** @param {EntryState} state */
  #drawPoints({ points, pending }) {
    const { isBehind, writes } = this.session;
    setText($("#points b"), isBehind ? "…" : signed(points));
    // Translators: stands after the points, as in "12 + more ?", while several dishes wait for other hands.
    const waiting = pending.length === 1 ? pending[0] : sayAs("points to come", "more");
    // Translators: the number stands before this, in larger type.
    const unit = sayN("point", "points", points);
    const [before, after] = say("+ %(dishes)s?", { dishes: "\n" }).split("\n");
    const known = pending.length ? [before + waiting, after] : [unit];
    const words = isBehind ? [] : known;
    fillIfChanged($("#points small"), words, () => words.map((word) => element("span", {}, word)));
    $("#points").classList.toggle("stale", isBehind || inLane(writes, this.lane).length > 0);
    setText($("#points-spoken"), isBehind ? "" : spokenPoints(points, pending));
    if (!this.page.config.hasRounds) return;
    setText($("#running"), say("Total %(points)s", { points: this.#total(this.player) }));
    setText($("#running-spoken"), this.#spokenTotal(this.player));
  }

  /** @param {number} player */
  #spokenTotal(player) {
    const { isBehind, view } = this.session;
    if (isBehind || !this.page.config.hasRounds) return "";
    const [points, pending] = view.totals?.[player] ?? [0, []];
    return say("In all rounds: %(points)s.", { points: spokenPoints(points, pending) });
  }

  /**
   * Gives a player's total over all rounds, as it is shown.
   * @param {number} player
   */
  #total(player) {
    const [points, pending] = this.session.view.totals?.[player] ?? [0, []];
    return this.session.isBehind ? "…" : signed(points) + (pending.length ? " + ?" : "");
  }

  /**
   * Gives the word under a player's name that says how far their entry has got.
   * @param {number} player
   */
  #progress(player) {
    const place = { round: this.round, player };
    const entry = this.session.entry(place);
    const hasCheck = checkAt(this.session, place);
    // Translators: sits this round out. All six stand under a name, with room for about 9 letters.
    if (entry?.out) return sayAs("a player's entry", "out");
    if (entry?.done && hasCheck) return sayAs("a player's entry", "check?");
    if (entry?.done) return sayAs("a player's entry", "✓ done");
    // Translators: it is the one that is open on this phone.
    if (player === this.player) return sayAs("a player's entry", "up now");
    return entry ? sayAs("a player's entry", "entering") : sayAs("a player's entry", "not yet");
  }

  #drawSeats() {
    const { page } = this;
    const tabs = this.session.view.players.map((seat) => ({
      seat,
      progress: this.#progress(seat.id),
      total: page.config.hasRounds ? this.#total(seat.id) : "",
      isOpen: seat.id === this.player,
    }));
    drawTabs($("#seats"), tabs, (player) =>
      page.follow(page.addressOf({ screen: "pad", round: this.round, player })),
    );
    for (const [index, { seat, progress }] of tabs.entries()) {
      const label = commas([seat.name, progress, this.#spokenTotal(seat.id)]);
      $("#seats").children[index].setAttribute("aria-label", label);
    }
  }
}
