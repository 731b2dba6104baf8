// The pad for a hand: a tile adds a card, and a chip takes it away.
/** @import { GamePage } from "../game/page.js" */
/** @import { EntryState, Parts } from "../sync/shapes.js" */
/** @import { Tile } from "./cards.js" */
/** @import { Caption } from "./tray.js" */

import { dropTotal, typedTotal } from "../keypad/typed.js";
import { shield } from "../screen/shield.js";
import { commas, say, sayAs, sayN, semicolons } from "../screen/words.js";
import { $, $$, ask, onTap, setText, signed } from "../ui.js";
import { addTo, countOf, sizeOf, slots, tiles, titles } from "./cards.js";
import { Pad, spokenPoints } from "./pad.js";
import { Tray } from "./tray.js";

const TOTAL = { name: "points", label: say("Typed total"), dish: "points", group: "points" };

/** @param {string} name */
const tileNamed = (name) => /** @type {Tile} */ (tiles.find((tile) => tile.name === name));

/**
 * Gives a dish's caption as a sentence, for screen readers.
 * @type {(dish: string, ...facts: unknown[]) => string}
 */
const spokenCaption = (dish, ...facts) =>
  // Translators: for screen readers, as in "Sashimi: 0 points; one more for 10."
  say("%(dish)s: %(facts)s.", { dish, facts: semicolons(facts) });

export default class HandPad extends Pad {
  #tray;
  /** @type {HTMLElement[]} */
  #places;
  #laneShown = "";

  /**
   * @param {GamePage} page
   * @param {HTMLElement} root
   */
  constructor(page, root) {
    super(page, root);
    this.#tray = new Tray($("#chips", root), (tile) => this.#takeBack(/** @type {Tile} */ (tile)));
    this.#places = $$(".palette .tile", root);
    for (const [index, place] of this.#places.entries()) {
      onTap(place, () => this.#addFrom(slots[index], $(".name", place).textContent));
    }
  }

  get #nextPrize() {
    return this.session.view.prizes?.[this.round - 1];
  }

  /** @param {Parts} hand */
  summary(hand) {
    if ("total" in hand) return TOTAL.label;
    if (hand.out) return say("Sits out");
    return say("%(count)s of %(all)s", { count: sizeOf(hand), all: this.state?.dealt });
  }

