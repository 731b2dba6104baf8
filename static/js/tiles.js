// Sushizock tiles as the pads name and ask for them.
import { askNumber } from "./keypad/keypad.js";
import { ask } from "./ui.js";
import { say } from "./screen/words.js";

export const COLOURS = ["blue", "red"];
// Translators: a tile by its colour and its value, as a label. It may also be several values.
const TILE = { blue: (value) => say("blue %(value)s", { value }), red: (value) => say("red %(value)s", { value }) };
export const tileName = (colour, value) => TILE[colour](String(value).replaceAll("-", "−"));

// For a box with other values than ours. Resolves to [colour, value], or to nothing.
export async function askOtherTile() {
  const colour = await ask(say("Another tile"), [
    { label: say("Blue sushi"), drawing: "sushi", value: "blue" },
    { label: say("Red bone"), drawing: "bone", value: "red" },
  ]);
  const value = colour && (await askValue(colour));
  return value ? [colour, value] : null;
}

export async function askValue(colour) {
  const value = await askNumber(colour === "blue" ? say("The blue tile's value") : say("The red tile's value"), say("As printed on the tile."));
  return value ? Math.abs(value) * (colour === "red" ? -1 : 1) : null;
}

// Calls `add` with the colour and value of each tile tapped on the palette.
export function onTile(palette, add) {
  palette.addEventListener("click", async (event) => {
    const { colour, value } = event.target.closest("button")?.dataset ?? {};
    const tile = colour ? [colour, Number(value)] : event.target.closest(".other") && (await askOtherTile());
    if (tile) add(...tile);
  });
}
