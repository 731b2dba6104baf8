// These writes are as the first release stored them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardAhead } from "../../static/js/sync/moves.js";
import { upgradeSeats } from "../../static/js/sync/upgrade.js";
import { accepted, board, entryWrite, hand, memory, SILENCE, world } from "./world.js";

const [egg, eggs] = [hand({ egg: 1 }), hand({ egg: 2 })];
const upgraded = (writes, replies) => world(replies, memory({ "outbox:G": writes }));
const oldHand = { lane: "2/9", path: "rounds/2/hands/3", told: "Cy", page: "/g/G/round/2/seat/3" };
let ids = 2;
const oldMove = (after, body, more) => ({
  lane: "moves",
  after,
  body,
  base: null,
  told: "a move",
  id: ++ids / 10,
  ...more,
});
const take = (seat, value) => ({ seat, take: "blue", value });

test("hands and stacks arrive, sent or not, stuck or not", async () => {
  const stuck = { isConflict: true, message: "Changed." };
  const stack = { blue: [5], done: false };
  const { outbox, sent, storage } = upgraded([
    { ...oldHand, id: 0.25, base: 0, over: null, body: { hand: egg }, sent: true, stuck },
    { ...oldHand, id: 0.5, base: null, over: egg, body: { hand: eggs } },
    { lane: "1/4", path: "stacks/2", id: 0.75, base: 3, over: stack, body: { stack: null } },
  ]);
  await outbox.send();
  assert.deepEqual(sent, [
    { kind: "entry", id: "old-0.25", round: 2, player: 9, entry: egg, over: null },
    { kind: "entry", id: "old-0.5", round: 2, player: 9, entry: eggs, over: egg },
    { kind: "entry", id: "old-0.75", round: 1, player: 4, entry: null, over: stack },
  ]);
  assert.deepEqual([storage.recall("outbox:G"), outbox.writes], [null, []]);
});

test("moves and Undos arrive in order, each on the base that the one before gave", async () => {
  const old = [
    oldMove(3, take(1, 5), { base: 4, sent: true }),
    oldMove(2, undefined),
    oldMove(3, take(1, 6)),
    oldMove(4, take(2, 1)),
  ];
  const { outbox, sent } = upgraded(
    old,
    [5, 6, 7].map((base) => accepted({ base, change: base })),
  );
  await outbox.send();
  assert.deepEqual(sent, [
    { kind: "moves", id: "old-0.3", base: 4, keep: 2, add: [take(1, 5)] },
    { kind: "moves", id: "old-0.4", base: 5, keep: 2, add: [] },
    { kind: "moves", id: "old-0.5", base: 6, keep: 2, add: [take(1, 6)] },
    { kind: "moves", id: "old-0.6", base: 7, keep: 3, add: [take(2, 1)] },
  ]);
});

test("a write that was queued with no name gets the same one each time it comes back", () => {
  const { id: _, ...unnamed } = entryWrite(7, egg);
  const queue = [{ ...unnamed, id: "12-34-56" }, unnamed, { ...unnamed, body: { kind: "undo" } }];
  const names = () => world([], memory({ "queue:G": queue })).outbox.writes.map(({ id }) => id);
  assert.deepEqual(names(), names());
  assert.equal(names()[0], "12-34-56");
  assert.equal(new Set(names().filter(Boolean)).size, 3);
});

test("old moves show under the players who sit in their seats", async () => {
  const steal = { seat: 2, steal: "blue", from: 1 };
  const { outbox, storage } = upgraded([oldMove(1, steal, { base: 1 })], [SILENCE]);
  upgradeSeats(storage, "G", board(1));
  await outbox.send();
  const shown = boardAhead(outbox.writes, board(1));
  assert.deepEqual([shown.turn, shown.height(7, "blue"), shown.height(4, "blue")], [9, 1, 1]);
});

test("reading the queue does not look for old taps again, but `upgrade` does", async () => {
  const { outbox, sent, storage } = upgraded([]);
  storage.remember("outbox:G", [{ ...oldHand, id: 0.25, over: null, body: { hand: egg } }]);
  assert.deepEqual(outbox.writes, []);
  outbox.upgrade();
  await outbox.send();
  assert.deepEqual(sent, [
    { kind: "entry", id: "old-0.25", round: 2, player: 9, entry: egg, over: null },
  ]);
});
