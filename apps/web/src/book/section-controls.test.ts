import { GENERATE_OPTIONS } from "@puzzlestack/maze";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { checkBook } from "../../book/index.js";
import { changed } from "./fields.js";
import { sectionControls, summaryOf } from "./section-controls.js";

vi.mock("../shared/storage/setting.js", () => ({}));

const FONTS = async () => ({ missing: () => [] });
const check = (section) => checkBook({ sections: [section] }, { fonts: FONTS });
const controlOf = (section, label) => sectionControls(section).find((control) => control.label === label);
const valuesOf = (section, label) => controlOf(section, label)?.options.map(([value]) => value);
const write = (section, control, value) => changed(section, control.write?.(value) ?? { [control.key]: value });
const choose = (section, label, value) => write(section, controlOf(section, label), value);

/** Every section that one menu or switch leads to. */
const choicesIn = (section) =>
  sectionControls(section).map((control) => {
    const values = control.type === "switch" ? [true, undefined] : (control.options ?? []).map(([value]) => value);
    return values.map((value) => () => write(section, control, value));
  });

test.each([
  { kind: "maze" },
  { kind: "maze", rows: 10, columns: 7, weave: true, text: "I" },
  { kind: "fifteen", moves: 30 },
  { kind: "fifteen", goal: "1 2 3/8 0 4/7 6 5" },
  { kind: "sudoku" },
  { kind: "sudoku", clues: 25, rating: "3.0-4.5" },
])("from %j, the form offers no choice that the plan refuses", (first) => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 12 });
  const walk = async (steps) => {
    let section = first;
    for (const [control, choice] of steps) {
      const menus = choicesIn(section).filter((choices) => choices.length > 0);
      const menu = menus[control % menus.length];
      section = menu[choice % menu.length]();
      await expect(check(section), JSON.stringify(section)).resolves.toBeUndefined();
    }
  };
  return fc.assert(fc.asyncProperty(picks, walk), { seed: 1, numRuns: 6 });
});

test("earlier options narrow a menu", () => {
  expect(valuesOf({ kind: "maze" }, "Algorithm")).toContain("division");
  expect(valuesOf({ kind: "maze", grid: "hex" }, "Algorithm")).not.toContain("division");
  expect(valuesOf({ kind: "sudoku", rules: "windoku" }, "Size")).toEqual([9]);
  expect(valuesOf({ kind: "sudoku", rules: "anti-king" }, "Size")).toEqual([6, 9, 12, 16]);
  expect(valuesOf({ kind: "sudoku", rules: "jigsaw" }, "Size")).toContain(7);
  expect(valuesOf({ kind: "sudoku", size: 4 }, "Level")).toEqual([undefined, "easy"]);
  expect(controlOf({ kind: "maze", grid: "circle" }, "Columns")).toBeUndefined();
});

test("a choice takes away only what it rules out, and half-typed text nothing", () => {
  const section = { kind: "maze", rows: 5, columns: 5, algorithm: "division", ends: "far" };
  expect(choose(section, "Grid", "circle")).toEqual({ kind: "maze", grid: "circle", rows: 5, ends: "far" });
  expect(choose(section, "Rows", "5x")).toEqual({ ...section, rows: "5x" });
  expect(choose({ kind: "maze", mask: "a.png", rows: 9 }, "Shape", "star")).toEqual({
    kind: "maze",
    shape: "star",
    rows: 9,
  });
});

test("a menu shows a value however the plan spells it", () => {
  expect(controlOf({ kind: "maze", finishAt: "Center" }, "Finish").value).toBe("centre");
  expect(summaryOf({ kind: "sudoku", count: 2, rules: "KILLER", size: "6x6" })).toBe(
    "2 puzzles · Sudoku · Killer · 6×6",
  );
});

test("a new option in a table gets its control", () => {
  GENERATE_OPTIONS.rooms = { type: "whole", least: 0, most: 2, offers: [1, 2, 3], label: "Rooms", description: "" };
  expect(valuesOf({ kind: "maze" }, "Rooms")).toEqual([undefined, 1, 2]);
  delete GENERATE_OPTIONS.rooms;
});
