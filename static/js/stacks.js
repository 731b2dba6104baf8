// Entering a player's final Sushizock stacks. The server says how many blues are matched.
import { Pad } from "./pad.js";
import { COLOURS, askValue, onTile, tileName } from "./tiles.js";
import { $, $$, ask, element, setText, signed } from "./ui.js";

const goOn = async () => true;
const pad = new Pad({ draw, describe, summary, beforeLeaving: goOn, beforeDone: goOn });

function summary(stacks) {
  return COLOURS.map((colour) => `${stacks[colour]?.length ?? 0} ${colour}`).join(", ");
}

// All that the stacks hold, or only what lies above the part that they share with those `beyond`.
function describe(stacks, beyond = {}) {
  const differing = (colour) => {
    const from = (stacks[colour] ?? []).findIndex((value, index) => value !== beyond[colour]?.[index]);
    return from < 0 ? [] : [`${colour} ${stacks[colour].slice(from).map(signed).join(", ")}`];
  };
  const hasSum = "points" in stacks && stacks.points !== beyond.points;
  return [...COLOURS.flatMap(differing), ...(hasSum ? [`own sum ${signed(stacks.points)}`] : [])].join("; ");
}

function draw(stacks, state) {
  const matched = pad.session.isBehind ? Infinity : state.matched ?? 0;
  const judged = state.entry?.blue?.length ?? 0; // the blues that the server has seen
  const tallest = Math.max(...COLOURS.map((colour) => stacks[colour]?.length ?? 0), 1);
  $(".towers").style.setProperty("--tall", tallest);
  setText($("#tally"), summary(stacks) + ("points" in stacks ? `, own sum ${signed(stacks.points)}` : ""));
  $("#empty").hidden = COLOURS.some((colour) => stacks[colour]);
  for (const part of $$("#empty [data-new]")) part.hidden = !pad.isNewGame;
  for (const colour of COLOURS) {
    const values = stacks[colour] ?? [];
    const isDropped = (index) => colour === "blue" && index >= matched && index < judged;
    const tower = $(`#${colour}`);
    tower.replaceChildren(...values.map((value, index) => element("span", { className: `piece ${colour} ${isDropped(index) ? "dropped" : ""}` }, signed(value))));
    const spoken = values.map((value, index) => signed(value) + (isDropped(index) ? " unmatched" : ""));
    tower.setAttribute("aria-label", `${colour} stack from the bottom: ${spoken.join(", ") || "empty"}. Change a tile`);
    tower.disabled = !values.length;
  }
}

for (const colour of COLOURS) {
  $(`#flip-${colour}`).onclick = () => pad.entry()?.[colour] && pad.edit((stacks) => stacks[colour].reverse(), `${colour} stack flipped`);
  $(`#${colour}`).onclick = () => changeTile(colour);
}

async function changeTile(colour) {
  const seen = pad.entry();
  const values = seen[colour];
  const where = (index) => (index === 0 ? "bottom" : index === values.length - 1 ? "top" : `${index + 1} up`);
  const options = values.map((value, index) => ({ label: signed(value), detail: where(index), value: index }));
  const index = await ask(`Which ${colour} tile is wrong?`, [...options, { label: "Keep them all", whole: true }], { wide: true });
  if (index === undefined) return;
  const usual = $$(`.palette [data-colour=${colour}]`).map(({ dataset }) => ({ label: signed(dataset.value), value: [Number(dataset.value)] }));
  const choices = [...usual, { label: "Other…", value: "other" }, { label: "Remove it", value: [], whole: true }];
  let replacement = await ask(`What is in place of the ${tileName(colour, values[index])}?`, choices, { wide: true });
  if (replacement === "other") replacement = await askValue(colour).then((value) => value && [value]);
  if (replacement) pad.edit((stacks) => stacks[colour].splice(index, 1, ...replacement), replacement.length ? "Tile replaced" : "Tile removed", seen);
}
onTile($(".palette"), (colour, value) => pad.edit((stacks) => (stacks[colour] = [...(stacks[colour] ?? []), value]), `${tileName(colour, value)} on top`));
pad.start();
