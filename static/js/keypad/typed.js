// An entry is either tapped card by card, or typed as a total. Switching to one clears the other.
/** @import { Parts } from "../sync/shapes.js" */

/**
 * Gives the number that was typed for an entry, if any: its `total`, or the `points` that a
 * document may have beside its cards.
 * @param {Parts | null} entry
 */
export const typedTotal = (entry) => entry?.total ?? entry?.points;

/**
 * Gives the parts of an entry that a pad shows. Cards beside a typed total are left out, since they
 * are there only to be compared with other hands.
 * @type {(entry: Parts) => Parts}
 */
export const visibleParts = (entry) => ("total" in entry ? { total: entry.total } : entry);

const STAYING = ["done", "tokens", "prizes"];

/** @param {Parts} entry */
export function clearEntry(entry) {
  for (const key of Object.keys(entry)) {
    if (!STAYING.includes(key)) Reflect.deleteProperty(entry, key);
  }
}

/** @type {(entry: Parts, total: number) => void} */
export function setTotal(entry, total) {
  if (!("total" in entry)) clearEntry(entry);
  entry.total = total;
}

/** @param {Parts} entry */
export function dropTotal(entry) {
  if ("total" in entry) clearEntry(entry);
  delete entry.points;
  entry.done = false;
}

/**
 * What a keypad holds after a key, such as "12+7-3". The same sign again takes it back.
 * @type {(typed: string, key: string) => string}
 */
export function afterKey(typed, key) {
  if (key === "Backspace") return typed.slice(0, -1);
  if (/\d/.test(key)) return /\d{3}$/.test(typed) ? typed : typed.replace(/\b0$/, "") + key;
  return typed.replace(/[-+]$/, "") + (typed.endsWith(key) || (key === "+" && !typed) ? "" : key);
}

/**
 * Adds up what a keypad holds, or gives null if that is no number. A sign at the end of a sum is
 * a term that never came, but a single number may have its minus after it.
 * @param {string} typed
 */
export function sumOf(typed) {
  const plain = typed.replaceAll("−", "-").replace(/^(\d+)-$/, "-$1");
  if (!/^[-+]?\d+([-+]\d+)*[-+]?$/.test(plain)) return null;
  return (plain.match(/-?\d+/g) ?? []).reduce((sum, term) => sum + Number(term), 0);
}
