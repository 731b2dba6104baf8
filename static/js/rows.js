// Tapping in the two starting rows. The taps fill the plain form's fields, and outlast a reload.
import { recall, remember } from "./storage.js";
import { COLOURS, onTile, tileName } from "./tiles.js";
import { $, announce, element, setText, signed, toast } from "./ui.js";

const form = $("#rows");
const length = Number(form.dataset.length);
const draft = `rows:${location.pathname}:${form.dataset.version}`;
const typed = (colour) => form.elements[colour].value.split(/[\s,;]+/).filter(Boolean).map((value) => [colour, Number(value)]);
const taps = recall(draft) ?? COLOURS.flatMap(typed);
const row = (colour) => taps.filter((tap) => tap[0] === colour).map((tap) => tap[1]);

function draw() {
  remember(draft, taps);
  for (const colour of COLOURS) {
    form.elements[colour].value = row(colour).join(" ");
    $(`#laid-${colour}`).replaceChildren(...row(colour).map((value) => element("li", { className: `piece ${colour}` }, signed(value))));
    setText($(`#count-${colour}`), `${row(colour).length} of ${length}`);
  }
}

onTile($(".palette"), (colour, value) => {
  if (row(colour).length === length) return toast(`The ${colour} row is full.`);
  taps.push([colour, value]);
  announce(`${tileName(colour, value)}, ${row(colour).length} of ${length}`);
  draw();
});
$("#undo").onclick = () => {
  taps.pop();
  draw();
};
draw();
