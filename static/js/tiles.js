// Sushizock tiles as the pads name and ask for them.
import { ask, askNumber, signed } from "./ui.js";

export const COLOURS = ["blue", "red"];
export const tileName = (colour, value) => `${colour} ${signed(value)}`;

// For a box with other values than ours. Resolves to [colour, value], or to nothing.
export async function askOtherTile() {
  const colour = await ask("Another tile", [
    { label: "Blue sushi", drawing: "sushi", value: "blue" },
    { label: "Red bone", drawing: "bone", value: "red" },
  ]);
  const value = colour && (await askValue(colour));
  return value ? [colour, value] : null;
}

export async function askValue(colour) {
  const value = await askNumber(`The ${colour} tile's value`, "As printed on the tile.");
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
