// Fills a table by a breadth-first search that sweeps whole blocks, with no queue, and moves a run of ranks at a time.
import { blockOf, lowestOf, sizeOf } from "./blocks.js";
import { homeSquares, type Partition, type Pattern, reorderingAt, wordsOf } from "./partition.js";
import { RUN } from "./ranks.js";
import { startSweep } from "./sweep.js";

/** For each block, pairs of the block that a move leads to and its place in `reorderings`, or -1 if ranks stay. */
function listEdges(partition: Partition, pattern: Pattern): number[][] {
  const { blocks } = pattern;
  return blocks.occupied.map((occupied, block) => {
    const edges: number[] = [];
    for (let tiles = occupied; tiles !== 0; tiles &= tiles - 1) {
      const from = lowestOf(tiles);
      for (let free = partition.neighbours[from] & blocks.regions[block]; free !== 0; free &= free - 1) {
        const to = lowestOf(free);
        const passed = occupied & ((1 << Math.max(from, to)) - (2 << Math.min(from, to)));
        const next = blockOf(blocks, occupied ^ (1 << from) ^ (1 << to), from);
        edges.push(next, passed === 0 ? -1 : reorderingAt(pattern, occupied, from, to));
      }
    }
    return edges;
  });
}

/** Until the table is transposed, a run is three bytes. */
function storeRuns(bytes: Uint8Array, first: number, fresh: Int32Array, end: number): void {
  for (let at = 0; at < end; at = (at + 2) | 0) {
    const byte = (first + Math.imul(fresh[at], 3)) | 0;
    const bits = fresh[at | 1];
    bytes[byte] |= bits;
    bytes[(byte + 1) | 0] |= bits >> 8;
    bytes[(byte + 2) | 0] |= bits >> 16;
  }
}

/** Fills a pattern's part of `words`, and tells now and then what share of it is done. */
export function fillDistances(
  partition: Partition,
  pattern: Pattern,
  words: Int32Array,
  onShare: (share: number) => void,
  { fresh, take, spread } = startSweep(partition, pattern),
): void {
  const { runs, firstWord } = pattern;
  const table = words.subarray(firstWord, firstWord + wordsOf(pattern));
  const bytes = new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
  const edges = listEdges(partition, pattern);
  const dueAt = new Int16Array(edges.length).fill(-1);
  const home = blockOf(pattern.blocks, homeSquares(pattern), partition.blankHome);
  fresh.set([0, 1]);
  spread(home, -1, 2);
  dueAt[home] = 0;
  let [sampled, unreported] = [0, 0];
  for (let distance = 0; dueAt.includes(distance); distance++) {
    for (let block = 0; block < edges.length; block++) {
      const end = dueAt[block] === distance ? take(block) : 0;
      if (end === 0) continue;
      if (distance & 2) storeRuns(bytes, block * runs * 3, fresh, end);
      const list = edges[block];
      for (let edge = 0; edge < list.length; edge += 2) {
        dueAt[list[edge]] = distance + 1;
        spread(list[edge], list[edge + 1], end);
      }
      // Each block's first run stands for the rest.
      if (fresh[0] === 0) sampled += sizeOf(fresh[1]);
      unreported += end;
      if (unreported < 1 << 19) continue;
      onShare(sampled / (edges.length * RUN));
      unreported = 0;
    }
  }
  transpose(bytes.slice(), runs, table);
}

/** Runs taken together, so that both what is read and what is written stay in the processor's cache. */
const STRIPE = 16;

/** Mirrors 32 words of 32 bits about their diagonal, by swapping ever smaller squares. */
function mirror(square: Int32Array): void {
  for (let width = 16, mask = 0xffff; width > 0; width >>= 1, mask ^= mask << width) {
    for (let row = 0; row < 32; row = (row + width + 1) & ~width) {
      const change = ((square[row] >>> width) ^ square[row + width]) & mask;
      square[row] ^= change << width;
      square[row + width] ^= change;
    }
  }
}

/** Turns a row of three-byte runs for each block into a row of bits for each rank. */
function transpose(byBlock: Uint8Array, runs: number, byRank: Int32Array): void {
  const wordsPerRank = byRank.length / (runs * RUN);
  const square = new Int32Array(32);
  for (let stripe = 0; stripe < runs; stripe += STRIPE) {
    for (let word = 0; word < wordsPerRank; word++) {
      for (let run = stripe; run < Math.min(runs, stripe + STRIPE); run++) {
        for (let block = 0, at = (word * 32 * runs + run) * 3; block < 32; block++, at += runs * 3)
          square[block] = byBlock[at] | (byBlock[at + 1] << 8) | (byBlock[at + 2] << 16);
        mirror(square);
        for (let member = 0; member < RUN; member++)
          byRank[(run * RUN + member) * wordsPerRank + word] = square[member];
      }
    }
  }
}
