// Writes of Sushizock moves: folding them into one, showing them before the server has, and
// rebasing them on another phone's. Turn order and stack heights come from the view.
/** @import { Move, MovesBody, View, Write } from "./shapes.js" */
import { canFold } from "./names.js";
import { inLane, replacingLane, wantedInLane } from "./queue.js";

/** @typedef {Write<MovesBody>} Moves */
/** @typedef {Required<View>} Board */

/** @param {Write[]} writes */
const queuedMoves = (writes) => /** @type {Moves[]} */ (wantedInLane(writes, "moves"));

/** @param {Moves} write */
const countAfter = ({ body }) => body.keep + body.add.length;

/** @param {Moves} write */
const changesNothing = ({ body, seen }) => !body.add.length && body.keep === seen;

/**
 * One unsent write that does what these two do in turn.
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
 * All that this phone has queued, as one write.
 * @type {(writes: Write[]) => Moves | undefined}
 */
export function foldedMoves(writes) {
  const queued = queuedMoves(writes);
  return queued.length ? queued.reduce(fold) : undefined;
}

/** @type {(writes: Write[], write: Moves) => Write[]} */
export function withMoves(writes, write) {
  const last = /** @type {Moves[]} */ (inLane(writes, "moves")).at(-1);
  if (!last) return [...writes, write];
  if (!canFold(last, write) || last.isAnswer) {
    return [...writes, { ...write, body: { ...write.body, base: null } }];
  }
  // A take and its Undo are sent all the same, or a queue that comes back would play the take.
  return [...writes.filter((other) => other !== last), fold(last, write)];
}

/** @type {(moves: Move[], player: number, colour: string) => number} */
const tilesGained = (moves, player, colour) =>
  moves
    .filter((move) => (move.take ?? move.steal) === colour)
    .reduce((sum, move) => sum + Number(move.player === player) - Number(move.from === player), 0);

/**
 * The game as it will be once this phone's moves arrive.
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
 * The queue after each possible answer to a conflict. With no answer at all, this phone's writes
 * ask for nothing that is not so already.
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
 * Sends refused moves again without one of them.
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
