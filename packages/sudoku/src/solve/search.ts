import type { Watch } from "@puzzlestack/stack/puzzle";
import type { Grid } from "../model/grid.js";
import { kernel } from "./kernel.js";
import { searchPlainly, type Tally } from "./plain.js";
import { searchRulesPlainly } from "./plain-rules.js";
import { searchRules } from "./rules-search/search.js";

/** Lets a caller end work that has no progress to tell. */
export type Stoppable = Pick<Watch, "shouldStop">;

/** Counts solutions up to `limit`, given the digits that each square may hold. `onWork` may throw to stop. */
export function search(grid: Grid, masks: readonly number[], limit: number, onWork?: (count: number) => void): Tally {
  // The kernel's arithmetic needs a digit in every square to begin with.
  if (masks.includes(0)) return { count: 0, solution: undefined };
  if (!grid.isClassic) return searchRules(grid, masks, limit, onWork) ?? searchRulesPlainly(grid, masks, limit, onWork);
  const tally = masks.length === 81 ? kernel()?.loadMasks(masks).search(limit, onWork) : undefined;
  return tally ?? searchPlainly(masks, limit, onWork);
}

/** As `search`, for text that is not parsed yet. `undefined` unless it is a clean 9x9 line that the kernel can take. */
export function searchLine(text: string, limit: number, onWork?: (count: number) => void): Tally | undefined {
  return text.length === 81 ? kernel()?.loadLine(text)?.search(limit, onWork) : undefined;
}
