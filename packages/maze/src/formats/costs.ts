// The lines below a maze that give its costs: "costs:" and a number for each cell, or "cost 9: r0c1 r2c3" for a few.
import { costRange, isCost, unitCosts, withCosts } from "../model/costs.js";
import { gridOf } from "../model/grids/index.js";
import { checkEnd, describe, indexOf, isFloor, type Maze, noFloorIn, squareAt } from "../model/maze.js";
import { count, isFence, type Line, placeIn, textError } from "./source.js";

const TABLE = /^[\s",;]*costs[\s"]*[:=][\s",;]*$/i;
const LIST = /^[\s",;]*cost[\s",;]+([-\d.][^\s:="]*)[\s"]*[:=]/i;
/** What is meant for a list, even behind a `#`. */
const LIST_LIKE = /^[\s",;#]*costs?\b.*\br\d+c\d+/i;
const SQUARE = /^r(\d+)c(\d+)$/i;
const NUMBER = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COMMENT = /^[\s"]*#.*[a-z]{2}/i;
const NO_FLOOR = "-";

interface Word {
  readonly text: string;
  readonly offset: number;
}

/** The words of a line from an offset, up to any remark. */
const wordsIn = ({ text }: Line, from = 0): Word[] =>
  Array.from(
    text
      .slice(from)
      .replace(/(#\s*[a-z]{2}|\/\/).*/i, "")
      .matchAll(/[^\s,;"]+/g),
    (match) => ({ text: match[0], offset: from + match.index }),
  );

/** A title is words alone. */
const mayBeOfMaze = (line: Line): boolean =>
  /\S/.test(line.text) && !/^[\p{L}\s]*\p{Ll}{2}[\p{L}\s]*$/u.test(line.text);

/** Parts a text into the maze's own lines and those of its costs, which come last. Comments stay with the maze. */
export function splitCosts(lines: readonly Line[]): [own: readonly Line[], costs: readonly Line[]] {
  const slip = lines.find(({ text }) => LIST_LIKE.test(text) && !LIST.test(text));
  if (slip) throw textError(slip, 0, 'write a cost as in "cost 9: r0c1 r2c3". If this is a remark, put // before it.');
  const first = lines.findIndex(({ text }) => TABLE.test(text) || LIST.test(text));
  if (first < 0) return [lines, []];
  if (!lines.slice(0, first).some(mayBeOfMaze))
    throw textError(lines[first], 0, "costs go below their maze. A grid of costs alone is read with --weights.");
  const isOwn = (line: Line, at: number): boolean => at < first || COMMENT.test(line.text) || isFence(line);
  return [lines.filter(isOwn), lines.filter((line, at) => !isOwn(line, at) && wordsIn(line).length > 0)];
}

function costIn(line: Line, { text, offset }: Word): number {
  if (NUMBER.test(text) && isCost(Number(text))) return Number(text);
  throw textError(line, offset, `${JSON.stringify(text.slice(0, 40))} is not a cost. Give ${costRange()}.`);
}

function readTable(maze: Maze, [header, ...rows]: readonly Line[], costs: Float64Array): void {
  const grid = gridOf(maze);
  const needs = `The maze has ${count(maze.rows, "row")}`;
  rows.forEach((line, row) => {
    if (row === maze.rows)
      throw textError(line, 0, `this line follows the last row of costs. ${needs}, and all else goes above its costs.`);
    const [length, found] = [grid.lengthOf(row), wordsIn(line)];
    const isDigits = found.length === 1 && length > 1;
    const words = isDigits ? Array.from(found[0].text, (text, at) => ({ text, offset: found[0].offset + at })) : found;
    if (words.length !== length) {
      const fault = `row ${row} has ${count(words.length, "cost")}, but needs ${length}`;
      throw textError(line, 0, `${fault}. Give a digit for each cell, or numbers with spaces between them.`);
    }
    words.forEach((word, column) => {
      const square = { row, column };
      if (isFloor(maze, square)) costs[indexOf(maze, square)] = costIn(line, word);
      else if (![NO_FLOOR, "0", "1"].includes(word.text))
        throw textError(
          line,
          word.offset,
          `${describe(square)} has no floor, and so no cost. Write ${NO_FLOOR} there.`,
        );
    });
  });
  if (rows.length < maze.rows)
    throw textError(rows.at(-1) ?? header, 0, `the costs end after ${count(rows.length, "row")}. ${needs}.`);
}

function readList(maze: Maze, line: Line, costs: Float64Array, listed: Set<number>): void {
  const [head, text] = LIST.exec(line.text) ?? ["", ""];
  const [cost, words] = [costIn(line, { text, offset: head.lastIndexOf(text) }), wordsIn(line, head.length)];
  for (const { text, offset } of words.length > 0 ? words : [{ text: "", offset: head.length }]) {
    const match = SQUARE.exec(text);
    if (!match) throw textError(line, offset, 'a square is needed here, such as "r0c2" for row 0, column 2.');
    const square = { row: Number(match[1]), column: Number(match[2]) };
    checkEnd(maze, "cost's square", square, placeIn(line, offset));
    const cell = indexOf(maze, square);
    if (listed.has(cell)) throw textError(line, offset, `${describe(square)} is listed twice.`);
    listed.add(cell);
    costs[cell] = cost;
  }
}

/** The maze with the costs that {@link splitCosts} set apart. A list overrides the table. */
export function readCosts(maze: Maze, lines: readonly Line[]): Maze {
  if (lines.length === 0) return maze;
  const [costs, listed] = [unitCosts(maze), new Set<number>()];
  const table = lines.filter(({ text }) => !LIST.test(text));
  if (table.length > 0 && !TABLE.test(table[0].text))
    throw textError(table[0], 0, "this line follows the costs, which come last. If it is a remark, put // before it.");
  if (table.length > 0) readTable(maze, table, costs);
  for (const line of lines) if (LIST.test(line.text)) readList(maze, line, costs, listed);
  return withCosts(maze, costs);
}

function* writeTable(maze: Maze, costs: Float64Array): Generator<string> {
  const [grid, noFloor] = [gridOf(maze), noFloorIn(maze)];
  const gap = costs.every((cost) => cost < 10 && Number.isInteger(cost)) ? "" : " ";
  yield "costs:";
  for (let row = 0; row < maze.rows; row++) {
    const first = row * maze.columns;
    const words = Array.from({ length: grid.lengthOf(row) }, (_, column) =>
      maze.cells[first + column] & noFloor ? NO_FLOOR : costs[first + column],
    );
    yield words.join(gap);
  }
}

/** A listed square takes about this many times the room of a digit in the table. */
const LISTED_LENGTH = 8;

/** A list where few cells have a cost, and otherwise a table. */
export function* writeCosts(maze: Maze): Generator<string> {
  const { costs } = maze;
  if (!costs) return;
  const listed = costs.reduce((sum, cost) => sum + Number(cost !== 1), 0);
  if (listed * LISTED_LENGTH > costs.length) return yield* writeTable(maze, costs);
  const lines = new Map<number, string>();
  costs.forEach((cost, cell) => {
    if (cost === 1) return;
    const { row, column } = squareAt(maze, cell);
    lines.set(cost, `${lines.get(cost) ?? `cost ${cost}:`} r${row}c${column}`);
  });
  for (const [, line] of [...lines].sort(([a], [b]) => a - b)) yield line;
}
