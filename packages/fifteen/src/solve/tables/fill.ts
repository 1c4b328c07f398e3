// Fills a table by a breadth-first search that sweeps whole blocks, with no queue, and moves a run of ranks at a time.
import { blockOf, sizeOf } from "./blocks.js";
import { eachMove, homeSquares, type Pattern, type Plan, reorderingAt, wordsOf } from "./plan.js";
import { RUN } from "./ranks.js";
import { startSweep } from "./sweep.js";
import { transpose } from "./transpose.js";

/** For each block, pairs of the block that a move leads to and its place in `reorderings`, or -1 if ranks stay. */
function listEdges(plan: Plan, pattern: Pattern): number[][] {
  const { blocks } = pattern;
  return blocks.occupied.map((occupied, block) => {
    const edges: number[] = [];
    eachMove(plan.neighbours, occupied, blocks.regions[block], (from, to) => {
      const passed = occupied & ((1 << Math.max(from, to)) - (2 << Math.min(from, to)));
      const next = blockOf(blocks, occupied ^ (1 << from) ^ (1 << to), from);
      edges.push(next, passed === 0 ? -1 : reorderingAt(pattern, occupied, from, to));
    });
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
  plan: Plan,
  pattern: Pattern,
  words: Int32Array,
  onShare: (share: number) => void,
  { fresh, take, spread } = startSweep(plan, pattern),
): void {
  const { runs, firstWord } = pattern;
  const table = words.subarray(firstWord, firstWord + wordsOf(pattern));
  const bytes = new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
  const edges = listEdges(plan, pattern);
  const dueAt = new Int16Array(edges.length).fill(-1);
  const home = blockOf(pattern.blocks, homeSquares(pattern), plan.blankHome);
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
