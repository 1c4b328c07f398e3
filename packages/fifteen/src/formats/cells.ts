// Cuts one line of text into cells.
import type { Place } from "@puzzlestack/stack/puzzle";

/** A piece of the text, and where it begins. */
export interface Span extends Place {
  readonly text: string;
}

const BLANK = /^(0+|-1|[x_.*·□\s-]*|blank|none|null|nil|empty|space)$/i;
const COMPACT = /^[\da-fx_.*]{2,}$/i;

/** A cell's tile: 0 for any way of writing the blank, and NaN for what is no tile. */
export function tileOf({ text }: Span): number {
  if (BLANK.test(text)) return 0;
  return /^\d+(\.0*)?$/.test(text) ? Number(text) : /^[a-f]$/i.test(text) ? Number.parseInt(text, 16) : Number.NaN;
}

export const isTile = (cell: Span): boolean => !Number.isNaN(tileOf(cell));
export const isEmpty = ({ text }: Span): boolean => text === "";

export function cut({ text, line, column }: Span, from: number, to?: number): Span {
  return { text: text.slice(from, to), line, column: column + from };
}

function trim(span: Span): Span {
  const text = span.text.trim();
  return { text, line: span.line, column: span.column + span.text.indexOf(text) };
}

export function splitAt(span: Span, separator: string): Span[] {
  let from = 0;
  return span.text.split(separator).map(({ length }) => {
    from += length + 1;
    return cut(span, from - length - 1, from - 1);
  });
}

const matches = (span: Span, pattern: RegExp): Span[] =>
  Array.from(span.text.matchAll(pattern), ({ 0: { length }, index }) => cut(span, index, index + length));

export const words = (span: Span): Span[] => matches(span, /\S+/g);
export const letters = (span: Span): Span[] => matches(span, /\S/g);

/** What stands between a line's cells, if it is more than spaces. A lone dash among spaces is the blank. */
export function separatorOf(text: string): string | undefined {
  const hasDashes = /^\s*[\w.*]*(-[\w.*]*)+\s*$|^\s*[\w.*]+( - [\w.*]+){2,}\s*$/.test(text) && /\w/.test(text);
  return ["|", ",", ";", "\t"].find((separator) => text.includes(separator)) ?? (hasDashes ? "-" : undefined);
}

/** The cells of one row. Empty ones are kept, since one may be the blank. */
export function cellsOf(span: Span): Span[] {
  const separator = separatorOf(span.text);
  if (separator) {
    const cells = splitAt(span, separator).map(trim);
    if (separator !== "|") return cells.flatMap((cell) => (isEmpty(cell) ? [cell] : words(cell)));
    // A frame may go round the whole row and not round each cell.
    const inside = cells.slice(isEmpty(cells[0]) ? 1 : 0, isEmpty(cells[cells.length - 1]) ? -1 : undefined);
    return inside.length === 1 ? words(inside[0]) : inside;
  }
  const cells = words(span);
  return cells.length === 1 && COMPACT.test(cells[0].text) ? letters(span) : cells;
}
