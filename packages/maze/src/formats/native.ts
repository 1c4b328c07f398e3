import { MazeError } from "../model/error.js";
import {
  checkEnd,
  checkSize,
  DOWN,
  indexOf,
  type Layout,
  LEFT,
  type Maze,
  opposite,
  RIGHT,
  SOLID,
  type Square,
  UP,
  walledLayout,
} from "../model/maze.js";
import { readSolid, writeSolid } from "./solid.js";
import {
  count,
  hasText,
  isFence,
  type Line,
  type ParseOptions,
  placeIn,
  type TextReading,
  textError,
} from "./source.js";

/** Each square's character gives two of its walls; its neighbours give the other two. */
interface Dialect {
  readonly vertical: number;
  readonly horizontal: number;
  /** The open ways that each character stands for. */
  readonly symbols: Readonly<Record<string, number>>;
  readonly legend: string;
}

const TOP_RIGHT: Dialect = {
  vertical: UP,
  horizontal: RIGHT,
  symbols: { "7": 0, "|": UP, _: RIGHT, "*": UP | RIGHT },
  legend: "7 (top and right walls), | (right), _ (top) or * (neither)",
};

const LEFT_BOTTOM: Dialect = {
  vertical: DOWN,
  horizontal: LEFT,
  symbols: { L: 0, l: 0, "|": DOWN, _: LEFT, "-": DOWN | LEFT, ".": DOWN | LEFT },
  legend: "L (left and bottom walls), | (left), _ (bottom), or - or . (neither)",
};

