import { expect, test } from "vitest";
import { balanced } from "./text.js";

test("a title's lines narrow as far as its longest word", () => {
  const measure = (text, { size }) => (text.length * size) / 3;
  expect(balanced(measure, "Rätselspaß für lange Winterabende", { size: 3 }, 17)).toEqual([
    "Rätselspaß",
    "für lange",
    "Winterabende",
  ]);
});
