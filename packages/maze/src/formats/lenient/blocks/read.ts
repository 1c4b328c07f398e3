// Grids with a character a square, where a wall takes a square of its own.

import { joinOpenSquares } from "../../../model/blocks.js";
import type { MazeError } from "../../../model/error.js";
import { checkSize, isFloor, type Layout, SOLID, type Square, walledLayout } from "../../../model/maze.js";
import { withStars } from "../../../model/way-marks.js";
import { hasEnds } from "../../beside.js";
import { blockOpenings, borderSides } from "../../ends.js";
import { type Line, type ParseOptions, placeIn, type TextReading, textError } from "../../source.js";
import { Marks, unknownMark } from "../marks.js";
import { type Row as ArrayRow, findRows } from "../table-rows.js";
import { anyOf, BITS, FINISHES, isNumeric, type Legend, OTHER_FLOOR, STARTS, WALL_ADVICE } from "./legend.js";
import { findLines, type Row, splitRows } from "./rows.js";

function readWalls(rows: readonly Row[], legend: Legend, { onNote }: ParseOptions): Layout {
  const columns = rows.reduce((most, { symbols }) => Math.max(most, symbols.length), 0);
  checkSize(rows.length, columns, placeIn(rows[0].line));
  const short = rows.find(
    ({ line, symbols, offsetOf }) => symbols.length < columns && line.text.length <= offsetOf(columns - 1),
  );
  if (short) onNote?.(`Line ${short.line.number} is shorter than the widest row. Short rows end in open squares.`);
  const layout = walledLayout(rows.length, columns);
  const isWall = new Uint8Array(1 << 16);
  for (let at = 0; at < legend.walls.length; at++) isWall[legend.walls.charCodeAt(at)] = SOLID;
  const strangers = new RegExp(legend.isGiven ? "\\t" : `${legend.stranger.source}|[,;"\\t]`, legend.stranger.flags);
  rows.forEach(({ line, symbols, offsetOf }, row) => {
    const at = symbols.search(strangers);
    if (at >= 0) {
      const cure = `Use ${legend.walls[0]} for a wall, ${isNumeric(legend) ? "0" : "a space or a dot"} for floor, S for the start and F for a finish.`;
      const advice = /[2-9]/.test(symbols[at])
        ? `${WALL_ADVICE} If the digits are costs, read it with --weights.`
        : WALL_ADVICE;
      throw textError(line, offsetOf(at), `${JSON.stringify(symbols[at])} is not a square. ${cure} ${advice}`);
    }
    for (let column = 0; column < symbols.length; column++)
      layout.cells[row * columns + column] = isWall[symbols.charCodeAt(column)];
  });
  joinOpenSquares(layout);
  return layout;
}

function readMarks(rows: readonly Row[], layout: Layout, { walls }: Legend): Marks {
  const marks = new Marks();
  const letters = [...(STARTS + FINISHES)].flatMap((mark) => [mark, mark.toLowerCase()]);
  const pattern = new RegExp(`[${anyOf(letters.filter((mark) => !walls.includes(mark)).join(""))}]`, "g");
  rows.forEach(({ line, symbols, offsetOf }, row) => {
    for (const { 0: letter, index: column } of symbols.matchAll(pattern)) {
      if (STARTS.includes(letter.toUpperCase())) marks.addStart({ row, column }, line, offsetOf(column));
      else marks.finishes.push({ row, column });
    }
  });
  // Pac-Man's layouts have him as P, and his goal as the only dot.
  const dot = findOnly(rows, "P") && marks.finishes.length === 0 && findOnly(rows, ".");
  if (dot && isFloor(layout, dot)) marks.finishes.push(dot);
  return marks;
}

/** Where a symbol stands, if there is just one. */
function findOnly(rows: readonly Row[], symbol: string): Square | undefined {
  const [row, last] = [rows.findIndex, rows.findLastIndex].map((find) =>
    find.call(rows, ({ symbols }) => symbols.includes(symbol)),
  );
  if (row < 0 || row !== last) return undefined;
  const column = rows[row].symbols.indexOf(symbol);
  return column === rows[row].symbols.lastIndexOf(symbol) ? { row, column } : undefined;
}

