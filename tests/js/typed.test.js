import assert from "node:assert/strict";
import { test } from "node:test";
import { dropTotal, setTotal } from "../../static/js/keypad/typed.js";

const view = { keptBesideTotal: ["done", "prizes"] };

test("a total replaces all of an entry but the fields that the server names", () => {
  const entry = { cards: { egg: 1 }, prizes: [8], tokens: 2, done: true };
  setTotal(entry, 12, view);
  assert.deepEqual(entry, { total: 12, prizes: [8], done: true });
});

test("what was counted stays with a corrected total, and goes with a removed one", () => {
  const entry = { total: 12, cards: { maki1: 5 }, prizes: [8], done: true };
  setTotal(entry, 13, view);
  assert.deepEqual(entry, { total: 13, cards: { maki1: 5 }, prizes: [8], done: true });
  dropTotal(entry, view);
  assert.deepEqual(entry, { prizes: [8], done: false });
});
