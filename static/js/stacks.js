// Entering a player's final Sushizock stacks. The server says how many blues are matched.
import { Pad } from "./pad.js";
import { COLOURS, askValue, onTile, tileName } from "./tiles.js";
import { shown, typedIn } from "./typed.js";
import { $, $$, ask, element, setText, signed } from "./ui.js";
import { commas, say, sayAs, sayN, semicolons } from "./words.js";

const goOn = async () => true;
const pad = new Pad({ draw, describe, summary, beforeLeaving: goOn, beforeDone: goOn });

function summary(stacks) {
  // Translators: how many tiles a stack has.
  const blue = sayN("%(num)s blue", "%(num)s blue", stacks.blue?.length ?? 0);
  return commas([blue, sayN("%(num)s red", "%(num)s red", stacks.red?.length ?? 0)]);
}

function total(stacks) {
  return typedIn(stacks) !== undefined && say("total %(points)s", { points: signed(typedIn(stacks)) });
}

// All that the stacks hold, or only what lies above the part that they share with those `beyond`.
function describe(stacks, beyond = {}) {
  const differing = (colour) => {
    const from = (stacks[colour] ?? []).findIndex((value, index) => value !== beyond[colour]?.[index]);
    return from < 0 ? [] : [tileName(colour, commas(stacks[colour].slice(from).map(signed)))];
  };
  return semicolons([...("total" in stacks ? [] : COLOURS.flatMap(differing)), typedIn(stacks) !== typedIn(beyond) && total(stacks)]);
}

function draw(entry, state) {
  const stacks = shown(entry);
  const matched = pad.session.isBehind ? Infinity : state.matched ?? 0;
  const judged = state.entry?.blue?.length ?? 0; // the blues that the server has seen
  const tallest = Math.max(...COLOURS.map((colour) => stacks[colour]?.length ?? 0), 1);
  $(".towers").style.setProperty("--tall", tallest);
  setText($("#tally"), commas([!("total" in stacks) && summary(stacks), total(stacks)]));
  $("#empty").hidden = COLOURS.some((colour) => stacks[colour]);
  for (const part of $$("#empty [data-new]")) part.hidden = !pad.isNewGame;
  for (const colour of COLOURS) {
    const values = stacks[colour] ?? [];
    const isDropped = (index) => colour === "blue" && index >= matched && index < judged;
    const tower = $(`#${colour}`);
    tower.replaceChildren(...values.map((value, index) => element("span", { className: `piece ${colour} ${isDropped(index) ? "dropped" : ""}` }, signed(value))));
    // Translators: a blue tile that has no red one beside it, and so does not count.
    const spoken = values.map((value, index) => (isDropped(index) ? say("%(value)s unmatched", { value }) : signed(value)));
    const tiles = commas(spoken) || sayAs("a stack", "empty");
    tower.setAttribute("aria-label", colour === "blue" ? say("blue stack from the bottom: %(tiles)s. Change a tile", { tiles }) : say("red stack from the bottom: %(tiles)s. Change a tile", { tiles }));
    tower.disabled = !values.length;
  }
}

for (const colour of COLOURS) {
  $(`#flip-${colour}`).onclick = () => shown(pad.entry() ?? {})[colour] && pad.edit((stacks) => stacks[colour].reverse(), colour === "blue" ? say("Blue stack flipped.") : say("Red stack flipped."));
  $(`#${colour}`).onclick = () => changeTile(colour);
}

async function changeTile(colour) {
  const seen = pad.entry();
  const values = seen[colour];
  const where = (index) => (index === 0 ? sayAs("place in a stack", "bottom") : index === values.length - 1 ? sayAs("place in a stack", "top")
    // Translators: "3 up" is the third tile from the bottom.
    : sayAs("place in a stack", "%(number)s up", { number: index + 1 }));
  const options = values.map((value, index) => ({ label: signed(value), detail: where(index), value: index }));
  const index = await ask(colour === "blue" ? say("Which blue tile is wrong?") : say("Which red tile is wrong?"), [...options, { label: say("Keep them all"), whole: true }], { wide: true });
  if (index === undefined) return;
  const usual = $$(`.palette [data-colour=${colour}]`).map(({ dataset }) => ({ label: signed(dataset.value), value: [Number(dataset.value)] }));
  const choices = [...usual, { label: say("Other…"), value: "other" }, { label: say("Remove it"), value: [], whole: true }];
  const value = signed(values[index]);
  let replacement = await ask(colour === "blue" ? say("What is in place of the blue %(value)s?", { value }) : say("What is in place of the red %(value)s?", { value }), choices, { wide: true });
  if (replacement === "other") replacement = await askValue(colour).then((value) => value && [value]);
  if (replacement) pad.edit((stacks) => stacks[colour].splice(index, 1, ...replacement), replacement.length ? say("Tile replaced.") : say("Tile removed."), seen);
}
onTile($(".palette"), (colour, value) => pad.add((stacks) => (stacks[colour] = [...(stacks[colour] ?? []), value]), say("On top: %(tile)s.", { tile: tileName(colour, value) })));
pad.start();
