import { Int32Stack } from "@puzzlestack/stack";
import { firstSide } from "./grids/grid.js";
import { gridKindOf, gridOf } from "./grids/index.js";
import { type Layout, noFloorIn, offsetsOf } from "./maze.js";

/**
 * Spreads out from a square a ring at a time, calling `onSquare` nearest first. It sets each square in `seen` to 1,
 * and passes none that is set already.
 */
export function createFlood(
  layout: Layout,
): (from: number, seen: Uint8Array, onSquare: (index: number, distance: number) => void) => void {
  const [waysOut, sides, offsets] = [layout.cells, noFloorIn(layout) - 1, offsetsOf(layout)];
  const grid = gridKindOf(layout).isSquare ? undefined : gridOf(layout);
  let ring = new Int32Stack();
  let nextRing = new Int32Stack();
  return (from, seen, onSquare) => {
    ring.push(from);
    seen[from] = 1;
    for (let distance = 0; !ring.isEmpty(); distance++) {
      while (!ring.isEmpty()) {
        const index = ring.pop();
        onSquare(index, distance);
        for (let ways = waysOut[index] & sides; ways !== 0; ways &= ways - 1) {
          const next = grid ? grid.neighbour(index, firstSide(ways)) : index + offsets[ways & -ways];
          if (seen[next] !== 0) continue;
          seen[next] = 1;
          nextRing.push(next);
        }
      }
      const emptied = ring;
      ring = nextRing;
      nextRing = emptied;
    }
  };
}

/** The square farthest from `from` by the shortest way, and its distance. `seen` is scratch space. */
export function farthest(layout: Layout, from: number, seen: Uint8Array): { index: number; distance: number } {
  const found = { index: from, distance: 0 };
  createFlood(layout)(from, seen.fill(0), (index, distance) => {
    found.index = index;
    found.distance = distance;
  });
  return found;
}
