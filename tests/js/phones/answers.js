// Gives a random answer to the question that the page asks about a refused write. The options are
// those of static/js/game/questions.js and static/js/pad/refused-moves.js.
import { letGo, versionsOfCount, versionsOfEntry } from "../../../static/js/session/conflicts.js";
import { answersToConflict, foldedMoves, withoutMove } from "../../../static/js/sync/moves.js";
import { inLane, laneOf, retried } from "../../../static/js/sync/queue.js";
import { amountOf, countAt, handAt } from "./person.js";
import { netOf } from "./referee.js";
import { contentOf } from "./stored.js";

export function answerRefusal(person) {
  const write = person.session.stuck;
  const { body, stuck } = write;
  if (stuck.isConflict && body.kind === "entry") return pickEntry(person, write);
  if (stuck.isConflict && body.kind === "moves") return pickMoves(person, write);
  const versions =
    stuck.isConflict && body.kind === "count" && versionsOfCount(person.session, write);
  if (versions) return pickCount(person, write, versions);
  if (body.kind !== "undo" && person.random.chance(0.2)) return tryAgain(person, write);
  if (body.kind === "moves" && person.random.chance(0.6)) return leaveOutMove(person, write);
  withdraw(person, write);
  person.note("answer: let go");
  letGo(person.session, write);
}

/** Takes the acts of a refused lane out of the diary, and gives them. */
function withdraw({ session, phone }, { body }) {
  return phone.diary.withdraw(inLane(session.writes, laneOf(body)).map(({ id }) => id));
}

/** Performs an answer, which takes the place of the acts that were refused. */
function replace(person, label, refused, act, action) {
  const covers = refused.flatMap(({ name, covers = [] }) => [name, ...covers]);
  person.perform(`answer: ${label}`, { ...act, covers }, action);
}

function tryAgain(person, { body }) {
  person.note("answer: try again");
  person.session.outbox.update((writes) => retried(writes, laneOf(body)));
}

function pickVersion(person, write, { giveWay, insist }, parts) {
  const yields = person.random.chance(0.5);
  const { kind } = write.body;
  const act = { ...parts, kind, yields, isAnswer: true, isAgreed: true };
  const label = `${yields ? "their" : "my"} ${kind}`;
  replace(person, label, withdraw(person, write), act, yields ? giveWay : insist);
}

function pickEntry(person, write) {
  const versions = versionsOfEntry(person.session, write.body);
  const [seen, wanted] = [versions.theirs, versions.mine].map(contentOf);
  pickVersion(person, write, versions, { target: handAt(write.body), seen, wanted });
}

function pickCount(person, write, versions) {
  const [seen, wanted] = [versions.theirs, versions.mine].map(({ amounts }) => amountOf(amounts));
  pickVersion(person, write, versions, { target: countAt(write.body), seen, wanted });
}

function pickMoves(person, write) {
  const { writes, view, outbox } = person.session;
  const answers = answersToConflict(writes, view);
  const choice = person.random.pick(Object.keys(answers).filter((name) => answers[name]));
  const refused = withdraw(person, write);
  const [{ keep, add }, played] = [netOf(refused), view.movers.length];
  const wanted = { keep: choice === "after" ? played : Math.min(keep, played), add };
  const act = {
    kind: "moves",
    target: "moves",
    wanted,
    isAnswer: true,
    yields: choice === "theirs",
  };
  replace(person, `moves ${choice}`, refused, act, () => outbox.update(() => answers[choice]));
}

function leaveOutMove(person, write) {
  const { writes, outbox } = person.session;
  const { told } = foldedMoves(writes);
  if (told.length < 2) return tryAgain(person, write);
  const index = person.random.pick([...told.keys()]);
  const refused = withdraw(person, write);
  const { keep, add } = netOf(refused);
  const act = { kind: "moves", target: "moves", wanted: { keep, add: add.toSpliced(index, 1) } };
  const action = () => outbox.update((now) => withoutMove(now, index));
  replace(person, "leave out a move", refused, act, action);
}
