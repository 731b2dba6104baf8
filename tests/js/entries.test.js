import assert from "node:assert/strict";
import { test } from "node:test";
import { Steps } from "../../static/js/session/steps.js";
import {
  entryAt,
  isEmpty,
  rebased,
  settledUnasked,
  withEntry,
} from "../../static/js/sync/queue.js";
import { entryWrite, hand, hands, memory } from "./world.js";

const [egg, eggs, squid] = [hand({ egg: 1 }), hand({ egg: 2 }), hand({ squid: 1 })];
const place = { round: 1, player: 4 };
const settled = (write, theirs) => settledUnasked([write], hands(null, theirs), write.body);

test("unsent taps on one hand are one write, over what the first of them saw", () => {
  const taps = [entryWrite(4, egg, squid), entryWrite(7, egg), entryWrite(4, eggs, egg)];
  assert.deepEqual(taps.reduce(withEntry, []), [entryWrite(4, eggs, squid), entryWrite(7, egg)]);
});

test("an entry is found by its player's id, and this phone's taps come first", () => {
  const view = hands(egg, squid);
  assert.deepEqual(entryAt([], view, place), squid);
  assert.deepEqual(entryAt([entryWrite(4, eggs)], view, place), eggs);
  assert.equal(entryAt([entryWrite(4, null, squid)], view, place), null);
  assert.equal(entryAt([], view, { round: 1, player: 5 }), null);
});

test("after giving way, the other phone's entry shows and is what a new tap builds on", () => {
  const writes = rebased([entryWrite(4, egg)], place, { over: squid, yields: true });
  assert.deepEqual(entryAt(writes, hands(null, squid), place), squid);
  assert.equal(withEntry(writes, entryWrite(4, eggs, squid)).length, 2);
});

test("the same cards in another order are no conflict", () => {
  const theirs = hand({ squid: 1, egg: 1 }, true);
  const [{ body }] = settled(entryWrite(4, hand({ egg: 1, squid: 1 })), theirs);
  assert.deepEqual([body.entry, body.over], [theirs, theirs]);
});

test("nor is a hand that the other phone only marked as done", () => {
  const [{ body }] = settled(entryWrite(4, eggs, egg), hand({ egg: 1 }, true));
  assert.deepEqual(body.entry, hand({ egg: 2 }, true));
});

test("other cards, a typed 0 and sitting out are conflicts", () => {
  for (const theirs of [squid, { points: 0, done: true }, { out: true, done: true }]) {
    assert.equal(settled(entryWrite(4, egg), theirs), null);
  }
});

test("a typed 0 is an entry", () => {
  assert.deepEqual([null, { done: false }, { points: 0 }].map(isEmpty), [true, true, false]);
});

test("a change that is reported twice is one step of Undo", () => {
  const steps = new Steps("G", memory());
  for (const change of [1, 2, 2, 1]) steps.push({ change, told: "", version: change });
  steps.pop();
  assert.equal(steps.last.change, 1);
  steps.pop();
  assert.equal(steps.last, undefined);
});
