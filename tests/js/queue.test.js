import assert from "node:assert/strict";
import { test } from "node:test";
import { entryAt, nextToSend, settledUnasked, withEntry } from "../../static/js/sync/queue.js";
import { entryWrite, hand, hands } from "./world.js";

const [egg, eggs] = [hand({ egg: 1 }), hand({ egg: 2 })];
const stuck = (write) => ({ ...write, stuck: { isConflict: true, message: "No." } });
const other = (body) => ({ id: "other~1", told: [], body });
const count = other({ kind: "count", round: null, player: 7, key: "cards" });
const claim = other({ kind: "claim", round: 1, player: 4, prize: 8 });
const undoOf = (lane) => other({ kind: "undo", write: "other~1", lane });

test("a count waits behind a stuck hand, whoever's it is, and so does its Undo", () => {
  const writes = [stuck(entryWrite(4, egg)), count, undoOf("count/end/7/cards")];
  assert.equal(nextToSend(writes), undefined);
});

test("other hands and claims pass a stuck hand and the count that waits for it", () => {
  for (const write of [entryWrite(7, egg), claim]) {
    assert.equal(nextToSend([stuck(entryWrite(4, egg)), count, write]), write);
  }
});

test("a count does not wait for a later hand, or for a stuck claim", () => {
  assert.equal(nextToSend([count, stuck(entryWrite(4, egg))]), count);
  assert.equal(nextToSend([stuck(claim), count]), count);
});

test("a tap is not folded across a write of another kind", () => {
  for (const between of [count, claim, undoOf("answer/abc")]) {
    const [first, second] = [entryWrite(4, egg), entryWrite(4, eggs, egg)];
    assert.deepEqual(withEntry([first, between], second), [first, between, second]);
  }
});

test("a write of another kind that comes before both taps does not keep them apart", () => {
  const writes = withEntry([count, entryWrite(4, egg)], entryWrite(4, eggs, egg));
  assert.deepEqual(writes, [count, entryWrite(4, eggs)]);
});

test("a waiting claim shows in its hand once, also if the server has it already", () => {
  const claimed = { ...egg, prizes: [8] };
  for (const stored of [egg, claimed]) {
    assert.deepEqual(entryAt([claim], hands(null, stored), { round: 1, player: 4 }), claimed);
  }
});

test("a hand that another phone only marked as done does not take a claim in with it", () => {
  const place = { kind: "entry", round: 1, player: 1 };
  const over = { cards: { egg: 1 }, done: false };
  const body = { ...place, over, entry: { cards: { egg: 2 }, done: false } };
  const view = { players: [{ id: 1 }], rounds: [[{ entry: { ...over, done: true } }]] };
  const refused = { id: "a~1", told: [], body };
  const claim = { id: "b~2", told: [], body: { ...place, kind: "claim", prize: 8 } };
  assert.equal(settledUnasked([refused], view, body).length, 1);
  assert.equal(settledUnasked([refused, claim], view, body), null);
});
