/*
 * One round of IDA*: a depth-first search that gives up on a line as soon as it cannot end within the bound. The stack
 * has a row of positions for each depth. A batch from the front of the top row makes the next row, so the goal is first
 * reached by the same moves as if positions were taken one by one.
 */
import { BATCH } from "./batch.js";
import { kernelPositions } from "./kernel.js";
import { plainPositions } from "./plain.js";
import type { Positions, Root } from "./root.js";

/** What the search asks of its caller. */
export interface Steering {
  /** The positions generated, which the search adds to. */
  nodes: number;
  /** Called about every `PULSE` positions. The round ends if it returns true. */
  pulse(): boolean;
  /** Called for each position at `SPLIT_DEPTH`. The search goes below it only if this returns true. */
  readonly claim?: () => boolean;
}

const PULSE = 1 << 16;
const SPLIT_DEPTH = 12;

export function descend(positions: Positions, bound: number, steering: Steering): string | undefined {
  // For each row, its first position not yet expanded, and its end.
  const nexts = [0];
  const ends = [1];
  for (let depth = 0; depth >= 0; ) {
    const first = nexts[depth];
    const end = ends[depth];
    if (first === end) {
      depth--;
      continue;
    }
    if (depth === bound) return positions.spell(first, depth);
    const isShared = depth === SPLIT_DEPTH && steering.claim !== undefined;
    nexts[depth] = Math.min(end, first + (isShared ? 1 : BATCH));
    if (isShared && !steering.claim?.()) continue;
    const { generated, top } = positions.expand(first, nexts[depth], end);
    nexts[++depth] = end;
    ends[depth] = top;
    steering.nodes += generated;
    if ((steering.nodes & (PULSE - 1)) < generated && steering.pulse()) break;
  }
  return undefined;
}

/** Looks for a solution of `bound` moves, where there is no shorter one. `bound - root.estimate` must be even. */
export function deepen(root: Root, bound: number, steering: Steering): string | undefined {
  const positions = kernelPositions(root, bound) ?? plainPositions(root, bound);
  try {
    return descend(positions, bound, steering);
  } finally {
    positions.release();
  }
}
