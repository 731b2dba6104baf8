import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answersToConflict,
  boardAhead,
  foldedMoves,
  withMoves,
  withoutMove,
} from "../../static/js/sync/moves.js";
import { board, playing, take, undoing } from "./world.js";

const queue = (...writes) => writes.reduce(withMoves, []);
const sent = (write) => ({ ...write, isSent: true });
const moves = (base, keep, ...add) => ({ kind: "moves", base, keep, add });

test("take, Undo and take are one write", () => {
  const writes = queue(playing(2, take(9, 5)), undoing(3), playing(2, take(9, 6)));
  assert.deepEqual(writes, [playing(2, take(9, 6))]);
});

test("a take and its Undo are a write that only names them", () => {
  const [{ body }, ...others] = queue(playing(2, take(9, 5)), undoing(3));
  assert.deepEqual([body, others], [moves(1, 2), []]);
});

test("any run of taps folds into a write that does the same", () => {
  for (let run = 0; run < 2 ** 7; run++) {
    const stored = Array.from({ length: 7 }, (_, index) => take(7, -index));
    const expected = [...stored];
    let writes = [];
    for (let tap = 0; tap < 7; tap++) {
      const isUndo = (run >> tap) & 1;
      const write = isUndo ? undoing(expected.length) : playing(expected.length, take(4, tap));
      writes = withMoves(writes, tap === 0 ? sent(write) : write);
      expected.splice(write.body.keep, 1, ...write.body.add);
    }
    const { body, told } = foldedMoves(writes);
    assert.deepEqual([...stored.slice(0, body.keep), ...body.add], expected);
    assert.deepEqual(
      told,
      body.add.map(({ value }) => `took ${value}`),
    );
  }
});

test("whose turn it is, and how high a stack is, follow from the view", () => {
  const steal = { player: 9, steal: "blue", from: 7 };
  const shown = boardAhead(queue(playing(1, take(4, 5)), playing(2, steal)), board(1, 7));
  assert.deepEqual([shown.played, shown.turn], [3, 7]);
  assert.deepEqual(
    [7, 4, 9].map((player) => shown.height(player, "blue")),
    [1, 1, 1],
  );
  assert.equal(shown.height(4, "red"), 1);
});

test("after an Undo it is the turn of whoever made that move", () => {
  const shown = boardAhead(queue(undoing(2)), board(1, 7, 9));
  assert.deepEqual([shown.played, shown.turn, shown.last, shown.keep], [1, 9, "move 1", 1]);
});

test("an undone move gives its tile back before the server has heard of it", () => {
  const played = [
    { player: 4, take: "red" },
    { player: 7, steal: "blue", from: 9 },
  ];
  const view = { ...board(1, 4, 7), moves: played };
  const { undone, height } = boardAhead(queue(undoing(2), undoing(1)), view);
  assert.deepEqual(undone, played);
  assert.deepEqual([height(4, "red"), height(7, "blue"), height(9, "blue")], [0, 1, 1]);
});

test("a move that is stored before its answer arrives is not shown twice", () => {
  const writes = [sent(playing(0, take(7, 5)))];
  assert.equal(boardAhead(writes, board(1)).unseen.length, 1);
  assert.deepEqual(boardAhead(writes, board(2, 7)).unseen, []);
});

test("every answer to a conflict names the version that was shown", () => {
  const mine = queue(sent(playing(0, take(7, 1))), undoing(1), playing(0, take(7, 5)));
  const { theirs, instead, after } = answersToConflict(mine, board(8, 7, 4));
  assert.deepEqual(theirs[0].body, { ...moves(8, 0, take(7, 5)), yields: true });
  assert.deepEqual(instead[0].body, moves(8, 0, take(7, 5)));
  assert.deepEqual(after[0].body, moves(8, 2, { ...take(7, 5), position: undefined }));
});

test("moves can still be added when the other phone has taken some back", () => {
  const { instead, after } = answersToConflict([playing(3, take(7, 5))], board(8, 7));
  assert.deepEqual([instead, after[0].body.keep], [undefined, 1]);
});

test("there is nothing to choose if this phone asks for nothing new", () => {
  assert.deepEqual(answersToConflict([undoing(2)], board(8, 7)), {});
  const tookBack = queue(sent(playing(0, take(7, 1))), undoing(1));
  assert.deepEqual(answersToConflict(tookBack, board(8, 7)), {});
});

test("one refused move can be left out", () => {
  const mine = queue(sent(playing(0, take(7, 1))), playing(1, take(4, 2)), playing(2, take(9, 3)));
  const [{ body, told, isSent }] = withoutMove(mine, 1);
  assert.deepEqual(
    [body, told, isSent],
    [moves(1, 0, take(7, 1), take(9, 3)), ["took 1", "took 3"], undefined],
  );
});
