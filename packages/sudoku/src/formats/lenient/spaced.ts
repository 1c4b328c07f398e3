// Grids of fixed width, whose blanks are spaces. A digit's column on the page tells its square.
import { SIZES } from "../../model/grid.js";
import type { Cell, Format, Reading, Row } from "./format.js";

/** By a box's width in characters, how far its outer squares may stand from its middle one. */
const PITCHES: Readonly<Record<number, readonly number[]>> = { 3: [1], 5: [1, 2], 6: [2], 7: [2], 9: [3] };

export const isRowOfSpaces = (text: string): boolean => /^( {9}| {17})$/.test(text);

/** A row of a 9x9 with bars between its boxes, as in `|   8   | 6   7 | 9 3   |`. */
export const spacedRow: Format = ({ text, placeAt }) => {
  if (!/^[1-9 |│┃║]+$/.test(text) || text.replace(/\D/g, "").length >= 9) return undefined;
  const cells: Cell[] = Array.from({ length: 9 }, () => ({ text: "", place: placeAt(0) }));
  const reading: Reading = { found: [{ kind: "row", row: { line: placeAt(0).line, cells } }] };
  if (isRowOfSpaces(text)) return reading;
  const bars = Array.from(text.matchAll(/[^\d ]/g), ({ index }) => index);
  if (bars.length !== 2 && bars.length !== 4) return undefined;
  const [left, right] = bars.slice(bars.length / 2 - 1);
  const width = right - left - 1;
  if (!PITCHES[width]) return undefined;
  for (const { 0: digit, index } of text.matchAll(/\d/g)) {
    const box = Number(index > left) + Number(index > right);
    const fromMiddle = index - (left + 1 + (box - 1) * (width + 1)) - Math.floor((width - 1) / 2);
    const column = 3 * box + 1 + Math.sign(fromMiddle);
    if (cells[column].text || !(fromMiddle === 0 || PITCHES[width].includes(Math.abs(fromMiddle)))) return undefined;
    cells[column] = { text: digit, place: placeAt(index) };
  }
  return reading;
};

/** Rows with no bars to go by are filled out only if their digits line up in just as many columns. */
export function alignedRows(rows: readonly Row[]): readonly Row[] | undefined {
  const size = rows.length;
  if (size > 9 || !SIZES.some((side) => side === size)) return undefined;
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
