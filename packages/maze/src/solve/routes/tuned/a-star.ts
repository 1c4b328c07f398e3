import { REPORT_MASK } from "../../../model/progress.js";
import type { Found } from "../../search.js";
import { estimateTo } from "../network.js";
import type { Trip } from "../route.js";
import { ACROSS_BY, DIAGONAL, DOWN_BY, FIRST_DIAGONAL, lowestHeading, type SquareNetwork } from "../square-network.js";
import type { Labels } from "./labels.js";

/**
 * A* on squares, or Dijkstra's search if the estimate's `weight` is 0. With no `prices` it takes only the steps that
 * are worth taking, and so reaches most squares once.
 */
export function aStarOnSquares(
  network: SquareNetwork,
  labels: Labels,
  { start, finishes, report }: Trip,
  prices: Float64Array | undefined,
  weight: number,
): Found {
  const { steps, offsets, columns, allowed } = network;
  const { costs, stamps, vias, queue } = labels;
  const estimate = estimateTo(network, finishes);
  const reached = labels.begin();
  const closed = reached + 1;
  const goals = new Set(finishes);
  let visited = 0;
  costs[start << 1] = 0;
  stamps[start << 2] = reached;
  for (let cell = start; cell >= 0; cell = queue.pop()) {
    if (stamps[cell << 2] === closed) continue;
    stamps[cell << 2] = closed;
    if ((++visited & REPORT_MASK) === 0) report?.(visited);
    if (finishes.length > 1 ? goals.has(cell) : cell === finishes[0]) {
      const way = [cell];
      for (; cell !== start; way.push(cell)) cell -= offsets[vias[cell << 2]];
      return { path: new Int32Array(way).reverse(), visited };
    }
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    let onward = prices || cell === start ? steps[cell] & allowed : network.onwardFrom(cell, vias[cell << 2]);
    for (; onward !== 0; onward &= onward - 1) {
      const heading = lowestHeading(onward);
      const next = cell + offsets[heading];
      const g = costs[cell << 1] + (heading < FIRST_DIAGONAL ? 1 : DIAGONAL) * (prices ? prices[next] : 1);
      const stamp = stamps[next << 2];
      if (stamp === closed || (stamp === reached && g >= costs[next << 1])) continue;
      costs[next << 1] = g;
      stamps[next << 2] = reached;
      vias[next << 2] = heading;
      queue.push(g + weight * estimate(x + ACROSS_BY[heading], y + DOWN_BY[heading]), next);
    }
  }
  return { path: undefined, visited };
}
