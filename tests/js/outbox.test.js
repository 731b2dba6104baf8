import assert from "node:assert/strict";
import { test } from "node:test";
import { withMoves } from "../../static/js/sync/moves.js";
import { gameQueuedAs, NO_CONNECTION } from "../../static/js/sync/outbox.js";
import { rebased, retried, withEntry } from "../../static/js/sync/queue.js";
import {
  accepted,
  board,
  entryWrite,
  hand,
  hands,
  memory,
  playing,
  refused,
  SILENCE,
  take,
  undoing,
  world,
} from "./world.js";

const [egg, eggs, squid] = [hand({ egg: 1 }), hand({ egg: 2 }), hand({ squid: 1 })];
const put = (outbox, ...write) =>
  outbox.update((all) => withEntry(all, outbox.named(entryWrite(...write))));
const play = (outbox, ...write) =>
  outbox.update((all) => withMoves(all, outbox.named(playing(...write))));
const yielding = (write) => ({ ...write, isAnswer: true, body: { ...write.body, yields: true } });

test("an unanswered write is sent again unchanged, and later taps follow it", async () => {
  const { outbox, sent, timers } = world([SILENCE]);
  put(outbox, 7, egg);
  await outbox.send();
  assert.equal(outbox.trouble, NO_CONNECTION);
  put(outbox, 7, eggs, egg);
  await timers[0].action();
  assert.deepEqual(sent[1], sent[0]);
  assert.deepEqual(sent[2], { ...entryWrite(7, eggs, egg).body, id: "id1~2" });
  assert.deepEqual([outbox.writes, outbox.trouble], [[], null]);
});

test("a busy server, a failing one and a stranger's page are all retried, ever more slowly", async () => {
  const strange = { status: 200, answer: {} };
  const { outbox, timers } = world([refused(429), refused(503), strange, SILENCE, SILENCE]);
  put(outbox, 7, egg);
  await outbox.send();
  for (let attempt = 0; attempt < 5; attempt++) await timers[attempt].action();
  assert.deepEqual(
    timers.map(({ delay }) => delay),
    [300, 1000, 2000, 3000, 3000],
  );
  assert.deepEqual(outbox.writes, []);
});

test("writes outlast the page", async () => {
  const first = world([SILENCE]);
  put(first.outbox, 7, egg);
  await first.outbox.send();
  const second = world([], first.storage);
  await second.outbox.send();
  assert.deepEqual(second.sent, first.sent);
});

test("a refusal holds up its own lane only, and a retry keeps its name", async () => {
  const { outbox, sent } = world([refused(422, { rest: egg })]);
  put(outbox, 7, eggs);
  put(outbox, 4, squid);
  await outbox.send();
  assert.deepEqual(
    outbox.writes.map(({ stuck }) => stuck),
    [{ isConflict: false, message: "No.", rest: egg }],
  );
  outbox.update((all) => retried(all, "1/7"));
  await outbox.send();
  assert.deepEqual(
    sent.map(({ player, id }) => `${player} ${id}`),
    ["7 id1~1", "4 id2~2", "7 id1~1"],
  );
});

test("a move that is made while another is on its way names the base from that answer", async () => {
  const { outbox, sent } = world([
    () => {
      play(outbox, 1, take(4, 6));
      return accepted({ base: 5 });
    },
  ]);
  play(outbox, 0, take(7, 5));
  await outbox.send();
  assert.deepEqual(
    sent.map(({ base }) => base),
    [1, 5],
  );
});

test("an Undo that another phone forestalled gives the next Undo no newer base", async () => {
  const { outbox, sent } = world([accepted({ base: 5, change: null })]);
  outbox.update(() => withMoves([{ ...undoing(2), id: "other~1", isSent: true }], undoing(1)));
  await outbox.send();
  assert.deepEqual(
    sent.map(({ base }) => base),
    [1, 1],
  );
});

test("a write that gives way follows a hand that changes again, with no question", async () => {
  const { outbox, sent } = world([refused(409, { view: hands(eggs) })]);
  outbox.update(() => [yielding(entryWrite(7, squid, egg))]);
  await outbox.send();
  assert.deepEqual(
    sent.map(({ over }) => over),
    [egg, eggs],
  );
  assert.deepEqual(outbox.writes, []);
});

test("a move after giving way is not rebased on moves that its author never saw", async () => {
  const { outbox, sent } = world([refused(409, { view: board(3, 7, 4) }), accepted({ base: 5 })]);
  outbox.update(() => [yielding(playing(0, take(7, 5), 2))]);
  play(outbox, 1, take(4, 6));
  await outbox.send();
  assert.deepEqual(
    sent.map(({ base }) => base),
    [2, 3, 2],
  );
});

test("an answer that another tab has dealt with changes nothing", async () => {
  const storage = memory();
  const { outbox } = world(
    [
      () => {
        storage.remember("queue:G", null);
        return refused(409);
      },
    ],
    storage,
  );
  put(outbox, 7, egg);
  await outbox.send();
  assert.deepEqual(outbox.writes, []);
});

test("queues are found under this release's name and the first one's", () => {
  assert.deepEqual(["queue:A", "outbox:B", "steps:C"].map(gameQueuedAs), ["A", "B", undefined]);
});

test("after a change of language, a write keeps no words and is refused anew", async () => {
  const { outbox, sent } = world([refused(422), refused(422, { error: "Nein." })]);
  outbox.update(() => [entryWrite(4, hand({ egg: 1 }))]);
  await outbox.send();
  outbox.forgetWords();
  await outbox.send();
  const [{ told, stuck }] = outbox.writes;
  assert.deepEqual([told, stuck.message], [[""], "Nein."]);
  assert.deepEqual(sent[1], sent[0]);
});

test("a tap has its name before it is sent, and folded taps go by the last one's", () => {
  const { outbox } = world();
  put(outbox, 7, egg);
  assert.equal(outbox.writes[0].id, "id1~1");
  put(outbox, 7, eggs, egg);
  assert.deepEqual(outbox.writes, [{ ...entryWrite(7, eggs), id: "id1~2" }]);
});

test("a new tap is never folded into a write of an earlier page, which may have arrived", () => {
  const { outbox } = world([], memory({ "queue:G": [entryWrite(7, egg)] }));
  put(outbox, 7, eggs, egg);
  assert.deepEqual(
    outbox.writes.map(({ id }) => id),
    ["run~1", "id1~1"],
  );
});

test("a queue that comes back loses the lanes that the server has taken whole", () => {
  const named = (id, ...write) => ({ ...entryWrite(...write), id });
  const waiting = [named("b~2", 4, egg), named("b~5", 4, eggs, egg)];
  const { outbox } = world([], memory({ "queue:G": [named("a~1", 7, egg), ...waiting] }));
  outbox.forgetArrived({ a: 3, b: 4 });
  assert.deepEqual(outbox.writes, waiting);
});

test("an answer to a conflict bears the names of the taps that it replaces", async () => {
  const stuck = [entryWrite(7, egg), { ...entryWrite(7, eggs, egg), id: "later~4" }];
  const { outbox, sent } = world();
  outbox.update(() => rebased(stuck, { round: 1, player: 7 }, { over: squid }));
  await outbox.send();
  assert.deepEqual([sent[0].id, sent[0].covers], ["later~4", ["run~1"]]);
});
