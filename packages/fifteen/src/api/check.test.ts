import { expect, test } from "vitest";
import { check, dealtGoal, generate, parse, slide, solve } from "../index.js";

const BOARD = "1 2 3/4 0 6/7 5 8";

test.each([
  ["UL"],
  ["up, left"],
  ["N W"],
  ["Move the blank down, then move the blank right."],
  ["↑ ←"],
  ["5 8"],
  ["58"],
  [[5, 8]],
  ["Moves: 5, 8."],
  ["1. Slide tile 5 up\n2. Slide tile 8 left"],
  ["5U 8L"],
  ["1 2 3/4 0 6/7 5 8 -> 1 2 3/4 5 6/7 0 8 -> 1 2 3/4 5 6/7 8 0"],
  ["1234567.8\n12345678."],
  ["1 2 3\n4 5 6\n7 _ 8\n\n1 2 3\n4 5 6\n7 8 _"],
  ["Minimum number of moves = 2\n3\n1 2 3\n4 0 6\n7 5 8\n\n3\n1 2 3\n4 5 6\n7 0 8\n\n3\n1 2 3\n4 5 6\n7 8 0"],
  [[parse(BOARD), slide(BOARD, "U"), slide(BOARD, "UL")]],
  [{ solution: "DR", notation: "blank" }],
  ["2 moves to the blank-last goal, the fewest possible.\nDR\nEach letter is the way that the blank goes: up, down."],
  ["The 5 must rise.\nAnswer: UL"],
])("%j is right", (answer) =>
  expect(check(BOARD, answer)).toMatchObject({ verdict: "right", moves: 2, fewest: 2, played: "UL" }),
);

test.each([
  ["UU", "wrong", "Move 2, U, cannot be made"],
  ["5 1", "wrong", "tile 1 is not beside the blank"],
  ["tile 5 down", "wrong", "can only slide up"],
  ["123406758 123456780", "wrong", "board 2 is not one slide from board 1"],
  ["123456780", "wrong", "not one slide from the puzzle"],
  ["impossible", "wrong", "can reach"],
  ["DR", "incomplete", "the blank's notation"],
  ["LU", "incomplete", "row and column swapped"],
  ["", "unreadable", "No answer"],
  ["Certainly not this: UL", "unreadable", "is not a move"],
  ["U L'", "unreadable", "is not a move"],
  ["5 0 8", "unreadable", "neither"],
])("%j is %s", (answer, verdict, reason) =>
  expect(check(BOARD, answer)).toMatchObject({ verdict, reason: expect.stringContaining(reason) }),
);

test.each(["either", "blank-first", "spiral"])("solutions for the goal %s are right at each size", (goal) => {
  for (const size of ["2x2", "2x4", "3x3", "4x3", "6x6"]) {
    const board = generate({ size, goal, seed: 1 });
    const outcome = solve(board, { goal });
    const mark = check(board, outcome, { goal });
    expect([mark.verdict, mark.fewest]).toEqual(["right", size === "6x6" ? undefined : outcome.moves]);
  }
});

test("the fewest moves are found behind a long answer", () => {
  const board = generate({ moves: 24, seed: 1 });
  const { solution } = solve(board);
  const back = { U: "D", D: "U", L: "R", R: "L" }[solution[0]];
  expect(check(board, solution[0] + back + solution)).toMatchObject({ moves: 26, fewest: 24 });
});

test.each(["2x2", "2x3", "3x3", "3x4", "4x3", "4x4", "5x5"])("an unsolvable %s board cannot reach its goal", (size) => {
  for (const asked of [undefined, "blank-first", "spiral"]) {
    const options = { size, goal: asked, unsolvable: true, seed: 1 };
    expect(check(generate(options), -1, { goal: dealtGoal(options) }).verdict).toBe("right");
  }
});

test("no 4x4 board is unsolvable for either goal", () => {
  expect(dealtGoal({ unsolvable: true })).toBe("blank-last");
  expect(() => generate({ unsolvable: true, goal: "either" })).toThrow("name a single goal");
});
