import { bandColour, COLOURS, type Colour } from "../model/colours.js";
import { distanceBands } from "../model/distance-bands.js";
import { MazeError } from "../model/error.js";
import { checkEnds, isSame, LEFT, LIMITS, type Maze, SOLID, type Square, UP } from "../model/maze.js";

/** What a picture shows besides the maze. */
export interface DrawOptions {
  /** A walk to draw, such as the solution. */
  readonly path?: Iterable<Square>;
  /** Colour each square by its distance from the start. */
  readonly distances?: boolean;
}

const hex = (colour: Colour): string => `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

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

/** XML readers limit an attribute's length, so long outlines are dealt over several elements. */
function paths(parts: readonly string[], attributes: string): string[] {
  const perElement = 20_000;
  return Array.from(
    { length: Math.ceil(parts.length / perElement) },
    (_, index) => `<path d="${parts.slice(index * perElement, (index + 1) * perElement).join("")}" ${attributes}/>`,
  );
}

function fills(maze: Maze, distances: boolean): string[] {
  const bands = distances ? distanceBands(maze) : undefined;
  const outlines = new Map<number, string[]>();
  for (let row = 0; row < maze.rows; row++) {
    const first = row * maze.columns;
    const fillAt = (column: number): number =>
      maze.squares[first + column] & SOLID ? -1 : (bands?.[first + column] ?? 0);
    eachRun(maze.columns, fillAt, (column, length, fill) => {
      if (!outlines.has(fill)) outlines.set(fill, []);
      outlines.get(fill)?.push(`M${column} ${row}h${length}v1h${-length}z`);
    });
  }
  return [...outlines].flatMap(([fill, parts]) =>
    paths(parts, `fill="${hex(fill < 0 ? COLOURS.wall : bandColour(fill))}" shape-rendering="crispEdges"`),
  );
}

function walls({ rows, columns, squares }: Maze): string[] {
  const parts = [`M0 0h${columns}v${rows}H0z`];
  const wallAt = (index: number, way: number, other: number): number =>
    Number(!(squares[index] & way) && !((squares[index] | squares[other]) & SOLID));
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
  return paths(parts, `fill="none" stroke="${hex(COLOURS.wall)}" stroke-width="0.12" stroke-linecap="square"`);
}

function walk(path: Iterable<Square>): string[] {
  const squares = [...path];
  const parts = squares
    .slice(1)
    .map(({ row, column }, at) => `M${squares[at].column}.5 ${squares[at].row}.5L${column}.5 ${row}.5`);
  return paths(parts, `fill="none" stroke="${hex(COLOURS.path)}" stroke-width="0.3" stroke-linecap="round"`);
}

/** Draws a maze as SVG, with plain attributes and no style sheet. The start is a disc and each finish a square. */
export function toSvg(maze: Maze, { path = [], distances = false }: DrawOptions = {}): string {
  const { rows, columns, start, finishes } = checkEnds(maze);
  if (rows * columns > LIMITS.svgSquares) {
    throw new MazeError(
      "too-large",
      `${rows} by ${columns} is too large for SVG. The limit is ${LIMITS.svgSquares.toLocaleString("en")} squares.`,
    );
  }
  const scale = Math.max(4, Math.min(32, Math.floor(1200 / Math.max(rows, columns))));
  const size = `width="${(columns + 1) * scale}" height="${(rows + 1) * scale}" viewBox="-0.5 -0.5 ${columns + 1} ${rows + 1}"`;
  const radius = finishes.some((finish) => isSame(finish, start)) ? 0.2 : 0.32;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img">`,
    `<title>A maze of ${rows} by ${columns} squares</title>`,
    `<rect x="-0.5" y="-0.5" width="${columns + 1}" height="${rows + 1}" fill="${hex(COLOURS.floor)}"/>`,
    ...fills(maze, distances),
    ...walls(maze),
    ...walk(path),
    ...finishes.map(
      ({ row, column }) =>
        `<rect x="${column}.2" y="${row}.2" width="0.6" height="0.6" fill="${hex(COLOURS.finish)}"/>`,
    ),
    `<circle cx="${start.column}.5" cy="${start.row}.5" r="${radius}" fill="${hex(COLOURS.start)}"/>`,
    "</svg>\n",
  ].join("\n");
}
