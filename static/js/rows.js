// Tapping in the two starting rows. The taps fill the plain form's fields, and outlast a reload.
import { moveWithArrows } from "./pad/keyboard.js";
import { recall, remember } from "./storage.js";
import { COLOURS, onTile, tileName } from "./tiles.js";
import { $, announce, button, setText, signed, toast } from "./ui.js";
import { commas, say } from "./screen/words.js";

const form = $("#rows");
const length = Number(form.dataset.length);
const draft = `rows:${location.pathname}:${form.dataset.version}`;
const typed = (colour) => form.elements[colour].value.split(/[\s,;]+/).filter(Boolean).map((value) => [colour, Number(value)]);
let taps = recall(draft) ?? COLOURS.flatMap(typed);
const row = (colour) => taps.filter((tap) => tap[0] === colour).map((tap) => tap[1]);
const tally = (colour) => say("%(count)s of %(all)s", { count: row(colour).length, all: length });

let picked = null; // a laid tile, which the next tap on the palette replaces
const earlier = []; // for Undo

function laid(tap) {
  const pick = () => {
    picked = picked === tap ? null : tap;
    draw();
  };
  const tile = button(`piece ${tap[0]}`, tileName(...tap), pick, signed(tap[1]));
  tile.setAttribute("aria-pressed", tap === picked);
  return tile;
}

function draw() {
  remember(draft, taps);
  for (const colour of COLOURS) {
    form.elements[colour].value = row(colour).join(" ");
    $(`#laid-${colour}`).replaceChildren(...taps.filter((tap) => tap[0] === colour).map(laid));
    setText($(`#count-${colour}`), picked?.[0] === colour ? say("What is it really?") : tally(colour));
  }
}

onTile($(".palette"), (colour, value) => {
  const replaced = picked?.[0] === colour ? picked : null;
  if (!replaced && row(colour).length === length) return toast(colour === "blue" ? say("The blue row is full.") : say("The red row is full."));
  earlier.push(taps);
  taps = replaced ? taps.map((tap) => (tap === replaced ? [colour, value] : tap)) : [...taps, [colour, value]];
  picked = null;
  announce(commas([tileName(colour, value), tally(colour)]));
  draw();
});
moveWithArrows(form);
$("#undo").onclick = () => {
  taps = earlier.pop() ?? taps.slice(0, -1);
  picked = null;
  draw();
};
draw();
