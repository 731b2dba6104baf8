// Taps that the first release queued on a phone, and that have to arrive after an upgrade.
/** @import { Entry, Move, Write } from "./shapes.js" */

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
 * An old write in today's shape. One that was stuck is sent again, for the server to judge anew.
 * @type {(old: OldWrite) => Write}
 */
export function converted({ lane, id: number, told, base, body, over = null, after = 0, sent }) {
  // One that was sent may be stored already, and an id keeps later taps from changing it.
  const id = sent ? `old-${number}` : undefined;
  if (lane === "moves") {
    const add = body ? [body] : [];
    return {
      id,
      body: { kind: "moves", base, keep: after - add.length, add },
      told: body ? [told] : [],
      seen: body ? after - 1 : after + 1,
    };
  }
  const [round, player] = lane.split("/").map(Number);
  const entry = body?.hand ?? body?.stack ?? null;
  return { id, told: [told], body: { kind: "entry", round, player, entry, over } };
}
