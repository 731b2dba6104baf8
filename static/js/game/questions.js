// The questions that a game's page asks by itself: about a refused write, and about what another
// phone did. They follow the game, so one that no longer applies goes away.
/** @import { Prompt } from "../sync/refusals.js" */
/** @import { Amounts, CountBody, EntryBody, Place, Stuck, Write } from "../sync/shapes.js" */
/** @import { GamePage } from "./page.js" */

import { commas, say } from "../screen/words.js";
import { letGo, versionsOfCount, versionsOfEntry } from "../session/conflicts.js";
import { notSaved } from "../sync/refusals.js";
import { $, ask, isAsking } from "../ui.js";

/** Shows the page's own questions in a dialog, one at a time. */
export class Prompter {
  /** @type {{key: string, prompt: Prompt, closer: AbortController} | null} */
  #open = null;
  #redraw;

  /** @param {() => void} redraw Leads to the next call of `raise`. */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * Opens a question, asks it anew if what it shows has changed, or with null closes it.
   * @param {Prompt | null} prompt
   */
  async raise(prompt) {
    const key = JSON.stringify(prompt);
    if (prompt && this.#open?.key === key) {
      this.#open.prompt = prompt;
      return;
    }
    this.#open?.closer.abort();
    this.#open = null;
    if (!prompt) return;
    if (isAsking()) {
      $("dialog[open]").addEventListener("close", () => setTimeout(this.#redraw));
      return;
    }
    const open = { key, prompt, closer: new AbortController() };
    this.#open = open;
    const options = prompt.options.map((option, value) => ({ ...option, value }));
    const how = { text: prompt.text, insist: true, isUnasked: true, signal: open.closer.signal };
    const picked = await ask(prompt.title, options, how);
    if (this.#open !== open) return;
    this.#open = null;
    open.prompt.options[picked]?.value();
    this.#redraw();
  }
}

/**
 * Builds the question that asks which of two conflicting versions to keep.
 * @param {string} whose
 * @param {string} text
 * @param {{giveWay: () => void, insist: () => void}} answers
 * @param {string[]} versions The other phone's and this one's, in words.
 * @returns {Prompt}
 */
function twoVersions(whose, text, { giveWay, insist }, [theirs, mine]) {
  const options = [
    { label: say("Keep the other version"), detail: theirs, value: giveWay },
    { label: say("Use this version"), detail: mine, value: insist },
  ];
  // Translators: "whose" is a name, or such as "Ana, round 2".
  return { title: say("Two versions for %(whose)s", { whose }), text, options };
}

/**
 * Builds the question about a refused entry, or gives null if the general one will do.
 * @type {(page: GamePage, write: Stuck, body: EntryBody) => Prompt | null}
 */
function aboutEntry(page, write, body) {
  if (!page.session.state(body)) return null;
  const { isConflict, message, rest } = write.stuck;
  const versions = versionsOfEntry(page.session, body);
  if (isConflict) {
    const told = [versions.theirs, versions.mine].map((entry) => page.describe(entry));
    return twoVersions(page.whose(body), message, versions, told);
  }
  if (!rest) return null;
  const value = () => versions.saveRest(rest);
  const saveRest = { label: say("Save the rest"), detail: page.describe(rest), main: true, value };
  return notSaved(page.session.outbox, write, { others: [saveRest] });
}

/**
 * Gives an answer to a count in words, such as "Puddings: 3".
 * @type {(page: GamePage, kind: string, amounts: Amounts) => string}
 */
export function describeCount(page, kind, amounts) {
  const items = page.session.view.counts?.items[kind] ?? [];
  const held = items.filter(({ name }) => amounts[name]);
  return commas(
    (held.length ? held : items.slice(0, 1)).map(({ name, label, isPrize }) =>
      isPrize ? label : say("%(whose)s: %(entry)s", { whose: label, entry: amounts[name] }),
    ),
  );
}

/**
 * Builds the question about a count in conflict, or gives null if the general one will do.
 * @type {(page: GamePage, write: Stuck & Write<CountBody>) => Prompt | null}
 */
function aboutCount(page, write) {
  const versions = write.stuck.isConflict && versionsOfCount(page.session, write);
  if (!versions) return null;
  const { theirs, mine } = versions;
  const told = [theirs, mine].map(({ items, amounts }) => describeCount(page, items, amounts));
  const { round, player } = write.body;
  const whose = round ? page.whose({ round, player }) : page.nameOf(player);
  return twoVersions(whose, write.stuck.message, versions, told);
}

/**
 * Builds the question about a refused write of any kind.
 * @type {(page: GamePage, write: Stuck) => Prompt}
 */
export function aboutRefusal(page, write) {
  const { body } = write;
  let prompt = page.way.aboutRefusal?.(page, write);
  if (body.kind === "entry") prompt = aboutEntry(page, write, body);
  if (body.kind === "count") prompt = aboutCount(page, { ...write, body });
  return prompt ?? notSaved(page.session.outbox, write, { drop: () => letGo(page.session, write) });
}

/**
 * Asks before a change to an entry that another phone wrote. Resolves to the picked option's
 * value, to false for "Leave it as it is", or to undefined.
 * @param {GamePage} page
 * @param {Place} place
 * @param {{label: string, detail?: string, value: unknown}[]} options
 */
export function askAboutWriter(page, place, options) {
  const [seen, whose] = [page.session.entry(place), page.whose(place)];
  const title = seen?.done
    ? // Translators: "whose" is a name, or such as "Ana, round 2".
      say("Another phone has entered %(whose)s", { whose })
    : say("Another phone is entering %(whose)s", { whose });
  const leave = { label: say("Leave it as it is"), detail: page.describe(seen), value: false };
  return ask(title, [leave, ...options], { isUnexpected: true });
}

/** Notices when another phone ends the game, or removes the open player or round. */
export class GameWatcher {
  #page;
  #knowsOfEnd = false;

  /** @param {GamePage} page */
  constructor(page) {
    this.#page = page;
  }

  get #isOver() {
    const { finished, ended } = this.#page.session.view;
    return Boolean(finished || ended);
  }

  /**
   * Starts to watch. A game that is over already raises no question, since whoever opens it has
   * come to correct it.
   */
  start() {
    this.#knowsOfEnd = this.#isOver;
  }

  /**
   * Gives the question to ask about such a change, or null if there was none.
   * @param {Place} place The entry that is open.
   * @returns {Prompt | null}
   */
  question(place) {
    const page = this.#page;
    const { view } = page.session;
    const scores = { label: say("See the scores"), value: () => page.go({ screen: "sheet" }) };
    const removed = [place.player, view.seat ?? 0].find(
      (player) => page.nameOf(player) && !view.players.some(({ id }) => id === player),
    );
    if (removed) {
      /** @param {string} path */
      const open = (path) => () => page.leave(page.home + path);
      return {
        title: say("%(name)s is no longer in this game", { name: page.nameOf(removed) }),
        text: say("That player was removed. The list of changes can bring them back."),
        options: [
          { label: say("Pick a seat"), main: true, value: open("/join") },
          { label: say("See the changes"), value: open("/changes") },
          scores,
        ],
      };
    }
    this.#knowsOfEnd &&= this.#isOver;
    const isScored = page.session.state(place);
    if (isScored && (!this.#isOver || this.#knowsOfEnd)) return null;
    const stay = { label: say("Stay here"), value: () => this.start() };
    return {
      title: this.#isOver ? say("The game is over") : say("This round is no longer scored"),
      options: [{ ...scores, main: true }, ...(isScored ? [stay] : [])],
    };
  }
}
