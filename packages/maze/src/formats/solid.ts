// The native format has no character for a solid square, so last lines say it, where other readers do not look.
import { contains, describe, indexOf, type Layout, type Maze, SOLID, type Square, squareAt } from "../model/maze.js";
import { type Line, textError } from "./source.js";

const RULE = "# squares walled on all four sides are solid";
const EXCEPTION = /^# ?except row (\d+) column (\d+)$/;

const wordsOf = ({ text }: Line): string =>
  text
    .replace(/[\s,;]+/g, " ")
    .trim()
    .toLowerCase();

/** Fills the squares that the lines call solid. `ends` never are. */
export function readSolid(source: readonly Line[], layout: Layout, ends: readonly Square[]): void {
  const remarks = source.filter(({ text }) => text.includes("#"));
  if (!remarks.some((line) => wordsOf(line) === RULE)) return;
  const floor = new Set(ends.map((end) => indexOf(layout, end)));
  for (const line of remarks) {
    const match = EXCEPTION.exec(wordsOf(line));
    if (!match) continue;
    const square = { row: Number(match[1]), column: Number(match[2]) };
    if (!contains(layout, square)) throw textError(line, 0, `${describe(square)} is outside the maze.`);
    floor.add(indexOf(layout, square));
  }
  layout.squares.forEach((ways, index) => {
    if (ways === 0 && !floor.has(index)) layout.squares[index] = SOLID;
  });
}

export function* writeSolid(maze: Maze): Generator<string> {
  const { squares, start, finishes } = maze;
  if (!squares.includes(SOLID)) return;
  yield RULE;
  const ends = [start, ...finishes].map((end) => indexOf(maze, end));
  for (let index = squares.indexOf(0); index >= 0; index = squares.indexOf(0, index + 1)) {
    if (!ends.includes(index)) yield `# except ${describe(squareAt(maze, index))}`;
  }
}
