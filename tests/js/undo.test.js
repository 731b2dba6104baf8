import assert from "node:assert/strict";
import { test } from "node:test";
import { versionsOfCount } from "../../static/js/session/conflicts.js";
import { answer, questionsOf } from "../../static/js/session/counts.js";
import { enter, queueUndoable } from "../../static/js/session/entries.js";
import { play, seenMovesOf } from "../../static/js/session/moves.js";
import { isLastStepSure, obstacleTo, takeBack } from "../../static/js/session/undo.js";
import { answersToConflict } from "../../static/js/sync/moves.js";
import { accepted, asking, board, hand, hands, opened, puddings, refused, take } from "./world.js";

const [egg, eggs] = [hand({ egg: 1 }), hand({ egg: 2 })];
const place = { round: 1, player: 7 };
const claim = { kind: "claim", ...place, prize: 8, isLevel: false };
const open = puddings(7, { isOpen: true });

const undo = (session) => takeBack(session, session.steps.last, "");
const tap = (session, entry) =>
  enter(session, place, { entry, over: session.entry(place), told: "" });
const count = (session, pudding) => answer(session, questionsOf(session, null)[0], { pudding }, "");

test("Undo goes back tap by tap, and never redoes", () => {
  const { session } = opened(hands(null));
  tap(session, egg);
  tap(session, eggs);
  undo(session);
  assert.deepEqual(session.entry(place), egg);
  undo(session);
  assert.deepEqual([session.entry(place), session.steps.last], [null, undefined]);
});

test("another phone's cards stand in Undo's way, and its claim does not", async () => {
  const { session, hear } = opened(hands(null), [accepted({ view: hands(egg) })]);
  tap(session, egg);
  await session.outbox.send();
  await hear({ ...hands({ ...egg, prizes: [8] }), version: 2 });
  assert.equal(obstacleTo(session, session.steps.last), null);
  await hear({ ...hands(eggs), version: 3 });
  assert.equal(obstacleTo(session, session.steps.last), "changed");
});

test("Undo of a count names its write, and shows the question as it was", () => {
  const { session } = opened(asking(hands(egg), open));
  count(session, 2);
  count(session, 3);
  undo(session);
  assert.deepEqual(questionsOf(session, null)[0].amounts, { pudding: 2 });
  undo(session);
  assert.deepEqual([questionsOf(session, null), session.steps.last], [[open], undefined]);
  const [first, second, ...undos] = session.writes;
  assert.deepEqual(
    undos.map(({ body }) => body),
    [second, first].map(({ id }) => ({ kind: "undo", write: id, lane: "count/end/7/cards" })),
  );
});

test("Undo of a waiting claim takes the prize out of the hand, and follows the claim", () => {
  const { session } = opened(hands(egg));
  queueUndoable(session, claim, "");
  assert.deepEqual(session.entry(place).prizes, [8]);
  undo(session);
  assert.deepEqual(session.entry(place), egg);
  const [{ id }, { body }] = session.writes;
  assert.deepEqual(body, { kind: "undo", write: id, lane: "claim/1/7" });
});

test("a refused claim that was taken back meanwhile raises no question", async () => {
  const { session, sent } = opened(hands(egg), [refused(422)]);
  queueUndoable(session, claim, "");
  undo(session);
  await session.outbox.send();
  assert.deepEqual([session.writes, sent.length], [[], 1]);
});

test("an answer to two counts is the latest step at once, before it has arrived", async () => {
  const theirs = puddings(7, { amounts: { pudding: 1 }, over: { pudding: 1 } });
  const conflict = refused(409, { view: asking(hands(egg), theirs) });
  const { session } = opened(asking(hands(null), open), [accepted(), conflict]);
  tap(session, egg);
  count(session, 2);
  await session.outbox.send();
  versionsOfCount(session, session.stuck).insist();
  undo(session);
  assert.deepEqual(questionsOf(session, null), [theirs]);
  assert.equal(session.writes[1].body.write, session.writes[0].id);
  assert.deepEqual(session.steps.last.after, egg);
});

test("an answer about moves is no step if the phone has played on since", async () => {
  const replies = [refused(409, { view: board(2, 7) }), accepted({ view: board(3, 7), change: 3 })];
  const { session } = opened(board(1), replies);
  play(session, seenMovesOf(session), take(7, 5), "");
  await session.outbox.send();
  session.outbox.update((writes) => answersToConflict(writes, session.view).instead);
  play(session, seenMovesOf(session), take(4, 6), "");
  await session.outbox.send();
  assert.equal(session.steps.last, undefined);
});

/** Gives the storage of a page that has tapped an egg, and got these replies. */
async function afterOneTap(replies) {
  const { session, storage } = opened(hands(null), replies);
  tap(session, egg);
  await session.outbox.send();
  return storage;
}

test("a step from storage waits for the server's word on what this phone has sent", async () => {
  const { session, hear } = opened(hands(egg), [], await afterOneTap([accepted()]));
  const isSure = isLastStepSure(session);
  await hear({ ...hands(eggs), taken: { "me.id1": 2 } });
  assert.deepEqual([await isSure, session.steps.last], [true, undefined]);
});

test("with no connection, a step from storage is sure only if it still waits", async () => {
  for (const replies of [[], [accepted()]]) {
    const { session, hear } = opened(hands(null), [], await afterOneTap(replies));
    await hear(null);
    assert.equal(await isLastStepSure(session), !replies.length);
  }
});

test("nor does it stand if the page itself shows a newer write that was forgotten", async () => {
  const view = { ...hands(null, eggs), taken: { "me.id2": 2 } };
  const { session, hear } = opened(view, [], await afterOneTap([]));
  await hear(null);
  await isLastStepSure(session);
  assert.equal(session.steps.last, undefined);
});
