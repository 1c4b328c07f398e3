// Makes a board of rows of cells, or says what is wrong with them.
import { type Board, checkSize, type Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { isEmpty, isTile, type Span, separatorOf, tileOf } from "./cells.js";
import type { Row } from "./source.js";

export type Reading = { readonly board: Board; readonly notes: readonly string[] };

const listed = (tiles: readonly number[]): string =>
  tiles.length > 6 ? `${tiles.slice(0, 6).join(", ")} and more` : tiles.join(", ").replace(/, (?=\d+$)/, " and ");

/** B is 11 among other hexadecimal digits, and the blank where it is the only letter and there is no other blank. */
function tilesOf(cells: readonly Span[]): number[] {
  const written = cells.map(tileOf);
  if (written.includes(0)) return written;
  const isHexadecimal = cells.some(({ text }) => /^[ac-f]$/i.test(text));
  return written.map((tile, at) =>
    tile === cells.length || (!isHexadecimal && /^b$/i.test(cells[at].text)) ? 0 : tile,
  );
}

export function toBoard(cells: readonly Span[], size: Size): Board {
  try {
    checkSize(size);
  } catch (error) {
    throw new FifteenError(
      Math.min(size.rows, size.columns) < 2 ? "bad-text" : "too-large",
      (error as Error).message,
      cells[0],
    );
  }
  const stranger = cells.find((cell) => !isTile(cell));
  if (stranger)
    throw new FifteenError(
      "bad-text",
      `"${stranger.text.slice(0, 20)}" is not a tile. Write a number, or 0 for the blank.`,
      stranger,
    );
  const tiles = tilesOf(cells);
  const seen = new Set<number>();
  const wrong = tiles.findIndex((tile) => tile >= cells.length || seen.size === seen.add(tile).size);
  if (wrong < 0) return { rows: size.rows, columns: size.columns, tiles };
  const all = new Set(tiles);
  const missing = [...tiles.keys()].filter((tile) => tile > 0 && !all.has(tile));
  const lack =
    missing.length === 0 ? "there is no blank" : `${listed(missing)} ${missing.length === 1 ? "is" : "are"} missing`;
  const tile = tiles[wrong];
  const fault =
    tile >= cells.length
      ? `a ${size.rows}x${size.columns} board has no tile ${tile}`
      : tile === 0
        ? "there is a second blank"
        : `tile ${tile} is repeated`;
  throw new FifteenError("bad-tiles", `${fault}, and ${lack}.`, cells[wrong]);
}

/** Where a row of spaced columns shows a gap, by how its cells line up with those of a full row. */
function gapIn(short: Row, full: Row): number | undefined {
  if (separatorOf(short.span.text) || short.span.line === full.span.line) return undefined;
  const end = (cell: Span): number => cell.column + cell.text.length;
  const gaps = [...full.cells.keys()].filter((gap) =>
    [end, (cell: Span): number => cell.column].some((edge) =>
      short.cells.every((cell, at) => edge(cell) === edge(full.cells[at < gap ? at : at + 1])),
    ),
  );
  const showsEnd = short.span.column + short.span.text.length >= end(full.cells[full.cells.length - 1]);
  return gaps.length === 1 && (gaps[0] < short.cells.length || showsEnd) ? gaps[0] : undefined;
}

/** Spreadsheets and trailing commas add empty cells before and after the board. */
export function withoutMargins(rows: readonly Row[]): Row[] {
  const [left, right] = rows.reduce(
    ([from, to], { cells }) => [
      Math.min(
        from,
        cells.findIndex((cell) => !isEmpty(cell)),
      ),
      Math.max(to, cells.findLastIndex((cell) => !isEmpty(cell)) + 1),
    ],
    [Number.POSITIVE_INFINITY, 0],
  );
  return rows.map(({ span, cells }) => ({ span, cells: cells.slice(Math.max(0, left), right) }));
}

/** Reads a board that has a row of cells for each of its rows. */
export function readGrid(given: readonly Row[], stated?: Size): Reading {
  const rows = withoutMargins(given);
  const widths = rows.map(({ cells }) => cells.length);
  const columns = widths.length === 2 ? Math.max(...widths) : widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const odd = widths.findIndex((width) => width !== columns);
  const notes: string[] = [];
  if (odd >= 0) {
    const { span, cells } = rows[odd];
    const lacksOnlyBlank =
      cells.length === columns - 1 &&
      widths.lastIndexOf(columns - 1) === odd &&
      !rows.some((row) => row.cells.some((cell) => tileOf(cell) === 0));
    const corner = odd === 0 ? 0 : odd === rows.length - 1 ? cells.length : undefined;
    const shown = lacksOnlyBlank ? gapIn(rows[odd], rows[widths.indexOf(columns)]) : undefined;
    const gap = shown ?? corner;
    const other =
      lacksOnlyBlank && gap !== undefined ? widths.findIndex((width, at) => at > odd && width !== columns) : odd;
    if (other >= 0) {
      const advice = lacksOnlyBlank ? " Write the blank as 0." : "";
      throw new FifteenError(
        "bad-text",
        `row ${other + 1} has ${widths[other]} squares, but the others have ${columns}.${advice}`,
        rows[other].span,
      );
    }
    rows[odd] = { span, cells: cells.toSpliced(gap as number, 0, { ...span, text: "" }) };
    if (shown === undefined)
      notes.push(`The blank is left out, so it is taken to be ${odd === 0 ? "top-left" : "bottom-right"}.`);
  }
  // The rows show the shape, so the size may be in either order.
  const fits = (height: number, width: number): boolean => height === rows.length && width === columns;
  if (stated && !fits(stated.rows, stated.columns) && !fits(stated.columns, stated.rows)) {
    throw new FifteenError(
      "bad-text",
      `the size is given as ${stated.rows}x${stated.columns}, but the board is ${rows.length}x${columns}.`,
      rows[0].span,
    );
  }
  return {
    board: toBoard(
      rows.flatMap(({ cells }) => cells),
      { rows: rows.length, columns },
    ),
    notes,
  };
}
