// Arrays as programs write them. Each innermost array is a row, a puzzle, or a list of either as strings.
import { type Format, type Found, type Line, partOf, type Reading, type ReadPart } from "./format.js";

/** A label, as in `Input: board = np.array(`, or the comma after the row above; then a bracket, and data. */
const START = /^([\w\s"'.:=<>[\]&-]*[=:]\s*)?(new [\w[\] ]+|[\w.]+[(!]|,\s*)?[[{]\s*([\][{"'\d]|null|None|vec!|$)/;
const LONGEST_ARRAY = 10_000_000;

export const nestedArrays: Format = (line, readPart) =>
  START.test(line.text.trimStart().slice(0, 200)) ? readArrays(line, readPart) : undefined;

/** `open` is the text so far of an array that began on an earlier line. */
function readArrays(line: Line, readPart: ReadPart, open?: string): Reading {
  const found: Found[] = [];
  let array = open;
  for (const { 0: part, index } of line.text.matchAll(/[[\]{}]|[^[\]{}]+/g)) {
    if (part === "[" || part === "{") array = "";
    else if (array === undefined) continue;
    else if (part !== "]" && part !== "}") array += part;
    else {
      const items = array.replace(/\s/g, " ").replace(/, *$/, "");
      const strings = items.match(/["'][^"', ]{4,}(?=["'])/g)?.map((quoted) => quoted.slice(1));
      const start = Math.max(0, index - array.length);
      for (const item of strings ?? [items]) found.push(...readPart(partOf(line, item, start)));
      array = undefined;
    }
  }
  if (array === undefined || array.length > LONGEST_ARRAY) return { found };
  return { found, next: (below) => readArrays(below, readPart, `${array} `) };
}
