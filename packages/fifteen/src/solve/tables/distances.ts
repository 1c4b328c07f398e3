/*
 * A table holds, for each rank and block, how many moves of the pattern's own tiles bring them home. Most moves keep
 * the rank, so a rank's blocks lie together.
 *
 * Every such move changes that distance by exactly 1, and d - 1 and d + 1 always differ in the bit worth 2. So that
 * one bit is all that is stored: a search that knows a position's distance can tell that of the next. That rules out
 * dual look-ups, which need whole counts.
 */
import { blockOf, lowestOf, sizeOf } from "./blocks.js";
import { homeSquares, type Partition, type Pattern, reorderingAt } from "./partition.js";
import { RUN, rankOf } from "./ranks.js";

// A placement of a pattern's tiles is 32 bits: the rank above the set of occupied squares.

/** The placement of tiles that stand on these squares. */
export const placementAt = (squares: readonly number[]): number =>
  squares.reduce((placement, square) => placement | (1 << square), rankOf(squares) << 16);

/** The placement after a tile slides. */
export function placementAfter(
  { shuffles }: Partition,
  pattern: Pattern,
  placement: number,
  from: number,
  to: number,
): number {
  const occupied = placement & 0xffff;
  const first = pattern.reorderings[reorderingAt(pattern, occupied, from, to) + (placement >>> 21)];
  const rank = (first & ~31) | shuffles[((first & 31) << 5) | ((placement >>> 16) & 31)];
  return (rank << 16) | (occupied ^ (1 << from) ^ (1 << to));
}

export function bitAt(pattern: Pattern, words: Int32Array, placement: number, blank: number): number {
  const row = (placement >>> 21) * RUN + ((placement >>> 16) & 31);
  const block = blockOf(pattern.blocks, placement & 0xffff, blank);
  return (words[pattern.firstWord + row * pattern.wordsPerRank + (block >> 5)] >> block) & 1;
}

/** A placement's whole distance, found by walking home along the stored bits. */
export function distanceOf(
  partition: Partition,
  pattern: Pattern,
  words: Int32Array,
  start: number,
  startBlank: number,
): number {
  const { blocks } = pattern;
  const home = homeSquares(pattern);
  const homeBlock = blockOf(blocks, home, partition.blankHome);
  // The distance's lowest bit is the parity of the tiles on dark squares.
  const lowBits = bitAt(pattern, words, start, startBlank) * 2 + (sizeOf((start ^ home) & partition.oddSquares) & 1);
  let [placement, blank] = [start, startBlank];
  for (let distance = 0; ; distance++) {
    const block = blockOf(blocks, placement & 0xffff, blank);
    if (placement === home && block === homeBlock) return distance;
    const nearer = ((lowBits - distance - 1) >> 1) & 1;
    search: for (let tiles = placement & 0xffff; tiles !== 0; tiles &= tiles - 1) {
      const from = lowestOf(tiles);
      for (let free = partition.neighbours[from] & blocks.regions[block]; free !== 0; free &= free - 1) {
        const next = placementAfter(partition, pattern, placement, from, lowestOf(free));
        if (bitAt(pattern, words, next, from) !== nearer) continue;
        placement = next;
        blank = from;
        break search;
      }
    }
  }
}
