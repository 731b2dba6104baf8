// A keypad for a round's totals. The phone's own has no minus or Next, and covers the names.
import { DOUBLE_TAP } from "./shield.js";
import { recallInTab, rememberInTab } from "./storage.js";
import { afterKey, sumOf } from "./typed.js";
import { signed } from "./ui.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.totals"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".typed input")]);
const next = /** @type {HTMLButtonElement} */ (form.querySelector("[value=next]"));
const CURRENT = `typing:${location.pathname}`;

// Other phones' hands and those that are done are passed over, unless all is being typed again.
const open = fields.filter((field) => !("skip" in field.dataset));
const run = open.length ? open : fields;
const resumed = fields.find(({ name, value }) => value && name === recallInTab(CURRENT));
let current =
  fields.find((field) => field.ariaInvalid) ?? resumed ?? run.find(({ value }) => !value) ?? run[0];

let isFresh = !resumed; // the next digit starts the box anew
let movedOnAt = 0;

const following = () => run.find((field) => fields.indexOf(field) > fields.indexOf(current));

/**
 * A sum stands under the name, and what it comes to lies over the box.
 * @param {HTMLInputElement} field
 */
function draw({ value, nextElementSibling: result, parentElement: row }) {
  const sum = sumOf(value);
  if (result) result.textContent = sum === null ? "" : signed(sum);
  const terms = /\d[-+]/.test(value) ? value.replaceAll("-", "−") : "";
  row?.querySelector("small")?.setAttribute("data-terms", terms);
}

/** @param {HTMLInputElement} field */
function pick(field) {
  isFresh ||= field !== current;
  current = field;
  rememberInTab(CURRENT, field.name);
  for (const other of fields) other.parentElement?.classList.toggle("current", other === field);
  next.textContent = next.dataset[following() ? "next" : "save"] ?? "";
  field.parentElement?.scrollIntoView({ block: "nearest" });
}

function goOn() {
  if (isFresh && Date.now() - movedOnAt < DOUBLE_TAP) return;
  movedOnAt = Date.now();
  const field = following();
  if (field) return field.focus({ preventScroll: true });
  for (const typed of fields) typed.value = String(sumOf(typed.value) ?? typed.value);
  form.requestSubmit();
}

for (const field of fields) {
  field.inputMode = "none";
  field.addEventListener("focus", () => pick(field));
  field.addEventListener("input", () => {
    isFresh = false;
    draw(field);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    goOn();
  });
  draw(field);
}
for (const key of form.querySelectorAll("button")) {
  if (!key.value) continue;
  key.addEventListener("click", () => {
    if (key === next) return goOn();
    current.value = afterKey(isFresh && /\d/.test(key.value) ? "" : current.value, key.value);
    current.dispatchEvent(new Event("input", { bubbles: true }));
    pick(current);
  });
}
pick(current);
current.focus({ preventScroll: true });
