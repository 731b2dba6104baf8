import assert from "node:assert/strict";
import { test } from "node:test";
import { Steps } from "../../static/js/session/steps.js";
import { memory } from "./world.js";

const stepOf = (write) => ({ write, lane: "answer/abc", told: "" });

function make(steps, name) {
  steps.noteName(name);
  steps.push(stepOf(name));
}

/** Gives the steps of a page that finds one step in its storage. */
function reopened() {
  const storage = memory();
  make(new Steps("G", storage), "me.a~1");
  return new Steps("G", storage);
}

test("steps stay if the server has nothing from this phone that it does not know of", () => {
  const steps = reopened();
  steps.dropIfForgotten({ "me.a": 1, "other.b": 9 }, ["me"], false);
  assert.deepEqual([steps.last, steps.isLastRecalled], [stepOf("me.a~1"), true]);
});

test("a forgotten tap, run or form ends the steps before it", () => {
  for (const taken of [{ "me.a": 2 }, { "me.b": 1 }, { "cookie.forms": 4 }]) {
    const steps = reopened();
    steps.dropIfForgotten(taken, ["me", "cookie"], false);
    assert.equal(steps.last, undefined);
  }
});

test("this page's own steps outlast a write that was forgotten before it opened", () => {
  const steps = reopened();
  make(steps, "me.c~1");
  steps.dropIfForgotten({ "me.a": 2 }, ["me"], false);
  assert.deepEqual([steps.last, steps.isLastRecalled], [stepOf("me.c~1"), false]);
  steps.pop();
  assert.equal(steps.last, undefined);
});

test("but not one that came after them", () => {
  const steps = reopened();
  make(steps, "me.c~1");
  steps.dropIfForgotten({ "me.a": 2 }, ["me"], true);
  assert.equal(steps.last, undefined);
});

test("a forgotten write counts only once", () => {
  const steps = reopened();
  steps.dropIfForgotten({ "me.a": 2 }, ["me"], false);
  make(steps, "me.c~1");
  steps.dropIfForgotten({ "me.a": 2, "me.c": 1 }, ["me"], true);
  assert.deepEqual(steps.last, stepOf("me.c~1"));
});
