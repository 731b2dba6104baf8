// Starting a game: names from last time, and advice on a menu while it is picked.
import { request } from "./network.js";
import { $, $$ } from "./ui.js";

const form = $("main form");
const fields = $$(".names input");

function seatPlayer(name) {
  const free = fields.findIndex((field) => !field.value.trim());
  if (free < 0 || fields.some((field) => field.value.trim() === name)) return;
  fields[free].value = name;
  if (free >= Number(form.elements.count.value)) form.elements.count.value = free + 1;
}

for (const chip of $$("[data-names]")) {
  chip.onclick = () => {
    JSON.parse(chip.dataset.names).forEach(seatPlayer);
    form.dispatchEvent(new Event("change"));
  };
}

// A phone's Enter key would otherwise start the game after the first name.
fields.forEach((field, index) => {
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || !fields[index + 1]?.offsetParent) return;
    event.preventDefault();
    fields[index + 1].focus();
  };
});

let asked = 0;
async function advise() {
  const data = new FormData(form);
  const query = new URLSearchParams([...data].filter(([key]) => ["count", "preset", "dishes"].includes(key)));
  const mine = ++asked;
  const { status, text } = await request(`${$("#advice").dataset.url}?${query}`);
  if (status === 200 && mine === asked) $("#advice").innerHTML = text;
}
if ($("#advice")) {
  form.addEventListener("change", advise);
  if (!$(".problem")) advise(); // which has said it already
}
