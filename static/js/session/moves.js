// Playing Sushizock moves and taking them back, ahead of the server.
/** @import { Board } from "../sync/moves.js" */
/** @import { Move, Stuck } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { answersToConflict, boardAhead, withMoves } from "../sync/moves.js";
import { inLane, withoutLane } from "../sync/queue.js";
import { settle } from "./conflicts.js";

/**
 * What the author of a move saw: how many moves, and in which version. While moves are on their
 * way, the version is not known yet.
 * @typedef {{seen: number, base: number | null}} SeenMoves
 */

/**
 * Gives the server's view, typed as that of a game that is followed turn by turn.
 * @param {Session} session
 */
export const viewOfBoard = (session) => /** @type {Board} */ (session.view);

/** Gives the game as it will be once this phone's moves arrive. @param {Session} session */
export const boardOf = (session) => boardAhead(session.writes, viewOfBoard(session));

/** @param {Session} session */
export const hasWaitingMoves = (session) => inLane(session.writes, "moves").length > 0;

/**
 * Gives what a move that is made now builds on.
 * @type {(session: Session) => SeenMoves}
 */
export function seenMovesOf(session) {
  const base = hasWaitingMoves(session) ? null : session.view.version;
  return { seen: boardOf(session).played, base };
}

/**
 * Queues a write that keeps the first `keep` moves and then plays `add`.
 * @type {(session: Session, at: SeenMoves, keep: number, add: Move[], told: string[]) => void}
 */
function queueMoves(session, { seen, base }, keep, add, told) {
  session.steps.clear(); // from here on, Undo is about the moves
  const kind = /** @type {const} */ ("moves");
  const body = { kind, base: base ?? session.movesBase, keep, add };
  const write = session.named({ body, told, seen });
  session.outbox.update((writes) => withMoves(writes, write));
}

/**
 * Queues a move after those that its author saw.
 * @type {(session: Session, at: SeenMoves, move: Move, told: string) => void}
 */
export const play = (session, at, move, told) => queueMoves(session, at, at.seen, [move], [told]);

/**
 * Queues a write that removes the last move that its author saw.
 * @type {(session: Session, at: SeenMoves) => void}
 */
export const takeBackMove = (session, at) => queueMoves(session, at, at.seen - 1, [], []);

/**
 * Settles a conflict that leaves nothing to choose, such as a take and its Undo.
 * @type {(session: Session, write: Stuck) => boolean}
 */
export function settleMoves(session, write) {
  if (write.body.kind !== "moves") return settle(session, write);
  const isMoot =
    write.stuck.isConflict && !answersToConflict(session.writes, viewOfBoard(session)).theirs;
  if (isMoot) session.outbox.update((writes) => withoutLane(writes, "moves"));
  return isMoot;
}