  /**
   * Adds a card from one place on the palette. If that has several kinds, it asks which.
   * @type {(kinds: Tile[], title: string) => Promise<void>}
   */
  async #addFrom(kinds, title) {
    const options = kinds.map((tile) => ({
      label: tile.label,
      drawing: tile.name,
      value: tile,
      detail: tile.value === this.#nextPrize && sayAs("a prize", "next"),
    }));
    const tile = kinds.length > 1 ? await ask(title, options, { wide: true }) : kinds[0];
    if (!tile) return;
    if (tile.field === "prizes") shield();
    await this.add((hand) => addTo(hand, tile, 1), say("Added: %(card)s.", { card: tile.label }));
  }

  /** @param {Tile} tile */
  async #takeBack(tile) {
    shield();
    const spoken = say("Removed: %(card)s.", { card: tile.label });
    /** @param {Parts} hand */
    const remove = (hand) =>
      tile === TOTAL ? dropTotal(hand, this.session.view) : addTo(hand, tile, -1);
    await this.edit(remove, spoken);
    this.page.draw(); // the chip comes back if the player left the hand as it is
  }

  get mayRaiseCheck() {
    const isTooLarge = sizeOf(this.entry ?? {}) > (this.state?.dealt ?? 0);
    return isTooLarge || Boolean(this.session.view.asksAtDone);
  }

  /**
   * Resolves to whether the player may leave this hand. It first asks, once, whether a loose nigiri
   * lay on a loose wasabi, since the two may have been tapped apart.
   */
  async mayLeave() {
    const { storage, game } = this.session;
    const asked = `asked:${game}:${this.lane}`;
    for (;;) {
      const hand = this.entry ?? {};
      const cards = hand.cards ?? {};
      const pairs = tiles.filter(({ parts }) => parts.length && parts.every((part) => cards[part]));
      const loose = JSON.stringify(pairs.map(({ parts }) => parts.map((p) => [p, cards[p]])));
      const isOnlyLooking = (hand.done && !this.isEdited) || this.isOthers;
      if (!pairs.length || storage.recall(asked) === loose || isOnlyLooking) return true;
      const pair = await this.#askAboutPairs(pairs);
      if (pair === undefined) return false;
      if (pair === null) storage.remember(asked, loose);
      else await this.#join(pair, hand);
    }
  }

  /** @type {(pairs: Tile[]) => Promise<Tile | null | undefined>} */
  #askAboutPairs(pairs) {
    const options = pairs.map((pair) => ({
      label: tileNamed(pair.parts[1]).label,
      drawing: pair.name,
      value: pair,
    }));
    const none = {
      label: sayAs("on a wasabi", "Nothing"),
      drawing: pairs[0].parts[0],
      value: null,
    };
    return ask(say("On %(name)s's wasabi:", { name: this.name }), [...options, none]);
  }

  /**
   * Replaces two loose cards with the pair that they form.
   * @type {(pair: Tile, seen: Parts) => Promise<void>}
   */
  #join(pair, seen) {
    /** @param {Parts} hand */
    const change = (hand) => {
      for (const part of pair.parts) addTo(hand, tileNamed(part), -1);
      addTo(hand, pair, 1);
    };
    return this.edit(change, say("Added: %(card)s.", { card: pair.label }), { seen });
  }

  /** @type {(hand: Parts, state: EntryState) => void} */
  drawEntry(hand, state) {
    this.#drawTally(hand, state);
    for (const [index, place] of this.#places.entries()) this.#drawPlace(place, slots[index], hand);
    const tray = this.#tray;
    if (this.#laneShown !== this.lane) tray.clear();
    this.#laneShown = this.lane;
    /** @type {[Tile, number][]} */
    const counts = tiles.map((tile) => [tile, countOf(hand, tile)]);
    tray.showKept(state.kept ?? null);
    tray.show([...counts, [TOTAL, Number(typedTotal(hand) !== undefined)]]);
    tray.explain((group) => this.#caption(group, hand, state));
    $("#empty").hidden = !tray.isEmpty || Boolean(state.kept);
    setText($("#deal"), this.session.view.deal);
  }

  /**
   * Draws how many cards the hand holds, out of those that were dealt.
   * @type {(hand: Parts, state: EntryState) => void}
   */
  #drawTally(hand, { dealt = 0 }) {
    const size = sizeOf(hand);
    const tooMany = say("%(count)s of %(all)s: too many", { count: size, all: dealt });
    setText(
      $("#tally"),
      size > dealt ? tooMany : this.summary(hand) + (size === dealt ? " ✓" : ""),
    );
    $("#tally").classList.toggle("full", size === dealt);
    $("#tally").classList.toggle("over", size > dealt);
  }

  /**
   * Draws one place on the palette, with the number of its cards that the hand holds.
   * @type {(place: HTMLElement, kinds: Tile[], hand: Parts) => void}
   */
  #drawPlace(place, kinds, hand) {
    const count = kinds.reduce((total, tile) => total + countOf(hand, tile), 0);
    setText(place.lastChild, count || "");
    const isPrize = kinds.length === 1 && kinds[0].field === "prizes";
    const isNext = kinds[0].value === this.#nextPrize;
    if (isPrize) setText($(".worth", place), isNext ? sayAs("a prize", "next") : "");
    place.classList.toggle("spent", isPrize && !count && !isNext);
    const held = count && sayN("%(num)s in the hand", "%(num)s in the hand", count);
    const worth = isPrize ? $(".worth", place).textContent : place.dataset.worth;
    place.title = commas([held, worth]); // a screen reader's description
  }

  /**
   * Gives a group's points and hint. Both are empty until the server has seen the group's cards.
   * @type {(group: string, hand: Parts, state: EntryState) => Caption}
   */
  #caption(group, hand, { entry, dishes }) {
    if (group === TOTAL.group) {
      const typed = typedTotal(hand) ?? 0;
      return {
        points: signed(typed),
        hint: "",
        spoken: spokenCaption(TOTAL.label, spokenPoints(typed)),
      };
    }
    const own = tiles.filter((tile) => tile.group === group);
    const isUnseen = own.some((tile) => countOf(hand, tile) !== countOf(entry ?? {}, tile));
    if (this.session.isBehind || isUnseen) return { points: "", hint: "" };
    const [sure, waits, hint] = dishes?.[group] ?? [0, false, ""];
    const title = titles[group];
    if (own[0].is_kept) return { points: "", hint, spoken: spokenCaption(title, hint) };
    const open = sure ? `${signed(sure)} + ?` : "?";
    const scored = (sure || !waits) && spokenPoints(sure);
    const spoken = spokenCaption(
      title,
      scored,
      hint,
      waits && say("its points wait for the other hands"),
    );
    return { points: waits ? open : signed(sure), hint, spoken };
  }
}
