import { expect, test } from "vitest";
import { PuzzleError } from "./error.js";
import { readOptions } from "./options.js";

const TABLE = {
  rows: { type: "whole", least: 1, most: 9 },
  braid: { type: "number", least: 0, most: 1 },
  level: { type: "choice", choices: ["easy", "hard"], conflicts: ["minimal"] },
  rules: { type: "choices", choices: ["killer", "jigsaw"] },
  minimal: { type: "switch" },
  onNote: { type: "function" },
};
const read = (options) => readOptions(options, TABLE, PuzzleError);

test("sound options come back as they are, and an index stands for none", () => {
  const options = { rows: 9, braid: 0.5, level: "easy", rules: ["killer"], minimal: false, other: undefined };
  expect(read(options)).toBe(options);
  expect([read(undefined), read(3)]).toEqual([{}, {}]);
});

test.each([
  [{ rwos: 3 }, '"rwos" is not an option here. Did you mean "rows"?'],
  [{ toString: 3 }, "The options are rows, braid, level, rules, minimal, onNote."],
  [{ rows: 2.5 }, "rows must be a whole number from 1 to 9, not 2.5."],
  [{ braid: Number.NaN }, "braid must be a number from 0 to 1, not NaN."],
  [{ level: "Easy" }, 'level must be one of easy, hard, not "Easy".'],
  [{ rules: "killer" }, 'rules must be an array of names, not "killer".'],
  [{ rules: ["x"] }, 'each of rules must be one of killer, jigsaw, not "x".'],
  [{ minimal: 1 }, "minimal must be true or false, not 1."],
  [{ onNote: null }, "onNote must be a function, not null."],
  [{ level: "easy", minimal: true }, "give level or minimal, not both."],
  [[], "the options must be an object, not an array."],
])("%j is refused", (options, message) => {
  expect(() => read(options)).toThrow(message);
});
