// The pad for Sushizock turn by turn. The server draws the board, and this queues the moves.
/** @import { GamePage } from "../game/page.js" */
/** @import { SeenMoves } from "../session/moves.js" */
/** @import { Move, Seat } from "../sync/shapes.js" */
import { mayUndo, undoChange } from "../game/undo.js";
import { morphChildren, parsePage } from "../morph.js";
import { badge, fillIfChanged, fitNames, nameElement, seatOption } from "../screen/seats.js";
import { shield, shieldScreen } from "../screen/shield.js";
import { say, sayAs } from "../screen/words.js";
import { boardOf, hasWaitingMoves, play, seenMovesOf, takeBackMove } from "../session/moves.js";
import { recallInTab, rememberInTab } from "../storage.js";
import { askOtherTile } from "../tiles.js";
import { $, $$, announce, ask, clearToast, element, setText, toast } from "../ui.js";
import { markUnsaved, updatePalette } from "./board.js";
import { moveWithArrows } from "./keyboard.js";
import { tellMove } from "./move-words.js";

/** @typedef {SeenMoves & {player: number}} Turn Whose turn it was when a move was begun. */

/**
 * Builds the option to steal a covered tile. `position` counts from the bottom.
 * @param {number} position From the bottom.
 */
function lowerTile(position) {
  const value = { position };
  if (position === 1) return { label: sayAs("place in a stack", "Bottom"), value };
  // Translators: in small type under "Tile 2".
  const detail = say("from the bottom");
  return { label: say("Tile %(number)s", { number: position }), detail, value };
}

