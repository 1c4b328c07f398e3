import type { Random } from "@puzzlestack/stack/puzzle";
import { carve, countWays, type Layout, offsetsOf, SOLID } from "../model/maze.js";
import { createPicker, waysInside } from "./carver.js";

/** Removes a share of the dead ends, evenly spread, by opening a wall of each. */
export function braid(layout: Layout, share: number, random: Random): void {
  const { cells } = layout;
  const offsets = offsetsOf(layout);
  const pick = createPicker(random);
  let ahead = 0;
  for (let index = 0; index < cells.length; index++) if (countWays(cells[index]) === 1) ahead++;
  let wanted = Math.round(ahead * share);
  for (let index = 0; wanted > 0 && ahead > 0; index++) {
    if (countWays(cells[index]) !== 1 || random(ahead--) >= wanted) continue;
    let [toAny, toDeadEnds] = [0, 0];
    for (let ways = waysInside(layout, index) & ~cells[index]; ways !== 0; ways &= ways - 1) {
      const other = cells[index + offsets[ways & -ways]];
      if (!(other & SOLID)) toAny |= ways & -ways;
      if (countWays(other) === 1) toDeadEnds |= ways & -ways;
    }
    if (toAny === 0) continue;
    // Joining two dead ends removes both with one opening.
    const way = pick((wanted > 1 ? toDeadEnds : toAny & ~toDeadEnds) || toAny);
    carve(layout, index, way);
    wanted -= way & toDeadEnds ? 2 : 1;
    if (way & toDeadEnds && offsets[way] > 0) ahead--;
  }
}
