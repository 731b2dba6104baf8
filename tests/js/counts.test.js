import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, questionsOf } from "../../static/js/session/counts.js";
import { enter } from "../../static/js/session/entries.js";
import { dueCounts } from "../../static/js/session/progress.js";
import { asking, hand, hands, opened, puddings } from "./world.js";

const [tapped, typed] = [hand({ egg: 1 }, true), { total: 12, done: true }];
const put = (session, player, entry) =>
  enter(session, { round: 1, player }, { entry, over: null, told: "" });
const asked = (session) =>
  questionsOf(session, null).flatMap(({ isOpen, player }) => (isOpen ? [player] : []));

test("with no connection, those whose totals were typed are asked for desserts at the end", () => {
  const { session } = opened(asking(hands(null, null, null), ...[7, 4, 9].map((p) => puddings(p))));
  put(session, 7, typed);
  put(session, 4, tapped);
  assert.equal(dueCounts(session), undefined);
  put(session, 9, typed);
  assert.deepEqual([dueCounts(session), asked(session)], [{ round: null }, [7, 9]]);
});

test("a count that was given is not asked for again after a typed total", () => {
  const { session } = opened(asking(hands(null), puddings(7, { opensIfTyped: false })));
  put(session, 7, typed);
  assert.deepEqual(asked(session), []);
});

test("a total that cards have replaced asks for nothing", () => {
  const { session } = opened(asking(hands(null), puddings(7)));
  put(session, 7, typed);
  put(session, 7, tapped);
  assert.deepEqual(asked(session), []);
});

test("a waiting answer closes its question, and is what the next one replaces", () => {
  const { session } = opened(asking(hands(typed), puddings(7, { isOpen: true })));
  for (const pudding of [2, 3]) answer(session, questionsOf(session, null)[0], { pudding }, "");
  assert.deepEqual(asked(session), []);
  assert.deepEqual(
    session.writes.map(({ body }) => [body.amounts, body.over, body.basis]),
    [
      [{ pudding: 2 }, null, 1],
      [{ pudding: 3 }, { pudding: 2 }, 1],
    ],
  );
});

test("a round's question goes away once its hand is tapped", () => {
  const { session } = opened(asking(hands(typed), puddings(7, { round: 1, isOpen: true })));
  assert.equal(questionsOf(session, 1).length, 1);
  put(session, 7, tapped);
  assert.deepEqual(questionsOf(session, 1), []);
});
