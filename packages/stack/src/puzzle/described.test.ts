import { expect, test } from "vitest";
import { findUnused, fromFields, readSides, readWritten, suits, takesOf } from "./described.js";
import { PuzzleError } from "./error.js";

const TABLE = {
  rules: { label: "Rules", type: "choices", choices: ["killer", "diagonals"] },
  rows: { label: "Rows", type: "whole", least: 1, isOffered: ({ rows }) => rows < 5000 },
  braid: { label: "Braid", type: "number", least: 0, most: 1, whyUnused: ({ weave }) => weave && "it is woven." },
  size: { label: "Size", type: "other", read: readSides },
  weave: { label: "Woven", type: "switch" },
  finish: {
    label: "Finish",
    field: "finishAt",
    type: "choice",
    choices: ["centre", "across"],
    check({ rows }) {
      if (rows === 1) throw new PuzzleError("bad-option", "too few rows.");
    },
  },
  seed: { type: "other" },
};

test.each([
  ["rules", "Killer, diagonals killer", ["diagonals", "killer"]],
  ["rules", ["killer"], ["killer"]],
  ["rows", "1_000", 1000],
  ["rows", 7, 7],
  ["braid", "50%", 0.5],
  ["size", "3 × 4", { rows: 3, columns: 4 }],
  ["finish", " Centre", "centre"],
  ["weave", false, false],
])("%s reads %j", (name, written, value) => expect(readWritten(TABLE[name], written)).toEqual(value));

test.each([
  ["rules", "killer,x"],
  ["rules", [["killer"]]],
  ["rules", [null]],
  ["rows", 0],
  ["rows", "2.5"],
  ["rows", ["2", "3"]],
  ["rows", [2]],
  ["rows", true],
  ["braid", "%"],
  ["braid", "101%"],
  ["braid", "0x1"],
  ["finish", {}],
  ["weave", "true"],
])("%s does not read %j", (name, written) => expect(readWritten(TABLE[name], written)).toBeUndefined());

test("fields become options under the library's names, and a faulty one is refused", () => {
  expect(fromFields(TABLE, { finishAt: "ACROSS", finish: "1,2", seed: 1, count: 3 })).toEqual({ finish: "across" });
  expect(() => fromFields(TABLE, { braid: 2 })).toThrow(`braid takes ${takesOf(TABLE.braid)}.`);
  expect(findUnused(TABLE, { weave: true, braid: 0 })).toEqual({ field: "braid", reason: "it is woven." });
});

test("fields suit if they are read, pass their checks, are used and are offered", () => {
  const others = [{ rows: 0 }, { rows: 1, finishAt: "centre" }, { weave: true, braid: 1 }, { rows: 5000 }];
  expect(suits(TABLE, { rows: 2, finishAt: "centre", braid: 1 })).toBe(true);
  expect(others.filter((fields) => suits(TABLE, fields))).toEqual([]);
});
