import { expect, test } from "vitest";
import { parse, solve } from "../../../../index.js";
import { takeSteps } from "../../ladder.js";
import { PLAYERS_METHODS } from "../../methods.js";
import { nextStep } from "../../next-step.js";
import { Position } from "../../position.js";

const NAMES = ["Sue de Coq", "ALS-XZ", "ALS-XY-Wing", "death blossom", "aligned triplet exclusion", "ALS chain"];

// Puzzles from our generator.
const PUZZLES = [
  ".34..6......5.92..7...8...52.8..7..6.........1...5..2.8..4...7...9...3.1.7.....59",
  ".8..2....396..7...25.4........19.5..5......4..6.3.52...47....1.9..............826",
  "..3......98...15.3......62.2......5.168...4........176..46.8..9.1..........7.3...",
];

/** A technique's steps, once those up to XYZ-Wing have run out. */
function stepsOf(name, puzzle) {
  const position = new Position(parse(puzzle), true);
  takeSteps(position, { next: () => nextStep(position, 4.4) });
  return [...PLAYERS_METHODS.find(({ techniques }) => techniques.includes(name)).find(position)];
}

test.each([
  ["ALS-XZ", 0, /A is r4c2 and r4c7 .* B is r6c2 and r6c4 .* B lacks 4 and holds 9.* So r4c4 and r6c7 cannot be 9\.$/],
  ["ALS-XZ", 1, /A is r1c4 .* doubly linked: for each of 5 and 9.* So r1c6 cannot be 9; r3c8 cannot be 3\.$/],
  ["ALS-XY-Wing", 0, /B lacks 6 and holds 4.* C lacks 4 and holds 9.* So r4c4 and r6c7 cannot be 9\.$/],
  ["ALS chain", 0, /C lacks 4 and holds 5.* D lacks 5 and holds 9.* So r4c4 and r6c7 cannot be 9\.$/],
  ["death blossom", 0, /digit r4c2 is.* 4 from A or 5 from B.* So r4c4 and r6c7 cannot be 9\.$/],
  ["Sue de Coq", 1, /^Take r1c8 and r1c9 .* r3c7 .* r1c4 .* So r1c6 cannot be 9; r3c8 cannot be 3\.$/],
  ["Sue de Coq", 2, /except 2, which can be there twice.* r8c3 cannot be 2, 5 or 9; r8c7 cannot be 2\.$/],
  ["aligned triplet exclusion", 2, /2 and 4 would leave r8c6 empty; 9 and 4 .* So r8c1 cannot be 5\.$/],
])("%s shows its deduction in puzzle %i", (name, puzzle, text) => {
  expect(stepsOf(name, PUZZLES[puzzle]).map((step) => step.text)).toContainEqual(expect.stringMatching(text));
});

test.each(NAMES)("%s removes no true digit, and gives each deduction once", (name) => {
  for (const puzzle of PUZZLES) {
    const { solution } = solve(puzzle);
    const removals = stepsOf(name, puzzle).map((step) => step.eliminations);
    expect(removals.flat().filter(({ row, column, digit }) => solution[row * 9 + column] === `${digit}`)).toEqual([]);
    expect(new Set(removals.map((each) => JSON.stringify(each))).size).toBe(removals.length);
  }
});
