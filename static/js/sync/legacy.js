// Taps that the first release queued on a phone, and that have to arrive after an upgrade.
/** @import { Entry, Move, Write } from "./shapes.js" */
import { withMoves } from "./moves.js";

/**
 * @typedef {object} OldWrite
 * @property {string} lane "moves", or "round/player id".
 * @property {number} id
 * @property {string} told
 * @property {number | null} base Null while it follows another write in its lane.
 * @property {Move & {hand?: Entry, stack?: Entry}} [body] An undone move has none.
 * @property {Entry} [over]
 * @property {number} [after] How many moves there are after it.
 * @property {boolean} [sent]
 */

/**
 * Adds an old write to the queue. One that was stuck is sent again, for the server to judge anew.
 * @type {(writes: Write[], old: OldWrite) => Write[]}
 */
export function withOld(writes, { lane, id: number, told, base, body, over, after = 0, sent }) {
  // One that was sent may be stored already, so it must not be folded into the next.
  const id = sent ? `old-${number}` : undefined;
  if (lane === "moves") {
    const add = body ? [body] : [];
    return withMoves(writes, {
      id,
      body: { kind: "moves", base, keep: after - add.length, add },
      told: body ? [told] : [],
      seen: body ? after - 1 : after + 1,
    });
  }
  const [round, player] = lane.split("/").map(Number);
  const entry = body?.hand ?? body?.stack ?? null;
  return [
    ...writes,
    { id, told: [told], body: { kind: "entry", round, player, entry, over: over ?? null } },
  ];
}
