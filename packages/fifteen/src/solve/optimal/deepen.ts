// One round of IDA*: a depth-first search that gives up on a line as soon as it cannot end within the bound.
import { type Board, MOVES } from "../../model/board.js";
import { distanceOf, placementOn } from "../tables/distances.js";
import { homeOf } from "../tables/plan.js";
import type { Tables } from "../tables/tables.js";
import {
  ARRIVED,
  advance,
  BLANK,
  ENTRY,
  EXHAUSTED,
  FRAME,
  GUARDS,
  MIRROR,
  NODES,
  OFFSETS,
  SLACK,
  SLOT,
  SLOT_OF,
  SLOTS,
  SQUARES,
  STACK,
  TOP,
} from "./kernel.js";

/** What the search asks of its caller. */
export interface Steering {
  /** The positions generated, which the search adds to. */
  nodes: number;
  /** Called after each `PULSE` positions. The round ends if it returns true. */
  pulse(): boolean;
  /** Called for each position at `SPLIT_DEPTH`. The search goes below it only if this returns true. */
  readonly claim?: () => boolean;
}

const PULSE = 1 << 16;
const SPLIT_DEPTH = 12;
/** Room for the hardest board of 16 squares, an 8x2 that takes 140 moves. */
export const LONGEST_SOLUTION = 160;

/** A board made ready for searching. Each round leaves its memory as it found it, unless it is the last. */
export interface Root {
  readonly tables: Tables;
  readonly memory: Int32Array;
  /** No solution is shorter. */
  readonly estimate: number;
  readonly estimates: readonly number[];
}

export function prepare({ rows, columns, tiles: numbers }: Board, tables: Tables): Root {
  const { plan, words } = tables;
  const { blankHome } = plan;
  const tiles = numbers.map((tile) => homeOf(tile, blankHome));
  const memory = new Int32Array(STACK + LONGEST_SOLUTION * FRAME);
  const flip = (square: number): number => (square % columns) * columns + Math.floor(square / columns);
  memory.set(tiles);
  memory.set([columns, -columns, 1, -1], OFFSETS);
  memory[STACK + BLANK] = tiles.indexOf(blankHome);
  // Without a mirror image that keeps the goal, the tiles of that view all point to an empty slot, which never runs up a debt.
  memory.fill(SLOTS, SLOT_OF + MIRROR, SLOT_OF + 2 * MIRROR);
  let slot = SLOTS + SLOT;
  const estimates = (rows === columns && flip(blankHome) === blankHome ? [0, MIRROR] : [0]).map((view) => {
    const see = (square: number): number => (view === MIRROR ? flip(square) : square);
    const seen = tiles.map((_, square) => see(tiles[see(square)]));
    for (const square of tiles.keys()) memory[SQUARES + view + square] = see(square);
    let estimate = 0;
    for (const pattern of plan.patterns) {
      const at = placementOn(seen, pattern);
      const far = distanceOf(plan, pattern, words, at, seen.indexOf(blankHome));
      memory.set(
        [
          at,
          far,
          pattern.firstWord,
          pattern.wordsPerBlock,
          pattern.firstReordering,
          pattern.tiles.length,
          pattern.orders,
        ],
        slot,
      );
      for (const tile of pattern.tiles) memory[SLOT_OF + view + see(tile)] = slot;
      slot += SLOT;
      estimate += far;
    }
    return estimate;
  });
  return { tables, memory, estimate: Math.max(...estimates), estimates };
}

/** The moves on the stack. */
function spell(memory: Int32Array): string {
  const offsets = memory.subarray(OFFSETS, OFFSETS + MOVES.length);
  let solution = "";
  for (let frame = STACK; frame < memory[TOP]; frame += FRAME) {
    solution += MOVES[offsets.indexOf(memory[frame + FRAME + BLANK] - memory[frame + BLANK])];
  }
  return solution;
}

/** Looks for a solution of `bound` moves, where there is no shorter one. `bound - root.estimate` must be even. */
export function deepen({ memory, tables, estimates }: Root, bound: number, steering: Steering): string | undefined {
  if (bound === 0) return "";
  const { plan, words, automaton } = tables;
  const [slack, mirrorSlack = LONGEST_SOLUTION] = estimates.map((estimate) => (bound - estimate) / 2);
  memory[TOP] = STACK;
  memory[STACK + ENTRY] = automaton[memory[STACK + BLANK]];
  memory[STACK + SLACK] = GUARDS | (mirrorSlack << MIRROR) | slack;
  const [splitAt, goalAt] = [steering.claim ? STACK + SPLIT_DEPTH * FRAME : -1, STACK + bound * FRAME];
  for (;;) {
    const status = advance(memory, plan.lookups, words, automaton, splitAt, goalAt, PULSE - (steering.nodes % PULSE));
    steering.nodes += memory[NODES];
    if (memory[TOP] === goalAt) return spell(memory);
    if (status === EXHAUSTED || (steering.nodes % PULSE === 0 && steering.pulse())) return undefined;
    if (status === ARRIVED && !steering.claim?.()) memory[splitAt + ENTRY] = 0;
  }
}
