// Entering a player's final Sushizock stacks. The server says how many blues are matched.
import { Pad } from "./pad.js";
import { COLOURS, onTile, tileName } from "./tiles.js";
import { $, ask, element, setText, signed } from "./ui.js";

const pad = new Pad({ kind: "stack", path: (_round, seat) => `stacks/${seat}`, draw, describe, summary, beforeLeaving: async () => true });

function summary(stacks) {
  return COLOURS.map((colour) => `${stacks[colour]?.length ?? 0} ${colour}`).join(", ");
}

function describe(stacks) {
  const held = COLOURS.filter((colour) => stacks[colour]).map((colour) => `${colour} ${stacks[colour].map(signed).join(", ")}`);
  return [...held, ...("points" in stacks ? [`own sum ${signed(stacks.points)}`] : [])].join("; ");
}

function draw(stacks, state) {
  const matched = pad.session.isBehind ? Infinity : state.matched ?? 0;
  const judged = state.entry?.blue?.length ?? 0; // the blues that the server has seen
  const tallest = Math.max(...COLOURS.map((colour) => stacks[colour]?.length ?? 0), 1);
  $(".towers").style.setProperty("--tall", tallest);
  setText($("#tally"), summary(stacks) + ("points" in stacks ? `, own sum ${signed(stacks.points)}` : ""));
  $("#hint").hidden = COLOURS.some((colour) => stacks[colour]);
  for (const colour of COLOURS) {
    const values = stacks[colour] ?? [];
    const isDropped = (index) => colour === "blue" && index >= matched && index < judged;
    const tower = $(`#${colour}`);
    tower.replaceChildren(...values.map((value, index) => element("span", { className: `piece ${colour} ${isDropped(index) ? "dropped" : ""}` }, signed(value))));
    const spoken = values.map((value, index) => signed(value) + (isDropped(index) ? " unmatched" : ""));
    tower.setAttribute("aria-label", `${colour} stack from the bottom: ${spoken.join(", ") || "empty"}. Remove a tile`);
    tower.disabled = !values.length;
  }
}

for (const colour of COLOURS) {
  $(`#flip-${colour}`).onclick = () => pad.entry()?.[colour] && pad.edit((stacks) => stacks[colour].reverse(), `${colour} stack flipped`);
  $(`#${colour}`).onclick = async () => {
    const values = pad.entry()[colour];
    const where = (index) => (index === 0 ? "bottom" : index === values.length - 1 ? "top" : `${index + 1} up`);
    const options = values.map((value, index) => ({ label: signed(value), detail: where(index), value: index }));
    const index = await ask(`Remove a ${colour} tile`, [...options, { label: "Keep them all", whole: true }], { wide: true });
    const isStillThere = (stacks) => index !== undefined && stacks[colour]?.[index] === values[index];
    pad.edit((stacks) => isStillThere(stacks) && stacks[colour].splice(index, 1), "Tile removed");
  };
}
onTile($(".palette"), (colour, value) => pad.edit((stacks) => (stacks[colour] = [...(stacks[colour] ?? []), value]), `${tileName(colour, value)} on top`));
pad.start();
