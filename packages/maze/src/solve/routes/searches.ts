// The searches by cost that work on any map.
import { comesFirst } from "@puzzlestack/stack/puzzle";
import { REPORT_MASK } from "../../model/progress.js";
import type { Found } from "../search.js";
import { type Frontier, type Guide, NONE, type RouteStep, UNGUIDED } from "./frontier.js";
import type { Network } from "./network.js";
import type { Trip } from "./route.js";

/** One question to a map, with the room to answer it in. */
export interface Query extends Trip {
  readonly network: Network;
  /** The cost of entering each cell, unless all cost 1. */
  readonly costs: Float64Array | undefined;
  /** Never above the true cost to the nearest finish. */
  estimate(cell: number): number;
  frontierFrom(end: RouteStep["from"]): Frontier;
  /** Where frontiers put their steps, for the search to yield. Without it a search runs in one go. */
  readonly log: RouteStep[] | undefined;
}

export type Routing = Generator<RouteStep, Found>;

/** Gives the function that offers a frontier the cells that follow a visited one. */
export type Expansion = (query: Query, frontier: Frontier) => (cell: number) => void;

const byNeighbours: Expansion = ({ network, costs }, frontier) => {
  let [here, g] = [NONE, 0];
  const reach = (next: number, length: number): void => frontier.reach(next, here, g + length * (costs?.[next] ?? 1));
  return (cell) => {
    here = cell;
    g = frontier.costOf(cell);
    network.eachStep(cell, reach);
  };
};

/** Visits cells in the guide's order, until one is a finish. */
function* bestFirst(query: Query, guide: Guide, expansion = byNeighbours): Routing {
  const { log, report } = query;
  const finishes = new Set(query.finishes);
  const frontier = query.frontierFrom("start");
  const expand = expansion(query, frontier);
  frontier.begin([query.start], guide, log);
  let [visited, end] = [0, NONE];
  while (end === NONE && frontier.least < Infinity) {
    const cell = frontier.take();
    if (cell !== NONE) {
      if ((++visited & REPORT_MASK) === 0) report?.(visited);
      if (finishes.has(cell)) end = cell;
      else expand(cell);
    }
    if (log) yield* log.splice(0);
  }
  return { path: end === NONE ? undefined : Int32Array.from(frontier.wayBackFrom(end)).reverse(), visited };
}

/** Takes first the cell that is cheapest to reach, and so spreads every way alike. */
export const dijkstra = (query: Query): Routing => bestFirst(query, UNGUIDED);

/** Takes first the cell whose cost so far plus estimate is least. The estimate is never too high, so the way is cheapest. */
export const aStar = (query: Query, expansion?: Expansion): Routing =>
  bestFirst(query, { estimate: query.estimate }, expansion);

/** Takes first the cell that looks nearest to a finish. It visits few, and its way may cost far more than the least. */
export const greedy = (query: Query): Routing => bestFirst(query, { estimate: query.estimate, isGreedy: true });

/**
 * Dijkstra's search from the start and from the finishes at once. Their first meeting need not be the cheapest: it is
 * over when the least costs that still wait on the two sides add up to the best meeting's.
 */
export function* bidirectional({ network, costs, start, finishes, frontierFrom, log, report }: Query): Routing {
  const [forward, backward] = [frontierFrom("start"), frontierFrom("finish")];
  forward.begin([start], UNGUIDED, log);
  backward.begin(finishes, UNGUIDED, log);
  let [best, meeting] = finishes.includes(start) ? [0, start] : [Infinity, NONE];
  let [side, here, visited] = [forward, NONE, 0];
  const reach = (next: number, length: number): void => {
    // Walked from the start, a step of the backward search enters the cell that it comes from.
    side.reach(next, here, side.costOf(here) + length * (costs?.[side === forward ? next : here] ?? 1));
    const through = forward.costOf(next) + backward.costOf(next);
    if (through < best) [best, meeting] = [through, next];
  };
  for (;;) {
    if (log) yield* log.splice(0);
    if (forward.least + backward.least >= best) break;
    side = comesFirst(backward.least, 0, backward.nextCell, forward.least, 0, forward.nextCell) ? backward : forward;
    here = side.take();
    if (here === NONE) continue;
    if ((++visited & REPORT_MASK) === 0) report?.(visited);
    network.eachStep(here, reach);
  }
  if (meeting === NONE) return { path: undefined, visited };
  const way = forward.wayBackFrom(meeting).reverse().concat(backward.wayBackFrom(meeting).slice(1));
  return { path: Int32Array.from(way), visited };
}
