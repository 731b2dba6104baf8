// The calculator for Sushizock's stacks. The server says how many blues are matched.
/** @import { Scored } from "./points.js" */
import { askReplacement, askWhichTile, drawTower } from "../pad/towers.js";
import { say } from "../screen/words.js";
import { COLOURS, onTile, tileName } from "../tiles.js";
import { $, signed } from "../ui.js";
import { CountScreen } from "./screen.js";

const screen = new CountScreen(draw);

/** Gives a copy of one stack, from the bottom. @param {string} colour */
const stackOf = (colour) => [...(screen.hand[colour] ?? [])];

/** @param {string} colour */
function flip(colour) {
  const spoken = colour === "blue" ? say("Blue stack flipped.") : say("Red stack flipped.");
  if (stackOf(colour).length) screen.set(colour, stackOf(colour).reverse(), spoken);
}

/** Asks which tile of a stack is wrong, and replaces or removes it. @param {string} colour */
async function changeTile(colour) {
  const values = stackOf(colour);
  const index = await askWhichTile(colour, values);
  if (index === undefined) return;
  const replacement = await askReplacement(colour, signed(values[index]));
  if (!replacement) return;
  values.splice(index, 1, ...replacement);
  screen.set(colour, values, replacement.length ? say("Tile replaced.") : say("Tile removed."));
}

/** @type {(stacks: Record<string, number[]>, index: number, scored: Scored | null) => void} */
function draw({ blue = [], red = [] }, index, scored) {
  const tallest = Math.max(blue.length, red.length);
  $(".towers").style.setProperty("--tall", Math.max(tallest, 1));
  $("#empty").hidden = tallest > 0;
  drawTower("blue", blue, (place) => place >= (scored?.matched[index] ?? Infinity));
  drawTower("red", red, () => false);
}

for (const colour of COLOURS) {
  $(`#flip-${colour}`).onclick = () => flip(colour);
  $(`#${colour}`).onclick = () => changeTile(colour);
}
onTile($(".palette"), (colour, value) => {
  const spoken = say("On top: %(tile)s.", { tile: tileName(colour, value) });
  screen.set(colour, [...stackOf(colour), value], spoken);
});
