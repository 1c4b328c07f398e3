import { along } from "../constraint.js";
import { squareName } from "../grid.js";
import type { Machine } from "../machine.js";
import { type GridRule, range } from "./rule.js";

/** The state has a bit for each third of the digits that has been seen. */
const EACH_THIRD: Machine<number> = {
  start: 0,
  next: (seen, digit) => seen | (1 << Math.floor((digit - 1) / 3)),
  accepts: (seen) => seen === 0b111,
};

export const globalEntropy: GridRule = {
  name: "global-entropy",
  title: "Global entropy",
  statement: "Global entropy: every 2x2 block has a low digit (1 to 3), a middle one (4 to 6) and a high one (7 to 9).",
  fault: (size) => (size === 9 ? undefined : "global entropy is a rule of the 9x9 grid."),
  conditions: (size) =>
    range(size - 1).flatMap((row) =>
      range(size - 1).map((column) => ({
        ...along(
          [0, 1, size, size + 1].map((step) => row * size + column + step),
          size,
          EACH_THIRD,
        ),
        label: `the 2x2 block at ${squareName({ row, column })}`,
        demand: "it has a low, a middle and a high digit",
      })),
    ),
  words: { anywhere: "global.?entropy" },
  iss: "GlobalEntropy",
};
