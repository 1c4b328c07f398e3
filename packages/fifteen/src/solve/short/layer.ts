// The positions at one depth of a beam search, as rows of numbers, and the steps from one depth to the next.
import { MOVES, movingTile, type Size } from "../../model/board.js";
import { stepsApart } from "../frame.js";
import { Disorder } from "./disorder.js";

// A position's fields. Its tiles are kept apart, in a pool.
const BLANK = 0;
/** A bit for each move that need not be tried next. */
const BARRED = 1;
const DISORDER = 2;
const HASH = 3;
const TILE_AT = 4;
const PARTNER_AT = 5;
const SCORE = 6;
/** The way here: parent's index (23 bits) | tiles slid (6) | move (2). */
const LINK = 7;
const FIELDS = 8;
/** Exported as one, since V8 folds a module's own constants into a loop, but loads an exported one at each use. */
export const LAYOUT = { BLANK, DISORDER, HASH, TILE_AT, PARTNER_AT, SCORE, LINK, FIELDS } as const;

/** Scores this far above the best count as equal. */
const SCORE_RANGE = 4096;

/** What all searches on boards of one shape share. */
export interface Ground extends Size {
  readonly blankHome: number;
  readonly disorder: Disorder;
  /** At `4 * blank + move`: the square of the tile that slides, or -1. */
  readonly exits: Int32Array;
}

export function survey({ rows, columns }: Size, blankHome: number): Ground {
  const size = { rows, columns };
  const exits = Int32Array.from({ length: rows * columns * 4 }, (_, at) => movingTile(size, at >> 2, MOVES[at & 3]));
  return { rows, columns, blankHome, disorder: new Disorder(size, blankHome), exits };
}

/** A job of bringing one tile home, in place of all. */
export interface Errand {
  readonly tile: number;
  /** A tile that must be home at the end as well, or 0. */
  readonly partner: number;
  /** Squares that the blank keeps out of. */
  readonly locked: Uint8Array;
  /** How much a step of the errand weighs against the disorder of the other tiles. */
  readonly weight: number;
}

export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Writes each position one move of up to `reach` tiles on from those kept into `children`, and returns their number. */
export function expand(
  { rows, columns, exits, disorder }: Ground,
  reach: number,
  locked: Uint8Array,
  pool: Uint16Array,
  kept: Int32Array,
  size: number,
  children: Int32Array,
): number {
  const count = rows * columns;
  const stride = strideOf(count);
  let child = 0;
  for (let index = 0, parent = 0, first = 0; index < size; index++, parent += FIELDS, first += stride) {
    const start = kept[parent + BLANK];
    for (let move = 0; move < 4; move++) {
      if ((kept[parent + BARRED] >> move) & 1) continue;
      let blank = start;
      let sum = kept[parent + DISORDER];
      let hash = kept[parent + HASH];
      let tileAt = kept[parent + TILE_AT];
      let partnerAt = kept[parent + PARTNER_AT];
      for (let slid = 1; slid <= reach; slid++, child += FIELDS) {
        const from = exits[blank * 4 + move];
        if (from < 0 || locked[from]) break;
        const tile = pool[first + from];
        pool[first + from] = 0;
        sum += disorder.change(pool, first, tile, from, blank);
        pool[first + blank] = tile;
        hash ^= mix(tile * count + from) ^ mix(tile * count + blank);
        if (tileAt === from) tileAt = blank;
        else if (partnerAt === from) partnerAt = blank;
        blank = from;
        children[child + BLANK] = blank;
        // Opposite moves are neighbours in MOVES. To go on the same way is the work of a longer move, if there is one.
        children[child + BARRED] = (1 << (move ^ 1)) | (slid < reach ? 1 << move : 0);
        children[child + SCORE] = children[child + DISORDER] = sum;
        children[child + HASH] = hash;
        children[child + TILE_AT] = tileAt;
        children[child + PARTNER_AT] = partnerAt;
        children[child + LINK] = (index << 8) | (slid << 2) | move;
      }
      walk(exits, pool, first, blank, start, move ^ 1);
    }
  }
  return child / FIELDS;
}

/** A board's room in a pool. It is even, so that boards can be copied two tiles at a time. */
export const strideOf = (count: number): number => count + (count & 1);

/** Repeats a move until the blank is on square `to`. */
export function walk(
  exits: Int32Array,
  pool: Uint16Array,
  first: number,
  from: number,
  to: number,
  move: number,
): void {
  for (let blank = from; blank !== to; blank = exits[blank * 4 + move])
    pool[first + blank] = pool[first + exits[blank * 4 + move]];
  pool[first + to] = 0;
}

/** Positions that differ only in other tiles count as one, so a wide enough beam is sure to finish an errand. */
export function scoreErrand(children: Int32Array, born: number, errand: Errand, columns: number, salt: number): void {
  const { tile, partner, weight } = errand;
  for (let child = 0; child < born * FIELDS; child += FIELDS) {
    const blank = children[child + BLANK];
    const tileAt = children[child + TILE_AT];
    const partnerAt = children[child + PARTNER_AT];
    // It takes up to five moves to bring a tile one square on.
    const steps =
      4 * stepsApart(tileAt, tile, columns) +
      (partner && stepsApart(partnerAt, partner, columns)) +
      stepsApart(blank, tileAt, columns);
    children[child + SCORE] += weight * steps;
    children[child + HASH] = mix(mix(salt + (blank << 12) + tileAt) + partnerAt);
  }
}

const tally = new Int32Array(SCORE_RANGE + 1);
/** So few are sorted sooner than the tally is cleared. */
const FEW = 32;

export function sortByScore(children: Int32Array, born: number, order: Int32Array): void {
  if (born <= FEW) {
    for (let child = 0; child < born; child++) {
      let at = child;
      for (; at > 0 && children[order[at - 1] * FIELDS + SCORE] > children[child * FIELDS + SCORE]; at--)
        order[at] = order[at - 1];
      order[at] = child;
    }
    return;
  }
  let least = children[SCORE];
  let most = least;
  for (let child = 0; child < born; child++) {
    least = Math.min(least, children[child * FIELDS + SCORE]);
    most = Math.max(most, children[child * FIELDS + SCORE]);
  }
  const range = Math.min(most - least, SCORE_RANGE - 1);
  tally.fill(0, 0, range + 2);
  for (let child = 0; child < born; child++) tally[Math.min(children[child * FIELDS + SCORE] - least, range) + 1]++;
  for (let score = 0; score < range; score++) tally[score + 1] += tally[score];
  for (let child = 0; child < born; child++)
    order[tally[Math.min(children[child * FIELDS + SCORE] - least, range)]++] = child;
}
