// Puts rows together into grids.
import { bitOf } from "../../model/digits.js";
import { hasBoxes, SIZES } from "../../model/grid.js";
import { badSymbol, digitOfCode, type Entry, findClash, invalid, marksToLine, valuesOfMarks } from "../entry.js";
import { wrongLength } from "../line.js";
import type { Cell, Row } from "./format.js";
import { readSdx } from "./programs/sdx.js";
import { alignedRows } from "./spaced.js";
import { isBlank, readCells } from "./squares.js";

const hasDigits = (row: Row): boolean => !row.cells.every(isBlank);
const startOf = (row: Row): Cell["place"] => ({ line: row.line, column: 1 });

/** The width that most rows have. */
function widthOf(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows.some(hasDigits) ? rows.filter(hasDigits) : rows) {
    counts.set(cells.length, (counts.get(cells.length) ?? (hasBoxes(cells.length) ? 0.5 : 0)) + 1);
  }
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

const isCounting = (cells: readonly Cell[]): boolean =>
  /^(012345678|123456789)$/.test(cells.map(({ text }) => text).join(""));

/** Drops the numbers of the columns and rows, where nine rows of nine are left without them. */
function withoutHeadings(rows: readonly Row[]): readonly Row[] {
  const body = rows.filter((row) => hasDigits(row) || /[.0]/.test(row.cells[0].text) || row.cells[0].text === "");
  const below = body.length === 10 && isCounting(body[0].cells) ? body.slice(1) : body;
  const hasLabels = below.every(({ cells }) => cells.length === 10) && isCounting(below.map(({ cells }) => cells[0]));
  if (hasLabels && below.some(({ cells }) => cells[9].text !== ""))
    return below.map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
  return below === body ? rows : below;
}

/** Drops the empty cells that a separator at the end of each row leaves. */
function withoutSpareCells(rows: readonly Row[]): readonly Row[] {
  const width = widthOf(rows);
  if (hasBoxes(width)) return rows;
  const size = SIZES.findLast((side) => side < width && rows.length >= side) ?? width;
  const isEmpty = (cells: readonly Cell[]): boolean => cells.every(({ text }) => text === "");
  const atEnd = rows.every(({ cells }) => isEmpty(cells.slice(size)));
  return rows.map((row) => {
    const { cells } = row;
    if (atEnd) return { ...row, cells: cells.slice(0, size) };
    return { ...row, cells: isEmpty(cells.slice(0, -size)) ? cells.slice(-size) : cells };
  });
}

/**
 * The rows that hold squares. A line of dashes or commas may be a rule, a spreadsheet's empty row or a row of blanks:
 * it is squares only where the other rows write their blanks the same way, and the grid needs it.
 */
export function squareRows(written: readonly Row[]): readonly Row[] {
  const aligned = alignedRows(written);
  if (aligned) return aligned;
  const all = withoutSpareCells(withoutHeadings(written));
  const width = widthOf(all);
  const blanks = new Set(all.filter(hasDigits).flatMap(({ cells }) => cells.filter(isBlank).map(({ text }) => text)));
  const isDoubtful = (row: Row): boolean => !hasDigits(row) && !/[.0xX]/.test(row.cells[0].text);
  const isAlike = (row: Row): boolean =>
    row.cells.length === width && (!all.some(hasDigits) || blanks.has(row.cells[0].text));
  const withBlankRows = all.filter((row) => !isDoubtful(row) || isAlike(row));
  const without = all.filter((row) => !isDoubtful(row));
  // A number that stands over an inner column may be that column's clue.
  const margin = Math.max(...all.slice(-2).map(({ cells }) => cells[0].place.column));
  const isTitle = ({ mayBeTitle, cells }: Row): boolean => mayBeTitle === true && cells[0].place.column <= margin;
  const untitled = (rows: readonly Row[]): readonly Row[] =>
    rows.slice(
      Math.max(
        0,
        rows.findIndex((row) => row.cells.length === width || !isTitle(row)),
      ),
    );
  const choices = [withBlankRows, without, untitled(withBlankRows), untitled(without)];
  return choices.find((rows) => rows.length > 0 && rows.length % width === 0) ?? withBlankRows;
}

