// A search that is given no tables starts with the smallest, and builds the next when its work so far would pay for them.
import { FifteenError } from "../../model/error.js";
import type { Framed } from "../frame.js";
import { methodFor } from "../method.js";
import { ownTables, type Tables } from "../tables/tables.js";
import { searchNear } from "./near.js";
import { type OptimalOptions, searchOptimally } from "./search.js";
import type { Searched } from "./team.js";

/** What a board may take with the starter tables before it counts as hard. */
const EASY_NODES = 250_000;

/** About the positions that the small tables get through in the time that the standard ones take to build. */
export const SMALL_TABLE_NODES = 40_000_000;

export function searchEasy(boards: readonly Framed[]): Searched {
  const maxNodes = methodFor(boards[0]) === "tables" ? EASY_NODES : undefined;
  return searchNear(boards) ?? searchOptimally(boards, ownTables(boards[0], "starter"), { maxNodes });
}

/** Starts with the smallest even with tables in memory, so that `nodes` does not depend on earlier calls. */
export function searchByTiers(boards: readonly Framed[], options: OptimalOptions): Searched {
  let searched = searchEasy(boards);
  for (const tier of ["small", "standard"] as const) {
    if (searched.found) break;
    let tables: Tables;
    try {
      tables = ownTables(boards[0], tier, options);
    } catch (error) {
      if (error instanceof FifteenError) break;
      throw error;
    }
    // A team serves one search only.
    const maxNodes = tier === "small" && !options.team ? SMALL_TABLE_NODES : Number.POSITIVE_INFINITY;
    const { found, lowerBound, nodes } = searchOptimally(boards, tables, { ...options, maxNodes });
    searched = { found, lowerBound: Math.max(lowerBound, searched.lowerBound), nodes: nodes + searched.nodes };
    if (nodes < maxNodes) break;
  }
  return searched;
}
