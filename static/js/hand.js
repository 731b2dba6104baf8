// Entering a hand: a tile adds a card, and a chip takes it away. The tiles come from the server.
import { Pad } from "./pad.js";
import { shield } from "./shield.js";
import { recall, remember } from "./storage.js";
import { Tray } from "./tray.js";
import { dropTotal, shown, typedIn } from "./typed.js";
import { $, $$, ask, onTap, setText, signed } from "./ui.js";
import { commas, say, sayAs, sayN } from "./words.js";

const times = (count, tile) => say("%(count)s × %(card)s", { count, card: tile.label });
const pad = new Pad({ draw, describe, summary, beforeLeaving: askAboutPairs, beforeDone });
const slots = pad.config.slots;
const tiles = slots.flat();
const places = $$(".palette .tile");
const SUM = { name: "points", label: say("Typed total"), dish: "points", group: "points" };
const tray = new Tray($("#chips"), takeBack);
let laneShown;
const nextPrize = () => pad.view.prizes?.[pad.round - 1];
const tileNamed = (name) => tiles.find((tile) => tile.name === name);

function countOf(hand, { field, name, value }) {
  const { cards = {}, prizes = [] } = shown(hand);
  return field === "cards" ? cards[name] ?? 0 : prizes.filter((prize) => prize === value).length;
}

function add(hand, tile, by) {
  const count = countOf(hand, tile) + by;
  if (tile.field === "cards") {
    hand.cards = { ...hand.cards, [tile.name]: count };
    if (count < 1) delete hand.cards[tile.name];
  } else {
    const others = (hand.prizes ?? []).filter((prize) => prize !== tile.value);
    hand.prizes = [...others, ...Array(count).fill(tile.value)].sort((a, b) => b - a);
  }
}

const sizeOf = (hand) => tiles.reduce((size, tile) => size + tile.size * countOf(hand, tile), 0);

function summary(hand, { dealt }) {
  if ("total" in hand) return SUM.label;
  return hand.out ? say("Sits out") : say("%(count)s of %(all)s", { count: sizeOf(hand), all: dealt });
}

// All that the hand holds, or only what it holds `beyond` another.
function describe(hand, beyond = {}) {
  const more = (tile) => countOf(hand, tile) - countOf(beyond, tile);
  const held = tiles.filter((tile) => more(tile) > 0).map((tile) => times(more(tile), tile));
  const typed = typedIn(hand);
  return commas([...held, typed !== undefined && typed !== typedIn(beyond) && say("total %(points)s", { points: signed(typed) }), hand.out && !beyond.out && say("sits out")]);
}

function draw(hand, state) {
  const size = sizeOf(hand);
  setText($("#tally"), size > state.dealt ? say("%(count)s of %(all)s: too many", { count: size, all: state.dealt }) : summary(hand, state) + (size === state.dealt ? " ✓" : ""));
  $("#tally").classList.toggle("full", size === state.dealt);
  $("#tally").classList.toggle("over", size > state.dealt);
  $("#kept").toggleAttribute("hidden", !state.kept);
  // Translators: desserts from earlier rounds. There is little room.
  setText($("#kept span"), sayN("%(num)s kept for the end", "%(num)s kept for the end", state.kept));
  places.forEach((place, index) => {
    const count = slots[index].reduce((total, tile) => total + countOf(hand, tile), 0);
    setText(place.lastChild, count || "");
    const [{ field, value }, other] = slots[index];
    const isPrize = field === "prizes" && !other;
    if (isPrize) setText($(".worth", place), value === nextPrize() ? sayAs("a prize", "next") : "");
    place.classList.toggle("spent", isPrize && !count && value !== nextPrize());
    const held = count && sayN("%(num)s in the hand", "%(num)s in the hand", count);
    place.setAttribute("aria-label", commas([$(".name", place).textContent, held, isPrize ? $(".worth", place).textContent : place.dataset.worth]));
  });
  if (laneShown !== pad.lane) tray.clear();
  laneShown = pad.lane;
  tray.show([...tiles.map((tile) => [tile, countOf(hand, tile)]), [SUM, Number(typedIn(hand) !== undefined)]]);
  tray.explain((group) => caption(group, hand, state));
  $("#empty").hidden = !tray.isEmpty;
  setText($("#deal"), pad.view.deal);
  for (const part of $$("#empty [data-new]")) part.hidden = !pad.isNewGame;
}

// The server's word on a group holds only for the cards that the server has seen.
function caption(group, hand, { entry, dishes }) {
  if (group === SUM.group) return { points: signed(typedIn(hand)), hint: "" };
  const own = tiles.filter((tile) => tile.group === group);
  if (pad.session.isBehind || own.some((tile) => countOf(hand, tile) !== countOf(entry ?? {}, tile))) return { points: "", hint: "" };
  const [sure, waits, hint] = dishes[group] ?? [0, false, ""];
  const points = !waits ? signed(sure) : sure ? `${signed(sure)} + ?` : "?";
  return { points: own[0].is_kept ? "" : points, hint };
}

function takeBack(tile) {
  shield();
  pad.edit((hand) => (tile === SUM ? dropTotal(hand) : add(hand, tile, -1)), say("Removed: %(card)s.", { card: tile.label }));
}

async function beforeDone() {
  const hand = pad.entry() ?? {};
  const [count, { dealt }] = [sizeOf(hand), pad.state];
  if (count <= dealt || (hand.done && !pad.isEdited)) return true;
  const title = say("%(name)s has %(count)s, but %(dealt)s were dealt", { name: pad.name, count, dealt });
  return ask(title, [{ label: say("Check the hand"), main: true }, { label: say("That is right"), value: true }], { isUnexpected: true });
}

// Two loose cards that could lie as a pair may have been tapped apart. Ask, but only once.
async function askAboutPairs() {
  const asked = `asked:${pad.config.game}:${pad.lane}`;
  for (;;) {
    const hand = pad.entry() ?? {};
    const pairs = tiles.filter(({ parts }) => parts.length && parts.every((part) => hand.cards?.[part]));
    const loose = JSON.stringify(pairs.map(({ parts }) => parts.map((part) => [part, hand.cards[part]])));
    // Looking at a finished hand that was entered elsewhere raises no question.
    if (!pairs.length || recall(asked) === loose || (hand.done && !pad.isEdited) || pad.isOthers) return true;
    const options = pairs.map((pair) => ({ label: tileNamed(pair.parts[1]).label, drawing: pair.name, value: pair }));
    const pair = await ask(say("On %(name)s's wasabi:", { name: pad.name }), [...options, { label: sayAs("on a wasabi", "Nothing"), drawing: pairs[0].parts[0], value: null }]);
    if (pair === undefined) return false;
    if (pair === null) remember(asked, loose);
    else pad.edit((changed) => [...pair.parts.map(tileNamed), pair].forEach((tile) => add(changed, tile, tile === pair ? 1 : -1)), say("Added: %(card)s.", { card: pair.label }), hand);
  }
}

places.forEach((place, index) => {
  onTap(place, async () => {
    const kinds = slots[index];
    const options = kinds.map((tile) => ({ label: tile.label, drawing: tile.name, value: tile, detail: tile.value === nextPrize() && sayAs("a prize", "next") }));
    const tile = kinds.length > 1 ? await ask($(".name", place).textContent, options, { wide: true }) : kinds[0];
    if (!tile) return;
    if (tile.field === "prizes") shield();
    pad.add((hand) => add(hand, tile, 1), say("Added: %(card)s.", { card: tile.label }));
  });
});
pad.start();
