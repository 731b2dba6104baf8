import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { afterKey, readSum, sumOf } from "../../static/js/keypad/sums.js";

const typing = (keys) => [...keys].reduce(afterKey, "");

test("sums are read as the server reads them", () => {
  const cases = JSON.parse(readFileSync(new URL("../sums.json", import.meta.url), "utf8"));
  for (const [text, total] of Object.entries(cases)) assert.equal(readSum(text), total, text);
});

test("a sign at the end of a sum is a term that never came", () => {
  assert.deepEqual(["12+7-", "12+7−", "12+7+", "12-7-"].map(sumOf), [19, 19, 19, 5]);
});

test("a single number may have its minus before or after it", () => {
  assert.deepEqual(["5-", "-5", "5−", "5+"].map(sumOf), [-5, -5, -5, 5]);
});

test("nothing, or a sign alone, is no number, but 0 is one", () => {
  assert.deepEqual(["", "-", "+", "0"].map(sumOf), [null, null, null, 0]);
});

test("the same sign again takes it back, and the other one replaces it", () => {
  assert.deepEqual(["5--", "5-+", "+5"].map(typing), ["5", "5+", "5"]);
});

test("a term has no leading zero, and three digits at most", () => {
  assert.deepEqual(["07", "10+05", "1234+1"].map(typing), ["7", "10+5", "123+1"]);
});
