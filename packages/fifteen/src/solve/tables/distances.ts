/*
 * A table holds, for each block and rank, how many moves of the pattern's own tiles bring them home.
 *
 * Every such move changes that distance by exactly 1, and d - 1 and d + 1 always differ in the bit worth 2. So that
 * one bit is all that is stored: a search that knows a position's distance can tell that of the next.
 */
import { lowestOf, rankOf } from "./layout.js";
import { eachMove, homePlacement, type Pattern, type Plan, placement, reorderingAt } from "./plan.js";

/** For each block, pairs of the block that a move leads to and its place in `lookups`, or -1 if ranks stay. */
function listEdges(plan: Plan, pattern: Pattern): number[][] {
  return pattern.blocks.occupied.map((occupied, block) => {
    const edges: number[] = [];
    eachMove(plan.neighbours, occupied, pattern.blocks.regions[block], (from, to) => {
      const passed = occupied & ((1 << Math.max(from, to)) - (2 << Math.min(from, to)));
      const next = plan.blockOf[(occupied ^ (1 << from) ^ (1 << to)) * 16 + from];
      edges.push(next, passed === 0 ? -1 : reorderingAt(plan, pattern, occupied, from, to));
    });
    return edges;
  });
}

/** Takes a block's newly reached entries out of `reached`, as bits in `fresh` and as a list. Returns their number. */
function takeFresh(
  reached: Int32Array,
  seen: Int32Array,
  first: number,
  fresh: Int32Array,
  ranks: Uint16Array,
): number {
  let count = 0;
  for (let word = 0; word < fresh.length; word++) {
    let bits = reached[first + word] & ~seen[first + word];
    reached[first + word] = 0;
    seen[first + word] |= bits;
    for (fresh[word] = bits; bits !== 0; bits &= bits - 1) ranks[count++] = word * 32 + lowestOf(bits);
  }
  return count;
}

function addWords(target: Int32Array, first: number, fresh: Int32Array): void {
  for (let word = 0; word < fresh.length; word++) target[first + word] |= fresh[word];
}

function addRanks(
  target: Int32Array,
  first: number,
  ranks: Uint16Array,
  count: number,
  lookups: Uint16Array,
  at: number,
): void {
  for (let index = 0; index < count; index++) {
    const rank = lookups[at + ranks[index]];
    target[first + (rank >> 5)] |= 1 << rank;
  }
}

/**
 * Fills a pattern's part of `words` by a breadth-first search that sweeps whole blocks, with no queue. Blocks at odd
 * and even distances are never the same, so one array holds both this layer and the next.
 */
export function fillDistances(
  plan: Plan,
  pattern: Pattern,
  words: Int32Array,
  onEntries: (count: number) => void,
): void {
  const { wordsPerBlock, orders, firstWord } = pattern;
  const edges = listEdges(plan, pattern);
  const reached = new Int32Array(edges.length * wordsPerBlock);
  const seen = new Int32Array(reached.length);
  const fresh = new Int32Array(wordsPerBlock);
  const ranks = new Uint16Array(orders);
  const dueAt = new Int16Array(edges.length).fill(-1);
  const home = plan.blockOf[homePlacement(pattern) * 16 + plan.blankHome];
  reached[home * wordsPerBlock] = 1;
  dueAt[home] = 0;
  for (let distance = 0, unreported = 0; dueAt.includes(distance); distance++) {
    for (let block = 0; block < edges.length; block++) {
      if (dueAt[block] !== distance) continue;
      const count = takeFresh(reached, seen, block * wordsPerBlock, fresh, ranks);
      if (count === 0) continue;
      if (distance & 2) addWords(words, firstWord + block * wordsPerBlock, fresh);
      const list = edges[block];
      for (let edge = 0; edge < list.length; edge += 2) {
        dueAt[list[edge]] = distance + 1;
        if (list[edge + 1] < 0) addWords(reached, list[edge] * wordsPerBlock, fresh);
        else addRanks(reached, list[edge] * wordsPerBlock, ranks, count, plan.lookups, list[edge + 1]);
      }
      unreported += count;
      if (unreported < 1 << 20) continue;
      onEntries(unreported);
      unreported = 0;
    }
  }
}

/** Where a pattern's tiles stand on a board. */
export function placementOn(tiles: readonly number[], pattern: Pattern): number {
  const occupied = tiles.reduce((set, tile, square) => (pattern.tiles.includes(tile) ? set | (1 << square) : set), 0);
  return placement(occupied, rankOf(tiles.filter((tile) => pattern.tiles.includes(tile))));
}

/** A placement's whole distance, found by walking home along the stored bits. */
export function distanceOf(plan: Plan, pattern: Pattern, words: Int32Array, start: number, blank: number): number {
  const { blockOf, ones, lookups, neighbours, oddSquares } = plan;
  const home = homePlacement(pattern);
  const bitAt = (block: number, rank: number): number =>
    (words[pattern.firstWord + block * pattern.wordsPerBlock + (rank >> 5)] >> rank) & 1;
  let block = blockOf[(start & 0xffff) * 16 + blank];
  let rank = start >>> 16;
  // The distance's lowest bit is the parity of the tiles on dark squares.
  const lowBits = bitAt(block, rank) * 2 + (ones[(start ^ home) & oddSquares] & 1);
  let distance = 0;
  while (rank !== 0 || block !== blockOf[home * 16 + plan.blankHome]) {
    const [occupied, was] = [pattern.blocks.occupied[block], rank];
    const nearer = ((lowBits - ++distance) >> 1) & 1;
    eachMove(neighbours, occupied, pattern.blocks.regions[block], (from, to) => {
      const nextBlock = blockOf[(occupied ^ (1 << from) ^ (1 << to)) * 16 + from];
      const nextRank = lookups[reorderingAt(plan, pattern, occupied, from, to) + was];
      if (bitAt(nextBlock, nextRank) !== nearer) return;
      block = nextBlock;
      rank = nextRank;
    });
  }
  return distance;
}
