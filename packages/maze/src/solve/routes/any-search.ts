// Every search as it is taught, on any grid: for traces, and for what has no tuned code.
import type { RouterName } from "../../model/names.js";
import { Frontier, type RouteStep } from "./frontier.js";
import { jumpPoint } from "./jump-point.js";
import { estimateTo, type Network } from "./network.js";
import { type Route, type Trip, toRoute } from "./route.js";
import { aStar, bidirectional, dijkstra, greedy, type Query, type Routing } from "./searches.js";

/** The room that searches work in, which one leaves for the next. */
export type Frontiers = Partial<Record<RouteStep["from"], Frontier>>;

const BY_NAME: Readonly<Record<RouterName, (query: Query) => Routing>> = {
  dijkstra,
  astar: aStar,
  greedy,
  bidirectional,
  jps: jumpPoint,
};

/** No floor costs less than `least`. It yields its steps only if it is given a `log` to put them in. */
export function* search(
  network: Network,
  costs: Float64Array | undefined,
  least: number,
  trip: Trip,
  frontiers: Frontiers,
  log?: RouteStep[],
): Generator<RouteStep, Route> {
  const distance = estimateTo(network, trip.finishes);
  const found = yield* BY_NAME[trip.algorithm]({
    ...trip,
    network,
    costs,
    estimate: (cell) => least * distance(network.xOf(cell), network.yOf(cell)),
    frontierFrom(end) {
      frontiers[end] ??= new Frontier(network, end);
      return frontiers[end];
    },
    log,
  });
  return toRoute(network, costs, trip.algorithm, found);
}
