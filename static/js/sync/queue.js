// A game's queue is a list of writes. Those that build on each other share a lane, and keep their
// order. A lane that is stuck on a question does not hold up the others.
/** @import { Body, Write } from "./shapes.js" */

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
 * Sends a refused lane again. It gets a new id, since the server may have seen the old one.
 * @type {(writes: Write[], lane: string) => Write[]}
 */
export const retried = (writes, lane) =>
  writes.map((write) =>
    write.stuck && laneOf(write.body) === lane
      ? { ...write, id: undefined, stuck: undefined }
      : write,
  );

/** @param {Write[]} writes */
export function nextToSend(writes) {
  const stuck = writes.filter((write) => write.stuck).map(({ body }) => laneOf(body));
  return writes.find(({ body }) => !stuck.includes(laneOf(body)));
}
