// How far a game has got on this phone, waiting writes included, and so where it goes next.
/** @import { Place, Seat, View } from "../sync/shapes.js" */
/** @import { Session } from "./session.js" */
import { questionsOf } from "./counts.js";

const EVERYONE = 0; // the seat of a phone that goes round the table

/** Gives the player whose phone this is, if it has picked one. @param {View} view */
export const ownPlayer = ({ seat, players }) => players.find(({ id }) => id === seat)?.id;

/**
 * Says whether this phone is expected to enter for a player. A phone with a seat enters only for
 * that seat, and one that never chose skips the seats of other phones.
 * @type {(view: View, seat: Seat) => boolean}
 */
export function isOwn(view, { id, isPicked }) {
  const own = ownPlayer(view);
  return own ? id === own : view.seat === EVERYONE || !isPicked;
}

/** Gives the numbers of the rounds that count. @param {View} view */
export const roundsOf = (view) => (view.rounds ?? []).map((_, index) => index + 1);

/**
 * Gives the players whose entries in a round are not done yet.
 * @type {(session: Session, round: number) => Seat[]}
 */
function awaitedPlayers(session, round) {
  const { players, ended } = session.view;
  return ended ? [] : players.filter(({ id }) => !session.entry({ round, player: id })?.done);
}

/** Gives the first round that is not complete, if any. @param {Session} session */
export const openRound = (session) =>
  roundsOf(session.view).find((round) => awaitedPlayers(session, round).length);

/**
 * Gives the first entry that this phone still has to make, if any.
 * @type {(session: Session, rounds?: number[]) => Place | undefined}
 */
export function nextEntry(session, rounds = roundsOf(session.view)) {
  for (const round of rounds) {
    const seat = awaitedPlayers(session, round).find((seat) => isOwn(session.view, seat));
    if (seat) return { round, player: seat.id };
  }
}

/**
 * Gives the first round that has all its hands in and still has open counts, if any. A round of
 * null stands for the end of the game.
 * @type {(session: Session) => {round: number | null} | undefined}
 */
export function dueCounts(session) {
  const complete = roundsOf(session.view).filter((round) => !awaitedPlayers(session, round).length);
  const rounds = openRound(session) ? complete : [...complete, null];
  const round = rounds.find((round) => questionsOf(session, round).some(({ isOpen }) => isOpen));
  return round === undefined ? undefined : { round };
}

/**
 * Says whether a round has both typed and other entries. Only then can it raise questions.
 * @type {(session: Session, round: number) => boolean}
 */
export function isMixed(session, round) {
  const entries = session.view.players.map(({ id }) => session.entry({ round, player: id }));
  const kinds = entries.flatMap((entry) => (entry && !entry.out ? ["total" in entry] : []));
  return new Set(kinds).size > 1;
}

/** Says whether this phone last typed a total, and did not tap cards. @param {Session} session */
export function typesTotals({ writes, view }) {
  const last = writes.flatMap(({ body }) => (body.kind === "entry" ? [body] : [])).at(-1);
  return last ? last.entry?.total !== undefined : Boolean(view.typesTotals);
}
