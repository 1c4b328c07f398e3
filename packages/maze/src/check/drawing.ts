// An answer that is the maze's drawing with the way marked. The marks are judged by the puzzle's walls, not the drawing's.
import { sketch } from "../draw/sketch.js";
import { NOWHERE, sidesOf } from "../model/grids/grid.js";
import { gridKindOf } from "../model/grids/index.js";
import { describe, indexOf, isFinish, isFloor, type Maze, type Square, squareAt } from "../model/maze.js";
import { withStars } from "../model/way-marks.js";
import { solve } from "../solve/solve.js";
import type { Walk, Walker } from "./walk.js";

interface Marks {
  readonly cells: Set<number>;
  /** The two cells on either side of each mark that lies on a line of walls. */
  readonly crossings: (readonly [number, number])[];
}

/** Steps back that the search for an order of the marks may take. */
const MOST_RETREATS = 100_000;

const starsIn = (lines: readonly string[]): Square[] =>
  lines.flatMap((line, row) => Array.from(line.matchAll(/\*/g), ({ index }) => ({ row, column: index })));

/** Squares are found by measure: a character or two for each, or a fixed pitch between lines of walls. */
function marksOnSquares(maze: Maze, given: readonly string[]): Marks | undefined {
  const { rows, columns } = maze;
  const widthOf = (some: readonly string[]): number => some.reduce((most, { length }) => Math.max(most, length), 0);
  const marks: Marks = { cells: new Set(), crossings: [] };
  if (given.length === rows) {
    const listed = given.map((line) => line.replace(/[\s,"'[\]]/g, ""));
    const lines = listed.every(({ length }) => length === columns) ? listed : given;
    const indent = Math.max(0, widthOf(lines) - columns);
    if (lines.some((line) => line.slice(0, indent).trim())) return undefined;
    for (const { row, column } of starsIn(withStars(lines) ?? [])) marks.cells.add(row * columns + column - indent);
    return marks;
  }
  const indent = given.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  const [down, across] = [(given.length - 1) / rows, (widthOf(given) - indent - 1) / columns];
  if (![down, across].every((pitch) => Number.isInteger(pitch) && pitch >= 2)) return undefined;
  for (const star of starsIn(withStars(given) ?? [])) {
    const [y, x] = [star.row / down, (star.column - indent) / across];
    if (y === 0 || y === rows || x === 0 || x === columns) continue;
    const cell = Math.floor(y) * columns + Math.floor(x);
    if (Number.isInteger(y)) marks.crossings.push([cell - columns, cell]);
    else if (Number.isInteger(x)) marks.crossings.push([cell - 1, cell]);
    else marks.cells.add(cell);
  }
  return marks;
}

/** Other grids are drawn as `sketch` draws them. */
function marksOnSketch(maze: Maze, lines: readonly string[]): Marks | undefined {
  const drawn = sketch(maze, {});
  const start = drawn.placeOf(maze.start);
  const own = [...drawn.lines()].map((line) => line.trimEnd());
  const top = own.findIndex(Boolean);
  const shift = (lines[start.row - top]?.indexOf("S") ?? -1) - start.column;
  if (shift + start.column < 0 || lines.length !== own.findLastIndex(Boolean) - top + 1) return undefined;
  const stars = starsIn(lines).map(({ row, column }) => `${row + top} ${column - shift}`);
  const places = new Set(stars);
  const cells = new Set<number>();
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (!isFloor(maze, squareAt(maze, cell))) continue;
    const { row, column } = drawn.placeOf(squareAt(maze, cell));
    if (places.has(`${row} ${column}`)) cells.add(cell);
  }
  if (!gridKindOf(maze).isRound || cells.size === stars.length) return { cells, crossings: [] };
  // On a circle `solve` marks doors, which are too close together to tell apart, so its ways are drawn and compared.
  for (const algorithm of ["dfs", "bfs", "astar"] as const) {
    const outcome = solve(maze, { algorithm });
    if (outcome.status !== "solved") break;
    const known = starsIn([...sketch(maze, { path: outcome.path }).lines()]).map(
      ({ row, column }) => `${row} ${column}`,
    );
    if (String(known) === String(stars)) return { cells: new Set(outcome.path.indices), crossings: [] };
  }
  return undefined;
}

/** The shortest way along the marks to a finish, or else to the farthest mark, and every mark that can be reached. */
function reach(walker: Walker, marked: ReadonlySet<number>): { cells: number[]; reached: Map<number, number> } {
  const { maze, start } = walker;
  const reached = new Map([[start, NOWHERE]]);
  let end = start;
  for (const cell of reached.keys()) {
    if (!isFinish(maze, squareAt(maze, end))) end = cell;
    for (const next of walker.movesFrom(cell)) if (marked.has(next) && !reached.has(next)) reached.set(next, cell);
  }
  const cells: number[] = [];
  for (let cell = end; cell !== NOWHERE; cell = reached.get(cell) ?? NOWHERE) cells.push(cell);
  return { cells: cells.reverse(), reached };
}

/** A way that takes in every mark once. Without this test, to mark the whole maze would be right. */
function order(
  walker: Walker,
  marks: ReadonlySet<number>,
  finishes: ReadonlySet<number>,
): number[] | "none" | "unknown" {
  const isNeeded = (cell: number): number => Number(marks.has(cell) && !finishes.has(cell) && cell !== walker.start);
  const [cells, taken] = [[walker.start], new Set([walker.start])];
  const onward = (cell: number): number[] =>
    walker
      .movesFrom(cell)
      .filter((next) => (marks.has(next) || finishes.has(next)) && !taken.has(next))
      .reverse();
  const untried = [onward(walker.start)];
  let left = [...marks].filter(isNeeded).length;
  for (let retreats = 0; retreats < MOST_RETREATS + marks.size; ) {
    const cell = cells[cells.length - 1];
    if (left === 0 && finishes.has(cell)) return cells;
    const next = untried[untried.length - 1].pop();
    if (next === undefined) {
      if (cells.length === 1) return "none";
      taken.delete(cell);
      left += isNeeded(cell);
      cells.pop();
      untried.pop();
      retreats++;
    } else {
      taken.add(next);
      left -= isNeeded(next);
      cells.push(next);
      untried.push(onward(next));
    }
  }
  return "unknown";
}

function follow(walker: Walker, { cells: marks, crossings }: Marks): Walk {
  const { maze, grid } = walker;
  const finishes = new Set(maze.finishes.map((finish) => indexOf(maze, finish)));
  const marked = new Set([...marks, ...finishes]);
  const { cells, reached } = reach(walker, marked);
  const wrong = (reason: string, square?: Square): Walk => ({ cells, fault: { verdict: "wrong", reason, square } });
  const through = (from: number, to: number): Walk => {
    const way = [];
    for (let cell = from; cell !== NOWHERE; cell = reached.get(cell) ?? NOWHERE) way.push(cell);
    return walker.stop(way.reverse(), squareAt(maze, to));
  };
  const barred = crossings.filter(([one, other]) => !walker.movesFrom(one).includes(other));
  for (const cell of barred.length > 0 ? reached.keys() : []) {
    const crossing = barred.find((pair) => pair.includes(cell));
    if (crossing) return through(cell, crossing[0] + crossing[1] - cell);
  }
  const last = cells[cells.length - 1];
  if (!finishes.has(last)) {
    const beyond = sidesOf(grid)
      .filter((side) => grid.edgeOf(last, side))
      .map((side) => grid.neighbour(last, side))
      .find((other) => marked.has(other) && !reached.has(other));
    if (beyond !== undefined && marks.size > 0) return through(last, beyond);
    return wrong(
      marks.size > 0
        ? `The marks do not join the start and the finish: they stop at ${describe(squareAt(maze, last))}.`
        : "No way is marked with *.",
    );
  }
  const way = order(walker, marks, finishes);
  if (typeof way !== "string") return { cells: way };
  const walked = new Set(cells);
  const stray = squareAt(maze, [...marks].find((cell) => !walked.has(cell)) ?? last);
  if (way === "none") return wrong(`The marks are not one way: the one at ${describe(stray)} lies off it.`, stray);
  return {
    cells,
    fault: { verdict: "unreadable", reason: "The marks touch in too many places to be followed. List the squares." },
  };
}

/** Nothing if the text is no drawing at all. */
export function walkDrawing(walker: Walker, text: string): Walk | undefined {
  const { maze } = walker;
  const lines = text
    .replace(/^costs:[\s\S]*/m, "")
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  const hasWalls =
    /[#|\\█\u2500-\u257f\u2800-\u28ff]|--/.test(text) || (text.includes("*") && lines.length === maze.rows);
  if (!hasWalls || lines.some((line) => /[a-np-wyz]{3}/.test(line))) return undefined;
  // Squares that are cut to a shape may be drawn either way.
  const { isSquare } = gridKindOf(maze);
  const isSketch = !isSquare || (maze.grid !== undefined && /[\u2500-\u257f]/.test(text));
  const marks =
    (isSketch ? marksOnSketch(maze, lines) : undefined) ?? (isSquare ? marksOnSquares(maze, lines) : undefined);
  if (marks) return follow(walker, marks);
  const reason = "The drawing does not have this maze's size and shape, with each * in the middle of a cell.";
  return { cells: [walker.start], fault: { verdict: "unreadable", reason } };
}
