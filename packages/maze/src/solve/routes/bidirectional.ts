import { comesFirst } from "@puzzlestack/stack/puzzle";
import { REPORT_MASK } from "../../model/progress.js";
import { NONE, UNGUIDED } from "./frontier.js";
import type { Query, Routing } from "./query.js";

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
    if ((++visited & REPORT_MASK) === 0) report(visited);
    network.eachStep(here, reach);
  }
  if (meeting === NONE) return { path: undefined, visited };
  const way = forward.wayBackFrom(meeting).reverse().concat(backward.wayBackFrom(meeting).slice(1));
  return { path: Int32Array.from(way), visited };
}
