// Fills a table by a breadth-first search that sweeps whole blocks, with no queue, and moves a run of ranks at a time.
import { blockOf, lowestOf } from "./blocks.js";
import { eachMove, homeSquares, type Pattern, type Plan, reorderingAt, wordsOf } from "./plan.js";
import { RUN } from "./ranks.js";
import { transpose } from "./transpose.js";

/** A shuffle of a run's bits is looked up a byte at a time. */
const SHUFFLE = 3 * 256;

function listBitShuffles({ shuffles }: Plan): Int32Array {
  const table = new Int32Array(RUN * SHUFFLE);
  for (let at = 0; at < table.length; at++) {
    const byte = at & 255;
    if (byte === 0) continue;
    const member = ((at % SHUFFLE) >> 8) * 8 + lowestOf(byte);
    table[at] = table[at & (at - 1)] | (1 << shuffles[(Math.floor(at / SHUFFLE) << 5) | member]);
  }
  return table;
}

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

/** Lists a block's newly reached entries in `fresh`, as pairs of a run and its bits. Returns the end of the list. */
function takeFresh(reached: Int32Array, seen: Int32Array, first: number, runs: number, fresh: Int32Array): number {
  let end = 0;
  for (let run = 0; run < runs; run++) {
    const bits = reached[(first + run) | 0] ^ seen[(first + run) | 0];
    fresh[end] = run;
    fresh[end | 1] = bits;
    end = (end + ((-bits >> 31) & 2)) | 0;
  }
  return end;
}

/** Returns how many runs have their first entry among the fresh ones: a fair sample of the work done. */
function markSeen(seen: Int32Array, first: number, fresh: Int32Array, end: number): number {
  let count = 0;
  for (let at = 0; at < end; at = (at + 2) | 0) {
    seen[(first + fresh[at]) | 0] |= fresh[at | 1];
    count = (count + (fresh[at | 1] & 1)) | 0;
  }
  return count;
}

function addRuns(target: Int32Array, first: number, fresh: Int32Array, end: number): void {
  for (let at = 0; at < end; at = (at + 2) | 0) target[(first + fresh[at]) | 0] |= fresh[at | 1];
}

function addMovedRuns(
  target: Int32Array,
  first: number,
  fresh: Int32Array,
  end: number,
  reorderings: Uint16Array,
  moveAt: number,
  shuffles: Int32Array,
): void {
  for (let at = 0; at < end; at = (at + 2) | 0) {
    const goal = reorderings[(moveAt + fresh[at]) | 0];
    const shuffle = (goal & 31) * SHUFFLE;
    const bits = fresh[at | 1];
    target[(first + (goal >> 5)) | 0] |=
      shuffles[shuffle + (bits & 255)] |
      shuffles[shuffle + 256 + ((bits >> 8) & 255)] |
      shuffles[shuffle + 512 + (bits >> 16)];
  }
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
export function fillDistances(plan: Plan, pattern: Pattern, words: Int32Array, onShare: (share: number) => void): void {
  const { runs, reorderings, firstWord } = pattern;
  const table = words.subarray(firstWord, firstWord + wordsOf(pattern));
  const bytes = new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
  const shuffles = listBitShuffles(plan);
  const edges = listEdges(plan, pattern);
  // Blocks at odd and even distances are never the same, so one array takes this layer and the next.
  const reached = new Int32Array(edges.length * runs);
  const seen = new Int32Array(reached.length);
  const fresh = new Int32Array(2 * runs + 2);
  const dueAt = new Int16Array(edges.length).fill(-1);
  const home = blockOf(pattern.blocks, homeSquares(pattern), plan.blankHome);
  reached[home * runs] = 1;
  dueAt[home] = 0;
  let [filled, unreported] = [0, 0];
  for (let distance = 0; dueAt.includes(distance); distance++) {
    for (let block = 0; block < edges.length; block++) {
      if (dueAt[block] !== distance) continue;
      const end = takeFresh(reached, seen, block * runs, runs, fresh);
      if (end === 0) continue;
      filled += markSeen(seen, block * runs, fresh, end);
      if (distance & 2) storeRuns(bytes, block * runs * 3, fresh, end);
      const list = edges[block];
      for (let edge = 0; edge < list.length; edge += 2) {
        dueAt[list[edge]] = distance + 1;
        if (list[edge + 1] < 0) addRuns(reached, list[edge] * runs, fresh, end);
        else addMovedRuns(reached, list[edge] * runs, fresh, end, reorderings, list[edge + 1], shuffles);
      }
      unreported += end;
      if (unreported < 1 << 19) continue;
      onShare(filled / seen.length);
      unreported = 0;
    }
  }
  transpose(bytes.slice(), runs, table);
}
