// Says what each line of a text is, by the first format that takes it.
import { LIMITS } from "../model/board.js";
import { arrays } from "./arrays.js";
import { goalLine } from "./goal-line.js";
import { json } from "./json.js";
import { linkIn } from "./links.js";
import { type Format, faultAt, type Line, readWith, splitLines } from "./source.js";
import { gap, rule, typed } from "./typed.js";

const link: Format = ({ lines, at, span, columnsFirst }) => {
  const held = linkIn(lines[at]);
  if (!held) return undefined;
  if (!held.text) return { found: [faultAt(span.line, held.fault)] };
  const inner = readWith([goalLine, typed], splitLines(held.text), held.isForeign || columnsFirst, () => span.line);
  return { found: [{ kind: "title" }, ...Array.from(inner, ([line]) => line), { kind: "title" }] };
};

const tooLong: Format = ({ span }) => {
  if (span.text.length <= LIMITS.line) return undefined;
  const message = `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters. Put each board on its own line.`;
  return { found: [faultAt(span.line, message)] };
};

const shortGoalLine: Format = (source) => (tooLong(source) ? undefined : goalLine(source));

export function* readLines(lines: readonly string[], columnsFirst: boolean): Generator<Line> {
  const formats = [json, link, shortGoalLine, arrays, gap, tooLong, rule, typed];
  for (const [line] of readWith(formats, lines, columnsFirst)) yield line;
}

/** Finds the same goals as `readLines`, without the work of reading most boards. */
export function* readGoalLines(lines: readonly string[], columnsFirst: boolean): Generator<Line> {
  if (!lines.some((line) => /[^\d\s/,;]/.test(line))) return;
  for (const [line] of readWith([json, link, shortGoalLine], lines, columnsFirst)) yield line;
}
