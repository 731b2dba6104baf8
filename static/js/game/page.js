// A game's one page. It holds the session, and shows the screen that the address names.
/** @import { Prompt } from "../sync/refusals.js" */
/** @import { Dependencies } from "../session/session.js" */
/** @import { Entry, Place, Stuck, View, Write } from "../sync/shapes.js" */
/** @import { Route } from "./addresses.js" */

import { keepLooking, parse } from "../network.js";
import { undoWithKeys } from "../pad/keyboard.js";
import { noteChange } from "../screen/notice.js";
import { shieldChanges, shieldLonger } from "../screen/shield.js";
import { say, sayAs } from "../screen/words.js";
import { settle } from "../session/conflicts.js";
import { questionsOf } from "../session/counts.js";
import { takenOver } from "../session/entries.js";
import { dueCounts, isMixed, nextEntry, typesTotals } from "../session/progress.js";
import { Session } from "../session/session.js";
import {
  adoptLanguage,
  gameUrl,
  later,
  outboxOf,
  storage,
  viewQuery,
  viewUrl,
} from "../sync/browser.js";
import { guardExits, markTrail } from "../travel/exits.js";
import { $, afterDrawing, announce, clearToast, setText, toast } from "../ui.js";
import { addressOf, routeAt } from "./addresses.js";
import { drawStatus, loadTheRest, reachOtherPage } from "./connection.js";
import { aboutRefusal, Prompter } from "./questions.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {string} title
 * @property {(route: Route) => Route | undefined} [redirect] Gives another route, if the game has
 *   nothing to show at this one.
 * @property {(route: Route) => void} open
 * @property {() => void} draw
 * @property {() => Promise<boolean>} [mayLeave] Asks what must be asked before another screen.
 * @property {() => void} [close]
 * @property {() => Prompt | null} [question] Gives what the screen must ask now.
 * @property {(place: Place) => boolean} [tellOfTakeover] Says whether it has told the player.
 */

/**
 * What differs between the ways of entering a game: hands, final stacks and turn by turn.
 * @typedef {object} Way
 * @property {Partial<Record<Route["screen"], () => Promise<{default: ScreenClass}>>>} screens
 * @property {(entry: NonNullable<Entry>, beyond?: NonNullable<Entry>) => string} [describe]
 * @property {(page: GamePage, write: Write) => string[] | undefined} [retell]
 * @property {(page: GamePage, write: Stuck) => Prompt | null} [aboutRefusal]
 * @property {Dependencies["settle"]} [settle]
 */

/**
 * What the server sends with the page.
 * @typedef {object} Config
 * @property {string} game
 * @property {string} title
 * @property {View} view
 * @property {string} phone What this phone is called in its cookies.
 * @property {boolean} hasRounds
 * @property {boolean} peek
 * @property {string} tapInstead The label of the link from the keypad to the pad.
 */

/** @typedef {new (page: GamePage, root: HTMLElement) => Screen} ScreenClass */

/**
 * Finds a screen's element, in the page or in its template.
 * @param {string} name
 */
const rootOf = (name) =>
  $(`#${name}-screen`) ?? $(`#${name}-template`).content.querySelector(`#${name}-screen`);

export class GamePage {
  /** @type {Screen | null} */
  screen = null;
  /** @type {Route} */
  route = { screen: "sheet" };
  /** Whether the screen has changed since the page loaded. */
  hasMoved = false;
  /** @type {Map<string, Screen>} */
  #screens = new Map();
  /** @type {Record<string, HTMLElement>} */
  #roots;
  /** @type {Map<number, string>} Also of players who have been removed since. */
  #names = new Map();
  #prompter = new Prompter(() => this.draw());
  #pollNow = () => {};
  /** @type {Promise<unknown>} */
  #loaded = Promise.resolve();
  #screenChanges = 0; // counts the changes of screen, so that a slow one gives way to a later one
  /** @type {AbortController | null} Gives up waiting for another page. */
  #leaving = null;
  #isGone = false; // another page is loading

