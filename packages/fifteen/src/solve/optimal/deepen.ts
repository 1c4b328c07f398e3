/*
 * One round of IDA*: a depth-first search that gives up on a line as soon as it cannot end within the bound. A batch from
 * the top of the stack is replaced by its children. The position on top is always the first in the order of moves, and
 * none is deeper, so the goal is first reached by the same moves as if positions were taken one by one.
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
  // A batch stays within the branch claimed last, which begins here.
  let floor = 0;
  for (let top = 1; top > 0; ) {
    const depth = positions.depthOf(top - 1);
    if (depth === bound) return positions.spell(top - 1);
    if (steering.claim && depth <= SPLIT_DEPTH) {
      floor = depth === SPLIT_DEPTH ? top - 1 : 0;
      if (depth === SPLIT_DEPTH && !steering.claim()) {
        top--;
        continue;
      }
    }
    const expanded = positions.expand(Math.max(floor, top - BATCH), top);
    const { generated } = expanded;
    top = expanded.top;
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
