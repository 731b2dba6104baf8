// The on-screen keypad for a total, a count or a tile's value. A phone's own keypad has no minus
// and no Next, and covers the names.

import { say, sayAs } from "../screen/words.js";
import { button, element, sheet } from "../ui.js";
import { afterKey, sumOf } from "./sums.js";

/** A number as it is typed, which may be a sum such as 12+7. */
export class Typing {
  isUntouched = true;

  /** @param {number} [start] A digit replaces it, and a sign goes on from it. */
  constructor(start) {
    this.text = String(start ?? "");
  }

  /** @param {string} key */
  press(key) {
    this.text = afterKey(this.isUntouched && /\d/.test(key) ? "" : this.text, key);
    this.isUntouched = false;
  }

  get value() {
    return sumOf(this.text);
  }

  get isSum() {
    return /\d[-+]/.test(this.text);
  }

  /** The text with real minus signs. */
  get shown() {
    return this.text.replaceAll("-", "−");
  }
}

/** Says whether a key of a real keyboard is one of the keypad's. @param {KeyboardEvent} event */
export const isKeypadKey = ({ key, ctrlKey, metaKey }) =>
  /^(\d|[-+]|Backspace)$/.test(key) && !ctrlKey && !metaKey;

/**
 * Builds the keypad, with two more buttons below its Delete key.
 * @type {(press: (key: string) => void, other: HTMLElement, main: HTMLElement) => HTMLElement}
 */
export function keypad(press, other, main) {
  /** @type {Record<string, string[]>} Each one's face, and its name for a screen reader. */
  const signs = {
    "-": ["−", sayAs("key of a keypad", "Minus")],
    "+": ["+", say("Plus")],
    Backspace: ["⌫", sayAs("key of a keypad", "Delete")],
  };
  const keys = [..."123456789-0+", "Backspace"].map((key) => {
    const [face, name] = signs[key] ?? [key];
    return Object.assign(
      button("button", name, () => press(key), face),
      { value: key },
    );
  });
  other.classList.add("beside");
  return element("div", { className: "keypad" }, ...keys, other, main);
}

/**
 * Asks for a number. Resolves to null if it is left empty, and to undefined if it is cancelled.
 * @type {(title: string, hint: string, start?: number) => Promise<number | null | undefined>}
 */
export function askNumber(title, hint, start) {
  const typing = new Typing(start);
  const display = element("output");
  function draw() {
    const sum = typing.isSum ? ` = ${typing.value}`.replace("-", "−") : "";
    display.value = typing.shown + sum || "\u00a0";
  }
  /** @param {string} key */
  function press(key) {
    typing.press(key);
    draw();
  }
  /** @type {(answer: (value?: number | null) => void, dialog: HTMLElement) => HTMLElement[]} */
  function build(answer, dialog) {
    const done = button("button main", null, () => answer(typing.value), say("OK"));
    done.autofocus = true;
    dialog.addEventListener("keydown", (event) => isKeypadKey(event) && press(event.key));
    const cancel = button("button", say("Cancel"), () => answer(), "✕");
    return [element("small", {}, hint), display, keypad(press, cancel, done)];
  }
  draw();
  return sheet(title, "asking-number", build, { insists: () => !typing.isUntouched });
}