/** The puzzles that these rows make, or nothing when they are not a whole number of grids. */
export function wholeGrids(written: readonly Row[]): Entry[] | undefined {
  const rows = squareRows(written);
  if (rows.length === 0) return undefined;
  const size = widthOf(rows);
  if (!hasBoxes(size)) return undefined;
  const grids: Entry[] = [];
  const isWhole = rows.length % size === 0;
  for (let first = 0; isWhole && first < rows.length; first += size)
    grids.push(readGrid(rows.slice(first, first + size)));
  // Sixteen squares with no digit above 4 are a 4x4 on one line, unless they make a sound 16x16.
  const isSmall =
    size === 16 && rows.every(({ cells }) => cells.every((cell) => isBlank(cell) || /^[1-4]$/.test(cell.text)));
  if (isSmall && !(isWhole && grids.every(({ status }) => status === "read"))) {
    return rows.length < 16 && !rows.every(hasDigits) && rows.length > 1
      ? undefined
      : rows.map(({ cells }) => readCells(cells));
  }
  return isWhole ? grids : undefined;
}

/** Whether rows that make no grid come near enough to one, or to one puzzle's line, to be a damaged puzzle. */
export function isDamagedPuzzle(written: readonly Row[], isInList: boolean): boolean {
  const rows = squareRows(written);
  const width = widthOf(rows);
  const isRun = ({ cells }: Row): boolean =>
    cells.every(({ place }, at) => place.column === cells[0].place.column + at);
  if (rows.length === 1) return isRun(rows[0]) && (isInList || width > 9);
  const even = rows.filter(({ cells }) => cells.length === width).length;
  return (
    rows.length > width / 2 && width >= 4 && even > 0.7 * rows.length && rows.some(({ cells }) => cells.some(isBlank))
  );
}

/** Says what is wrong with rows that make no grid; nothing when they were only rules. */
export function brokenGrid(written: readonly Row[]): Entry | undefined {
  const rows = squareRows(written);
  const isDrawn = ({ cells }: Row): boolean => cells.every((cell) => isBlank(cell) && cell.text === cells[0].text);
  if (rows.length < 3 && rows.every(isDrawn)) return undefined;
  const width = widthOf(rows);
  if (rows.length === 1) return wrongLength(startOf(rows[0]), width);
  const fault = `this grid has ${rows.length} rows of ${width} squares`;
  const cure = hasBoxes(width)
    ? `It needs ${width} rows.`
    : "A sudoku has 9 of 9, or 4, 6, 12 or 16 each way. Spaces are blanks only where the columns line up: write a dot for a blank.";
  return invalid(startOf(rows[0]), `${fault}. ${cure}`);
}

/** Refuses the first row that is not as long as the grid is high. */
export function unevenRow(rows: readonly Row[]): Entry | undefined {
  const size = rows.length;
  const odd = rows.findIndex(({ cells }) => cells.length !== size);
  if (odd >= 0) {
    const { cells } = rows[odd];
    const fault = `row ${odd + 1} has ${cells.length} squares, but the grid needs ${size}`;
    return invalid(
      cells[Math.min(size, cells.length - 1)].place,
      `${fault}. ${cells.length < size ? "Add what is missing" : "Remove the extra"}.`,
    );
  }
  return undefined;
}

export const areMarks = (cells: readonly Cell[], size: number): boolean =>
  cells.some(({ text }) => text.length > 1 && !(size > 9 && /^(0\d|1[0-6])$/.test(text)));

function readGrid(rows: readonly Row[]): Entry {
  const uneven = unevenRow(rows);
  if (uneven) return uneven;
  const cells = rows.flatMap((row) => row.cells);
  const entry = readSdx(cells) ?? (areMarks(cells, rows.length) ? readMarks(cells, rows.length) : readCells(cells));
  return { ...entry, line: rows[0].line };
}

export function marksOf(cells: readonly Cell[], size: number): number[] | Entry {
  const marks: number[] = [];
  for (const cell of cells) {
    let mask = isBlank(cell) ? 2 ** size - 1 : 0;
    for (const symbol of isBlank(cell) ? "" : cell.text) {
      const digit = digitOfCode(symbol.charCodeAt(0));
      if (digit === 0 || digit > size || mask & bitOf(digit)) return badSymbol(cell.place, cell.text, size);
      mask |= bitOf(digit);
    }
    marks.push(mask);
  }
  return marks;
}

function readMarks(cells: readonly Cell[], size: number): Entry {
  const marks = marksOf(cells, size);
  if (!Array.isArray(marks)) return marks;
  const clash = findClash(valuesOfMarks(marks), (square) => cells[square].place);
  return clash ?? { status: "read", line: cells[0].place.line, text: marksToLine(marks) };
}
