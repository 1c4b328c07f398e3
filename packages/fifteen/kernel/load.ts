// How src/solve/optimal/kernel.ts describes a board, and reads the moves back.
// biome-ignore lint/style/useImportType: AssemblyScript has no such import.
import { GUARDS, ODD, POSITION, POSITIONS, parentOf, positionAt, Search, SQUARES, slotOf } from "./layout";

export function searchBytes(positions: u32): usize {
  return POSITIONS + positions * POSITION;
}

export function setRoot(
  search: Search,
  shuffles: usize,
  transitions: usize,
  columns: i32,
  blank: u32,
  entry: u32,
): void {
  memory.fill(changetype<usize>(search), 0, searchBytes(1));
  search.shuffles = shuffles;
  search.transitions = transitions;
  search.offsets = columns | ((-columns & 255) << 8) | (1 << 16) | (-1 << 24);
  const root = positionAt(search, 0);
  root.blank = blank;
  root.entry = entry;
  root.slack = GUARDS;
}

export function setSlack(search: Search, view: u32, slack: u32): void {
  positionAt(search, 0).slack |= slack << (view << 4);
}

export function setSquare(search: Search, view: u32, square: u32, seenAt: u32, owner: u32): void {
  store<u8>(changetype<usize>(search) + (view << 4) + square, seenAt, SQUARES);
  positionAt(search, 0).owners |= (<u64>owner) << ((view << 5) + (square << 1));
}

export function setTable(search: Search, index: u32, firstWord: u32, wordsPerRank: u32, tiles: u32, runs: u32): void {
  const slot = slotOf(search, index);
  slot.firstBit = firstWord << 5;
  slot.bitsPerRank = wordsPerRank << 5;
  slot.tiles = tiles;
  slot.runs = runs;
}

export function setLookups(search: Search, slot: u32, directory: usize, reorderings: usize): void {
  slotOf(search, slot).directory = directory;
  slotOf(search, slot).reorderings = reorderings;
}

export function setPlacement(search: Search, slot: u32, placement: u32, distance: u32): void {
  const root = positionAt(search, 0);
  store<u32>(changetype<usize>(root) + (slot << 2), placement);
  root.nearer |= ((((distance - 1) >> 1) & 1) | ((distance & 1) << ODD)) << slot;
}

/** The move that was made `back` moves before the one that led to a position. */
export function moveBefore(search: Search, index: u32, back: u32): u32 {
  let cameBy = positionAt(search, index).cameBy;
  for (; back > 0; back--) cameBy = parentOf(cameBy).cameBy;
  return <u32>cameBy & 3;
}
