// A maze on any grid as a drawing.
import type { Drawing, Role, Shape } from "@puzzlestack/stack/puzzle";
import { BANDS, bandColour } from "../model/colours.js";
import { distanceBands } from "../model/distance-bands.js";
import type { DrawOptions } from "../model/draw-options.js";
import { type Edge, NOWHERE, type Point } from "../model/grids/grid.js";
import { type GridName, gridOf } from "../model/grids/index.js";
import { asShaped, isPlain, type Maze, OUTSIDE, type Square } from "../model/maze.js";
import { edgesOf, figureOf } from "./cells.js";
import { croppedFrameOf, frameOf } from "./frame.js";
import { arrowAt, gapOf } from "./gaps.js";
import { areaOf, chained, hex, linesOf, PER_SHAPE, paths, polygon, short } from "./path-data.js";
import { walkOf } from "./walk.js";

const LOOKS: Readonly<Record<GridName, { name: string; wall: Role; mark: number }>> = {
  square: { name: "maze", wall: "wall", mark: 0.32 },
  hex: { name: "hexagonal maze", wall: "round-wall", mark: 0.3 },
  triangle: { name: "triangular maze", wall: "round-wall", mark: 0.26 },
  circle: { name: "circular maze", wall: "round-wall", mark: 0.27 },
  weave: { name: "woven maze", wall: "corridor-wall", mark: 0.24 },
};

const box = ({ x, y }: Point, across: number, down = across): string =>
  areaOf(polygon([-1, 1, 1, -1].map((sign, at) => ({ x: x + sign * across, y: at < 2 ? y - down : y + down }))));

/** A maze of squares keeps its solid blocks, while the outside of any other is left white. */
export function drawGrid(given: Maze, { path = [], distances = false, gaps = false }: DrawOptions): Drawing {
  const maze = asShaped(given);
  const { rows, columns, cells } = maze;
  const [grid, look, hasBlocks] = [gridOf(maze), LOOKS[maze.grid ?? "square"], isPlain(given)];
  const cellOf = ({ row, column }: Square): number => row * columns + column;
  const [start, finishes, walked] = [cellOf(maze.start), maze.finishes.map(cellOf), Array.from(path, cellOf)];
  const isBeyond = (cell: number): boolean => cell === NOWHERE || (!hasBlocks && cells[cell] === OUTSIDE);
  const gapAt = new Map(gaps ? [start, ...finishes].map((end) => [end, gapOf(grid, end, isBeyond)]) : []);

  const figure = figureOf(grid, maze);
  const bands = distances ? distanceBands(given) : undefined;
  const floors = Array.from({ length: BANDS }, (): string[] => []);
  const [blocks, walls]: [string[], Shape[]] = [[], []];
  let edges: Edge[] = [];
  cells.forEach((bits, cell) => {
    if (bits !== OUTSIDE) edges.push(...figure.wallsOf(cell, gapAt.get(cell)?.side));
    else if (hasBlocks) {
      blocks.push(areaOf(figure.outlineOf(cell)));
      edges.push(...edgesOf(grid, cell, (side) => isBeyond(grid.neighbour(cell, side))));
    }
    if (bands?.[cell]) floors[bands[cell] - 1].push(areaOf(figure.outlineOf(cell)));
    if (edges.length < PER_SHAPE && cell < cells.length - 1) return;
    walls.push(...paths(linesOf(chained(edges)), { role: look.wall }));
    edges = [];
  });

  const doors = walked.length > 1 ? [walked[0], walked[walked.length - 1]].map((end) => gapAt.get(end)?.middle) : [];
  const walk = walkOf(grid, maze, walked, doors);
  const solution: Shape[] = [];
  for (let from = 0; from < walk.length; from += PER_SHAPE)
    solution.push(...paths(linesOf(walk.slice(from, from + PER_SHAPE)), { role: "solution" }));

  const flags = finishes.map((finish) => {
    const gap = finish === start ? undefined : gapAt.get(finish);
    return gap ? arrowAt(gap, false) : box(grid.centreOf(finish), look.mark - 0.02);
  });
  const [entrance, { x, y }] = [gapAt.get(start), grid.centreOf(start)];
  const radius = short(look.mark * (finishes.includes(start) ? 0.625 : 1));
  const frame = hasBlocks ? frameOf(grid, gaps) : croppedFrameOf(grid, cells, gaps);
  const middle = { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
  const size =
    maze.grid === "circle" ? `${rows} rings` : `${rows} by ${columns} ${maze.grid === "square" ? "squares" : "cells"}`;
  const shapes: Shape[] = [
    ...paths([box(middle, frame.width / 2, frame.height / 2)], { role: "paper" }),
    ...paths(blocks, { role: "block" }),
    ...floors.flatMap((parts, band) => paths(parts, { role: "distance", colour: hex(bandColour(band + 1)) })),
    ...solution,
    ...walls,
    ...paths(flags, { role: "finish" }),
    entrance
      ? { kind: "path", role: "start", d: arrowAt(entrance, true) }
      : { kind: "circle", role: "start", x: short(x), y: short(y), radius },
  ];
  return { title: `A ${look.name} of ${size}`, ...frame, shapes };
}