  /** @param {Way} way */
  constructor(way) {
    /** @type {Config} */
    this.config = JSON.parse($("#config").textContent);
    const { game, view, phone, peek } = this.config;
    this.way = way;
    this.home = gameUrl(game);
    this.#roots = Object.fromEntries(Object.keys(way.screens).map((name) => [name, rootOf(name)]));
    storage.remember("phone-by-cookie", phone);
    if (!storage.recall("phone")) storage.remember("phone", phone);
    if (peek) viewQuery.set("peek", "1");
    const pollNow = () => this.#pollNow();
    this.session = new Session(
      { game, view, sheet: this.#roots.sheet.outerHTML },
      { storage, outbox: outboxOf(game), later, pollNow, settle: way.settle ?? settle },
    );
    adoptLanguage(this.session.steps, game);
  }

  /** Shows the first screen, starts to poll the server, and then loads the other screens. */
  async start() {
    const { session } = this;
    for (const root of Object.values(this.#roots)) noteChange(root, session.steps);
    this.#learnNames();
    this.#retell();
    session.subscribe((isUnasked) => (isUnasked ? shieldChanges(() => this.draw()) : this.draw()));
    guardExits((url) => this.follow(url));
    undoWithKeys();
    addEventListener("popstate", () => this.#show(this.#routeHere(), "stay"));
    addEventListener("resize", () => this.draw());
    addEventListener("pageshow", () => {
      this.#isGone = false;
    });
    await this.#show(this.#routeHere(), "stay");
    session.refresh();
    this.#pollNow = keepLooking((/** @type {Function} */ askSince) =>
      session.poll(async (tag) => {
        const result = await askSince(viewUrl(session.game), tag);
        return result && { ...result, answer: parse(result.text) };
      }),
    );
    this.#loaded = loadTheRest(this.home, Object.values(this.way.screens));
    const names = /** @type {Route["screen"][]} */ (Object.keys(this.way.screens));
    for (const name of names) this.#screenNamed(name); // so that no tap waits for one to be set up
  }

  /** Gives a player's name, also after they were removed. @param {number} player */
  nameOf(player) {
    return this.#names.get(player) ?? "";
  }

  /**
   * Gives the name of an entry, such as "Ana, round 2".
   * @param {Place} place
   */
  whose({ round, player }) {
    const name = this.nameOf(player);
    if (!this.config.hasRounds) return name;
    return say("%(name)s, round %(number)s", { name, number: round });
  }

  /** Gives what an entry holds, in words. @param {Entry} entry */
  describe(entry) {
    return this.way.describe?.(entry ?? {}) || sayAs("what an entry holds", "nothing");
  }

  /**
   * Describes a write of an entry: whose it is, and what it holds.
   * @type {(place: Place, entry: Entry) => string}
   */
  tell(place, entry) {
    // Translators: such as "Ana, round 2: 3 × Tempura".
    return say("%(whose)s: %(entry)s", { whose: this.whose(place), entry: this.describe(entry) });
  }

  /** @param {Route} route */
  addressOf(route) {
    const peek = route.screen === "turns" && this.config.peek ? "?peek=1" : "";
    return addressOf(this.home, route) + peek;
  }

  /**
   * Gives the route to an entry: the keypad or the pad, whichever this phone used last.
   * @type {(place: Place, isTyped?: boolean) => Route}
   */
  routeTo(place, isTyped = typesTotals(this.session)) {
    return { screen: isTyped && this.way.screens.totals ? "totals" : "pad", ...place };
  }

  /**
   * Shows another screen, as a new step in the browser's history or in place of this one.
   * @param {Route} route
   * @param {"push" | "stay"} [how]
   */
  go(route, how = "push") {
    return this.#show(route, how);
  }

  /**
   * Goes on after entries of a round are done: to their questions, or else to the pad of the
   * `next` player, or else to whatever is due.
   * @type {(round: number, players: number[], next?: number) => Promise<void>}
   */
  async goOn(round, players, next) {
    const { session } = this;
    const change = this.#screenChanges;
    const isTyped = players.some((player) => session.entry({ round, player })?.total !== undefined);
    // Only the server knows the questions, and they are best asked while the cards lie there.
    if (isMixed(session, round) && (isTyped || !next)) await session.sent();
    if (change !== this.#screenChanges) return;
    const asked = questionsOf(session, round).filter(({ isOpen }) => isOpen);
    if (asked.some(({ player }) => players.includes(player))) {
      return this.go({ screen: "counts", round });
    }
    return this.go(next ? { screen: "pad", round, player: next } : { screen: "due" });
  }

  /** Follows a link, to a screen or to another page. @param {string} url */
  async follow(url) {
    if (this.screen?.mayLeave && !(await this.screen.mayLeave())) return;
    const route = routeAt(this.home, url);
    // The server draws the covered tiles, so Peek takes another page.
    const isPeek = new URL(url, location.href).searchParams.has("peek");
    const isHere = route && (route.screen !== "turns" || isPeek === this.config.peek);
    return isHere ? this.go(route) : this.leave(url);
  }

  /** Loads another page, once all is sent and the server answers. @param {string} url */
  async leave(url) {
    if (this.#leaving || this.session.stuck) return; // that question comes first
    this.screen?.close?.();
    this.#leaving = new AbortController();
    const isReached = await reachOtherPage(this.session, this.#leaving.signal);
    this.#leaving = null;
    if (isReached) this.#load(() => location.assign(url));
    else this.draw();
  }

  /** Takes back this phone's latest step. The code for that is not part of the first load. */
  async undo() {
    const { undo } = await import("./undo.js");
    return undo(this);
  }

  /**
   * Draws the open screen, and asks any question that is due. If the game is deleted or this page
   * is outdated, it loads another page instead.
   */
  draw() {
    const { session, screen } = this;
    if (!screen || this.#isGone) return;
    if (session.fate === "deleted") return this.#load(() => location.replace(this.home));
    if (session.fate) return this.#load(() => location.reload());
    this.#learnNames();
    for (const place of takenOver(session)) {
      if (screen.tellOfTakeover?.(place)) continue;
      toast(say("Another phone has taken over %(whose)s", { whose: this.whose(place) }), true);
    }
    drawStatus(session);
    screen.draw();
    setText($("title"), `${screen.title} · ${this.config.title}`);
    const { stuck } = session;
    if (stuck) this.#leaving?.abort();
    if (this.#leaving) return;
    this.#prompter.raise(stuck ? aboutRefusal(this, stuck) : (screen.question?.() ?? null));
  }

  /**
   * Gives the screen at the current address. Any other address gives the sheet, because a service
   * worker that has no connection answers every address of the game with this page.
   */
  #routeHere() {
    return routeAt(this.home, location.href) ?? { screen: /** @type {const} */ ("sheet") };
  }

  /**
   * Gives the screen to show for a route. "play", "due" and screens that this game lacks lead on to
   * another one.
   * @type {(route: Route) => Route}
   */
  #resolve(route) {
    if (this.way.screens[route.screen]) return route;
    const { session } = this;
    if (route.screen === "due") {
      const due = dueCounts(session);
      return due ? { screen: "counts", ...due, back: route.back } : { screen: "sheet" };
    }
    if (this.way.screens.turns) return { screen: session.view.finished ? "sheet" : "turns" };
    const place = nextEntry(session);
    return place ? this.routeTo(place) : { screen: "sheet" };
  }

  /**
   * Opens a screen, sets the address, and moves the focus. `how` says whether the address is pushed
   * onto the browser's history.
   * @type {(wanted: Route, how: "push" | "stay") => Promise<void>}
   */
  async #show(wanted, how) {
    const change = ++this.#screenChanges;
    const route = this.#resolve(wanted);
    const screen = await this.#screenNamed(route.screen);
    if (change !== this.#screenChanges) return;
    if (!screen) return this.leave(this.addressOf(route));
    const other = screen.redirect?.(route);
    if (other) return this.#show(other, how);
    const { screen: before, route: left } = this;
    before?.close?.();
    $("dialog[open]")?.close(); // its answer was meant for what is being left
    this.#setAddress(route, how);
    if (screen !== before) this.#mount(screen, route);
    Object.assign(this, { screen, route });
    screen.open(route);
    this.draw();
    if (!before) return;
    announce(screen.title);
    const palette = $(".palette", screen.root);
    const isOtherEntry = palette && (route.round !== left.round || route.player !== left.player);
    // Not on a tile, where a second Enter would add it.
    const focus = () => (palette ?? $("h1", screen.root)).focus({ preventScroll: true });
    // A new screen is painted first, since the focus would have it laid out twice.
    if (screen !== before) afterDrawing(() => document.activeElement === document.body && focus());
    else if (isOtherEntry) focus();
  }

  /** @type {(route: Route, how: "push" | "stay") => void} */
  #setAddress(route, how) {
    const address = this.addressOf(route);
    const here = routeAt(this.home, location.href);
    // The game's own link stays as it is, since that is the one which people pass on.
    if (!here || this.addressOf(here) !== address) {
      history[how === "push" ? "pushState" : "replaceState"](null, "", address);
    }
    markTrail();
  }

  /**
   * Puts a screen's element into the page, in place of the others.
   * @type {(screen: Screen, route: Route) => void}
   */
  #mount({ root }, route) {
    if (this.screen) scrollTo(0, 0);
    for (const other of Object.values(this.#roots)) if (other !== root) other.remove();
    if (!document.contains(root)) document.body.prepend(root);
    if (route.screen === "sheet") viewQuery.set("sheet", "1");
    else viewQuery.delete("sheet");
    dispatchEvent(new Event("screenchange"));
    if (!this.screen) return;
    this.hasMoved = true;
    $("#did", this.screen.root)?.remove();
    clearToast();
    shieldLonger();
    // A request that waits would not bring the sheet along.
    if (route.screen === "sheet") this.#pollNow();
  }

  /** Resolves to a screen, loading its module if need be, or to null if that cannot be fetched. */
  async #screenNamed(/** @type {Route["screen"]} */ name) {
    if (!this.#screens.has(name)) {
      const module = await this.#loaded.then(this.way.screens[name]).catch(() => null);
      if (module && !this.#screens.has(name)) {
        this.#screens.set(name, new module.default(this, this.#roots[name]));
      }
    }
    return this.#screens.get(name) ?? null;
  }

  #learnNames() {
    for (const { id, name } of this.session.view.players) this.#names.set(id, name);
  }

  /** Describes anew the queued writes whose descriptions were cleared by a change of language. */
  #retell() {
    /** @type {(write: Write) => Write} */
    const retold = (write) => {
      const { body, told } = write;
      if (!told.includes("")) return write;
      const isEntry = body.kind === "entry" && this.session.state(body);
      const words = isEntry ? [this.tell(body, body.entry)] : this.way.retell?.(this, write);
      return { ...write, told: words ?? told };
    };
    if (this.session.writes.length) this.session.outbox.update((writes) => writes.map(retold));
  }

  /**
   * Stops drawing, and calls a function that loads another page.
   * @param {() => void} load
   */
  #load(load) {
    this.#isGone = true;
    load();
  }
}
