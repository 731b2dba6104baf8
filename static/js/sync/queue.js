// A game's queue is a list of writes. Those that build on each other share a lane, and keep their
// order. A lane that is stuck on a question does not hold up the others.
/** @import { Body, Entry, EntryBody, EntryState, Place, View, Write } from "./shapes.js" */
import { canFold, namesInPlaceOf } from "./names.js";

/**
 * Gives the lane of one player's entry in one round.
 * @param {Place} place
 */
export const laneAt = ({ round, player }) => `${round}/${player}`;

/**
 * Gives the lane of a write. An Undo waits in the lane of the write that it takes back.
 * @param {Body} body
 */
export function laneOf(body) {
  if (body.kind === "entry") return laneAt(body);
  if (body.kind === "claim") return `claim/${laneAt(body)}`;
  if (body.kind === "answer") return `answer/${body.check}`;
  if (body.kind === "count") return `count/${body.round ?? "end"}/${body.player}/${body.key}`;
  return (body.kind === "undo" && body.lane) || body.kind;
}

/** @type {(writes: Write[], lane: string) => Write[]} */
export const inLane = (writes, lane) => writes.filter(({ body }) => laneOf(body) === lane);

/** @type {(writes: Write[], lane: string) => Write[]} */
export const withoutLane = (writes, lane) => writes.filter(({ body }) => laneOf(body) !== lane);

/**
 * Gives a lane's writes, without those that gave way to another phone and are sent only to be
 * logged.
 * @type {(writes: Write[], lane: string) => Write[]}
 */
export const wantedInLane = (writes, lane) =>
  inLane(writes, lane).filter(({ body }) => !body.yields);

/**
 * Gives the queue with a lane's refusals cleared, so that its writes are sent again.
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

/**
 * Gives the first write that nothing holds up. A count or an answer waits for every hand before it,
 * since the hands decide what is asked.
 * @param {Write[]} writes
 */
export function nextToSend(writes) {
  const held = new Set(writes.filter((write) => write.stuck).map(({ body }) => laneOf(body)));
  let isHandHeld = false;
  return writes.find(({ body }) => {
    if (["count", "answer"].includes(body.kind) && isHandHeld) held.add(laneOf(body));
    isHandHeld ||= body.kind === "entry" && held.has(laneOf(body));
    return !held.has(laneOf(body));
  });
}

// Writes of a hand or of final stacks: queueing them, and rebasing them on another phone's.

/**
 * Sorts each object's keys, as a replacer for `JSON.stringify`.
 * @type {(key: string, value: any) => unknown}
 */
const withSortedKeys = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * Says whether two JSON values are equal, whatever the order of their keys.
 * @type {(a: unknown, b: unknown) => boolean}
 */
export const isSame = (a, b) =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

/**
 * Says whether two entries are equal apart from being marked as done.
 * @type {(a: Entry, b: Entry) => boolean}
 */
const holdsSame = (a, b) => isSame({ ...a, done: true }, { ...b, done: true });

/**
 * Says whether an entry holds nothing, done or not.
 * @param {Entry} entry
 */
export const isEmpty = (entry) => holdsSame(entry, null);

/**
 * Gives what the server says of an entry, or undefined if the game no longer has its place.
 * @type {(view: View, place: Place) => EntryState | undefined}
 */
export const stateAt = (view, { round, player }) =>
  view.rounds?.[round - 1]?.[view.players.findIndex(({ id }) => id === player)];

/**
 * Gives the latest queued write of an entry, if any.
 * @type {(writes: Write[], place: Place) => Write<EntryBody> | undefined}
 */
const lastAt = (writes, place) =>
  /** @type {Write<EntryBody>[]} */ (wantedInLane(writes, laneAt(place))).at(-1);

/**
 * Gives an entry as this phone's waiting taps and claims leave it.
 * @type {(writes: Write[], view: View, place: Place) => Entry}
 */
export function entryAt(writes, view, place) {
  const last = lastAt(writes, place);
  let entry = last ? last.body.entry : (stateAt(view, place)?.entry ?? null);
  const later = writes.slice(last ? writes.indexOf(last) : 0);
  const claim = inLane(later, `claim/${laneAt(place)}`).at(-1)?.body;
  if (claim?.kind === "claim" && !entry?.prizes?.includes(claim.prize)) {
    const prizes = [...(entry?.prizes ?? []), claim.prize].sort((a, b) => b - a);
    entry = { done: false, ...entry, prizes };
  }
  return entry;
}

/**
 * Gives the queue with a write of an entry added. A write holds the whole entry, so it replaces an
 * unsent one and keeps that one's `over`. It is not merged across a write of another kind, which
 * may build on the earlier entry.
 * @type {(writes: Write[], write: Write<EntryBody>) => Write[]}
 */
export function withEntry(writes, write) {
  const last = lastAt(writes, write.body);
  if (!last || !canFold(last, write)) return [...writes, write];
  if (writes.slice(writes.indexOf(last)).some(({ body }) => body.kind !== "entry")) {
    return [...writes, write];
  }
  const merged = { ...last, ...write, body: { ...last.body, entry: write.body.entry } };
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
 * Gives the queue with a conflict settled, if that leaves nothing to choose: both phones hold the
 * same, or the other one only marked the entry as done. Otherwise it gives null, and the player
 * must be asked.
 * @type {(writes: Write[], view: View, stuck: EntryBody) => Write[] | null}
 */
export function settledUnasked(writes, view, stuck) {
  const state = stateAt(view, stuck);
  if (!state) return null;
  const [over, mine] = [state.entry, entryAt(writes, view, stuck)];
  const isOnlyMarked = holdsSame(over, stuck.over) && !isSame(over, stuck.over);
  // A prize that was claimed since may be refused, so it must not get in unasked with the hand.
  const hasClaim = !isSame(mine?.prizes, stuck.entry?.prizes);
  if (!holdsSame(over, mine) && (!isOnlyMarked || hasClaim)) return null;
  const entry = mine && over?.done ? { ...mine, done: true } : mine;
  return rebased(writes, stuck, { entry, over, takesOver: true });
}
