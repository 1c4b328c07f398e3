import { createRandom } from "@puzzlestack/stack/puzzle";
import { type Board, type Move, movingTile } from "../model/board.js";
import { FifteenError } from "../model/error.js";

/**
 * The indexes of the moves that set out on a loop, a run that ends at the position where it began. The first half of
 * each loop counts as the way out, so each such move costs two.
 */
export function waysOut(puzzle: Board, played: string): Set<number> {
  // A position is known by the sum of tile weight times square weight, since a large one is too long to keep.
  const random = createRandom(0, FifteenError);
  const [ofTile, ofSquare] = [0, 1].map(() => puzzle.tiles.map(() => BigInt(random(2 ** 32))));
  const tiles = [...puzzle.tiles];
  let [blank, position] = [tiles.indexOf(0), 0n];
  /** The moves so far without their loops, each with the position that it left. */
  const path: { index: number; left: bigint }[] = [];
  const depths = new Map<bigint, number>();
  const found = new Set<number>();
  for (const [index, move] of [...played].entries()) {
    depths.set(position, path.length);
    path.push({ index, left: position });
    const from = movingTile(puzzle, blank, move as Move);
    position += ofTile[tiles[from]] * (ofSquare[blank] - ofSquare[from]);
    [tiles[blank], tiles[from], blank] = [tiles[from], 0, from];
    const loop = path.splice(depths.get(position) ?? path.length);
    for (const { left } of loop) depths.delete(left);
    for (const step of loop.slice(0, loop.length / 2)) found.add(step.index);
  }
  return found;
}
