import { BANDS } from "./colours.js";
import { type Maze, SOLID } from "./maze.js";

/** Each square's shade by its cost: 0 for the cheapest and the solid, up to `BANDS` for the dearest. */
export function costBands({ cells }: Maze, costs: ArrayLike<number>): Uint8Array {
  let [least, most] = [Infinity, 0];
  cells.forEach((ways, index) => {
    if (ways & SOLID) return;
    least = Math.min(least, costs[index]);
    most = Math.max(most, costs[index]);
  });
  // By ratio, so that one very dear square does not wash out the rest.
  return new Uint8Array(cells).map((ways, index) =>
    ways & SOLID || most === least ? 0 : Math.ceil(BANDS * (Math.log(costs[index] / least) / Math.log(most / least))),
  );
}
