// Straight lines between the centres of squares.
import { MazeError } from "../../model/error.js";
import { describe, squareAt } from "../../model/maze.js";
import { headingOf, type SquareNetwork } from "./square-network.js";

/** Whether the line touches no wall, even at a corner, and enters no square that costs more than `most`. */
export function isClear(network: SquareNetwork, from: number, to: number, costs?: Float64Array, most = 1): boolean {
  const across = network.xOf(to) - network.xOf(from);
  const down = network.yOf(to) - network.yOf(from);
  // Above 0 if the line next leaves its square by a side, below if by the top or bottom, and 0 if by a corner.
  let lead = Math.abs(across) - Math.abs(down);
  for (let cell = from; cell !== to; ) {
    const heading = headingOf(lead < 0 ? 0 : across, lead > 0 ? 0 : down);
    if (!(network.steps[cell] & (1 << heading))) return false;
    cell += network.offsets[heading];
    if (costs && costs[cell] > most) return false;
    lead += (lead > 0 ? 0 : 2 * Math.abs(across)) - (lead < 0 ? 0 : 2 * Math.abs(down));
  }
  return true;
}

/** The squares of a way at which it must turn, with its ends. No line enters dearer ground than any that it spares. */
export function turnsOf(network: SquareNetwork, costs: Float64Array | undefined, way: readonly number[]): number[] {
  const turns = way.slice(0, 1);
  let cheapest = Infinity;
  for (let at = 1, from = 0; at < way.length; at++) {
    if (!isClear(network, way[at - 1], way[at]))
      throw new MazeError("bad-square", `a wall bars the path before ${describe(squareAt(network, way[at]))}.`);
    const cost = costs?.[way[at]] ?? 1;
    cheapest = Math.min(cheapest, cost);
    if (at > from + 1 && !isClear(network, way[from], way[at], costs, cheapest)) {
      from = at - 1;
      turns.push(way[from]);
      cheapest = cost;
    }
  }
  return turns.concat(way.slice(1).slice(-1));
}
