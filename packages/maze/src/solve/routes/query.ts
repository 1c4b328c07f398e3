import type { Report } from "../../model/progress.js";
import type { Found } from "../squares/search.js";
import type { Frontier, RouteStep } from "./frontier.js";
import type { Estimate, Network } from "./network.js";

/** One question to a map, with the room to answer it in. */
export interface Query {
  readonly network: Network;
  /** The cost of entering each cell, unless all cost 1. */
  readonly costs: Float64Array | undefined;
  readonly start: number;
  readonly finishes: readonly number[];
  /** Never above the true cost to the nearest finish. */
  readonly estimate: Estimate;
  frontierFrom(end: RouteStep["from"]): Frontier;
  /** Where frontiers put their steps, for the search to yield. Without it a search runs in one go. */
  readonly log: RouteStep[] | undefined;
  readonly report: Report;
}

export type Routing = Generator<RouteStep, Found>;
