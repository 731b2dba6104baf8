// What was typed into a page's forms is there again after a look at another page, or a reload.
import { recallInTab, rememberInTab } from "../storage.js";
import { isAnswerToForm } from "./exits.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */
/** @typedef {string | boolean} Value */

const LASTS = 3_600_000;
// Hidden fields say what the page showed, so they always come from the server.
const FIELDS = "main form[method=post] :is(select, input):not([type=hidden], [type=file])";

/** @type {(field: Field) => field is HTMLInputElement & {type: "radio" | "checkbox"}} */
const isCheckable = (field) => field.type === "radio" || field.type === "checkbox";

/** @param {Field} field */
const keyOf = (field) => (isCheckable(field) ? `${field.name}=${field.value}` : field.name);

/** @param {Field} field */
const currentValue = (field) => (isCheckable(field) ? field.checked : field.value);

/**
 * Gives the value that a field had when the server sent the page.
 * @param {Field} field
 */
function servedValue(field) {
  if (field instanceof HTMLInputElement) {
    return isCheckable(field) ? field.defaultChecked : field.defaultValue;
  }
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

/**
 * Puts a draft's values back into their fields.
 * @type {(fields: Field[], typed: Record<string, {value: Value, over?: Value}>) => void}
 */
function restore(fields, typed) {
  for (const field of fields) {
    const { value, over = servedValue(field) } = typed[keyOf(field)] ?? {};
    // If someone has changed this field since, the draft must not hide that.
    if (value === undefined || over !== servedValue(field)) continue;
    Object.assign(field, isCheckable(field) ? { checked: value } : { value });
    field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** Restores this page's draft, and from then on saves what is typed. */
export function keepDrafts() {
  const name = `draft:${location.pathname}${location.search}`;
  const fields = /** @type {Field[]} */ ([...document.querySelectorAll(FIELDS)]);
  if (!fields.length) return;
  const draft = recallInTab(name);
  if (draft && !isAnswerToForm && Date.now() - draft.at < LASTS) restore(fields, draft.typed);

  let isSubmitted = false;
  function save() {
    // A form that came back with a problem was served with what was typed, so all of it counts.
    const typed = fields
      .filter((field) => isAnswerToForm || currentValue(field) !== servedValue(field))
      .map((field) => [
        keyOf(field),
        { value: currentValue(field), over: isAnswerToForm ? undefined : servedValue(field) },
      ]);
    const isKept = typed.length && !isSubmitted;
    rememberInTab(name, isKept ? { typed: Object.fromEntries(typed), at: Date.now() } : null);
  }
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && fields.some(({ form }) => form === target)) isSubmitted = true;
  });
  addEventListener("pageshow", () => {
    isSubmitted = false;
  });
  // A phone may end a page unannounced.
  for (const event of ["input", "change", "pagehide"]) addEventListener(event, save);
}
