// An entry is either tapped card by card, or typed as a total. Switching to one clears the other.
/** @import { Parts, View } from "../sync/shapes.js" */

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

/**
 * Removes an entry's cards, tiles and total. The server's view says which other fields stay.
 * @type {(entry: Parts, view: View) => void}
 */
export function clearEntry(entry, { keptBesideTotal }) {
  for (const key of Object.keys(entry)) {
    if (!keptBesideTotal?.includes(key)) Reflect.deleteProperty(entry, key);
  }
}

/**
 * Gives an entry a typed total, in place of what was tapped.
 * @type {(entry: Parts, total: number, view: View) => void}
 */
export function setTotal(entry, total, view) {
  if (!("total" in entry)) clearEntry(entry, view);
  entry.total = total;
}

/**
 * Removes an entry's typed total, with what was counted beside it, and reopens the entry.
 * @type {(entry: Parts, view: View) => void}
 */
export function dropTotal(entry, view) {
  if ("total" in entry) clearEntry(entry, view);
  delete entry.points;
  entry.done = false;
}
