/*
 * Where a pattern's tiles stand, as two numbers:
 *
 *   block   the squares that they occupy, with the region of free squares that the blank is in
 *   rank    the order in which they are met when the board is read row by row
 *
 * A sideways move changes only the block. An upright one may carry a tile past others in the reading order.
 */
import { MOVES, movingTile, type Size } from "../../model/board.js";

export function factorial(count: number): number {
  let product = 1;
  for (let factor = 2; factor <= count; factor++) product *= factor;
  return product;
}

/** The place of an order among all orders of the same distinct numbers, each below 16. */
export function rankOf(order: ArrayLike<number>): number {
  let rank = 0;
  for (let at = 0; at < order.length; at++) {
    let smaller = 0;
    for (let later = at + 1; later < order.length; later++) smaller += (order[later] - order[at]) >>> 31;
    rank = rank * (order.length - at) + smaller;
  }
  return rank;
}

/** At `(from * count + to) * count! + rank`: the rank after the tile at place `from` in the order moves to `to`. */
export function reorderings(count: number): Uint16Array {
  const orders = factorial(count);
  const table = new Uint16Array(count * count * orders);
  const at = (from: number, to: number): number => (from * count + to) * orders;
  for (let rank = 0; rank < orders; rank++) {
    const left = Array.from({ length: count }, (_, member) => member);
    const order = left
      .slice()
      .map((_, place) => left.splice(Math.floor(rank / factorial(count - 1 - place)) % (count - place), 1)[0]);
    for (let place = 0; place < count; place++) table[at(place, place) + rank] = rank;
    for (let place = 0; place + 1 < count; place++) {
      const swapped = rankOf(order.with(place, order[place + 1]).with(place + 1, order[place]));
      table[at(place, place + 1) + rank] = table[at(place + 1, place) + rank] = swapped;
    }
  }
  // A longer move is a shorter one and a swap.
  for (let span = 2; span < count; span++) {
    for (let low = 0, high = span; high < count; low++, high++) {
      for (let rank = 0; rank < orders; rank++) {
        table[at(low, high) + rank] = table[at(high - 1, high) + table[at(low, high - 1) + rank]];
        table[at(high, low) + rank] = table[at(low + 1, low) + table[at(high, low + 1) + rank]];
      }
    }
  }
  return table;
}

/** For each square, the set of squares next to it. */
export function neighbourSets(size: Size): number[] {
  return Array.from({ length: size.rows * size.columns }, (_, square) =>
    MOVES.map((move) => movingTile(size, square, move)).reduce((set, next) => (next < 0 ? set : set | (1 << next)), 0),
  );
}

export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

/** The blocks of the patterns of one size. */
export interface Blocks {
  readonly occupied: number[];
  readonly regions: number[];
}

/** Lists the blocks for `count` tiles, and writes the number of each into `blockOf[occupied * 16 + blank]`. */
export function listBlocks(size: Size, count: number, ones: Uint16Array, blockOf: Uint16Array): Blocks {
  const blocks: Blocks = { occupied: [], regions: [] };
  const neighbours = neighbourSets(size);
  const all = (1 << neighbours.length) - 1;
  for (let occupied = 0; occupied <= all; occupied++) {
    if (ones[occupied] !== count) continue;
    for (let free = all & ~occupied; free !== 0; ) {
      let region = 0;
      for (let edge = free & -free; edge !== 0; edge &= ~region) {
        const square = lowestOf(edge);
        blockOf[occupied * 16 + square] = blocks.occupied.length;
        region |= 1 << square;
        edge |= neighbours[square] & free;
      }
      blocks.occupied.push(occupied);
      blocks.regions.push(region);
      free &= ~region;
    }
  }
  return blocks;
}
