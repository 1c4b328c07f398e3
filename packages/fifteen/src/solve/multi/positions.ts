/*
 * A board of up to 12 squares as one number: the rank of the tiles' order, read row by row, times the squares, plus
 * the blank's square. A sideways move keeps the order.
 */
import type { Board, Size } from "../../model/board.js";
import { MULTI_SQUARES } from "../method.js";

/** Set in a neighbour, by the kind of move that reached it. Two of a kind in a row would be one, so none is listed. */
const WAS_UPRIGHT = 1 << 29;
const WAS_SIDEWAYS = 1 << 30;
export const POSITION: number = WAS_UPRIGHT - 1;

const ONES = /* @__PURE__ */ Uint8Array.from(
  { length: 1 << (MULTI_SQUARES - 1) },
  (_, set) => set.toString(2).replaceAll("0", "").length,
);
/** The tiles in hand, counted from 0. */
const order = /* @__PURE__ */ new Uint8Array(MULTI_SQUARES);

export function positionOf({ tiles }: Board): number {
  order.set(tiles.filter((tile) => tile > 0).map((tile) => tile - 1));
  return rankOrder(tiles.length - 1) * tiles.length + tiles.indexOf(0);
}

/** Writes the positions one move on into `into`, and returns their number. */
export function listNeighbours({ rows, columns }: Size, entry: number, into: Int32Array): number {
  const squares = rows * columns;
  const blank = (entry & POSITION) % squares;
  const base = (entry & POSITION) - blank;
  let count = 0;
  if (!(entry & WAS_SIDEWAYS)) {
    for (let to = blank - (blank % columns), left = columns; left > 0; to++, left--)
      if (to !== blank) into[count++] = (base + to) | WAS_SIDEWAYS;
  }
  if (entry & WAS_UPRIGHT) return count;
  unrank((base / squares) | 0, squares - 1);
  // The blank goes to the top of its column, and then down it. Each step carries one tile past a row of others.
  let to = blank;
  for (; to >= columns; to -= columns) carry(to - columns, to - 1, 1);
  for (; to < squares; to += columns) {
    if (to !== blank) into[count++] = (rankOrder(squares - 1) * squares + to) | WAS_UPRIGHT;
    if (to + columns < squares) carry(to + columns - 1, to, -1);
  }
  return count;
}

function rankOrder(length: number): number {
  let rank = 0;
  let seen = 0;
  for (let at = 0, left = length; left > 0; at++, left--) {
    const tile = order[at];
    rank = (Math.imul(rank, left) + tile - ONES[seen & ((1 << tile) - 1)]) | 0;
    seen |= 1 << tile;
  }
  return rank;
}

function unrank(rank: number, length: number): void {
  for (let at = length - 1, rest = rank; at >= 0; at--) {
    const higher = (rest / (length - at)) | 0;
    const tile = rest - higher * (length - at);
    order[at] = tile;
    for (let later = at + 1; later < length; later++) order[later] += (tile - 1 - order[later]) >>> 31;
    rest = higher;
  }
}

function carry(from: number, to: number, step: number): void {
  const tile = order[from];
  for (let at = from; at !== to; at += step) order[at] = order[at + step];
  order[to] = tile;
}

/** The letters that lead from a position to its neighbour. */
export function spell(size: Size, position: number, next: number): string {
  const [from, to] = [position, next].map((each) => each % (size.rows * size.columns));
  const isSideways = Math.floor(from / size.columns) === Math.floor(to / size.columns);
  if (isSideways) return (to > from ? "L" : "R").repeat(Math.abs(to - from));
  return (to > from ? "U" : "D").repeat(Math.abs(to - from) / size.columns);
}
