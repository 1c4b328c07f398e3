import { REPORT_MASK } from "../../model/progress.js";
import { type Frontier, type Guide, NONE } from "./frontier.js";
import type { Query, Routing } from "./query.js";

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
export function* bestFirst(query: Query, guide: Guide, expansion = byNeighbours): Routing {
  const { log, report } = query;
  const finishes = new Set(query.finishes);
  const frontier = query.frontierFrom("start");
  const expand = expansion(query, frontier);
  frontier.begin([query.start], guide, log);
  let [visited, end] = [0, NONE];
  while (end === NONE && frontier.least < Infinity) {
    const cell = frontier.take();
    if (cell !== NONE) {
      if ((++visited & REPORT_MASK) === 0) report(visited);
      if (finishes.has(cell)) end = cell;
      else expand(cell);
    }
    if (log) yield* log.splice(0);
  }
  return { path: end === NONE ? undefined : Int32Array.from(frontier.wayBackFrom(end)).reverse(), visited };
}
