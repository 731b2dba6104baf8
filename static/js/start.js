// Starting a game: the table's regulars, the order of seats, and advice on a menu while it is picked.
import { request } from "./network.js";
import { $, $$, announce } from "./ui.js";
import { say } from "./screen/words.js";

const form = $("main form");
const fields = $$(".names input");
const count = form.elements.count;
const typed = () => fields.slice(0, count.value).map((field) => field.value.trim());
const isFree = (name) => !name || fields.some((field) => field.placeholder === name);
let isCounted = new URLSearchParams(location.search).has("count");

// Until someone says how many play, the names do: the number on the page is only a guess.
function seat(names) {
  fields.forEach((field, index) => (field.value = names[index] ?? ""));
  count.value = Math.max(names.length, isCounted ? count.value : count[0].value);
  fields[0].dispatchEvent(new Event("change", { bubbles: true }));
}

function toggle(name) {
  let names = typed();
  if (names.includes(name)) names = names.filter((other) => other !== name);
  else names[[...names, ""].findIndex(isFree)] = name;
  while (names.at(-1) === "") names.pop();
  if (names.length > fields.length) announce(say("Every seat is taken."));
  else seat(names);
}

function markSeated() {
  for (const chip of $$("[data-name]")) chip.setAttribute("aria-pressed", typed().includes(chip.dataset.name));
}

for (const chip of $$("[data-name]")) chip.onclick = () => toggle(chip.dataset.name);
for (const chip of $$("[data-names]")) {
  chip.onclick = () => {
    isCounted = false;
    seat(JSON.parse(chip.dataset.names));
  };
}

const ups = $$(".names .up");
ups.forEach((up, index) => {
  up.type = "button";
  up.onclick = () => {
    const names = typed();
    names.splice(index - 1, 0, ...names.splice(index, 1));
    seat(names);
    announce(say("Moved to seat %(number)s.", { number: index }));
    if (index > 1) ups[index - 1].focus({ preventScroll: true });
  };
});

form.addEventListener("input", markSeated);
form.addEventListener("change", ({ target }) => {
  if (target.name === "count") isCounted = true;
  markSeated();
  // A draw that no longer holds keeps its room, so that nothing moves under the finger.
  for (const drawn of $$("[data-until]")) if (target.name.match(drawn.dataset.until)) drawn.classList.add("outdated");
});
markSeated();

// Typing replaces a name that was filled in, and is not added to it.
for (const field of fields) field.onfocus = () => field.value === field.defaultValue && field.select();

// A phone's Enter key would otherwise start the game after the first name.
fields.forEach((field, index) => {
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || !fields[index + 1]?.offsetParent) return;
    event.preventDefault();
    fields[index + 1].focus();
  };
});

// The set menus that fit the table stand first.
const presets = $$(".presets > .choice");
form.addEventListener("change", () => {
  if (!count) return;
  const fits = (preset) => JSON.parse($("[data-fits]", preset).dataset.fits).includes(Number(count.value));
  const sorted = [...presets].sort((one, other) => fits(other) - fits(one));
  if ($$(".presets > .choice").some((preset, index) => preset !== sorted[index])) $(".presets").append(...sorted);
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