function findUnknownMark(rows: readonly Row[]): MazeError | undefined {
  for (const symbol of OTHER_FLOOR) {
    const square = findOnly(rows, symbol);
    if (!square) continue;
    const { line, offsetOf } = rows[square.row];
    return unknownMark(symbol, line, offsetOf(square.column));
  }
  return undefined;
}

/** Two grids show as an empty line between two walls, in a text whose other rows have none between them. */
function refuseSecond(lines: readonly Line[], { columns, cells }: Layout): void {
  const follows = (row: number): boolean => lines[row].number <= lines[row - 1].number + 1;
  const isWall = (row: number): boolean =>
    cells.subarray(row * columns, (row + 1) * columns).filter((ways) => ways !== SOLID).length <= 1;
  const second = lines.find(
    (_, row) =>
      row > 2 && row < lines.length - 2 && !follows(row) && follows(row - 1) && isWall(row) && isWall(row - 1),
  );
  if (second) throw textError(second, 0, "this begins a second maze. Give one maze at a time.");
}

/** Most programs write 1 for a wall, but some write 0. */
function checkWallDigit(layout: Layout, first: Line, { onNote }: ParseOptions): void {
  const walls = borderSides(layout).flatMap(({ squares }) => squares.filter((square) => !isFloor(layout, square)));
  if (walls.length <= 2 && Math.min(layout.rows, layout.columns) >= 5)
    throw textError(first, 0, "the border is drawn in 0, so either digit may be the wall. Give --wall 0 or --wall 1.");
  onNote?.("1 is read as a wall and 0 as floor. For the reverse, give --wall 0.");
}

export function readGrid(source: readonly Line[], legend: Legend, options: ParseOptions): TextReading {
  const lines = findLines(source, legend, options);
  const rows = splitRows(lines, legend, options);
  const layout = readWalls(rows, legend, options);
  refuseSecond(lines, layout);
  if (legend === BITS) checkWallDigit(layout, lines[0], options);
  const { start, finishes } = readMarks(rows, layout, legend);
  const drawn = options.onAnswer && withStars(rows.map(({ symbols }) => symbols));
  // A symbol that stands for a wall marks no way.
  const marksWall = (line: string, row: number): boolean =>
    [...line.matchAll(/\*/g)].some(({ index }) => !isFloor(layout, { row, column: index }));
  if (drawn && !drawn.some(marksWall))
    options.onAnswer?.(drawn.map((line) => line.padEnd(layout.columns, ".").replace(/[^*]/g, ".")).join("\n"));
  const [first, last] = [lines[0], lines[lines.length - 1]].map((line) => source.indexOf(line));
  const rest = [...source.slice(0, first), ...source.slice(last + 1)];
  const unknown = legend.isGiven || hasEnds({ start, finishes }, options) ? undefined : findUnknownMark(rows);
  return {
    layout,
    start,
    finishes,
    openings: blockOpenings(layout),
    rest,
    walls: [...legend.walls],
    unknownMark: unknown,
  };
}

/** A grid of digits may be a nested array, whose rows need not be its lines. */
export function readDigits(source: readonly Line[], legend: Legend, options: ParseOptions): TextReading | undefined {
  const array = source.some(({ text }) => /[[{(]/.test(text)) ? findRows(source, "") : undefined;
  const toLine = ([{ line, offset, text }, ...more]: ArrayRow): Line => ({
    number: line.number,
    // The indent keeps a fault's column, but not for each row of a long line.
    text: [" ".repeat(offset < 200 ? offset : 0) + text, ...more.map((piece) => piece.text)].join(" "),
  });
  const lines = array?.isNested ? array.rows.map(toLine) : source;
  if (lines.filter(legend.isRow).length < (legend.isGiven ? 1 : 2)) return undefined;
  const reading = readGrid(lines, legend, options);
  return array?.isNested ? { ...reading, rest: [...reading.rest, ...array.rest] } : reading;
}
