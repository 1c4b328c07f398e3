import fc from "fast-check";
import { expect, test } from "vitest";
import { FifteenError, formatMoves, parseMoves, replay } from "../index.js";

test.each([
  "RRD",
  "R2D",
  "r2 d",
  "R2, D1\r\n",
  "\ufeffSolution: R2D # mine",
  "right -> right -> down",
  '["R","R","D"]',
  "→→↓",
  "Row 1: R2\nleft column: D",
])("%j is read", (text) => expect(parseMoves(text)).toBe("RRD"));

test.each([
  ["R2\nD X", { code: "bad-text", line: 2, column: 3 }],
  ["2R D", { code: "bad-text", column: 1 }],
  ["R 2D", { code: "bad-text", column: 3 }],
  ["R U'", { code: "bad-text", column: 4 }],
  ["RD: LU", { code: "bad-text", column: 3 }],
  ["R2D, then: LU", { code: "bad-text", column: 6 }],
  ["UR0", { code: "bad-text", column: 2 }],
  ["U R99999999999999999999", { code: "too-large", column: 3 }],
])("%j is refused at its place", (text, fault) => {
  expect(() => parseMoves(text)).toThrow(expect.objectContaining(fault));
});

test("moves survive being written with counts", () => {
  expect(formatMoves("RRDLLLLLLLLLLLU")).toBe("R2DL11U");
  const moves = fc.string({ unit: fc.constantFrom(..."UDLR") });
  fc.assert(fc.property(moves, (letters) => parseMoves(formatMoves(letters)) === letters));
});

test("any text is read or refused", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      try {
        return /^[UDLR]*$/.test(parseMoves(text));
      } catch (error) {
        return error instanceof FifteenError;
      }
    }),
  );
});

test("a replay counts both metrics, names an illegal move, and spots the other notation", () => {
  const board = "1 2 3/4 5 6/0 7 8";
  expect(replay(board, "L2")).toMatchObject({ status: "solved", goal: "blank-last", moves: { single: 2, multi: 1 } });
  expect(replay(board, "L2", { goal: "blank-first" }).status).toBe("unsolved");
  expect(replay(board, "D\n L3")).toMatchObject({
    status: "illegal",
    played: "DLL",
    illegal: { move: 4, line: 2, column: 2 },
  });
  expect(replay(board, "R2")).toMatchObject({ status: "illegal", solvesAs: "blank" });
  expect(replay(board, "R2", { notation: "blank" })).toMatchObject({ status: "solved", played: "LL" });
  expect(replay(board, "U").solvesAs).toBeUndefined();
});
