// The native format has no character for a solid square, so last lines say it, where other readers do not look.
import { contains, describe, indexOf, type Layout, type Maze, SOLID, type Square, squareAt } from "../model/maze.js";
import { type Line, textError } from "./source.js";

const RULE = "# squares walled on all four sides are solid";
const EXCEPTION = /^# except row (\d+) column (\d+)$/;

const wordsOf = ({ text }: Line): string =>
  text
    .replace("#", "# ")
    .replace(/[\s,;"]+/g, " ")
    .trim()
    .toLowerCase();

/** Whether a comment has enough of the rule, or of an exception, to have been one. */
function isDamaged(words: string, hasRule: boolean): boolean {
  if (words === RULE || EXCEPTION.test(words)) return false;
  const shared = RULE.split(" ").filter((word) => words.split(" ").includes(word));
  if (shared.length >= 7 || (words.length > "# squares".length && RULE.startsWith(words))) return true;
  return /^# except (row|col|\d)/.test(words) || (hasRule && /^# ex[cp]|^# \w+ row \d+ column \d+$/.test(words));
}

/** Fills the squares that the lines call solid. `ends` never are. */
export function readSolid(source: readonly Line[], layout: Layout, ends: readonly Square[]): void {
  const remarks = source.filter(({ text }) => text.includes("#"));
  const hasRule = remarks.some((line) => wordsOf(line) === RULE);
  const damaged = remarks.find((line) => isDamaged(wordsOf(line), hasRule));
  if (damaged)
    throw textError(damaged, 0, `this line is damaged. Write "${RULE}" or "# except row 1, column 2", or remove it.`);
  if (!hasRule) {
    const exception = remarks.find((line) => EXCEPTION.test(wordsOf(line)));
    if (exception) throw textError(exception, 0, `this exception needs the line "${RULE}" above it.`);
    return;
  }
  const floor = new Set(ends.map((end) => indexOf(layout, end)));
  for (const line of remarks) {
    const match = EXCEPTION.exec(wordsOf(line));
    if (!match) continue;
    const square = { row: Number(match[1]), column: Number(match[2]) };
    if (!contains(layout, square)) throw textError(line, 0, `${describe(square)} is outside the maze.`);
    floor.add(indexOf(layout, square));
  }
  layout.cells.forEach((ways, index) => {
    if (ways === 0 && !floor.has(index)) layout.cells[index] = SOLID;
  });
}

export function* writeSolid(maze: Maze): Generator<string> {
  const { cells, start, finishes } = maze;
  if (!cells.includes(SOLID)) return;
  yield RULE;
  const ends = [start, ...finishes].map((end) => indexOf(maze, end));
  for (let index = cells.indexOf(0); index >= 0; index = cells.indexOf(0, index + 1)) {
    if (!ends.includes(index)) yield `# except ${describe(squareAt(maze, index))}`;
  }
}
