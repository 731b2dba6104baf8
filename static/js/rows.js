// Tapping in the two starting rows. The taps fill the plain form's fields, and outlast a reload.
import { recall, remember } from "./storage.js";
import { COLOURS, onTile, tileName } from "./tiles.js";
import { $, announce, element, setText, signed, toast } from "./ui.js";
import { commas, say } from "./words.js";

const form = $("#rows");
const length = Number(form.dataset.length);
const draft = `rows:${location.pathname}:${form.dataset.version}`;
const typed = (colour) => form.elements[colour].value.split(/[\s,;]+/).filter(Boolean).map((value) => [colour, Number(value)]);
const taps = recall(draft) ?? COLOURS.flatMap(typed);
const row = (colour) => taps.filter((tap) => tap[0] === colour).map((tap) => tap[1]);
const tally = (colour) => say("%(count)s of %(all)s", { count: row(colour).length, all: length });

function draw() {
  remember(draft, taps);
  for (const colour of COLOURS) {
    form.elements[colour].value = row(colour).join(" ");
    $(`#laid-${colour}`).replaceChildren(...row(colour).map((value) => element("li", { className: `piece ${colour}` }, signed(value))));
    setText($(`#count-${colour}`), tally(colour));
  }
}

onTile($(".palette"), (colour, value) => {
  if (row(colour).length === length) return toast(colour === "blue" ? say("The blue row is full.") : say("The red row is full."));
  taps.push([colour, value]);
  announce(commas([tileName(colour, value), tally(colour)]));
  draw();
});
$("#undo").onclick = () => {
  taps.pop();
  draw();
};
draw();