const PAIR = /^[\s"(]*(-?\d+)[\s,;x×"]+(-?\d+)[\s,;")]*(?:(?:#|\/\/).*)?$/i;
const COMMENT = /^\s*(#|\/\/)/;
const PADDING = /[\s,;"]/g;
const UNKNOWN = 255;

/** Whether a line can open a native file. */
export const isPair = ({ text }: Line): boolean => PAIR.test(text);

/** Whether a line is a row with a wall that no other format writes so. */
export const isNativeRow = ({ text }: Line): boolean =>
  /[7|Ll]/.test(text) && !/[^\s,;"7|_*Ll.-]/.test(text) && !/^\s*7\s*$/.test(text);

/** Reads the native format and its course dialects. `source` begins at the header. */
export function readNative(source: readonly Line[], options: ParseOptions): TextReading {
  const lines = source.filter(
    (line) => hasText(line) && !COMMENT.test(line.text) && !isFence(line) && /[^\s,;]/.test(line.text),
  );
  const [size, start, finish] = ["size", "start", "finish"].map((name, index) => readPair(lines, index, name));
  checkSize(size[0], size[1], placeIn(lines[0]));

  const body = lines.slice(3);
  const rows = body.map(({ text }) => text.replace(PADDING, ""));
  const dialect = dialectOf(rows[0] ?? "", rows.at(-1) ?? "");
  const expected = options.columnsFirst || dialect === LEFT_BOTTOM;
  const columnsFirst = isColumnsFirst(size, rows) ?? expected;
  if (columnsFirst !== expected) {
    const order = columnsFirst ? "column, row" : "row, column";
    options.onNote?.(`The maze has ${count(rows.length, "row")}, so each pair in the header is read as ${order}.`);
  }
  const toSquare = ([first, second]: Pair): Square =>
    columnsFirst ? { row: second, column: first } : { row: first, column: second };

  const { row: rowCount, column: columnCount } = toSquare(size);
  checkShape(lines, rows, rowCount, columnCount);
  const layout = walledLayout(rowCount, columnCount);
  const gaps = fill(layout, body, rows, dialect);
  if (gaps > 0) options.onNote?.(`The outside is always walled: closed ${count(gaps, "gap")} in it.`);
  readSolid(source, layout, [start, finish].map(toSquare));
  if (!options.start) checkEnd(layout, "start", toSquare(start), placeIn(lines[1]));
  if (!options.finishes) checkEnd(layout, "finish", toSquare(finish), placeIn(lines[2]));
  if (rowCount === columnCount && dialect === TOP_RIGHT && !options.start && !options.finishes) {
    const swapped = ([first, second]: Pair): Square => toSquare([second, first]);
    const isFloor = (pair: Pair): boolean => layout.cells[indexOf(layout, swapped(pair))] !== SOLID;
    if (isFloor(start) && isFloor(finish))
      options.onOtherOrder?.({ ...layout, start: swapped(start), finishes: [swapped(finish)] });
  }
  return { layout, start: toSquare(start), finishes: [toSquare(finish)], openings: [], rest: [] };
}

type Pair = readonly [number, number];

function readPair(lines: readonly Line[], index: number, name: string): Pair {
  const line = lines.at(index);
  if (!line) throw textError(lines[index - 1], 0, `the file ends here, before the ${name}'s row and column.`);
  const match = PAIR.exec(line.text);
  if (!match) throw textError(line, 0, `this line should be the ${name}'s row and column: two numbers, such as "0 2".`);
  return [Number(match[1]), Number(match[2])];
}

// A walled outside puts a 7 in the first row, or an L in the last.
function dialectOf(firstRow: string, lastRow: string): Dialect {
  const sample = firstRow + lastRow;
  return sample.replace(/[^Ll.-]/g, "").length > sample.replace(/[^7*]/g, "").length ? LEFT_BOTTOM : TOP_RIGHT;
}

/** What the rows say of the header's order; nothing for a square maze, or one that fits neither way. */
function isColumnsFirst([first, second]: Pair, rows: readonly string[]): boolean | undefined {
  if (first === second) return undefined;
  const fits = (height: number, width: number): boolean =>
    rows.length === height && rows.some((row) => row.length === width);
  if (fits(first, second)) return false;
  return fits(second, first) ? true : undefined;
}

/** Runs before anything is allocated, since a header may lie. */
function checkShape(lines: readonly Line[], rows: readonly string[], rowCount: number, columnCount: number): void {
  const header = `line ${lines[0].number}`;
  rows.forEach(({ length }, row) => {
    const line = lines[row + 3];
    if (row === rowCount) {
      if (lines.slice(row + 3).filter(isPair).length >= 3)
        throw textError(line, 0, "this begins a second maze. Give one maze at a time.");
      throw textError(
        line,
        0,
        `the header gives ${count(rowCount, "row")}, but more follow. Remove them or correct ${header}.`,
      );
    }
    if (length === columnCount) return;
    const fault = `row ${row} has ${count(length, "square")}, but the header gives ${count(columnCount, "column")}`;
    const cure = length < columnCount ? "Add" : "Remove";
    const amount = Math.abs(length - columnCount) === 1 ? "a square" : `${Math.abs(length - columnCount)} squares`;
    throw textError(line, Math.min(length, columnCount), `${fault}. ${cure} ${amount} or correct ${header}.`);
  });
  if (rows.length < rowCount) {
    const fault = `the file ends after ${count(rows.length, "row")}, but the header gives ${rowCount}`;
    throw textError(lines[lines.length - 1], 0, `${fault}. Add the rest or correct ${header}.`);
  }
}

/** Opens the ways that the rows give, and returns how many led outside. */
function fill(layout: Layout, body: readonly Line[], rows: readonly string[], dialect: Dialect): number {
  const { cells, columns } = layout;
  const { vertical, horizontal } = dialect;
  const waysOf = new Uint8Array(128).fill(UNKNOWN);
  for (const [symbol, ways] of Object.entries(dialect.symbols)) waysOf[symbol.charCodeAt(0)] = ways;
  const [edgeRow, rowStep] = vertical === UP ? [0, -columns] : [rows.length - 1, columns];
  const [edgeColumn, columnStep] = horizontal === LEFT ? [0, -1] : [columns - 1, 1];
  let gaps = 0;
  rows.forEach((text, row) => {
    for (let column = 0, index = row * columns; column < columns; column++, index++) {
      const code = text.charCodeAt(column);
      let ways = code < 128 ? waysOf[code] : UNKNOWN;
      if (ways === UNKNOWN) {
        const message = `${JSON.stringify(text[column])} is not a square. Use ${dialect.legend}.`;
        throw textError(body[row], body[row].text.indexOf(text[column]), message);
      }
      const outside = ways & ((row === edgeRow ? vertical : 0) | (column === edgeColumn ? horizontal : 0));
      if (outside) gaps += outside === (vertical | horizontal) ? 2 : 1;
      ways ^= outside;
      cells[index] |= ways;
      if (row !== edgeRow) cells[index + rowStep] |= opposite(ways & vertical);
      if (column !== edgeColumn) cells[index + columnStep] |= opposite(ways & horizontal);
    }
  });
  return gaps;
}

const SYMBOL_CODES = Array.from("7|7|_*", (symbol) => symbol.charCodeAt(0));
const PIECE = 4096;

export function* writeNative(maze: Maze): Generator<string> {
  const { rows, columns, cells, start, finishes } = maze;
  if (finishes.length > 1) {
    const message = `the native format holds one finish, and this maze has ${finishes.length}. Choose one, or another format.`;
    throw new MazeError("bad-option", message);
  }
  yield `${rows} ${columns}`;
  yield `${start.row} ${start.column}`;
  yield `${finishes[0].row} ${finishes[0].column}`;
  const codes: number[] = [];
  for (let row = 0; row < rows; row++) {
    let line = "";
    for (let from = 0; from < columns; from += PIECE) {
      codes.length = Math.min(PIECE, columns - from);
      for (let i = 0; i < codes.length; i++) codes[i] = SYMBOL_CODES[cells[row * columns + from + i] & (UP | RIGHT)];
      line += String.fromCharCode(...codes);
    }
    yield line;
  }
  yield* writeSolid(maze);
}
