// Says what each line of a text is, by the first format that takes it.
import { LIMITS } from "../model/board.js";
import { arrays } from "./arrays.js";
import { json } from "./json.js";
import { linkIn } from "./links.js";
import { type Format, faultAt, type Line, plain, splitLines, withQuotedBlanks } from "./source.js";
import { typed } from "./typed.js";

const link: Format = ({ lines, at, span, columnsFirst }) => {
  const held = linkIn(lines[at]);
  if (!held) return undefined;
  if (!held.text) return { found: [faultAt(span.line, held.fault)] };
  const inner = splitLines(held.text);
  const found = inner.flatMap((raw) => [
    ...(typed({ lines: [raw], at: 0, span: plain(raw, span.line), columnsFirst: held.isForeign || columnsFirst })
      ?.found ?? []),
  ]);
  return { found: [{ kind: "title" }, ...found, { kind: "title" }] };
};

const gap: Format = ({ span }) => (span.text.trim() === "" ? { found: [{ kind: "gap" }] } : undefined);

const tooLong: Format = ({ span }) => {
  if (span.text.length <= LIMITS.line) return undefined;
  const message = `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters. Put each board on its own line.`;
  return { found: [faultAt(span.line, message)] };
};

const rule: Format = ({ span }) => (/^[\s+=~|\u2500-\u257f:-]*$/.test(span.text) ? { found: [] } : undefined);

const FORMATS: readonly Format[] = [json, link, arrays, gap, tooLong, rule, typed];

export function* readLines(lines: readonly string[], columnsFirst: boolean): Generator<Line> {
  for (let at = 0; at < lines.length; ) {
    // In a spreadsheet's row, an empty string is an empty cell, and may lie outside the board.
    const raw = /[,;\t]/.test(lines[at]) || !/\d/.test(lines[at]) ? lines[at] : withQuotedBlanks(lines[at]);
    const source = { lines, at, span: plain(raw, at + 1), columnsFirst };
    for (const format of FORMATS) {
      const read = format(source);
      if (!read) continue;
      yield* read.found;
      at += read.length ?? 1;
      break;
    }
  }
}
