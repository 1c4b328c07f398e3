// A question to a router, and its answer.
import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Square } from "../../model/maze.js";
import type { RouterName } from "../../model/names.js";
import { createPath, type Path } from "../../model/path.js";
import type { Report } from "../../model/progress.js";
import type { Found } from "../search.js";
import type { Network } from "./network.js";

/** How a search by cost ended. `visited` counts the squares that it looked at: for "jps", only the jump points. */
export type Route = { readonly algorithm: RouterName; readonly visited: number } & (
  | { readonly status: "solved"; readonly cost: number; readonly moves: number; readonly path: Path }
  | { readonly status: "unsolvable" }
);

/** One question to a `Router`. */
export interface RouteOptions extends ProgressOptions {
  /** Unless given, "jps" where it applies, and otherwise "astar". */
  readonly algorithm?: RouterName;
  /** The maze's own unless given. */
  readonly start?: Square;
  /** The maze's own unless given. The way leads to the cheapest. */
  readonly finishes?: readonly Square[];
}

/** A question that is checked, with cells for its squares. */
export interface Trip {
  readonly algorithm: RouterName;
  readonly start: number;
  readonly finishes: readonly number[];
  readonly report: Report | undefined;
}

/** Steps are summed apart from diagonals, so that every way of one cost gives the very same number. */
export function toRoute(
  network: Network,
  costs: Float64Array | undefined,
  algorithm: RouterName,
  { path, visited }: Found,
): Route {
  if (!path) return { status: "unsolvable", algorithm, visited };
  let straight = 0;
  let diagonal = 0;
  for (let at = 1; at < path.length; at++) {
    const cost = costs?.[path[at]] ?? 1;
    if (network.isDiagonal(path[at - 1], path[at])) diagonal += cost;
    else straight += cost;
  }
  return {
    status: "solved",
    algorithm,
    cost: straight + Math.SQRT2 * diagonal,
    moves: path.length - 1,
    visited,
    path: createPath(path, network.columns),
  };
}
