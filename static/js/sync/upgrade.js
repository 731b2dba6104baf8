// Taps that an earlier release left waiting on this phone, converted once into today's writes.
/** @import { Entry, Move, Storage, View, Write } from "./shapes.js" */

/** @typedef {Omit<Write, "id"> & {id?: string}} Unnamed It got a name only as it was sent. */

/**
 * A tap as the first release queued it.
 * @typedef {object} FirstWrite
 * @property {string} lane "moves", or "round/player id".
 * @property {number} id
 * @property {string} told
 * @property {number | null} base Null while it follows another write in its lane.
 * @property {Move & {hand?: Entry, stack?: Entry}} [body] An undone move has none.
 * @property {Entry} [over]
 * @property {number} [after] How many moves there are after it.
 */

/**
 * Converts a tap of the first release into a write. One that was refused is sent again, for the
 * server to judge anew.
 * @type {(old: FirstWrite) => Write}
 */
function fromFirstRelease({ lane, id: number, told, base, body, over = null, after = 0 }) {
  const id = `old-${number}`;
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

/**
 * Gives a write a name if it has none. The name is a hash of the content, so that the server
 * recognises a repeat if a killed browser brings the old queue back.
 * @type {(write: Unnamed, index: number) => Write}
 */
function named(write, index) {
  const letters = [...JSON.stringify(write.body)].map((letter) => letter.charCodeAt(0));
  const hash = letters.reduce((sum, code) => (sum * 31 + code) % 2 ** 47, 0);
  return { ...write, id: write.id ?? `old-${index}-${hash}` };
}

/**
 * Rewrites a game's stored queue in today's format, if an earlier release wrote any of it.
 * @type {(storage: Storage, game: string) => void}
 */
export function upgradeQueue(storage, game) {
  /** @type {[FirstWrite[], Unnamed[]]} */
  const [first, queue] = [
    storage.recall(`outbox:${game}`) ?? [],
    storage.recall(`queue:${game}`) ?? [],
  ];
  if (!first.length && queue.every(({ id }) => id)) return;
  storage.remember(`queue:${game}`, [...queue.map(named), ...first.map(fromFirstRelease)]);
  storage.remember(`outbox:${game}`, null);
}

/**
 * Replaces the seat numbers in the first release's queued moves with players' ids. The server reads
 * either, but the pad needs ids to draw the moves. Call it after `upgradeQueue`.
 * @type {(storage: Storage, game: string, view: View) => void}
 */
export function upgradeSeats(storage, game, { players }) {
  /** @type {Write[]} */
  const writes = storage.recall(`queue:${game}`) ?? [];
  const moves = writes.flatMap(({ body }) => (body.kind === "moves" ? body.add : []));
  const old = moves.filter(({ seat }) => seat);
  for (const move of old) {
    const [player, from] = [move.seat, move.from].map((seat) => players[Number(seat) - 1]?.id);
    Object.assign(move, { seat: undefined, player, from });
  }
  if (old.length) storage.remember(`queue:${game}`, writes);
}
