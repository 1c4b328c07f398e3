import { expect, test } from "vitest";
import { steps } from "../../../index.js";

// The positions arise in puzzles from our generator. A plus marks a digit that was not given.
const AVOIDABLE =
  ":0000:x:..27+6+598.56..+92+4+7.97.+4.+1+5+26+2+5+49+1+386+7+73+9+6+4+82+151+8+6+5+2+7+3+4+9+32+5..6+1+94+8+9+7154+6+3+2+6..+2.+9+7+5+8:323::";

test.each([
  [
    "simple colouring",
    ":0000:x:..27+6+598.56..+92...97....+5+26+2+5.9..86..3+9+6..2.51+8+6+5+2...+9.2+5..6+1+94.+9.154..+2...+2.+9.+5+8:::",
    "r2c3 blue, and r2c4 and r3c3 green",
    { row: 7, column: 2, digit: 8 },
  ],
  [
    "multi-colouring",
    ":0000:x:78.+3+69.2+5..51+7+8..3...4+2+5.+87.+53...8....+85+3...191..8.......65...+856.+8.....8....3..4:::",
    "sees both. So r4c9 cannot be 9.",
    { row: 3, column: 8, digit: 9 },
  ],
  [
    "3D Medusa",
    ":0000:x:..27+6+598.56..+92...97....+5+26+2+5.9..86..3+9+6..2.51+8+6+5+2...+9.2+5..6+1+94.+9.154..+2...+2.+9.+5+8:::",
    "Blue is 3 in r7c4 and 8 in r7c5. Green is 8 in r7c4.",
    { row: 6, column: 0, digit: 8 },
  ],
  [
    "grouped chain",
    ":0000:x:..27+6+598.56..+92...97....+5+26+2+5.9..86..3+9+6..2.51+8+6+5+2...+9.2+5..6+1+94.+9.154..+2...+2.+9.+5+8:::",
    "Then r2c8 and r2c9 are not 1, so row 2 has its 1 in r2c3",
    { row: 2, column: 2, digit: 1 },
  ],
  [
    "hidden rectangle",
    ":0000:x:..8.+3.+27...+4+7..3..3+7+16.+249..4+9.6..2+3..+6.73.....3...+68.+4+97.2+6.+3.13+25...+6.6+8+5+39..42:::",
    "In row 2 and column 9, 6 fits only in these corners",
    { row: 1, column: 8, digit: 5 },
  ],
  [
    "unique rectangle",
    ":0000:x:...3.+2+58+121+8+95.43..3+5..+1..9.7+1...6..45+6+12..78.2.6..1.+5..+271.8...+8.....1.+1+67.98.5.:911 415 735 449 366 966 971 476 676 478 379 485 386 287 387 389 689::",
    "though a note is crossed out, since no digit on the board forbids it. The puzzle has one solution, so r3c5 is 4 or 8",
    { row: 2, column: 4, digit: 6 },
  ],
  ["avoidable rectangle", AVOIDABLE, "r3c6, r4c6 and r4c5 were not given", { row: 2, column: 4, digit: 3 }],
])("%s makes its deduction, and says why", (technique, position, reason, removed) => {
  const step = steps(position, { technique }).steps.find(({ text }) => text.includes(reason));
  expect(step?.eliminations).toEqual([removed]);
});

test("a rectangle of givens is not avoidable", () => {
  expect(steps(AVOIDABLE.replaceAll("+", ""), { technique: "avoidable rectangle" }).steps).toEqual([]);
});
