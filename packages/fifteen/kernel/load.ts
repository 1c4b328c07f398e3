// How src/solve/optimal/kernel.ts describes a board, and reads the moves back.
// biome-ignore lint/style/useImportType: AssemblyScript has no such import.
import {
  BLANK,
  DEPTH,
  DISTANCES,
  ENTRY,
  MOVE,
  MOVES,
  PATH,
  POSITION,
  SLACKS,
  SLIDE,
  Slide,
  SQUARES,
  TILE,
  TILES,
  Tile,
} from "./layout";

export function stackBytes(positions: u32): usize {
  return positions * POSITION;
}

/** The tile slides from the square `from` to `to`, which the view sees as `seenFrom` and `seenTo`. */
export function setSlide(view: u32, move: u32, from: u32, to: u32, seenFrom: u32, seenTo: u32): void {
  const slide = changetype<Slide>(MOVES + (4 * to + move) * MOVE + (view ^ (move >> 1) ^ 1) * SLIDE);
  slide.planes = (<u64>0x1_0001_0001_0000) << seenFrom;
  slide.gather = <u64>0x2000_4000_8000 >> seenFrom;
  const left: u32 = 1 << seenFrom;
  const reached: u32 = 1 << seenTo;
  slide.squares = left ^ reached;
  slide.beforeFrom = <u16>(left - 1);
  slide.beforeTo = <u16>((reached - 1) & ~left);
  slide.tiles = <u16>(TILES + view * 16 * TILE);
  slide.view = <u8>view;
  slide.from = <u8>from;
  slide.to = <u8>to;
  slide.move = <u8>move;
}

function tileOf(view: u32, number: u32): Tile {
  return changetype<Tile>(TILES + (view * 16 + number) * TILE);
}

export function clearView(view: u32): void {
  memory.fill(changetype<usize>(tileOf(view, 0)), 0, 16 * TILE);
  for (let number: u32 = 0; number < 16; number++) tileOf(view, number).slot = 4 * view;
}

export function setTable(
  view: u32,
  number: u32,
  pattern: u32,
  firstWord: u32,
  wordsPerRank: u32,
  directory: usize,
): void {
  const tile = tileOf(view, number);
  tile.slot = 4 * view + pattern;
  tile.firstBit = firstWord << 5;
  tile.bitsPerRank = wordsPerRank << 5;
  tile.directory = directory;
}

export function setRanks(view: u32, number: u32, tiles: u32, runs: u32, reorderings: usize, shuffles: usize): void {
  const tile = tileOf(view, number);
  tile.reorderings = reorderings;
  tile.shuffles = shuffles;
  tile.fromStride = 2 * tiles * runs;
  tile.toStride = 2 * runs;
}

export function setRoot(stack: usize, blank: u32, entry: u32, slack: u32, mirroredSlack: u32): void {
  memory.fill(stack, 0, POSITION);
  store<u8>(stack, blank, BLANK);
  store<u32>(stack, entry, ENTRY);
  store<u16>(stack, slack | (mirroredSlack << 8), SLACKS);
}

export function setSquare(stack: usize, square: u32, number: u32): void {
  store<u8>(stack + square, number, SQUARES);
}

export function setPlacement(stack: usize, slot: u32, placement: u32, distance: u32): void {
  store<u32>(stack + (slot << 2), placement);
  store<u8>(stack + slot, distance - 1, DISTANCES);
}

export function depthOf(stack: usize, index: u32): u32 {
  return load<u8>(stack + index * POSITION, DEPTH);
}

/** The move that was made at a depth on the way to a position. */
export function moveAt(stack: usize, index: u32, depth: u32): u32 {
  const later = min(depthOf(stack, index) - 1, depth | 3) - depth;
  return (<u32>load<u8>(stack + index * POSITION + (depth >> 2), PATH) >> (2 * later)) & 3;
}
