import type { Board } from "../model/board.js";
import { bitOf } from "../model/digits.js";
import type { Grid } from "../model/grid.js";
import { searchClassic } from "./kernel.js";
import type { OnWork } from "./outcome.js";
import type { Tally } from "./plain.js";
import { searchRules } from "./rules-search/search.js";

/** Counts solutions up to `limit`, given the digits that each square may hold. */
export function search(grid: Grid, masks: readonly number[], limit: number, onWork?: OnWork): Tally {
  // The kernels' arithmetic needs a digit in every square to begin with.
  if (masks.includes(0)) return { count: 0, solution: undefined };
  return grid.isClassic ? searchClassic(masks, limit, onWork) : searchRules(grid, masks, limit, onWork);
}

/** Whether a board still allows a solution that is known, which saves a search that can take seconds. */
export const allows = (board: Board, solution: string): boolean =>
  board.masks().every((mask, square) => mask & bitOf(Number.parseInt(solution[square], 17)));
