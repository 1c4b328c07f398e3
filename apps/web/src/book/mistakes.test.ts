import { expect, test } from "vitest";
import { mistakesIn, sayMistake } from "./mistakes.ts";

const SECTIONS = [{ puzzles: "one text" }, { puzzles: ["a", "b"] }];
const inSecond = (field, message) => mistakesIn([{ field, message }], SECTIONS, 1);

test("a listed puzzle is counted from one, and stands at its section's puzzles", () => {
  expect(inSecond("sections[1].puzzles[1]", "this repeats sections[1].puzzles[0], perhaps turned.")).toEqual([
    { field: "puzzles", message: "section 2, puzzle 2: this repeats section 2, puzzle 1, perhaps turned." },
  ]);
});

test.each(["puzzles[0]", "file"])("the %s of a text with many puzzles is known by its line alone", (source) => {
  const [{ message }] = inSecond("sections[1].file", `a.txt: this repeats sections[0].${source} (line 3).`);
  expect(message).toBe("a.txt: this repeats section 1 (line 3).");
});

test("each mistake belongs to one section, or to the book", () => {
  const faults = ["title", "sections", "sections[0]", "sections[1].count", "sections[10].level"].map((field) => ({
    field,
    message: "no.",
  }));
  const fieldsIn = (section) => mistakesIn(faults, SECTIONS, section).map(({ field }) => field);
  expect([undefined, 0, 1, 10].map(fieldsIn)).toEqual([["title", "sections"], [""], ["count"], ["level"]]);
});

test.each([
  ["", "No."],
  ["titel", "“titel”: no."],
  ["sections[7]", "Section 8: no."],
  ["sections[7].levle", "Section 8, “levle”: no."],
])("a mistake at %j with no control says where it is", (field, said) => {
  expect(sayMistake({ field, message: "no." })).toBe(said);
});
