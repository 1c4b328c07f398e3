import fc from "fast-check";
import { edit, GRID_NAMES, generate, gridOf, MazeError, toGraph } from "../src/index.js";
import { asShaped } from "../src/model/maze.js";

export const cellAt = ({ columns }, index) => ({ row: Math.floor(index / columns), column: index % columns });

export const sampleOn = (grid, options = {}) =>
  asShaped(generate({ rows: 5, seed: 1, ...(grid === "weave" ? { weave: true } : { grid }), ...options }));

/** The edit that some numbers pick. It may be one that is refused. */
export function editFor(maze, [kind, place, side]) {
  const [grid, cell] = [gridOf(maze), place % maze.cells.length];
  return { kind, square: cellAt(maze, cell), neighbour: cellAt(maze, grid.neighbour(cell, side % grid.sides)) };
}

export const editPicks = fc.array(
  fc.tuple(fc.constantFrom("wall", "wall", "wall", "wall", "block", "start", "finish"), fc.nat(), fc.nat()),
  { maxLength: 40, size: "max" },
);

function afterEdit(maze, pick) {
  try {
    return edit(maze, editFor(maze, pick));
  } catch (error) {
    if (error instanceof MazeError) return maze;
    throw error;
  }
}

/** Mazes on every grid, with loops, holes and parts that are cut off, and with the ends anywhere. */
export const gridMazes = fc
  .tuple(fc.constantFrom(...GRID_NAMES), fc.integer({ min: 2, max: 7 }), fc.nat(), editPicks)
  .map(([grid, rows, seed, picks]) => picks.reduce(afterEdit, sampleOn(grid, { rows, seed })));

/** The fewest moves to each cell that can be reached, by "row,column". It knows nothing of grids. */
export function distancesIn(maze) {
  const { cells, passages, start } = toGraph(maze);
  const distances = new Map([[start, 0]]);
  for (const [cell, moves] of distances) {
    for (const other of passages.filter((ends) => ends.includes(cell)).flat())
      if (!distances.has(other)) distances.set(other, moves + 1);
  }
  return new Map([...distances].map(([cell, moves]) => [nameOf(cells[cell]), moves]));
}

export const nameOf = ({ row, column }) => `${row},${column}`;
