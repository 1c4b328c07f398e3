// Asking about a maze, and changing it.
import { checkChoice, refuse } from "@puzzlestack/stack/puzzle";
import { isMadeOfBlocks as hasOnlyBlocks } from "../model/blocks.js";
import { checkCost } from "../model/costs.js";
import { patched } from "../model/draft.js";
import { type Edit, patchFor, sideNamed, squaresIn, wallOf } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import type { Grid } from "../model/grids/grid.js";
import { gridOf as geometryOf, gridKindOf } from "../model/grids/index.js";
import {
  checkSize,
  checkSquare,
  contains,
  DIRECTIONS,
  type Direction,
  indexOf,
  isPlain,
  type Layout,
  LEFT,
  type Maze,
  noFloorIn,
  type Square,
  UP,
} from "../model/maze.js";
import { GRID_NAMES, type GridName } from "../model/names.js";
import { markSound } from "../model/soundness.js";
import { stats as measure, type Stats } from "../model/stats.js";
import { type MazeInput, toLayout, toMaze } from "./input.js";

function checkWall(wall: Direction | Square): void {
  if (typeof wall === "object") checkSquare("wall's neighbour", wall);
  else checkChoice("a wall's side", wall, DIRECTIONS, MazeError);
}

/** Refuses what is no edit of any maze. */
export function checkEdit(change: Edit): Edit {
  if (typeof change !== "object" || change === null)
    refuse("an edit", "an object with a kind and a square", change, MazeError);
  checkChoice("the edit's kind", change.kind, ["wall", "block", "start", "finish", "cost"], MazeError);
  if (change.kind === "cost") {
    checkCost("a cost", change.cost);
    if (!Array.isArray(squaresIn(change)) || ("squares" in change && "square" in change))
      refuse("a cost's squares", "an array, with no square beside it", squaresIn(change), MazeError);
    for (const square of squaresIn(change)) checkSquare("edit's square", square);
    return change;
  }
  checkSquare("edit's square", change.square);
  if (change.kind === "wall") checkWall(wallOf(change));
  if (change.kind === "block" && change.walls !== undefined) {
    if (!Array.isArray(change.walls)) refuse("walls", "an array of sides or neighbours", change.walls, MazeError);
    change.walls.forEach(checkWall);
  }
  return change;
}

/** A new maze with one change. Throws {@link MazeError} for a change that would leave no proper maze. */
export function edit(maze: MazeInput, change: Edit): Maze {
  const checked = toMaze(maze);
  return markSound(patched(checked, patchFor(checked, checkEdit(change))));
}

/** Measures a maze. */
export function stats(maze: MazeInput): Stats {
  return measure(toMaze(maze));
}

/** The cells, neighbours and edges that a maze lies on. With no `grid`, they are squares. */
export function gridOf(maze: { readonly grid?: GridName; readonly rows: number; readonly columns: number }): Grid {
  const {
    grid = "square",
    rows,
    columns,
  } = maze ?? refuse("the maze", "an object with rows and columns", maze, MazeError);
  checkChoice("the grid", grid, GRID_NAMES, MazeError);
  checkSize(rows, columns);
  return geometryOf(maze);
}

/** Whether a walker can leave a square through the side that has a direction's name. */
export function isOpen(maze: MazeInput, square: Square, direction: Direction): boolean {
  checkChoice("the direction", direction, DIRECTIONS, MazeError);
  const layout = toLayout(maze);
  if (!contains(layout, checkSquare("square", square))) return false;
  const cell = indexOf(layout, square);
  const side = gridKindOf(layout).isSquare
    ? DIRECTIONS.indexOf(direction)
    : sideNamed(geometryOf(layout), cell, direction);
  return side >= 0 && (layout.cells[cell] & (1 << side)) !== 0;
}

/** Whether the maze has solid squares and no other walls inside it. */
export function isMadeOfBlocks(maze: MazeInput | Layout): boolean {
  const layout = toLayout(maze);
  return isPlain(layout) && hasOnlyBlocks(layout);
}

/** What a view asks as it paints a maze. Beyond the border there is nothing. */
export interface Walls {
  /** Whether a wall runs along the top of a square. The row after the last gives the bottom border. */
  isAbove(row: number, column: number): boolean;
  /** Whether a wall runs down the left of a square. The column after the last gives the right border. */
  isLeftOf(row: number, column: number): boolean;
  /** Whether a square is a solid block. */
  isSolid(row: number, column: number): boolean;
}

/** Where the walls of a maze of squares are, for a view that asks of many. `planOf` draws any other grid. */
export function wallsOf(maze: MazeInput): Walls {
  const layout = toLayout(maze);
  if (!gridKindOf(layout).isSquare)
    throw new MazeError("bad-option", `wallsOf takes squares, and this maze's grid is ${layout.grid}. Use planOf.`);
  const { rows, columns, cells } = layout;
  const isInside = (row: number, column: number): boolean => row >= 0 && row < rows && column >= 0 && column < columns;
  return {
    isAbove: (row, column) =>
      isInside(row, column) ? !(cells[row * columns + column] & UP) : isInside(row - 1, column),
    isLeftOf: (row, column) =>
      isInside(row, column) ? !(cells[row * columns + column] & LEFT) : isInside(row, column - 1),
    isSolid: (row, column) => isInside(row, column) && cells[row * columns + column] === noFloorIn(layout),
  };
}
