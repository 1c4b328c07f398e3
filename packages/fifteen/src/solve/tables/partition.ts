import type { Size } from "../../model/board.js";
import { homeOf } from "../frame.js";
import { type Blocks, listBlocks, neighbourSets, sizeOf } from "./blocks.js";
import { listReorderings, listShuffles, RUN, runsOf } from "./ranks.js";

/** "starter" tables take milliseconds to build, and are enough for easy boards. */
export type Tier = "starter" | "small" | "standard" | "large";

/** What a set of tables is for. A board in the solvers' frame is one. */
export interface FramedSize extends Size {
  /** The blank's square in the goal, 0 unless given. */
  readonly blankHome?: number;
}

/** A group of tiles whose own moves one table counts. Each tile is named by its home, and they are in order. */
export interface Pattern {
  readonly tiles: readonly number[];
  readonly blocks: Blocks;
  readonly runs: number;
  readonly reorderings: Uint16Array;
  readonly wordsPerRank: number;
  readonly firstWord: number;
}

/** All about a set of tables that follows from the board's size and is quick to work out. */
export interface Partition {
  readonly size: Size;
  readonly blankHome: number;
  readonly patterns: readonly Pattern[];
  readonly words: number;
  readonly neighbours: readonly number[];
  /** The dark squares of a chessboard. */
  readonly oddSquares: number;
  readonly shuffles: Uint16Array;
}

const GROUPS_4X4 = {
  small: [
    [1, 4, 5, 8, 9, 12],
    [2, 3, 6, 7, 10, 11],
    [13, 14, 15],
  ],
  // Of the lone tiles tried, 12 leaves the fewest positions. It is off the diagonal, so the mirror image has it in a group.
  standard: [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 13, 14, 15], [12]],
  large: [
    [1, 2, 3, 4, 5, 6, 7],
    [8, 9, 10, 11, 12, 13, 14, 15],
  ],
};

/** Other boards are cut across their long side, from the far end, so that each group is compact. */
function groupsOf({ rows, columns }: Size, tier: Tier): number[][] {
  if (rows === 4 && columns === 4 && tier !== "starter") return GROUPS_4X4[tier];
  const tiles = Array.from({ length: rows * columns - 1 }, (_, index) => index + 1);
  if (columns > rows) tiles.sort((a, b) => (a % columns) - (b % columns));
  const most = { starter: 4, small: 6, standard: 7, large: 8 }[tier];
  const groups: number[][] = [];
  while (tiles.length > 0) groups.push(tiles.splice(-most));
  return groups;
}

export const wordsOf = ({ runs, wordsPerRank }: Pattern): number => runs * RUN * wordsPerRank;

export function partitionTiles({ rows, columns, blankHome = 0 }: FramedSize, tier: Tier): Partition {
  const size = { rows, columns };
  const patterns: Pattern[] = [];
  let words = 0;
  for (const group of groupsOf(size, tier)) {
    const tiles = group.map((tile) => homeOf(tile, blankHome)).sort((a, b) => a - b);
    const count = tiles.length;
    const { blocks, reorderings } = patterns.find((other) => other.tiles.length === count) ?? {
      blocks: listBlocks(size, count),
      reorderings: listReorderings(count),
    };
    const wordsPerRank = Math.ceil(blocks.occupied.length / 32);
    const pattern = { tiles, blocks, runs: runsOf(count), reorderings, wordsPerRank, firstWord: words };
    patterns.push(pattern);
    words += wordsOf(pattern);
  }
  const neighbours = neighbourSets(size);
  const isOdd = (square: number): number => (Math.floor(square / columns) + (square % columns)) & 1;
  const oddSquares = neighbours.reduce((set, _, square) => set | (isOdd(square) << square), 0);
  return { size, blankHome, patterns, words, neighbours, oddSquares, shuffles: listShuffles() };
}

export const homeSquares = ({ tiles }: Pattern): number => tiles.reduce((set, tile) => set | (1 << tile), 0);

/** Where the runs after a move begin in `pattern.reorderings`. */
export function reorderingAt({ tiles, runs }: Pattern, occupied: number, from: number, to: number): number {
  const before = sizeOf(occupied & ((1 << from) - 1));
  const after = sizeOf((occupied ^ (1 << from)) & ((1 << to) - 1));
  return (before * tiles.length + after) * runs;
}
