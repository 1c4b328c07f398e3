// Makes a board of one run of cells.
import type { Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { isEmpty, type Span, tileOf } from "./cells.js";
import { type Reading, toBoard, withoutMargins } from "./rows.js";
import type { Row, Stated } from "./source.js";

/** How many numbers may stand round the tiles. */
const MOST_EXTRA = 4;

const sideOf = (count: number): number | undefined =>
  count >= 4 && Number.isInteger(Math.sqrt(count)) ? Math.sqrt(count) : undefined;

const isWhole = (cells: readonly Span[]): boolean =>
  new Set(cells.map(tileOf).filter((tile) => tile < cells.length)).size === cells.length;

/** Lists of boards often carry one number more: a count before the tiles, or the fewest moves after them. */
function readWithExtra(cells: readonly Span[], size: Size): Reading | undefined {
  const readings = [cells.slice(0, -1), cells.slice(1)].flatMap((tiles, extra) => {
    return isWhole(tiles)
      ? [
          {
            board: toBoard(tiles, size),
            notes: [`The number ${extra ? "before" : "after"} the tiles is not part of the board.`],
          },
        ]
      : [];
  });
  return readings.length === 1 ? readings[0] : undefined;
}

/** Korf's lists have an index before the tiles, and after them the fewest moves, maybe with an estimate and a count of nodes. */
function readKorf(cells: readonly Span[], size: Size): Reading | undefined {
  const tiles = cells.slice(1, 1 + size.rows * size.columns);
  if (!isWhole(tiles) || isWhole(cells)) return undefined;
  return { board: toBoard(tiles, size), notes: ["The numbers before and after the tiles are not part of the board."] };
}

/** Nothing in a run shows its shape, so the reader is told how the size was taken. */
function sizeNotes(size: Stated | undefined): string[] {
  if (!size || size.rows === size.columns) return [];
  const written = size.columnsFirst ? `${size.columns}x${size.rows}` : `${size.rows}x${size.columns}`;
  const order = size.columnsFirst ? "width by height" : "rows by columns";
  return [`The size ${written} is read as ${size.rows} rows and ${size.columns} columns (${order}).`];
}

/** Reads a board whose cells are all in one run. It is square unless its size is stated. */
export function readRun({ span, cells: given }: Row, stated?: Stated): Reading {
  const fits = (count: number): Size | undefined => {
    const side = sideOf(count);
    return stated
      ? count === stated.rows * stated.columns
        ? stated
        : undefined
      : side
        ? { rows: side, columns: side }
        : undefined;
  };
  const hasBlank = given.some((cell) => !isEmpty(cell) && tileOf(cell) === 0);
  const cells = hasBlank || !fits(given.length) ? withoutMargins([{ span, cells: given }])[0].cells : given;
  const size = fits(cells.length);
  if (size) return { board: toBoard(cells, size), notes: sizeNotes(stated) };
  for (let extra = 1; extra <= MOST_EXTRA && cells.length - extra >= 9; extra++) {
    const smaller = fits(cells.length - extra);
    const reading = smaller && (extra === 1 ? readWithExtra : readKorf)(cells, smaller);
    if (reading) return { ...reading, notes: [...sizeNotes(stated), ...reading.notes] };
  }
  const found = `found ${cells.length} ${cells.length === 1 ? "square" : "squares"}`;
  const message = stated
    ? `${found}, but a ${stated.rows}x${stated.columns} board has ${stated.rows * stated.columns}.`
    : `${found}, which make no square board.`;
  const advice =
    fits(cells.length + 1) && !hasBlank ? " Write the blank as 0." : stated ? "" : " Put a slash between rows.";
  throw new FifteenError("bad-text", message + advice, span);
}
