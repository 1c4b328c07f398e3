import { expect, test } from "vitest";
import { findMistakes, Game, hint, parse, SAMPLES, solve } from "../index.js";

const PUZZLE = SAMPLES[16];
const solution = parse(solve(PUZZLE).solution);
const first = PUZZLE.indexOf(".");
const square = { row: Math.floor(first / 9), column: first % 9 };
const wrong = parse(PUZZLE)
  .legalMoves(square)
  .find((digit) => digit !== solution.at(square));

test.each([SAMPLES[4], SAMPLES[12], PUZZLE])("following hints wins, even a strict game", (puzzle) => {
  const game = Object.assign(new Game(puzzle), { strict: true });
  for (let asked = 0; asked < 300 && !game.isWon; asked++) game.move({ kind: "step", ...hint(game).step });
  expect(hint(game).status).toBe("solved");
});

test("a legal but wrong entry comes first", () => {
  const game = new Game(PUZZLE);
  game.move({ kind: "enter", ...square, digit: wrong });
  expect(hint(game)).toMatchObject({ status: "mistake", mistake: { ...square, digit: wrong, kind: "entry" } });
});

test("so does the right digit crossed out of full notes, and mending brings back that one alone", () => {
  const game = new Game(PUZZLE);
  game.move({ kind: "fill-notes" });
  game.move({ kind: "note", ...square, digit: wrong });
  const before = game.notes(square);
  game.move({ kind: "note", ...square, digit: solution.at(square) });
  expect(findMistakes(game)).toEqual([{ ...square, digit: 0, kind: "notes" }]);
  game.move(hint(game).mend);
  expect(game.notes(square)).toEqual(before);
  expect(hint(game).status).toBe("step");
});

test("with several solutions, an entry that fits any of them is no mistake", () => {
  const game = new Game(".".repeat(16));
  game.move({ kind: "enter", row: 0, column: 0, digit: 3 });
  expect(hint(game).status).toBe("multiple");
});

test("a saved step holds only what it changes", () => {
  const game = new Game(PUZZLE);
  game.move({ kind: "step", ...hint(game).step });
  expect(Object.keys(game.toJSON().moves[0])).toEqual(["kind", "placements", "eliminations"]);
});
