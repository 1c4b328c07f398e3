import type { Size } from "../../model/board.js";
import { type Blocks, factorial, listBlocks, lowestOf, neighbourSets, reorderings } from "./layout.js";

/** "starter" tables take milliseconds to build, and are enough for easy boards. */
export type Tier = "starter" | "standard" | "large";

/** What a set of tables is for. A board in the solvers' frame is one. */
export interface Shape extends Size {
  /** The blank's square in the goal, 0 unless given. */
  readonly blankHome?: number;
}

/** In the solvers' frame a tile's number is its home, except that 0 and `blankHome` have each other's. */
export const homeOf = (tile: number, blankHome = 0): number => (tile === blankHome ? 0 : tile || blankHome);

/** A group of tiles whose own moves one table counts. Each tile is named by its home, and they are in order. */
export interface Pattern {
  readonly tiles: readonly number[];
  readonly blocks: Blocks;
  readonly orders: number;
  readonly wordsPerBlock: number;
  readonly firstWord: number;
  readonly firstReordering: number;
}

/** All about a set of tables that follows from the board's size and is quick to work out. */
export interface Plan {
  readonly size: Size;
  readonly blankHome: number;
  readonly patterns: readonly Pattern[];
  readonly words: number;
  readonly neighbours: readonly number[];
  /** The dark squares of a chessboard. */
  readonly oddSquares: number;
  readonly ones: Uint16Array;
  readonly blockOf: Uint16Array;
  /** `ones`, then `blockOf`, then each pattern's reorderings: one array costs the search less than three. */
  readonly lookups: Uint16Array;
}

export const BLOCKS_AT = 65_536;

const GROUPS_4X4 = {
  standard: [
    [1, 4, 5, 8, 9, 12],
    [2, 3, 6, 7, 10, 11],
    [13, 14, 15],
  ],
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
  const most = { starter: 4, standard: 6, large: 8 }[tier];
  const groups: number[][] = [];
  while (tiles.length > 0) groups.push(tiles.splice(-most));
  return groups;
}

export function planTables({ rows, columns, blankHome = 0 }: Shape, tier: Tier): Plan {
  const size = { rows, columns };
  const groups = groupsOf(size, tier).map((tiles) =>
    tiles.map((tile) => homeOf(tile, blankHome)).sort((a, b) => a - b),
  );
  const counts = [...new Set(groups.map((tiles) => tiles.length))];
  let used = BLOCKS_AT + (16 << (size.rows * size.columns));
  const lookups = new Uint16Array(counts.reduce((sum, count) => sum + count * count * factorial(count), used));
  const [ones, blockOf] = [lookups.subarray(0, 1 << (size.rows * size.columns)), lookups.subarray(BLOCKS_AT, used)];
  for (let set = 1; set < ones.length; set++) ones[set] = ones[set >> 1] + (set & 1);
  const shapes = counts.map((count) => {
    const table = reorderings(count);
    lookups.set(table, used);
    used += table.length;
    const orders = factorial(count);
    const blocks = listBlocks(size, count, ones, blockOf);
    return { blocks, orders, wordsPerBlock: Math.ceil(orders / 32), firstReordering: used - table.length };
  });
  let words = 0;
  const patterns = groups.map((tiles) => {
    const pattern = { ...shapes[counts.indexOf(tiles.length)], tiles, firstWord: words };
    words += pattern.blocks.occupied.length * pattern.wordsPerBlock;
    return pattern;
  });
  const neighbours = neighbourSets(size);
  const isOdd = (square: number): number => (Math.floor(square / size.columns) + (square % size.columns)) & 1;
  const oddSquares = neighbours.reduce((set, _, square) => set | (isOdd(square) << square), 0);
  return { size, blankHome, patterns, words, neighbours, oddSquares, ones, blockOf, lookups };
}

/** A placement of a pattern's tiles in 32 bits: the rank above the set of occupied squares. */
export const placement = (occupied: number, rank: number): number => (rank << 16) | occupied;
export const homePlacement = ({ tiles }: Pattern): number => tiles.reduce((set, tile) => set | (1 << tile), 0);

/** Where the ranks after a move begin in `plan.lookups`. */
export function reorderingAt({ ones }: Plan, pattern: Pattern, occupied: number, from: number, to: number): number {
  const before = ones[occupied & ((1 << from) - 1)];
  const after = ones[(occupied ^ (1 << from)) & ((1 << to) - 1)];
  return pattern.firstReordering + (before * pattern.tiles.length + after) * pattern.orders;
}

/** Calls `onMove` for each way in which one of a pattern's tiles can slide into the blank's region. */
export function eachMove(
  neighbours: readonly number[],
  occupied: number,
  region: number,
  onMove: (from: number, to: number) => void,
): void {
  for (let tiles = occupied; tiles !== 0; tiles &= tiles - 1) {
    const from = lowestOf(tiles);
    for (let free = neighbours[from] & region; free !== 0; free &= free - 1) onMove(from, lowestOf(free));
  }
}
