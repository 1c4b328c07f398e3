import { REPORT_MASK } from "../../../model/progress.js";
import type { Found } from "../../search.js";
import { estimateTo } from "../network.js";
import type { Trip } from "../route.js";
import { ACROSS_BY, DIAGONAL, DOWN_BY, FIRST_DIAGONAL, lowestHeading, type SquareNetwork } from "../square-network.js";
import { type Labels, STAMP, VIA } from "./labels.js";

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
  const { costs, marks, queue } = labels;
  const estimate = estimateTo(network, finishes);
  const reached = labels.begin();
  const closed = reached + 1;
  const goals = new Set(finishes);
  let visited = 0;
  costs[2 * start] = 0;
  marks[4 * start + STAMP] = reached;
  for (let cell = start; cell >= 0; cell = queue.pop()) {
    if (marks[4 * cell + STAMP] === closed) continue;
    marks[4 * cell + STAMP] = closed;
    if ((++visited & REPORT_MASK) === 0) report?.(visited);
    if (finishes.length > 1 ? goals.has(cell) : cell === finishes[0]) {
      const way = [cell];
      for (let at = cell; at !== start; way.push(at)) at -= offsets[marks[4 * at + VIA]];
      return { path: new Int32Array(way).reverse(), visited };
    }
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    let onward = prices || cell === start ? steps[cell] & allowed : network.onwardFrom(cell, marks[4 * cell + VIA]);
    for (; onward !== 0; onward &= onward - 1) {
      const heading = lowestHeading(onward);
      const next = cell + offsets[heading];
      const g = costs[2 * cell] + (heading < FIRST_DIAGONAL ? 1 : DIAGONAL) * (prices ? prices[next] : 1);
      const stamp = marks[4 * next + STAMP];
      if (stamp === closed || (stamp === reached && g >= costs[2 * next])) continue;
      costs[2 * next] = g;
      marks[4 * next + STAMP] = reached;
      marks[4 * next + VIA] = heading;
      queue.push(g + weight * estimate(x + ACROSS_BY[heading], y + DOWN_BY[heading]), next);
    }
  }
  return { path: undefined, visited };
}
