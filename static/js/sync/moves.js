// Writes of Sushizock moves: folding them into one, showing them before the server has, and
// rebasing them on another phone's. Turn order and stack heights come from the view.
/** @import { Move, MovesBody, View, Write } from "./shapes.js" */
import { canFold } from "./names.js";
import { inLane, replacingLane, wantedInLane } from "./queue.js";

/** @typedef {Write<MovesBody>} Moves */
/** @typedef {Required<View>} Board */

/**
 * Gives the queued writes of moves, without those that gave way to another phone.
 * @param {Write[]} writes
 */
const queuedMoves = (writes) => /** @type {Moves[]} */ (wantedInLane(writes, "moves"));

/**
 * Gives the number of moves that the game has after a write.
 * @param {Moves} write
 */
const countAfter = ({ body }) => body.keep + body.add.length;

/** @param {Moves} write */
const changesNothing = ({ body, seen }) => !body.add.length && body.keep === seen;

/**
 * Merges two writes into one that has the same effect as both in turn.
 * @type {(first: Moves, second: Moves) => Moves}
 */
function fold(first, second) {
  const { base, keep, add } = first.body;
  const staying = Math.max(second.body.keep - keep, 0);
  return {
    ...first,
    id: second.id,
    body: {
      kind: "moves",
      base,
      keep: Math.min(keep, second.body.keep),
      add: [...add.slice(0, staying), ...second.body.add],
    },
    told: [...first.told.slice(0, staying), ...second.told],
  };
}

/**
 * Merges all of this phone's queued moves into one write, if there are any.
 * @type {(writes: Write[]) => Moves | undefined}
 */
export function foldedMoves(writes) {
  const queued = queuedMoves(writes);
  return queued.length ? queued.reduce(fold) : undefined;
}

/**
 * Gives the queue with a write of moves added. It is merged into the last one if possible.
 * @type {(writes: Write[], write: Moves) => Write[]}
 */
export function withMoves(writes, write) {
  const last = /** @type {Moves[]} */ (inLane(writes, "moves")).at(-1);
  if (!last) return [...writes, write];
  if (!canFold(last, write) || last.isAnswer) {
    return [...writes, { ...write, body: { ...write.body, base: null } }];
  }
  // A take and its Undo cancel out, but the write is still sent. Otherwise, if a killed browser
  // brought back an older queue, the server would not know the take and would play it.
  return [...writes.filter((other) => other !== last), fold(last, write)];
}

/**
 * Counts the tiles of a colour that a player gains by these moves, less those stolen from them.
 * @type {(moves: Move[], player: number, colour: string) => number}
 */
const tilesGained = (moves, player, colour) =>
  moves
    .filter((move) => (move.take ?? move.steal) === colour)
    .reduce((sum, move) => sum + Number(move.player === player) - Number(move.from === player), 0);

/**
 * Gives the board as it will be once this phone's queued moves reach the server.
 * @param {Write[]} writes
 * @param {Board} view
 */
export function boardAhead(writes, view) {
  const queued = queuedMoves(writes);
  const [first] = queued;
  // A write can be stored, and so be in the view, before its answer arrives.
  const isStored =
    first?.isSent &&
    !first.stuck &&
    view.version > (first.body.base ?? view.version) &&
    countAfter(first) === view.movers.length;
  const pending = foldedMoves(queued.slice(isStored ? 1 : 0));
  const keep = pending?.body.keep ?? view.movers.length;
  const unseen = pending?.body.add ?? [];
  const undone = view.moves.slice(keep);
  const mover = unseen.at(-1)?.player;
  return {
    /** The moves that the view does not show yet. */
    unseen,
    /** The moves that the view still shows, though this phone has taken them back. */
    undone,
    keep,
    played: keep + unseen.length,
    turn: (mover ? view.next[mover] : view.movers[keep]) ?? view.turn,
    last: pending?.told.at(-1) ?? view.log[keep - 1],
    /** @type {(player: number, colour: string) => number} */
    height: (player, colour) =>
      (view.heights[player]?.[colour] ?? 0) +
      tilesGained(unseen, player, colour) -
      tilesGained(undone, player, colour),
  };
}

/**
 * Gives the queue that follows from each answer to a conflict: keep the other phone's moves
 * (`theirs`), replace them (`instead`), or play this phone's `after` them. The result is empty if
 * this phone's writes would change nothing.
 * @param {Write[]} writes
 * @param {Board} view
 * @returns {{theirs?: Write[], instead?: Write[], after?: Write[]}}
 */
export function answersToConflict(writes, view) {
  const mine = foldedMoves(writes);
  if (!mine || changesNothing(mine)) return {};
  const played = view.movers.length;
  const { add } = mine.body;
  const keep = Math.min(mine.body.keep, played);
  if (!add.length && keep === played) return {};
  /** @param {Partial<MovesBody>} changes */
  const answer = (changes) =>
    replacingLane(writes, {
      body: { kind: "moves", base: view.version, keep, add, ...changes },
      told: mine.told,
      seen: played,
      isAnswer: true,
    });
  // Other takes close up the rows, so an older release's position names another tile. A slot holds.
  const later = add.map((move) => (move.take ? { ...move, position: undefined } : move));
  return {
    theirs: answer({ yields: true }),
    instead: keep < played ? answer({}) : undefined,
    after: add.length ? answer({ keep: played, add: later }) : undefined,
  };
}

/**
 * Gives the queue with its refused moves ready to send again, except the one at `index`.
 * @type {(writes: Write[], index: number) => Write[]}
 */
export function withoutMove(writes, index) {
  const mine = foldedMoves(writes);
  if (!mine) return writes;
  /** @type {<T>(items: T[]) => T[]} */
  const others = (items) => items.filter((_, at) => at !== index);
  const body = { ...mine.body, add: others(mine.body.add) };
  return replacingLane(writes, { body, told: others(mine.told), seen: mine.seen });
}