export default class TurnsPad {
  title = say("Turn by turn");
  #page;
  #session;
  #pickedName;
  /** @type {{player: number, after: number} | null} Who plays out of turn, after so many moves. */
  #picked;
  #wasFinished = false;
  #played = 0; // the moves on the screen, this phone's waiting ones included

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    this.#page = page;
    this.#session = page.session;
    this.root = root;
    this.#pickedName = `picked:${page.session.game}`;
    this.#picked = recallInTab(this.#pickedName);
    moveWithArrows(root);
    // The board is a plain form. Listening here, before the page does, keeps it from being posted.
    root.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const control = target.closest("#undo, #who, .other, [data-colour]");
      if (!(control instanceof HTMLElement)) return;
      event.preventDefault();
      this.#press(control);
    });
  }

  open() {
    this.#wasFinished = Boolean(this.#session.view.finished);
    this.#played = boardOf(this.#session).played;
  }

  /** @param {HTMLElement} control */
  #press({ id, dataset }) {
    if (id === "undo") return this.#undo();
    if (id === "who") return this.#pickPlayer();
    if ("value" in dataset) return this.#take(dataset);
    if (dataset.player) return this.#steal(dataset.colour ?? "", Number(dataset.player));
    return this.#takeOther();
  }

  /** @param {number} player */
  #seatOf(player) {
    return this.#session.view.players.find(({ id }) => id === player);
  }

  /** The player whose turn it is: the one who was picked by hand, or else the next in order. */
  get #player() {
    const [{ played, turn }, picked] = [boardOf(this.#session), this.#picked];
    return picked?.after === played && this.#seatOf(picked.player) ? picked.player : turn;
  }

  get #isOver() {
    return Boolean(this.#session.view.finished) && !hasWaitingMoves(this.#session);
  }

  /**
   * Gives the turn that a move begun now would belong to.
   * @returns {Turn}
   */
  #now() {
    return { player: this.#player, ...seenMovesOf(this.#session) };
  }

  /**
   * Remembers who plays out of turn, or with null forgets it.
   * @param {{player: number, after: number} | null} choice
   */
  #pick(choice) {
    this.#picked = choice;
    rememberInTab(this.#pickedName, choice);
  }

  /**
   * Plays a move for the turn that it `began` in, even if another phone has moved meanwhile.
   * @type {(move: Move, began?: Turn) => void}
   */
  #play(move, began = this.#now()) {
    const whole = { player: began.player, ...move };
    const told = tellMove(this.#page, whole);
    clearToast();
    this.#pick(null);
    play(this.#session, began, whole, told);
    // Translators: "move" is such as "Ana took a blue 3".
    announce(
      say("%(move)s. %(name)s is next.", { move: told, name: this.#page.nameOf(this.#player) }),
    );
  }

  /** @param {DOMStringMap} tile */
  #take({ colour, value, slot }) {
    shield(() => toast(say("That was a double tap, so it took one tile.")));
    this.#play({
      take: colour,
      ...(value && { value: Number(value) }),
      ...(slot && { slot: Number(slot) }),
    });
  }

  /** Asks for a tile that is not on the palette, and takes it. */
  async #takeOther() {
    const began = this.#now();
    const [colour, value] = (await askOtherTile()) ?? [];
    if (colour) this.#play({ take: colour, value }, began);
  }

  /**
   * Asks which tile of a stack is stolen, and plays that move.
   * @type {(colour: string, victim: number) => Promise<void>}
   */
  async #steal(colour, victim) {
    const began = this.#now();
    const names = { name: this.#page.nameOf(began.player), victim: this.#page.nameOf(victim) };
    if (victim === began.player) {
      return toast(
        say("It is %(name)s's own turn. Tap the name at the top to pick another player.", names),
      );
    }
    const [isBlue, height] = [colour === "blue", boardOf(this.#session).height(victim, colour)];
    if (height < 1 && isBlue) return toast(say("%(victim)s has no blue tile to steal.", names));
    if (height < 1) return toast(say("%(victim)s has no red tile to steal.", names));
    const options = [
      { label: say("The top tile"), value: {}, main: true, whole: true },
      ...Array.from({ length: height - 1 }, (_, index) => lowerTile(height - 1 - index)),
      { label: say("Cancel"), whole: true },
    ];
    const title = isBlue
      ? say("%(name)s steals blue from %(victim)s", names)
      : say("%(name)s steals red from %(victim)s", names);
    const how = { wide: true, lead: badge(/** @type {Seat} */ (this.#seatOf(victim))) };
    const picked = await ask(title, options, how);
    if (picked) this.#play({ steal: colour, from: victim, ...picked }, began);
  }

  /** Takes back the last move, or a change that this phone has made since its own last move. */
  async #undo() {
    const session = this.#session;
    if (session.steps.last && !(await mayUndo(this.#page))) return;
    const [began, { last }, latest] = [this.#now(), boardOf(session), session.steps.last];
    const step = latest && "change" in latest ? latest : null;
    const options = [
      ...(step
        ? [{ label: say("Take back this phone's change"), detail: step.told, value: "change" }]
        : []),
      ...(began.seen
        ? [{ label: say("Take back the last move"), detail: last, value: "move" }]
        : []),
    ];
    if (!options.length) return toast(say("No move to undo."));
    let choice = options[0].value;
    if (this.#isOver) {
      const how = { text: say("Undo may reopen it."), isUnexpected: true };
      const leave = { label: say("Leave it finished"), main: true };
      choice = await ask(say("The game is over"), [...options, leave], how);
    } else if (options.length > 1 && step?.version !== session.view.version) {
      choice = await ask(say("Undo which?"), options, { isUnexpected: true });
    }
    if (step && choice === "change") return undoChange(this.#page, step);
    if (choice !== "move") return;
    this.#pick(null);
    takeBackMove(session, began);
    toast(say("Taken back: %(move)s.", { move: last }), true);
  }

  /**
   * Asks whose turn it is. It also offers to check the stacks, since a table that is out of step
   * may have missed a move.
   */
  async #pickPlayer() {
    const players = this.#session.view.players.map((seat) => ({
      ...seatOption(seat),
      value: seat.id,
    }));
    const options = [
      ...players,
      { label: say("Check against the real stacks"), value: $("#check").href, whole: true },
      { label: say("Finish now"), value: `${this.#page.home}/finish`, whole: true },
    ];
    const picked = await ask(say("Whose turn is it?"), options, { wide: true });
    if (typeof picked === "string") return this.#page.follow(picked);
    if (picked) this.#pick({ player: picked, after: boardOf(this.#session).played });
    this.draw();
  }

  draw() {
    const session = this.#session;
    const [board, player, isOver] = [boardOf(session), this.#player, this.#isOver];
    // Two people often enter the same move, and the later tap would become the next player's.
    if (board.played > this.#played && !session.writes.length) shieldScreen();
    this.#played = board.played;
    if (isOver && !this.#wasFinished && !session.writes.length) {
      this.#wasFinished = true;
      this.#page.go({ screen: "sheet" });
    }
    this.#wasFinished &&= Boolean(session.view.finished);
    const drawn = parsePage(session.view.html).body;
    updatePalette(board, drawn);
    if (session.isBehind) markUnsaved(board, drawn);
    for (const seat of $$(".board > li", drawn)) {
      seat.classList.toggle("playing", Number(seat.dataset.player) === player && !isOver);
    }
    morphChildren($("#live"), drawn);
    fitNames();
    this.root.classList.toggle("stale", session.isBehind);
    this.#drawName(isOver ? undefined : this.#seatOf(player));
    setText($("#last"), board.last ?? say("Tap a tile to take it, a stack to steal"));
    const dice = new URL($("#dice").href);
    dice.searchParams.set("player", String(player));
    dice.searchParams.set("move", String(board.played + 1));
    $("#dice").href = dice;
  }

  /** @param {Seat} [seat] Whose turn it is, unless the game is over. */
  #drawName(seat) {
    const [before, after] = say("%(name)s's turn", { name: "\n" }).split("\n");
    fillIfChanged($("#face"), seat ?? null, () => (seat ? [badge(seat)] : []));
    fillIfChanged($("#name"), seat ?? null, () => [
      seat ? element("span", {}, before, nameElement(seat), after) : say("Game over"),
    ]);
  }
}
