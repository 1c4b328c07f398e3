// Picks the children that a beam keeps. It sees only arrays and numbers, so V8 compiles it once for all searches.
import { LAYOUT, walk } from "./layer.js";

const { BLANK, DISORDER, HASH, TILE_AT, PARTNER_AT, LINK, FIELDS } = LAYOUT;

/** Up to this many words, a loop copies a board sooner than a call does. */
const SHORT_COPY = 40;

/** What one search selects from and into. */
export interface Selection {
  readonly exits: Int32Array;
  readonly children: Int32Array;
  /** The children's indexes, the best first. */
  readonly order: Int32Array;
  readonly kept: Int32Array;
  /** Hashes of positions that have had their turn. Its length is a power of two. */
  readonly seen: Int32Array;
  /** A board's length in a pool. */
  readonly words: number;
  /** Those of the errand, or 0. */
  readonly tile: number;
  readonly partner: number;
}

export const isDone = ({ tile, partner }: Selection, at: Int32Array, first: number): boolean =>
  tile ? at[first + TILE_AT] === tile && at[first + PARTNER_AT] === (partner || -1) : at[first + DISORDER] === 0;

/**
 * Fills `links`, `kept` and the pool `target`, whose tiles are `boards`, with the best children not seen before.
 * Returns their number or, if one ends the search, the complement (~) of its place in `links`.
 */
export function select(
  selection: Selection,
  born: number,
  links: Int32Array,
  source: Int32Array,
  target: Int32Array,
  boards: Uint16Array,
): number {
  const { exits, children, order, kept, seen, words } = selection;
  const mask = seen.length - 1;
  let size = 0;
  for (let index = 0; index < born && size < links.length; index++) {
    const child = order[index] * FIELDS;
    const link = children[child + LINK];
    links[size] = link;
    if (isDone(selection, children, child)) return ~size;
    const hash = children[child + HASH];
    if (seen[hash & mask] === hash) continue;
    seen[hash & mask] = hash;
    const from = (link >> 8) * words;
    if (words > SHORT_COPY) target.set(source.subarray(from, from + words), size * words);
    else for (let word = 0; word < words; word++) target[size * words + word] = source[from + word];
    const blank = children[child + BLANK];
    const step = (blank - exits[blank * 4 + ((link & 3) ^ 1)]) * ((link & 255) >> 2);
    walk(exits, boards, 2 * size * words, blank - step, blank, link & 3);
    for (let field = 0; field < FIELDS; field++) kept[size * FIELDS + field] = children[child + field];
    size++;
  }
  return size;
}
