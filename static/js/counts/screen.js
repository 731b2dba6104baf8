// What the players must count, for a round or at the end. Each answer is saved as it is given, and
// a question that another phone answers goes away.
/** @import { Route } from "../game/addresses.js" */
/** @import { GamePage } from "../game/page.js" */
/** @import { Amounts, Question } from "../sync/shapes.js" */
import { describeCount } from "../game/questions.js";
import { morphChildren } from "../morph.js";
import { moveWithArrows } from "../pad/keyboard.js";
import { fitNames } from "../screen/seats.js";
import { shieldChanges } from "../screen/shield.js";
import { say } from "../screen/words.js";
import { answer, laneOfQuestion, questionsOf } from "../session/counts.js";
import { dueCounts, nextEntry, openRound, ownPlayer } from "../session/progress.js";
import { isSame } from "../sync/queue.js";
import { $, announce, clearToast, setText } from "../ui.js";
import { askAmounts } from "./asking.js";
import { rowsFor } from "./rows.js";

export default class Counts {
  #page;
  #session;
  /** @type {Route} */
  #route = { screen: "counts" };
  /** Whether a question has been open since the screen opened. If not, it is there to correct. */
  #hasAsked = false;
  /** @type {Map<string, number>} The lowest quick answer of each question that was open. */
  #lowest = new Map();
  /** @type {Set<string>} The questions that were answered here, which stay in view. */
  #answered = new Set();
  #isDrawn = false;
  #isGoingOn = false;

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    this.#page = page;
    this.#session = page.session;
    this.root = root;
    $("#undo", root).onclick = () => page.undo();
    $("#next", root).onclick = () => this.#goOn("push");
    moveWithArrows(root);
    root.addEventListener("click", ({ target }) => {
      const key = /** @type {Element} */ (target).closest("[data-purpose]");
      if (key instanceof HTMLButtonElement) this.#press(key);
    });
  }

  get #round() {
    return this.#route.round ?? null;
  }

  get title() {
    return this.#round ? say("Round %(number)s", { number: this.#round }) : say("The desserts");
  }

  /** @type {(route: Route) => Route | undefined} */
  redirect({ round = null }) {
    const isAsked =
      questionsOf(this.#session, round).length && (round || !openRound(this.#session));
    return isAsked ? undefined : { screen: "sheet" };
  }

  /** @param {Route} route */
  open(route) {
    const isSameScreen = this.#isDrawn && route.round === this.#route.round;
    this.#route = route;
    this.#isGoingOn = false;
    if (!isSameScreen) this.#reset();
    setText($("h1"), this.title);
    const lead = this.#round
      ? say("How many, to compare with the others?")
      : say("How many, from all rounds together?");
    setText($("#lead"), lead);
    $("[data-back]").href = route.back ?? this.#page.addressOf({ screen: "sheet" });
  }

  close() {
    this.#isDrawn = false;
  }

  #reset() {
    this.#hasAsked = false;
    this.#lowest.clear();
    this.#answered.clear();
    $("#others").open = false;
  }

  /**
   * Answers a question with a button's value, or asks for the amounts if it has none.
   * @param {HTMLButtonElement} key A quick answer, or with no value the way to any other.
   */
  async #press({ value, dataset }) {
    const isPressed = (/** @type {Question} */ own) => laneOfQuestion(own) === dataset.purpose;
    const question = questionsOf(this.#session, this.#round).find(isPressed);
    if (!question) return;
    const items = this.#session.view.counts?.items[question.items] ?? [];
    const name = this.#page.nameOf(question.player);
    const amounts = value
      ? { [items[0].name]: Number(value) }
      : await askAmounts(name, items, question);
    if (amounts) this.#answer(question, amounts);
  }

  /** @type {(question: Question, amounts: Amounts) => void} */
  #answer(question, amounts) {
    const lane = laneOfQuestion(question);
    if (this.#lowest.has(lane)) this.#answered.add(lane);
    if (!question.isOpen && isSame(amounts, question.amounts)) return;
    const told = say("%(name)s, %(dessert)s", {
      name: this.#page.nameOf(question.player),
      dessert: describeCount(this.#page, question.items, amounts),
    });
    clearToast();
    answer(this.#session, question, amounts, told);
    announce(told);
  }

  /**
   * Goes on to the next hand or count. Questions that are left open are someone else's to answer.
   * @param {"push" | "stay"} how
   */
  #goOn(how) {
    const [page, session, round] = [this.#page, this.#session, this.#round];
    const { back } = this.#route;
    this.#isGoingOn = true;
    const due = dueCounts(session);
    if (due && due.round !== round) return page.go({ screen: "counts", ...due, back }, how);
    if (back) return page.leave(back);
    const place = round && !ownPlayer(session.view) && nextEntry(session, [round]);
    return page.go(place ? { screen: "pad", ...place } : { screen: "sheet" }, how);
  }

  draw() {
    const questions = questionsOf(this.#session, this.#round);
    const open = questions.filter(({ isOpen }) => isOpen);
    for (const question of open) {
      this.#hasAsked = true;
      this.#lowest.set(laneOfQuestion(question), Object.values(question.amounts)[0]);
    }
    const isAnsweredElsewhere = this.#hasAsked && !open.length && !this.#answered.size;
    const isOver = isAnsweredElsewhere || this.redirect(this.#route);
    if (isOver && !this.#isGoingOn && !$("dialog[open]")) this.#goOn("stay");
    /** @param {Question} question */
    const isAsked = (question) =>
      !this.#hasAsked || question.isOpen || this.#answered.has(laneOfQuestion(question));
    const others = questions.filter((question) => !isAsked(question));
    const drawRows = () => {
      const { view } = this.#session;
      morphChildren($("#asked"), rowsFor(view, questions.filter(isAsked), this.#lowest));
      morphChildren($("#others > div"), rowsFor(view, others, this.#lowest));
      $("#others").hidden = !others.length;
      fitNames();
    };
    if (this.#isDrawn) shieldChanges(drawRows);
    else drawRows();
    this.#isDrawn = true;
  }
}
