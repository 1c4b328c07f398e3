import fc from "fast-check";
import { expect, test } from "vitest";
import { count, SudokuError, solve } from "./classic.js";
import { generate } from "./classic-generator.js";
import * as main from "./index.js";

const LINE = String(main.parse(main.SAMPLES[0]));
const BLANKS = ".".repeat(81);

function answerOf(verb, ...given) {
  try {
    return verb(...given);
  } catch ({ code, message, line, column }) {
    return { code, message, line, column };
  }
}

test("answers and clashes are the main entry's", () => {
  const seen = new Set();
  const change = fc.tuple(fc.nat(80), fc.constantFrom(..."....0123456789"));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
      const line = changes.reduce((squares, [at, symbol]) => squares.with(at, symbol), [...LINE]).join("");
      const answer = answerOf(solve, line);
      seen.add(answer.status ?? answer.code);
      expect(answer).toEqual(answerOf(main.solve, line));
      expect(answerOf(count, line, { limit: 5 })).toEqual(answerOf(main.count, line, { limit: 5 }));
    }),
    { numRuns: 300 },
  );
  expect([...seen].sort()).toEqual(["clash", "multiple", "none", "unique"]);
});

test("white space around a line is passed over, and so is the index that map gives", () => {
  expect([` ${LINE}\r\n`, LINE].map(solve)).toEqual([main.solve(LINE), main.solve(LINE)]);
});

test.each([
  [LINE.slice(1), "has 80 squares", 1, 81],
  [`${LINE}.`, "has 82 squares", 1, 82],
  [`\n x${LINE.slice(1)}`, '"x" is no square', 2, 2],
  [`${LINE}; anti-knight`, '";" is no square', 1, 82],
  ["", "has 0 squares", 1, 1],
  [[...LINE], "a puzzle is text", undefined, undefined],
])("%j is refused with its place", (text, words, line, column) => {
  expect(() => solve(text)).toThrow(SudokuError);
  expect(answerOf(count, text)).toEqual({ code: "bad-text", message: expect.stringContaining(words), line, column });
});

test("options are checked, and a count can be stopped", () => {
  expect(() => solve(LINE, { limit: 1 })).toThrow('"limit" is not an option');
  expect(() => count(LINE, { limit: 0 })).toThrow("limit must be");
  expect(answerOf(count, BLANKS, { shouldStop: () => true }).code).toBe("stopped");
});

test("the light generator gives the main entry's puzzles, and refuses what it cannot make", () => {
  for (const options of [{ seed: 1 }, { seed: "a", level: "medium", symmetry: "rotational" }, { seed: 2, size: 6 }])
    expect(String(generate(options))).toBe(String(main.generate(options)));
  expect(() => generate({ rules: ["killer"] })).toThrow('"rules" is not an option');
  expect(() => generate({ size: 7 })).toThrow(SudokuError);
});
