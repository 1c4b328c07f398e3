import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import { bandColour } from "../model/colours.js";
import { distanceBands } from "../model/distance-bands.js";
import type { DrawOptions } from "../model/draw-options.js";
import { isSame, LEFT, type Maze, SOLID, type Square, UP } from "../model/maze.js";
import { hex, paths } from "./path-data.js";

/** Calls `onRun` for each stretch of places along which `valueAt` gives the same value, other than 0. */
function eachRun(
  length: number,
  valueAt: (place: number) => number,
  onRun: (from: number, length: number, value: number) => void,
): void {
  for (let from = 0, to = 1; from < length; from = to++) {
    const value = valueAt(from);
    while (to < length && valueAt(to) === value) to++;
    if (value !== 0) onRun(from, to - from, value);
  }
}

function fills(maze: Maze, distances: boolean): Shape[] {
  const bands = distances ? distanceBands(maze) : undefined;
  const outlines = new Map<number, string[]>();
  for (let row = 0; row < maze.rows; row++) {
    const first = row * maze.columns;
    const fillAt = (column: number): number =>
      maze.cells[first + column] & SOLID ? -1 : (bands?.[first + column] ?? 0);
    eachRun(maze.columns, fillAt, (column, length, fill) => {
      if (!outlines.has(fill)) outlines.set(fill, []);
      outlines.get(fill)?.push(`M${column} ${row}h${length}v1h${-length}z`);
    });
  }
  return [...outlines].flatMap(([fill, parts]) =>
    paths(parts, fill < 0 ? { role: "block" } : { role: "distance", colour: hex(bandColour(fill)) }),
  );
}

function walls({ rows, columns, cells }: Maze): Shape[] {
  const parts = [`M0 0h${columns}v${rows}H0z`];
  const wallAt = (index: number, way: number, other: number): number =>
    Number(!(cells[index] & way) && !((cells[index] | cells[other]) & SOLID));
  for (let row = 1; row < rows; row++) {
    eachRun(
      columns,
      (column) => wallAt(row * columns + column, UP, (row - 1) * columns + column),
      (column, length) => parts.push(`M${column} ${row}h${length}`),
    );
  }
  for (let column = 1; column < columns; column++) {
    eachRun(
      rows,
      (row) => wallAt(row * columns + column, LEFT, row * columns + column - 1),
      (row, length) => parts.push(`M${column} ${row}v${length}`),
    );
  }
  return paths(parts, { role: "wall" });
}

function walk(path: Iterable<Square>): Shape[] {
  const squares = [...path];
  const parts = squares
    .slice(1)
    .map(({ row, column }, at) => `M${squares[at].column}.5 ${squares[at].row}.5L${column}.5 ${row}.5`);
  return paths(parts, { role: "solution" });
}

export function drawSquares(maze: Maze, { path = [], distances = false }: DrawOptions): Drawing {
  const { rows, columns, start, finishes } = maze;
  const [width, height] = [columns + 1, rows + 1];
  const radius = finishes.some((finish) => isSame(finish, start)) ? 0.2 : 0.32;
  const flags = finishes.map(({ row, column }) => `M${column}.2 ${row}.2h0.6v0.6h-0.6z`);
  const shapes: Shape[] = [
    { kind: "path", role: "paper", d: `M-0.5 -0.5h${width}v${height}h${-width}z` },
    ...fills(maze, distances),
    ...walls(maze),
    ...walk(path),
    ...paths(flags, { role: "finish" }),
    { kind: "circle", role: "start", x: start.column + 0.5, y: start.row + 0.5, radius },
  ];
  return { title: `A maze of ${rows} by ${columns} squares`, left: -0.5, top: -0.5, width, height, shapes };
}
