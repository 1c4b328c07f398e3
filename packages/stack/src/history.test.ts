import { expect, test } from "vitest";
import { History } from "./index.js";

test("undo and redo move the cursor and keep the order of moves", () => {
  const history = new History();
  for (const move of "abc") history.record(move);
  expect([history.undo(), history.undo(), history.cursor]).toEqual(["c", "b", 1]);
  expect(history.moves).toEqual(["a", "b", "c"]);
  expect([history.redo(), history.cursor]).toEqual(["b", 2]);
});

test("a new move forgets what was undone", () => {
  const history = new History();
  history.record("a");
  history.undo();
  history.record("b");
  expect([history.moves, history.canRedo, history.redo()]).toEqual([["b"], false, undefined]);
});

test("there is nothing to undo at first", () => {
  expect([new History().canUndo, new History().undo()]).toEqual([false, undefined]);
});
