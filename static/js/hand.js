// Entering a hand: a tile adds a card, and a chip takes it away. The tiles come from the server.
import { Pad } from "./pad.js";
import { shield } from "./shield.js";
import { recall, remember } from "./storage.js";
import { Tray } from "./tray.js";
import { $, $$, ask, askNumber, onTap, setText, signed } from "./ui.js";
import { commas, say, sayAs, sayN } from "./words.js";

const times = (count, tile) => say("%(count)s × %(card)s", { count, card: tile.label });
const pad = new Pad({ draw, describe, summary, beforeLeaving, beforeDone });
const slots = pad.config.slots;
const tiles = slots.flat();
const places = $$(".palette .tile");
const SUM = { name: "points", label: say("Own sum"), dish: "points", group: "points" };
const tray = new Tray($("#chips"), takeBack);
let laneShown;
const tileNamed = (name) => tiles.find((tile) => tile.name === name);

function countOf(hand, { field, name, value }) {
  if (field === "cards") return hand.cards?.[name] ?? 0;
  return field === "prizes" ? (hand.prizes ?? []).filter((prize) => prize === value).length : hand[field] ?? 0;
}

function add(hand, tile, by) {
  const count = countOf(hand, tile) + by;
  if (tile.field === "cards") {
    hand.cards = { ...hand.cards, [tile.name]: count };
    if (count < 1) delete hand.cards[tile.name];
  } else if (tile.field === "prizes") {
    const others = (hand.prizes ?? []).filter((prize) => prize !== tile.value);
    hand.prizes = [...others, ...Array(count).fill(tile.value)].sort((a, b) => b - a);
  } else hand[tile.field] = count;
}

const sizeOf = (hand) => tiles.reduce((size, tile) => size + tile.size * countOf(hand, tile), 0);

function summary(hand, { dealt }) {
  return hand.out ? say("Sits out") : say("%(count)s of %(all)s", { count: sizeOf(hand), all: dealt });
}

// All that the hand holds, or only what it holds `beyond` another.
function describe(hand, beyond = {}) {
  const more = (tile) => countOf(hand, tile) - countOf(beyond, tile);
  const held = tiles.filter((tile) => more(tile) > 0).map((tile) => times(more(tile), tile));
  const hasSum = "points" in hand && hand.points !== beyond.points;
  return commas([...held, hasSum && say("own sum %(points)s", { points: signed(hand.points) }), hand.out && !beyond.out && say("sits out")]);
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
    place.classList.toggle("unused", slots[index][0].field === "tokens" && pad.round < pad.view.rounds.length && !count);
  });
  if (laneShown !== pad.lane) tray.clear();
  laneShown = pad.lane;
  tray.show([...tiles.map((tile) => [tile, countOf(hand, tile)]), [SUM, Number("points" in hand)]]);
  tray.explain((group) => caption(group, hand, state));
  $("#empty").hidden = !tray.isEmpty;
  setText($("#deal"), pad.view.deal);
  for (const part of $$("#empty [data-new]")) part.hidden = !pad.isNewGame;
}

// The server's word on a group holds only for the cards that the server has seen.
function caption(group, hand, { entry, dishes }) {
  if (group === SUM.group) return { points: signed(hand.points), hint: say("own sum") };
  const own = tiles.filter((tile) => tile.group === group);
  if (pad.session.isBehind || own.some((tile) => countOf(hand, tile) !== countOf(entry ?? {}, tile))) return { points: "", hint: "" };
  const shares = [...new Set(own.map((tile) => tile.dish))].map((dish) => dishes[dish]).filter(Boolean);
  const sure = shares.reduce((sum, [points]) => sum + points, 0);
  const points = !shares.some(([, waits]) => waits) ? signed(sure) : sure ? `${signed(sure)} + ?` : "?";
  return { points: own[0].is_kept ? "" : points, hint: shares.map(([, , hint]) => hint).find(Boolean) ?? "" };
}

function takeBack(tile) {
  shield();
  pad.edit((hand) => (tile === SUM ? delete hand.points : add(hand, tile, -1)), say("Removed: %(card)s.", { card: tile.label }));
}

async function beforeLeaving() {
  return (await askAboutPairs()) && askAboutSum();
}

// A typed sum adds to the cards, so one that already includes them would count them twice.
async function askAboutSum() {
  const asked = `asked-sum:${pad.config.game}:${pad.lane}`;
  const hand = pad.entry() ?? {};
  const covered = tiles.filter((tile) => tile.in_sum && countOf(hand, tile));
  if (!hand.points || !covered.length || recall(asked) === hand.points || (hand.done && !pad.isEdited)) return true;
  const dropCards = (changed) => covered.forEach((tile) => add(changed, tile, -countOf(changed, tile)));
  const cards = commas(covered.map((tile) => times(countOf(hand, tile), tile)));
  const change = await ask(say("Do both count?"), [
    { label: say("Only the cards"), detail: say("The typed sum is removed."), value: (changed) => delete changed.points },
    { label: say("Only the sum"), detail: say("These cards are removed."), value: dropCards },
    { label: say("Both count"), detail: say("The sum is for other cards."), value: null },
  ], { text: say("The typed sum of %(points)s is added to the points for these cards: %(cards)s.", { points: signed(hand.points), cards }), isUnexpected: true });
  if (change) pad.edit(change, say("Counted once."), hand);
  else if (change === null) remember(asked, hand.points);
  return change !== undefined;
}

// Unused tokens lie beside the hand and score only at the end, so they are easily forgotten.
async function beforeDone() {
  const hand = pad.entry() ?? {};
  const isDue = pad.round === pad.view.rounds.length && tiles.some(({ field }) => field === "tokens");
  if (!isDue || hand.tokens || hand.done) return true;
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((value) => ({ label: String(value), value }));
  const title = say("How many unused tokens has %(name)s?", { name: pad.name });
  let tokens = await ask(title, [...counts, { label: say("More…"), value: null }, { label: sayAs("how many tokens", "None"), value: 0, whole: true }], { wide: true, isUnexpected: true });
  if (tokens === null) tokens = await askNumber(title, say("Count menu and chopsticks tokens together."));
  if (tokens > 0) pad.edit((changed) => (changed.tokens = tokens), say("Tokens added."), hand);
  return tokens !== undefined;
}

// Two loose cards that could lie as a pair may have been tapped apart. Ask, but only once.
async function askAboutPairs() {
  const asked = `asked:${pad.config.game}:${pad.lane}`;
  for (;;) {
    const hand = pad.entry() ?? {};
    const pairs = tiles.filter(({ parts }) => parts.length && parts.every((part) => hand.cards?.[part]));
    const loose = JSON.stringify(pairs.map(({ parts }) => parts.map((part) => [part, hand.cards[part]])));
    // Looking at a finished hand that was entered elsewhere raises no question.
    if (!pairs.length || recall(asked) === loose || (hand.done && !pad.isEdited)) return true;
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
    const options = kinds.map((tile) => ({ label: tile.label, drawing: tile.name, value: tile }));
    const tile = kinds.length > 1 ? await ask($(".name", place).textContent, options, { wide: true }) : kinds[0];
    if (!tile) return;
    if (tile.field === "prizes") shield();
    pad.edit((hand) => add(hand, tile, 1), say("Added: %(card)s.", { card: tile.label }));
  });
});
pad.start();
