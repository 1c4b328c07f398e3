import { PRACTICE_TECHNIQUES } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { IDEAS } from "../sudoku/lessons/ideas.js";

test("each technique that is offered has its idea in words", () => {
  expect(PRACTICE_TECHNIQUES.filter((name) => !IDEAS[name])).toEqual([]);
});
