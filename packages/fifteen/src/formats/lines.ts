// Says what each line of a text is, taken alone.
import { LIMITS, type Size } from "../model/board.js";
import { cellsOf, cut, isEmpty, isTile, letters, type Span, separatorOf, splitAt, words } from "./cells.js";

/** A row of a board, or all its cells in one run. */
export interface Row {
  readonly span: Span;
  readonly cells: readonly Span[];
}

export type Line =
  | { readonly kind: "gap" | "title" }
  | { readonly kind: "too-long"; readonly line: number }
  | { readonly kind: "size"; readonly size: Size }
  | { readonly kind: "row"; readonly row: Row; readonly size?: Size }
  /** A whole board, with marks between its rows. */
  | { readonly kind: "board"; readonly rows: readonly Row[]; readonly size?: Size };

const SIZE = /^\s*(\d+)\s*[x×]\s*(\d+)\s*(:|$)/i;
const LABEL = /^(?=[^:=,/|[]*[a-z])[^:=,/|[]*[:=]/i;
/** A spreadsheet's "#N/A" is a bad cell, not a comment. */
const COMMENT = /(#(?![A-Z/0]+[!?]|N\/A)|\/\/).*/;
const RULE = /^[\s+=~|\u2500-\u257f:-]*$/;

const toRow = (span: Span): Row => ({ span, cells: cellsOf(span) });
const hasText = ({ text }: Span): boolean => text.trim() !== "";
const blankOut = (text: string): string => " ".repeat(text.length);

/** Rows on one line: between slashes, or between any separator when another one parts their cells. */
function rowsWithin(span: Span): Row[] | undefined {
  if (span.text.includes("/")) return splitAt(span, "/").filter(hasText).map(toRow);
  for (const separator of [";", "|", ",", "-", " "]) {
    if (!span.text.includes(separator) || (separator === "-" && !/\w-\w/.test(span.text))) continue;
    const pieces = splitAt(span, separator).filter(hasText);
    const isParted = ({ text }: Span): boolean => /[\w.*][\s,;|-]+[\w.*-]/.test(text) && !/[,;|]\s*$/.test(text);
    if (pieces.length > 1 && pieces.every(isParted)) return pieces.map(toRow);
  }
  // As in "123 456 780". No row of a larger board is made of numbers this long with no digit repeated.
  const groups = words(span);
  const isCompact = groups.length > 1 && groups.every(({ text }) => text.length === groups[0].text.length);
  if (!isCompact || groups[0].text.length < 3 || separatorOf(span.text)) return undefined;
  const symbols = letters(span);
  return new Set(symbols.map(({ text }) => text)).size === symbols.length ? groups.map(toRow) : undefined;
}

function classify(whole: Span): Line {
  const size = SIZE.exec(whole.text);
  const given = size ? { rows: Number(size[1]), columns: Number(size[2]) } : undefined;
  const span = cut(whole, (size ?? LABEL.exec(whole.text))?.[0].length ?? 0);
  if (!hasText(span)) return given ? { kind: "size", size: given } : { kind: "title" };
  const rows = rowsWithin(span) ?? [toRow(span)];
  const cells = rows.flatMap((row) => row.cells).filter((cell) => !isEmpty(cell));
  const strangers = cells.filter((cell) => !isTile(cell));
  const isDate = /^\s*(\d{4}[/-]\d\d?[/-]\d\d?|\d\d?[/-]\d\d?[/-]\d{4})\s*$/.test(span.text);
  const hasWords = strangers.some(({ text }) => /\p{L}{3}/u.test(text)) && strangers.length * 2 >= cells.length;
  if (isDate || hasWords || strangers.length * 2 > cells.length) return { kind: "title" };
  if (cells.length === 0) return { kind: "gap" };
  return rows.length > 1 ? { kind: "board", rows, size: given } : { kind: "row", row: rows[0], size: given };
}

/** Nested arrays, over any number of lines: the innermost are rows, and those round them are boards. */
function* readArrays(spans: readonly Span[]): Generator<Line> {
  let rows: Row[] = [];
  let open: Span[] | undefined;
  for (const span of spans) {
    for (const { 0: text, index } of span.text.matchAll(/[[\]{}()]|[^\s,;[\]{}()]+/g)) {
      if ("[{(".includes(text)) open = [];
      else if (!"]})".includes(text)) open?.push(cut(span, index, index + text.length));
      else if (open) {
        if (open.length > 0) rows.push({ span: { ...open[0], text: "" }, cells: open });
        open = undefined;
      } else if (rows.length > 1) {
        yield { kind: "board", rows };
        rows = [];
      }
    }
  }
  if (open?.length) rows.push({ span: { ...open[0], text: "" }, cells: open });
  if (rows.length > 1) yield { kind: "board", rows };
  else if (rows.length === 1) yield { kind: "row", row: rows[0] };
}

export function* readLines(text: string): Generator<Line> {
  let arrays: Span[] = [];
  let depth = 0;
  let line = 0;
  for (const { 1: raw } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const plain = raw
      .normalize("NFKC")
      .replace(COMMENT, "")
      .replace(/["'\ufeff]/g, blankOut)
      .replace(/[│┃║]/g, "|")
      .replace(/[–−]/g, "-");
    const span = { text: plain, line: ++line, column: 1 };
    if (
      depth > 0 ||
      /^([^[{(]*[:=]\s*[\w.]*)?\s*[[{(][\s[{(]*([\dx_.-][^a-z]|none|null|$)/i.test(plain.trimStart().slice(0, 200))
    ) {
      arrays.push(span);
      depth += plain.replace(/[^[{(]/g, "").length - plain.replace(/[^\]})]/g, "").length;
      if (depth > 0) continue;
      yield* readArrays(arrays);
      [arrays, depth] = [[], 0];
    } else if (!hasText(span)) yield { kind: "gap" };
    else if (plain.length > LIMITS.line) yield { kind: "too-long", line };
    else if (!RULE.test(plain)) yield classify(span);
  }
  yield* readArrays(arrays);
}
