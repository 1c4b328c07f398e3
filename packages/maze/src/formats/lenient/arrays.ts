// Rows of numbers, as programs hold a maze: 1 for a wall and 0 for floor, or else tiles.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { joinOpenSquares } from "../../model/blocks.js";
import { checkCost, unitCosts } from "../../model/costs.js";
import { MazeError } from "../../model/error.js";
import { describe, type Layout, type Maze, SOLID, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import type { Reading } from "../source.js";

export type Rows = readonly ArrayLike<number>[];

/** Tiled keeps a tile's flips in the highest four of its 32 bits. An empty square is -1. */
const WITHOUT_FLIPS = 0x0fffffff;
export const unflipped = (tile: number): number => (Math.abs(tile) > WITHOUT_FLIPS ? tile & WITHOUT_FLIPS : tile);

/** `create` gives the layout to fill in, or refuses its size. With `tileCost` the numbers are tiles. */
export function readRows(
  rows: Rows,
  create: (rows: number, columns: number) => Layout,
  tileCost?: (tile: number) => number,
): Layout & Pick<Maze, "costs"> {
  const columns: number | false | undefined = Array.isArray(rows) && rows[0]?.length;
  if (!columns) throw new MazeError("bad-text", "a map must be an array of rows of numbers.");
  const layout = create(rows.length, columns);
  let costs: Float64Array | undefined;
  for (const [row, values] of rows.entries()) {
    if (values?.length !== columns)
      throw new MazeError("bad-text", `row ${row} must be an array of length ${columns}, as row 0 is.`);
    for (let column = 0; column < columns; column++) {
      const value = values[column];
      if (tileCost ? !Number.isInteger(value) : value !== 0 && value !== 1) {
        const advice = tileCost ? "a tile's number" : "1 for a wall and 0 for floor";
        throw new MazeError("bad-text", `${describe({ row, column })} holds ${nameValue(value)}. Use ${advice}.`);
      }
      const cost = tileCost ? tileCost(unflipped(value)) : value ? Infinity : 1;
      if (cost === Infinity) layout.cells[row * columns + column] = SOLID;
      else if (cost !== 1) {
        costs ??= unitCosts(layout);
        costs[row * columns + column] = checkCost(`the cost of tile ${unflipped(value)}, if not Infinity,`, cost);
      }
    }
  }
  joinOpenSquares(layout);
  return costs ? { ...layout, costs } : layout;
}

export function readArrays(rows: Rows, tileCost?: (tile: number) => number): Reading {
  const layout = readRows(rows, walledLayout, tileCost);
  return { layout, finishes: [], openings: blockOpenings(layout) };
}
