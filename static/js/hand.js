// Entering a hand: a tile adds a card, and a chip takes it away. The tiles come from the server.
import { Pad } from "./pad.js";
import { recall, remember } from "./storage.js";
import { onTap, shield } from "./taps.js";
import { $, $$, afterDrawing, art, ask, button, element, setText, signed } from "./ui.js";

const pad = new Pad({ kind: "hand", path: (round, seat) => `rounds/${round}/hands/${seat}`, draw, describe, summary, beforeLeaving });
const slots = pad.config.slots;
const tiles = slots.flat();
const places = $$(".palette .tile");
const sum = button("chip", null, () => pad.askSum(), element("span"), element("span", { className: "own" }, "sum"));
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
  return hand.out ? "Sits out" : `${sizeOf(hand)} of ${dealt}`;
}

function describe(hand) {
  const held = tiles.filter((tile) => countOf(hand, tile)).map((tile) => `${countOf(hand, tile)} × ${tile.label}`);
  return [...held, ...("points" in hand ? [`own sum ${signed(hand.points)}`] : []), ...(hand.out ? ["sits out"] : [])].join(", ");
}

function draw(hand, state) {
  const size = sizeOf(hand);
  setText($("#tally"), summary(hand, state) + (size === state.dealt ? " ✓" : size > state.dealt ? ": too many" : ""));
  $("#tally").classList.toggle("full", size === state.dealt);
  $("#tally").classList.toggle("over", size > state.dealt);
  $("#kept").toggleAttribute("hidden", !state.kept);
  setText($("#kept span"), `${state.kept} kept, already counted`);
  places.forEach((place, index) => {
    const count = slots[index].reduce((total, tile) => total + countOf(hand, tile), 0);
    setText(place.lastChild, count || "");
    place.classList.toggle("unused", slots[index][0].field === "tokens" && pad.round < pad.view.rounds.length && !count);
  });
  drawChips(hand);
}

// Chips keep their place and their focus. A new one goes at the end.
function drawChips(hand) {
  const tray = $("#chips");
  const isNewHand = laneShown !== pad.lane;
  if (isNewHand) tray.replaceChildren();
  laneShown = pad.lane;
  const shown = [...tray.children];
  for (const tile of tiles) {
    const chips = shown.filter((chip) => chip.dataset.name === tile.name);
    const count = countOf(hand, tile);
    chips.slice(count).forEach(removeChip);
    for (let have = chips.length; have < count; have++) {
      tray.append(makeChip(tile));
      if (!isNewHand) afterDrawing(() => tray.lastChild?.scrollIntoView({ block: "nearest" }));
    }
  }
  if (!("points" in hand)) return removeChip(sum);
  setText(sum.firstChild, `${hand.points < 0 ? "" : "+"}${signed(hand.points)} `);
  if (!sum.isConnected) tray.append(sum);
}

function makeChip(tile) {
  const remove = () => {
    removeChip(chip);
    shield();
    pad.edit((hand) => add(hand, tile, -1), `${tile.label} removed`);
  };
  const name = element("span", { className: "name" }, tile.label);
  const chip = button(`chip c-${tile.dish}`, `Remove ${tile.label}`, remove, art(tile.name), name);
  chip.dataset.name = tile.name;
  return chip;
}

function removeChip(chip) {
  if (chip === document.activeElement) (chip.nextSibling ?? chip.previousSibling ?? $(".tile")).focus();
  chip.remove();
}

// Two loose cards that could lie as a pair may have been tapped apart. Ask, but only once.
async function beforeLeaving() {
  const asked = `asked:${pad.config.game}:${pad.lane}`;
  for (;;) {
    const hand = pad.entry() ?? {};
    const pairs = tiles.filter(({ parts }) => parts.length && parts.every((part) => hand.cards?.[part]));
    const loose = JSON.stringify(pairs.map(({ parts }) => parts.map((part) => [part, hand.cards[part]])));
    // Looking at a finished hand that was entered elsewhere raises no question.
    if (!pairs.length || recall(asked) === loose || (hand.done && !pad.isEdited)) return true;
    const options = pairs.map((pair) => ({ label: tileNamed(pair.parts[1]).label, drawing: pair.name, value: pair }));
    const pair = await ask(`On the ${pairs[0].parts[0]}:`, [...options, { label: "Nothing", drawing: pairs[0].parts[0], value: null }]);
    if (pair === undefined) return false;
    if (pair === null) remember(asked, loose);
    else pad.edit((changed) => [...pair.parts.map(tileNamed), pair].forEach((tile) => add(changed, tile, tile === pair ? 1 : -1)), pair.label);
  }
}

places.forEach((place, index) => {
  onTap(place, async () => {
    const kinds = slots[index];
    const options = kinds.map((tile) => ({ label: tile.label, drawing: tile.name, value: tile }));
    const tile = kinds.length > 1 ? await ask($(".name", place).textContent, options, { wide: true }) : kinds[0];
    if (!tile) return;
    if (tile.field === "prizes") shield();
    pad.edit((hand) => add(hand, tile, 1), `${tile.label} added`);
  });
});
pad.start();
