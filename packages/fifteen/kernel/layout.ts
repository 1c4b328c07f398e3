/*
 * What the kernel keeps in memory. The board is seen in two views, 0 as it is and 1 mirrored about the diagonal. A slot
 * is one pattern in one view, numbered `4 * view + pattern`.
 *
 * Static data starts at 2048, so a missing view, whose addresses are all 0, reads only zeros. It ends below 65,536, so
 * its addresses take 16 bits.
 */

/** A tile in one view: its slot, and where that slot's table is. */
@unmanaged
export class Tile {
  slot: u32;
  firstBit: u32;
  bitsPerRank: u32;
  directory: usize;
  reorderings: usize;
  shuffles: usize;
  /** The bytes of `reorderings` for each tile that comes before the square left, and before the square reached. */
  fromStride: u32;
  toStride: u32;
}

export const TILE: u32 = 32;
export const TILES = memory.data(2 * 16 * <i32>TILE, 64);

/** A move from one square of the blank, in one view. All that needs no position is worked out beforehand. */
@unmanaged
export class Slide {
  /** The square left in each plane of a directory's entry, and the factor that takes those bits to the top three. */
  planes: u64;
  gather: u64;
  // Sets of squares as the view sees them: the two of the move, and the others that come before each.
  squares: u32;
  beforeFrom: u16;
  beforeTo: u16;
  /** The view's part of `TILES`. */
  tiles: u16;
  view: u8;
  from: u8;
  to: u8;
  move: u8;
}

export const SLIDE: u32 = 32;
/** A move has two slides. It is sideways in one view, where ranks stay, and then upright in the other. */
export const MOVE: u32 = 2 * SLIDE;
/** At `4 * blank + move`. */
export const MOVES = memory.data(16 * 4 * <i32>MOVE, 64);

/*
 * A position, by the byte at which each part begins:
 *
 *   0 placements | 32 squares | 48 distances | 56 slacks | 58 blank | 59 depth | 60 entry | 64 path
 */
export const POSITION: u32 = 112;
/** For each square, a byte with its tile's number: its pattern in view 0, plus 4 times its pattern in view 1. */
export const SQUARES: usize = 32;
/** For each slot, a byte with its distance less 1, whose bit worth 2 is what its table holds one move nearer home. */
export const DISTANCES: usize = 48;
/** For each view, a byte: how many more moves may lead away from home. */
export const SLACKS: usize = 56;
export const BLANK: usize = 58;
export const DEPTH: usize = 59;
/** The automaton's entry, with a bit for each move allowed. */
export const ENTRY: usize = 60;
/** The moves made, four to a byte, which each enters at the low end. */
export const PATH: usize = 64;
