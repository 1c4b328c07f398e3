// Grids with a character a square and # for a wall.
import { isMadeOfBlocks, joinOpenSquares } from "../../model/blocks.js";
import { MazeError } from "../../model/error.js";
import { checkSize, DOWN, isSame, type Maze, RIGHT, SOLID, type Square, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import { hasText, type Line, type ParseOptions, placeIn, type Reading, textError } from "../source.js";
import { Marks } from "./marks.js";

const STRANGER = /[^#█ .*ASBEFG]/i;
const WORDS = /\p{L}{3}|\d/u;

const isTitle = ({ text }: Line): boolean => WORDS.test(text) && STRANGER.test(text.trimEnd());
/** Whether a line can be a row of a grid. */
export const isGridRow = (line: Line): boolean => /[#█]/.test(line.text) && !isTitle(line);

/** The rows, without the titles and empty lines around and between them. */
function findRows(source: readonly Line[], { onNote }: ParseOptions): Line[] {
  const belongs = (line: Line): boolean =>
    isGridRow(line) || (hasText(line) && !STRANGER.test(line.text.trimEnd()) && !/\w{3}/.test(line.text));
  const lines = source.slice(source.findIndex(belongs), source.findLastIndex(belongs) + 1);
  const width = lines.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const rows = lines.filter((line) => hasText(line) || line.text.length >= width);
  const isWalledIn = rows.every(({ text }) => /^\S/.test(text));
  if (rows.length < lines.length && !isWalledIn)
    onNote?.("Empty lines are left out. Write a row with no walls as dots.");
  return rows;
}

export function readGrid(source: readonly Line[], options: ParseOptions): Reading {
  const rows = findRows(source, options);
  const indent = rows
    .filter(hasText)
    .reduce((least, { text }) => Math.min(least, text.search(/\S/)), Number.POSITIVE_INFINITY);
  const texts = rows.map(({ text }) => text.slice(indent).trimEnd());
  const columns = texts.reduce((most, { length }) => Math.max(most, length), 0);
  checkSize(rows.length, columns, placeIn(rows[0]));
  const short = texts.findIndex(({ length }, row) => length < columns && rows[row].text.length - indent < columns);
  if (short >= 0)
    options.onNote?.(`Line ${rows[short].number} is shorter than the widest row. Short rows end in open squares.`);

  const layout = walledLayout(rows.length, columns);
  const marks = new Marks();
  texts.forEach((text, row) => {
    const stranger = text.search(STRANGER);
    if (stranger >= 0) {
      const legend = "Use # for a wall, a space or a dot for floor, S for the start and F for a finish.";
      throw textError(rows[row], indent + stranger, `${JSON.stringify(text[stranger])} is not a square. ${legend}`);
    }
    for (let column = 0; column < text.length; column++) {
      if (text[column] === "#" || text[column] === "█") layout.squares[row * columns + column] = SOLID;
    }
    for (const { 0: letter, index: column } of text.matchAll(/[a-z]/gi)) {
      if (/[as]/i.test(letter)) marks.addStart({ row, column }, rows[row], indent + column);
      else marks.finishes.push({ row, column });
    }
  });
  joinOpenSquares(layout);
  return { layout, start: marks.start, finishes: marks.finishes, openings: blockOpenings(layout) };
}

/** The same maze with each thin wall and post widened to a square of its own. */
export function toBlocks(maze: Maze, onNote?: (note: string) => void): Maze {
  if (isMadeOfBlocks(maze)) return maze;
  const layout = walledLayout(2 * maze.rows + 1, 2 * maze.columns + 1);
  layout.squares.fill(SOLID);
  maze.squares.forEach((ways, index) => {
    if (ways & SOLID) return;
    const centre = (2 * Math.floor(index / maze.columns) + 1) * layout.columns + 2 * (index % maze.columns) + 1;
    layout.squares[centre] = 0;
    if (ways & RIGHT) layout.squares[centre + 1] = 0;
    if (ways & DOWN) layout.squares[centre + layout.columns] = 0;
  });
  onNote?.(
    `Walls take a square each in this format, so the maze becomes ${layout.rows} by ${layout.columns} and each move two.`,
  );
  const widen = ({ row, column }: Square): Square => ({ row: 2 * row + 1, column: 2 * column + 1 });
  return { ...layout, start: widen(maze.start), finishes: maze.finishes.map(widen) };
}

export function blockRow({ columns, squares }: Maze, row: number, wall: string, floor: string): string[] {
  return Array.from(squares.subarray(row * columns, (row + 1) * columns), (ways) => (ways & SOLID ? wall : floor));
}

export function* writeGrid(source: Maze, onNote?: (note: string) => void): Generator<string> {
  if (source.finishes.some((finish) => isSame(finish, source.start))) {
    throw new MazeError(
      "bad-option",
      "a # grid cannot mark one square as both start and finish. Choose another format.",
    );
  }
  const maze = toBlocks(source, onNote);
  // Where the floor reaches the edge, spaces would be lost to trimming.
  const floor = maze === source ? "." : " ";
  for (let row = 0; row < maze.rows; row++) {
    const symbols = blockRow(maze, row, "#", floor);
    if (maze.start.row === row) symbols[maze.start.column] = "S";
    for (const finish of maze.finishes) if (finish.row === row) symbols[finish.column] = "F";
    yield symbols.join("");
  }
}
