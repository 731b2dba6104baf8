// Typing and adding up a sum such as 12+7-3.
// `scorepad/sums.py` has the same grammar for forms and spreadsheets. The keypad needs its own copy
// because it must add up with no connection. Both are tested against `tests/sums.json`.

const TERM = String.raw`\d{1,9}(?:[.,]0{1,2})?`;
const SUM = new RegExp(String.raw`^=?[-+]?${TERM}(?:(?:[-+]|\+-)${TERM}){0,99}$`);

/**
 * Adds up a whole number or a sum of them. Any other text gives null.
 * @param {string} text
 */
export function readSum(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+=])\s*/g, "$1")
    .trim();
  if (!SUM.test(plain)) return null;
  const terms = plain.replace(/[.,]0+/g, "").match(/-?\d+/g) ?? [];
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

/**
 * Gives the keypad's text after a key is pressed. The same sign twice takes that sign back.
 * @type {(typed: string, key: string) => string}
 */
export function afterKey(typed, key) {
  if (key === "Backspace") return typed.slice(0, -1);
  if (/\d/.test(key)) return /\d{3}$/.test(typed) ? typed : typed.replace(/\b0$/, "") + key;
  return typed.replace(/[-+]$/, "") + (typed.endsWith(key) || (key === "+" && !typed) ? "" : key);
}

/**
 * Gives the value of the keypad's text, which may be half typed, or null if it has no number yet.
 * Minus after a single number negates it. Any other sign at the end is ignored.
 * @param {string} typed
 */
export function sumOf(typed) {
  const completed = typed.replace(/^(\d+)[-−]$/, "-$1").replace(/[-−+]$/, "");
  return readSum(completed);
}
