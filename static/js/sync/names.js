// Each tap gets a name when it is made: "run~number". A run is the taps that one page makes in one
// lane, and its own name starts with the phone's name and a dot. A run's taps arrive in order, so
// the server detects repeats by remembering the highest number of each run. A write that holds
// several taps has the name of its last.
/** @import { Write } from "./shapes.js" */

/**
 * Splits a tap's name into its run and its number.
 * @param {string} name
 */
export function parseName(name) {
  const [run = "", number = 0] = name.split("~");
  return { run, number: Number(number) };
}

/**
 * Says whether two writes may be merged: the earlier is unsent, and both are of one run.
 * @type {(earlier: Write, later: Write) => boolean}
 */
export const canFold = (earlier, later) =>
  !earlier.isSent && parseName(earlier.id).run === parseName(later.id).run;

/**
 * Says whether the server already has a write. `taken` holds the last number that it has of each
 * run.
 * @type {(write: Write, taken: Record<string, number>) => boolean}
 */
export function hasArrived(write, taken) {
  const { run, number } = parseName(write.id);
  return number <= (taken[run] ?? -1);
}

/**
 * Gives the names for a write that replaces these refused or unsent ones. It takes the last name as
 * its `id`, and `covers` the others.
 * @type {(writes: Write[]) => Pick<Write, "id" | "covers">}
 */
export function namesInPlaceOf(writes) {
  const covers = writes.flatMap(({ id, covers = [] }) => [...covers, id]);
  const id = covers.pop() ?? "";
  return covers.length ? { id, covers } : { id };
}
