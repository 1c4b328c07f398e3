// The inner loops of filling a table, in plain code and in the kernel. A word holds the entries of one run.
import { instantiate } from "@puzzlestack/stack/puzzle";
import { KERNEL_BASE64 } from "../optimal/kernel.generated.js";
import { lowestOf } from "./blocks.js";
import type { Partition, Pattern } from "./partition.js";
import { RUN } from "./ranks.js";

/** Keeps which entries have been reached. Blocks at odd and even distances differ, so layers never mix. */
export interface Sweep {
  /** Pairs of a run and its bits. */
  readonly fresh: Int32Array;
  /** Lists in `fresh` what has reached a block since it was last taken. Returns the end of the list. */
  take(block: number): number;
  /** Lets `fresh` reach a block, by a move whose place in `reorderings` is given, or -1 if ranks stay. */
  spread(block: number, reordering: number, end: number): void;
}

/** A shuffle of a run's bits is looked up a byte at a time. */
const SHUFFLE = 3 * 256;

function listBitShuffles({ shuffles }: Partition): Int32Array {
  const table = new Int32Array(RUN * SHUFFLE);
  for (let at = 0; at < table.length; at++) {
    const byte = at & 255;
    if (byte === 0) continue;
    const member = ((at % SHUFFLE) >> 8) * 8 + lowestOf(byte);
    table[at] = table[at & (at - 1)] | (1 << shuffles[(Math.floor(at / SHUFFLE) << 5) | member]);
  }
  return table;
}

export function plainSweep(partition: Partition, { blocks, runs, reorderings }: Pattern): Sweep {
  const shuffles = listBitShuffles(partition);
  const reached = new Int32Array(blocks.occupied.length * runs);
  const seen = new Int32Array(reached.length);
  const fresh = new Int32Array(2 * runs);
  return {
    fresh,
    take(block) {
      let end = 0;
      for (let run = 0, at = block * runs; run < runs; run++, at++) {
        if (reached[at] === seen[at]) continue;
        fresh[end++] = run;
        fresh[end++] = reached[at] ^ seen[at];
        seen[at] = reached[at];
      }
      return end;
    },
    spread(block, reordering, end) {
      for (let at = 0; at < end; at += 2) {
        const rank = reordering < 0 ? fresh[at] << 5 : reorderings[reordering + fresh[at]];
        const shuffle = (rank & 31) * SHUFFLE;
        const bits = fresh[at + 1];
        reached[block * runs + (rank >> 5)] |=
          shuffles[shuffle + (bits & 255)] |
          shuffles[shuffle + 256 + ((bits >> 8) & 255)] |
          shuffles[shuffle + 512 + (bits >> 16)];
      }
    },
  };
}

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  takeFresh(reached: number, seen: number, runs: number, fresh: number): number;
  addRuns(reached: number, fresh: number, end: number): void;
  addMovedRuns(reached: number, fresh: number, end: number, reorderings: number, shuffles: number): void;
}

/** Has an instance of its own, so that its memory goes with it. Throws where there is no WebAssembly. */
export function kernelSweep(partition: Partition, { blocks, runs, reorderings }: Pattern): Sweep {
  const { memory, takeFresh, addRuns, addMovedRuns } = instantiate<Exports>(KERNEL_BASE64);
  const shuffles = listBitShuffles(partition);
  const row = 4 * runs;
  const all = row * blocks.occupied.length;
  const [shufflesAt, reorderingsAt, fresh, reached, seen] = [
    shuffles.byteLength,
    reorderings.byteLength,
    2 * row + 8,
    all,
    all,
  ].map((bytes) => memory.grow(Math.ceil(bytes / 65_536)) * 65_536);
  new Int32Array(memory.buffer, shufflesAt).set(shuffles);
  new Uint16Array(memory.buffer, reorderingsAt).set(reorderings);
  return {
    fresh: new Int32Array(memory.buffer, fresh, 2 * runs),
    take: (block) => takeFresh(reached + block * row, seen + block * row, runs, fresh),
    spread(block, reordering, end) {
      if (reordering < 0) addRuns(reached + block * row, fresh, end);
      else addMovedRuns(reached + block * row, fresh, end, reorderingsAt + 2 * reordering, shufflesAt);
    },
  };
}

/** Smaller patterns are done before a kernel would pay. */
const KERNEL_RUNS = 30;

export function startSweep(partition: Partition, pattern: Pattern): Sweep {
  try {
    if (pattern.runs >= KERNEL_RUNS) return kernelSweep(partition, pattern);
  } catch {
    // The plain twin does the same.
  }
  return plainSweep(partition, pattern);
}
