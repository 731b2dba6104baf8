// Each tap has a name from the moment it is made: "run~number". A run is the taps that one page
// makes in one lane, and these arrive in order. So the server need only remember the highest number
// of each run, and a write that holds several taps goes by the name of its last.
// A run begins with its phone's name and a dot.
/** @import { Write } from "./shapes.js" */

/** @param {string} name */
export function parseName(name) {
  const [run = "", number = 0] = name.split("~");
  return { run, number: Number(number) };
}

/**
 * Whether one write may stand for both.
 * @type {(earlier: Write, later: Write) => boolean}
 */
export const canFold = (earlier, later) =>
  !earlier.isSent && parseName(earlier.id).run === parseName(later.id).run;

/** @type {(write: Write, taken: Record<string, number>) => boolean} */
export function hasArrived(write, taken) {
  const { run, number } = parseName(write.id);
  return number <= (taken[run] ?? -1);
}

/**
 * The names of a write that takes the place of these, which the server has refused or not seen.
 * @type {(writes: Write[]) => Pick<Write, "id" | "covers">}
 */
export function namesInPlaceOf(writes) {
  const covers = writes.flatMap(({ id, covers = [] }) => [...covers, id]);
  const id = covers.pop() ?? "";
  return covers.length ? { id, covers } : { id };
}
