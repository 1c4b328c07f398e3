/*
 * What the kernel keeps in memory. The board is seen in two views, 0 as it is and 1 mirrored about the diagonal. A slot
 * is one pattern in one view, numbered `4 * view + pattern`.
 */

/** Where a slot's table is. */
@unmanaged
export class Slot {
  firstBit: u32;
  bitsPerRank: u32;
  directory: usize;
  reorderings: usize;
  tiles: u32;
  runs: u32;
}

/** One board's search. After these fields come where each view sees each square, the slots, and the positions. */
@unmanaged
export class Search {
  shuffles: usize;
  transitions: usize;
  /** A signed byte for each move: from the blank to the tile that slides. */
  offsets: i32;
}

export const SQUARES: usize = 32;
export const SLOTS: usize = 64;
export const POSITIONS: usize = 256;
export const POSITION: u32 = 64;

/** A slack sits below a guard bit, which a debt clears. */
export const GUARDS: u32 = 0x4000_4000;
export const ODD: u32 = 8;

@unmanaged
export class Position {
  // A placement of 32 bits for each slot.
  placements0: u64;
  placements1: u64;
  placements2: u64;
  placements3: u64;
  /** 32 bits for each view, two for each square: the pattern of the tile on it. */
  owners: u64;
  /** The automaton's entry, with a bit for each move allowed. */
  entry: u32;
  blank: u32;
  /** 16 bits for each view: how many more moves may lead away from home. */
  slack: u32;
  /** For each slot, the bit that its table holds one move nearer home and, `ODD` places up, its distance's parity. */
  nearer: u32;
  /** The parent's address, plus the move that led here. */
  cameBy: usize;
}

export const TRY: u32 = 32;

/** A move being tried. It is sideways in one view, where ranks stay, and upright in the other. */
@unmanaged
export class Try {
  cameBy: usize;
  from: u32;
  sidewaysSlot: u32;
  uprightSlot: u32;
  sidewaysPlacement: u32;
  uprightPlacement: u32;
  /** A bit for each slot whose distance the move raises. */
  rises: u32;
  slack: u32;
}

export function slotOf(search: Search, slot: u32): Slot {
  return changetype<Slot>(changetype<usize>(search) + SLOTS + slot * offsetof<Slot>());
}

export function positionAt(search: Search, index: u32): Position {
  return changetype<Position>(changetype<usize>(search) + POSITIONS + index * POSITION);
}

export function parentOf(cameBy: usize): Position {
  return changetype<Position>(cameBy & ~3);
}
