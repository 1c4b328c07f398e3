// A maze on any grid as a drawing.
import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import { type Edge, type Grid, NOWHERE, type Point } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { indexOf, isPlain, type Maze, noFloorIn } from "../model/maze.js";
import { bandColour, floorBands, type Overlays, WITH_COSTS } from "../model/shades.js";
import { cellEdgesOf } from "./cells.js";
import { ARROW_MARGIN, arrowAt, type Gaps, gapOf } from "./gaps.js";
import { areaOf, chained, hex, linesOf, PER_SHAPE, paths, polygon, short } from "./path-data.js";
import { type Tracing, traceRuns } from "./runs.js";
import { walkOf } from "./walk.js";

export type Frame = Pick<Drawing, "left" | "top" | "width" | "height">;

/** No part of a cell lies farther from its centre. */
const REACH = 1;
/** In a larger maze a cost's digits would be too small to read. */
const MOST_LABELLED = 10_000;

function frameAround([left, top, right, bottom]: readonly number[], gaps: boolean): Frame {
  const margin = gaps ? ARROW_MARGIN : 0.5;
  return {
    left: short(left - margin),
    top: short(top - margin),
    width: short(right - left + 2 * margin),
    height: short(bottom - top + 2 * margin),
  };
}

export const frameOf = (grid: Grid, gaps = false): Frame => frameAround([0, 0, grid.width, grid.height], gaps);

/** Leaves out the part of the grid that a shape does not use, which is most of a circle for a word. */
function croppedFrameOf(grid: Grid, maze: Maze, gaps: boolean): Frame {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  const noFloor = noFloorIn(maze);
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (maze.cells[cell] === noFloor) continue;
    const { x, y } = grid.centreOf(cell);
    [left, top] = [Math.min(left, x - REACH), Math.min(top, y - REACH)];
    [right, bottom] = [Math.max(right, x + REACH), Math.max(bottom, y + REACH)];
  }
  const sides = [Math.max(0, left), Math.max(0, top), Math.min(grid.width, right), Math.min(grid.height, bottom)];
  return frameAround(sides, gaps);
}

function traceCells(maze: Maze, bands: Uint8Array | undefined, gaps: Gaps): Tracing {
  const [{ wallsOf, outlineOf }, noFloor] = [cellEdgesOf(maze), noFloorIn(maze)];
  const { walls, blocks, floors }: Tracing = { walls: [], blocks: [], floors: [] };
  let edges: Edge[] = [];
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (maze.cells[cell] !== noFloor) edges.push(...wallsOf(cell, gaps.get(cell)?.side));
    if (bands?.[cell]) {
      floors[bands[cell]] ??= [];
      floors[bands[cell]].push(areaOf(outlineOf(cell)));
    }
    if (edges.length < PER_SHAPE && cell < maze.cells.length - 1) continue;
    walls.push(...linesOf(chained(edges)));
    edges = [];
  }
  return { walls, blocks, floors };
}

const box = ({ x, y }: Point, across: number, down = across): string =>
  areaOf(polygon([-1, 1, 1, -1].map((sign, at) => ({ x: x + sign * across, y: at < 2 ? y - down : y + down }))));

function solutionOf(maze: Maze, cells: readonly number[], gaps: Gaps): Shape[] {
  const doors = cells.length > 1 ? [cells[0], cells[cells.length - 1]].map((end) => gaps.get(end)?.middle) : [];
  const walk = walkOf(maze, cells, doors);
  const shapes: Shape[] = [];
  for (let from = 0; from < walk.length; from += PER_SHAPE)
    shapes.push(...paths(linesOf(walk.slice(from, from + PER_SHAPE)), { role: "solution" }));
  return shapes;
}

/** Shades only rank the costs, and are lost in black and white, so each cost but 1 is also written in its cell. */
function costLabels(maze: Maze, grid: Grid, radius: number): Shape[] {
  if (!maze.costs || maze.cells.length > MOST_LABELLED) return [];
  return Array.from(maze.costs).flatMap((cost, cell): Shape[] => {
    if (cost === 1 || maze.cells[cell] === noFloorIn(maze)) return [];
    const [{ x, y }, text] = [grid.centreOf(cell), String(Number(cost.toPrecision(3)))];
    const size = short(radius * Math.min(1.5, 4 / text.length));
    return [{ kind: "text", role: "cost", x: short(x), y: short(y), size, text }];
  });
}

/** A plain maze shows its solid blocks, while the outside of any other is left white. */
export function drawMaze(maze: Maze, { path = [], distances, gaps: hasGaps = false }: Overlays): Drawing {
  const [grid, { look, noun, isRound, isSquare }] = [gridOf(maze), gridKindOf(maze)];
  const [start, ...finishes] = [maze.start, ...maze.finishes].map((end) => indexOf(maze, end));
  const hasBlocks = isPlain(maze);
  const isBeyond = (cell: number): boolean => cell === NOWHERE || (!hasBlocks && maze.cells[cell] === noFloorIn(maze));
  const gaps = new Map(hasGaps ? [start, ...finishes].map((end) => [end, gapOf(grid, end, isBeyond)]) : []);
  const trace = hasBlocks ? traceRuns : traceCells;
  const { walls, blocks, floors } = trace(maze, floorBands(maze, distances), gaps);

  const flags = finishes.map((finish) => {
    const gap = finish === start ? undefined : gaps.get(finish);
    return gap ? arrowAt(gap, false) : box(grid.centreOf(finish), look.markRadius - 0.02);
  });
  const [entrance, { x, y }] = [gaps.get(start), grid.centreOf(start)];
  const radius = short(look.markRadius * (finishes.includes(start) ? 0.625 : 1));
  const frame = hasBlocks ? frameOf(grid, hasGaps) : croppedFrameOf(grid, maze, hasGaps);
  const middle = { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
  const shapes: Shape[] = [
    ...paths([box(middle, frame.width / 2, frame.height / 2)], { role: "paper" }),
    ...paths(blocks, { role: "block" }),
    ...floors.flatMap((parts, band) => paths(parts, { role: "distance", colour: hex(bandColour(band)) })),
    ...solutionOf(
      maze,
      Array.from(path, (square) => indexOf(maze, square)),
      gaps,
    ),
    ...paths(walls, { role: look.wall }),
    ...paths(flags, { role: "finish" }),
    entrance
      ? { kind: "path", role: "start", d: arrowAt(entrance, true) }
      : { kind: "circle", role: "start", x: short(x), y: short(y), radius },
    ...costLabels(maze, grid, look.markRadius),
  ];
  const size = isRound ? `${maze.rows} rings` : `${maze.rows} by ${maze.columns} ${isSquare ? "squares" : "cells"}`;
  return { title: `A ${noun} of ${size}${maze.costs ? WITH_COSTS : ""}`, ...frame, shapes };
}
