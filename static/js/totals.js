// A keypad for a round's totals. The phone's own has no minus or Next, and covers the names.
const form = /** @type {HTMLFormElement} */ (document.querySelector("form.totals"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".typed input")]);
const next = /** @type {HTMLButtonElement} */ (form.querySelector("[value=next]"));
const MOST_DIGITS = 3;

// Hands that are done are passed over, unless the whole round is being typed again.
const open = fields.filter((field) => !("done" in field.dataset));
const run = open.length ? open : fields;
let current = run.find((field) => !field.value || field.ariaInvalid) ?? run[0];

const following = () => run.find((field) => fields.indexOf(field) > fields.indexOf(current));

/** @param {HTMLInputElement} field */
function pick(field) {
  current = field;
  for (const other of fields) other.parentElement?.classList.toggle("current", other === field);
  next.textContent = next.dataset[following() ? "next" : "save"] ?? "";
  field.parentElement?.scrollIntoView({ block: "nearest" });
}

function goOn() {
  const field = following();
  if (field) field.focus({ preventScroll: true });
  else form.requestSubmit();
}

/** @type {(typed: string, key: string) => string} */
function edited(typed, key) {
  const digits = typed.replace(/\D/g, "");
  const sign = /^[−-]/.test(typed) ? "−" : "";
  if (key === "erase") return typed.slice(0, -1);
  if (key === "−") return (sign ? "" : "−") + digits;
  return sign + (digits.replace(/^0+/, "") + key).slice(0, MOST_DIGITS);
}

for (const field of fields) {
  field.inputMode = "none";
  field.addEventListener("focus", () => pick(field));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    goOn();
  });
}
for (const key of form.querySelectorAll("button")) {
  if (!key.value) continue;
  key.addEventListener("click", () => {
    if (key === next) return goOn();
    current.value = edited(current.value, key.value);
    pick(current);
  });
}
pick(current);
current.focus({ preventScroll: true });

export {};
