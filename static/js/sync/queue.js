// A game's queue is a list of writes. Those that build on each other share a lane, and keep their
// order. A lane that is stuck on a question does not hold up the others.
/** @import { Body, Entry, EntryBody, View, Write } from "./shapes.js" */
import { canFold, namesInPlaceOf } from "./names.js";

/** @param {Body} body */
export const laneOf = (body) =>
  body.kind === "entry" ? `${body.round}/${body.player}` : body.kind;

/** @type {(writes: Write[], lane: string) => Write[]} */
export const inLane = (writes, lane) => writes.filter(({ body }) => laneOf(body) === lane);

/** @type {(writes: Write[], lane: string) => Write[]} */
export const withoutLane = (writes, lane) => writes.filter(({ body }) => laneOf(body) !== lane);

/**
 * The writes of a lane that say what this phone wants. One that yields only goes into the log.
 * @type {(writes: Write[], lane: string) => Write[]}
 */
export const wanted = (writes, lane) => inLane(writes, lane).filter(({ body }) => !body.yields);

/**
 * Sends a refused lane again.
 * @type {(writes: Write[], lane: string) => Write[]}
 */
export const retried = (writes, lane) =>
  writes.map((write) =>
    write.stuck && laneOf(write.body) === lane ? { ...write, stuck: undefined } : write,
  );

/**
 * Replaces a stuck lane with one write, which takes over the names of its taps.
 * @type {(writes: Write[], write: Omit<Write, "id">) => Write[]}
 */
export function replacingLane(writes, write) {
  const lane = laneOf(write.body);
  return [...withoutLane(writes, lane), { ...write, ...namesInPlaceOf(inLane(writes, lane)) }];
}

/** @param {Write[]} writes */
export function nextToSend(writes) {
  const stuck = writes.filter((write) => write.stuck).map(({ body }) => laneOf(body));
  return writes.find(({ body }) => !stuck.includes(laneOf(body)));
}

// Writes of a hand or of final stacks: queueing them, and rebasing them on another phone's.

/** @typedef {{round: number, player: number}} Place */

/** @param {Place} place */
export const laneAt = ({ round, player }) => `${round}/${player}`;

/** @type {(key: string, value: any) => unknown} */
const inOrder = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** @type {(a: Entry | undefined, b: Entry | undefined) => boolean} */
export const isSame = (a, b) => JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

/** @type {(a: Entry, b: Entry) => boolean} */
const holdsSame = (a, b) => isSame({ ...a, done: true }, { ...b, done: true });

/** @param {Entry} entry */
export const isEmpty = (entry) => holdsSame(entry, null);

/**
 * What the server says of a place, or undefined if the game no longer has it.
 * @type {(view: View, place: Place) => {entry: Entry} | undefined}
 */
export const stateAt = (view, { round, player }) =>
  view.rounds?.[round - 1]?.[view.players.findIndex(({ id }) => id === player)];

/** @type {(writes: Write[], place: Place) => Write<EntryBody> | undefined} */
const lastAt = (writes, place) =>
  /** @type {Write<EntryBody>[]} */ (wanted(writes, laneAt(place))).at(-1);

/**
 * This phone's own taps come before what the server has.
 * @type {(writes: Write[], view: View, place: Place) => Entry}
 */
export function entryAt(writes, view, place) {
  const last = lastAt(writes, place);
  return last ? last.body.entry : (stateAt(view, place)?.entry ?? null);
}

/**
 * A write holds the whole entry, so it replaces an unsent one, and takes over what that one saw.
 * @type {(writes: Write[], write: Write<EntryBody>) => Write[]}
 */
export function withEntry(writes, write) {
  const last = lastAt(writes, write.body);
  if (!last || !canFold(last, write)) return [...writes, write];
  const merged = { ...last, ...write, body: { ...write.body, over: last.body.over } };
  return writes.map((other) => (other === last ? merged : other));
}

/**
 * Replaces a stuck lane with one write of its latest entry, changed as `changes` says.
 * @type {(writes: Write[], place: Place, changes: Partial<EntryBody>) => Write[]}
 */
export function rebased(writes, place, changes) {
  const last = lastAt(writes, place);
  if (!last) return writes;
  return replacingLane(writes, { told: last.told, body: { ...last.body, ...changes } });
}

/**
 * Settles a conflict that leaves nothing to choose: both phones hold the same, or the other one
 * only marked the entry as done. Otherwise this gives null, and the player must be asked.
 * @type {(writes: Write[], view: View, stuck: EntryBody) => Write[] | null}
 */
export function settledUnasked(writes, view, stuck) {
  const state = stateAt(view, stuck);
  if (!state) return null;
  const [over, mine] = [state.entry, entryAt(writes, view, stuck)];
  if (!holdsSame(over, mine) && !holdsSame(over, stuck.over)) return null;
  const entry = mine && over?.done ? { ...mine, done: true } : mine;
  return rebased(writes, stuck, { entry, over });
}
