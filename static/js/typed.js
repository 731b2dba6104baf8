// An entry is tapped, or else typed as its total. Going over to one puts the other aside.
/** @typedef {Record<string, unknown> & {total?: number, points?: number}} Parts */

/**
 * `points` is a sum that a document may have beside its cards.
 * @param {Parts | null} entry
 */
export const typedIn = (entry) => entry?.total ?? entry?.points;

/**
 * What a pad shows. The cards beside a total are only compared with.
 * @type {(entry: Parts) => Parts}
 */
export const shown = (entry) => ("total" in entry ? { total: entry.total } : entry);

/** @param {Parts} entry */
export function clear(entry) {
  for (const key of Object.keys(entry)) if (key !== "done" && key !== "tokens") delete entry[key];
}

/** @type {(entry: Parts, total: number) => void} */
export function setTotal(entry, total) {
  if (!("total" in entry)) clear(entry);
  entry.total = total;
}

/** @param {Parts} entry */
export function dropTotal(entry) {
  if ("total" in entry) clear(entry);
  delete entry.points;
  entry.done = false;
}
