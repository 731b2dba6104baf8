// Asks for an answer that the quick buttons do not have: any number, or several at once.
/** @import { Amounts, Item, Question } from "../sync/shapes.js" */
import { askNumber } from "../keypad/keypad.js";
import { say, sayAs } from "../screen/words.js";
import { button, element, setText, sheet } from "../ui.js";
import { plate } from "./rows.js";

/**
 * Asks a player's count. Resolves to the amounts, or to undefined if the dialog is dismissed.
 * @type {(name: string, items: Item[], question: Question) => Promise<Amounts | undefined>}
 */
export async function askAmounts(name, items, { amounts, isOpen }) {
  if (items.length > 1) return askSeveral(name, items, { ...amounts });
  const [item] = items;
  const amount = await askNumber(name, item.label, isOpen ? undefined : amounts[item.name]);
  return typeof amount === "number" ? { [item.name]: amount } : undefined;
}

/**
 * Asks for several amounts in one dialog. They are saved together, since half an answer would
 * already decide the winner.
 * @type {(name: string, items: Item[], amounts: Amounts) => Promise<Amounts | undefined>}
 */
function askSeveral(name, items, amounts) {
  let isTouched = false;
  /** @param {(amounts?: Amounts) => void} answer */
  function build(answer) {
    const save = button("button main", null, () => answer(amounts));
    const label = () => {
      const isNone = !Object.values(amounts).some(Boolean);
      setText(save, isNone ? sayAs("nothing was counted", "None") : say("OK"));
    };
    /** @type {(item: Item, amount: number) => number} */
    const set = (item, amount) => {
      isTouched = true;
      amounts[item.name] = Math.max(amount, 0);
      label();
      return amounts[item.name];
    };
    label();
    const controls = items.map((item) =>
      (item.isPrize ? prizeSwitch : stepper)(item, amounts[item.name], (n) => set(item, n)),
    );
    const cancel = button("button", null, () => answer(), say("Cancel"));
    return [
      element("div", { className: "steppers" }, ...controls),
      element("div", { className: "wrap even" }, cancel, save),
    ];
  }
  return sheet(name, "asking-number", build, { insists: () => isTouched });
}

/** @typedef {(item: Item, start: number, set: (amount: number) => number) => HTMLElement} Control */

/**
 * Builds a row with a number between a minus and a plus button.
 * @type {Control}
 */
function stepper(item, start, set) {
  let amount = start;
  /** @param {number | null | undefined} wanted */
  function change(wanted) {
    if (wanted !== undefined) amount = set(wanted ?? 0);
    setText(number, amount);
    const heading = say("%(label)s:", { label: item.label });
    number.setAttribute("aria-label", `${heading} ${amount}`);
  }
  /** @param {string} sign */
  const named = (sign) => say("%(name)s, %(dessert)s", { name: item.label, dessert: sign });
  const number = button("button", null, async () =>
    change(await askNumber(item.label, "", amount)),
  );
  const less = button(
    "button",
    named(sayAs("key of a keypad", "Minus")),
    () => change(amount - 1),
    "−",
  );
  const more = button("button", named(say("Plus")), () => change(amount + 1), "+");
  number.setAttribute("aria-live", "polite");
  change(undefined);
  const label = element("span", { className: "grow" }, item.label);
  return element("div", { className: "row" }, plate(item), label, less, number, more);
}

/**
 * Builds a toggle button that says whether a prize was claimed.
 * @type {Control}
 */
function prizeSwitch(item, start, set) {
  const made = button(
    "button",
    null,
    () => press(made.getAttribute("aria-pressed") !== "true"),
    item.label,
  );
  /** @param {boolean} isClaimed */
  const press = (isClaimed) =>
    made.setAttribute("aria-pressed", String(set(Number(isClaimed)) > 0));
  made.setAttribute("aria-pressed", String(start > 0));
  return made;
}
