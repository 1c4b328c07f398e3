// Grids of fixed width, whose blanks are spaces. A digit's column on the page tells its square.
import { hasBoxes } from "../../model/grid.js";
import type { Cell, Format, Reading, Row } from "./format.js";

/** For each place in a box of this width, which of its squares stands there: they are evenly spaced about its middle. */
function squaresAcross(width: number, count: number): Map<number, number> {
  const squares = new Map<number, number>();
  for (const margin of [0, 1, 2]) {
    const pitch = (width - 1 - margin) / (count - 1);
    if (pitch < 1 || !Number.isInteger(pitch)) continue;
    for (let at = 0; at < count; at++) squares.set((margin >> 1) + at * pitch, at);
  }
  return squares;
}

export const isRowOfSpaces = (text: string): boolean => /^( {9}| {17})$/.test(text);

/** A row of a 9x9 with bars between its boxes, as in `|   8   | 6   7 | 9 3   |`, or of a 16x16 with bars round them. */
export const spacedRow: Format = ({ text, placeAt }) => {
  if (!/^[\da-p |│┃║]+$/i.test(text)) return undefined;
  const bars = Array.from(text.matchAll(/[^\w ]/g), ({ index }) => index);
  const symbols = [...text.matchAll(/\w/g)];
  const boxes = bars.length === 5 ? 4 : 3;
  if (symbols.length >= boxes ** 2 || (boxes === 3 && /[0a-p]/i.test(text))) return undefined;
  const cells: Cell[] = Array.from({ length: boxes ** 2 }, () => ({ text: "", place: placeAt(0) }));
  const reading: Reading = { found: [{ kind: "row", row: { line: placeAt(0).line, cells } }] };
  if (isRowOfSpaces(text)) return reading;
  if (![2, 4, 5].includes(bars.length)) return undefined;
  const [left, right] = bars.slice(bars.length === 2 ? 0 : 1);
  const width = right - left - 1;
  const squares = squaresAcross(width, boxes);
  // Narrower boxes between five bars are the squares of a 4x4.
  if (squares.size === 0 || width > 15 || (boxes === 4 && width < 7)) return undefined;
  for (const { 0: symbol, index } of symbols) {
    const box = 1 + Math.floor((index - left) / (width + 1));
    const column = boxes * box + (squares.get(index - left - 1 - (box - 1) * (width + 1)) ?? Number.NaN);
    if (cells[column]?.text !== "") return undefined;
    cells[column] = { text: symbol, place: placeAt(index) };
  }
  return reading;
};

/** Rows with no bars to go by are filled out only if their digits line up in just as many columns. */
export function alignedRows(rows: readonly Row[]): readonly Row[] | undefined {
  const size = rows.length;
  if (size > 9 || !hasBoxes(size)) return undefined;
  const isBare = ({ cells }: Row): boolean =>
    cells.every(({ text }) => text === "") || cells.every(({ text }) => /^[1-9]+$/.test(text));
  if (!rows.every(isBare)) return undefined;
  const digits = rows.map(({ cells }) =>
    cells.flatMap(({ text, place }) =>
      Array.from(text, (digit, at): Cell => ({ text: digit, place: { ...place, column: place.column + at } })),
    ),
  );
  const columns = columnsOf(digits.flat(), size);
  // Rows that are merely cut short show no gap, and are a fault.
  const hasGap = digits.some((row) => row.some(({ place }, at) => place.column !== columns?.[at]));
  if (!columns || !hasGap) return undefined;
  return rows.map(({ line }, row) => ({
    line,
    cells: columns.map(
      (column) => digits[row].find(({ place }) => place.column === column) ?? { text: ".", place: { line, column } },
    ),
  }));
}

function columnsOf(digits: readonly Cell[], size: number): number[] | undefined {
  const used = [...new Set(digits.map(({ place }) => place.column))].sort((a, b) => a - b);
  if (used.length >= size) return used.length === size ? used : undefined;
  const pitch = (used[used.length - 1] - used[0]) / (size - 1);
  const even = Array.from({ length: size }, (_, at) => used[0] + at * pitch);
  return Number.isInteger(pitch) && pitch > 0 && used.every((column) => even.includes(column)) ? even : undefined;
}
