/*
 * The inner loop of IDA*, which expands a batch of positions at a time. Most look-ups miss the processor's caches, and
 * whether a move is pruned cannot be foreseen. So no loop branches on what it reads, and a batch's misses overlap.
 *
 * `locateSideways` lists the bits that the moves need in the view where they are sideways, and the caller fetches them.
 * These are cheap to find and lie near bits just read. `locateUpright` lists the other view's bits for the moves that
 * are still within the bound, and once those are fetched, `push` keeps the children that are within it in both.
 */
import { BATCH, MOST_CHILDREN } from "../src/solve/optimal/batch";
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
  Tile,
} from "./layout";

export {
  clearView,
  depthOf,
  moveAt,
  setPlacement,
  setRanks,
  setRoot,
  setSlide,
  setSquare,
  setTable,
  stackBytes,
} from "./load";
export { addMovedRuns, addRuns, takeFresh } from "./sweep";

/** The batch, whose place on the stack its children take. */
const PARENTS = memory.data(BATCH * <i32>POSITION, 64);

// Lists with four bytes for each move tried, and room for what is written past their ends.
const LIST = 4 * (MOST_CHILDREN + 4);
/** The move's address, and above it the parent's. */
const TRIES = memory.data(LIST, 64);
const SIDEWAYS_SLOTS = memory.data(LIST, 64);
const SIDEWAYS_PLACEMENTS = memory.data(LIST, 64);
/** For the tries that pass the sideways view: the offset in the lists above, plus 1 if the distance there rises. */
const PASSED = memory.data(LIST, 64);
const UPRIGHT_SLOTS = memory.data(LIST, 64);
const UPRIGHT_PLACEMENTS = memory.data(LIST, 64);
/** Addresses of bits in the tables. The caller replaces each with its bit. */
export const BITS = memory.data(LIST, 64);

/** For each set of moves, four words: the offsets of its moves, the last first, as they go on the stack. */
const MOVE_LISTS = memory.data(16 * 16, 64);
for (let set: u32 = 0; set < 16; set++) {
  for (let move: u32 = 0; move < 4; move++)
    if (set & (1 << move)) store<u32>(16 * set + 4 * popcnt(set >> (move + 1)), move * MOVE, MOVE_LISTS);
}

/** Returns the end of the list. */
function listTries(parentsEnd: usize): usize {
  let end: usize = 0;
  for (let parent = PARENTS; parent < parentsEnd; parent += POSITION) {
    const allowed = load<u32>(parent, ENTRY) & 15;
    const first = ((<u32>parent) << 16) + <u32>MOVES + <u32>load<u8>(parent, BLANK) * 4 * MOVE;
    v128.store(end, i32x4.add(i32x4.splat(first), v128.load(allowed << 4, MOVE_LISTS)), TRIES);
    end += popcnt(allowed) << 2;
  }
  return end;
}

function tileAt(parent: usize, slide: Slide): Tile {
  return changetype<Tile>(<u32>slide.tiles + <u32>load<u8>(parent + slide.from, SQUARES) * TILE);
}

/**
 * Turns each tile and slide in `BITS` into the address of a placement's bit, by the directory that
 * src/solve/tables/blocks.ts draws. As a loop of its own it is short enough for its rounds to overlap.
 */
function locateBits(placements: usize, end: usize): void {
  for (let at: usize = 0; at < end; at += 4) {
    const slide = changetype<Slide>(<usize>load<u16>(at, BITS));
    const tile = changetype<Tile>(<usize>load<u16>(at, BITS + 2));
    const placement = load<u32>(placements + at);
    const directory = tile.directory;
    const low: u32 = load<u16>(directory + ((placement & 255) << 1));
    const high: u32 = load<u16>(directory + ((placement >> 7) & 510), 512);
    const entry = load<u64>(directory + ((low + high) << 3), 1024);
    const block = (<u32>entry & 0xffff) + <u32>(((entry & slide.planes) * slide.gather) >> 61);
    // A run takes 32 ranks, but only 24 rows.
    const row = (placement >> 16) - ((placement >> 21) << 3);
    store<u32>(at, tile.firstBit + row * tile.bitsPerRank + block, BITS);
  }
}

/** The placement after a tile slides up or down, which may carry it past others in the reading order. */
function reorder(tile: Tile, slide: Slide, placement: u32): u32 {
  const shift =
    popcnt(placement & <u32>slide.beforeFrom) * tile.fromStride +
    popcnt(placement & <u32>slide.beforeTo) * tile.toStride;
  const first: u32 = load<u16>(tile.reorderings + shift + ((placement >> 21) << 1));
  const member: u32 = load<u16>(tile.shuffles + ((first & 31) << 6) + ((placement >> 15) & 62));
  return (((first & ~31) | member) << 16) | ((placement & 0xffff) ^ slide.squares);
}

/** Takes the positions from `first` to before `top` off the stack, and returns how many moves they have. */
export function locateSideways(stack: usize, first: u32, top: u32): u32 {
  const bytes = (top - first) * POSITION;
  memory.copy(PARENTS, stack + first * POSITION, bytes);
  const end = listTries(PARENTS + bytes);
  for (let at: usize = 0; at < end; at += 4) {
    const slide = changetype<Slide>(<usize>load<u16>(at, TRIES));
    const parent: usize = load<u16>(at, TRIES + 2);
    const tile = inline.always(tileAt(parent, slide));
    const placement = load<u32>(parent + (tile.slot << 2)) ^ slide.squares;
    store<u32>(at, (changetype<u32>(tile) << 16) | changetype<u32>(slide), BITS);
    store<u32>(at, tile.slot, SIDEWAYS_SLOTS);
    store<u32>(at, placement, SIDEWAYS_PLACEMENTS);
  }
  locateBits(SIDEWAYS_PLACEMENTS, end);
  return <u32>end >> 2;
}

/** Returns the end of the list. Each try is written, and only one that passes is stepped over. */
function listPassed(tries: u32): usize {
  let end: usize = 0;
  for (let at: usize = 0; at < tries << 2; at += 4) {
    const slide = changetype<Slide>(<usize>load<u16>(at, TRIES));
    const parent: usize = load<u16>(at, TRIES + 2);
    const distance: u32 = load<u8>(parent + load<u32>(at, SIDEWAYS_SLOTS), DISTANCES);
    const rise = (load<u32>(at, BITS) ^ (distance >> 1)) & 1;
    const slack = <i32>load<u8>(parent + slide.view, SLACKS) - <i32>rise;
    store<u32>(end, at | rise, PASSED);
    end += ~(slack >> 31) & 4;
  }
  return end;
}

/** Returns how many of the tries pass the sideways view. */
export function locateUpright(tries: u32): u32 {
  const end = listPassed(tries);
  for (let at: usize = 0; at < end; at += 4) {
    const tried = load<u32>(at, PASSED) & ~1;
    const slide = changetype<Slide>(<usize>load<u16>(tried, TRIES) + SLIDE);
    const parent: usize = load<u16>(tried, TRIES + 2);
    const tile = inline.always(tileAt(parent, slide));
    const before = load<u32>(parent + (tile.slot << 2));
    const placement = inline.always(reorder(tile, slide, before));
    store<u32>(at, (changetype<u32>(tile) << 16) | changetype<u32>(slide), BITS);
    store<u32>(at, tile.slot, UPRIGHT_SLOTS);
    store<u32>(at, placement, UPRIGHT_PLACEMENTS);
  }
  locateBits(UPRIGHT_PLACEMENTS, end);
  return <u32>end >> 2;
}

function copyPosition(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
  v128.store(to, v128.load(from, 64), 64);
  v128.store(to, v128.load(from, 80), 80);
  v128.store(to, v128.load(from, 96), 96);
}

/** Writes the children from the index `first` on, steps over those within the bound, and returns the new top. */
export function push(stack: usize, first: u32, passed: u32, transitions: usize): u32 {
  let child = stack + first * POSITION;
  for (let at: usize = 0; at < passed << 2; at += 4) {
    const tried = load<u32>(at, PASSED) & ~1;
    const slide = changetype<Slide>(<usize>load<u16>(tried, TRIES));
    const parent: usize = load<u16>(tried, TRIES + 2);
    inline.always(copyPosition(child, parent));

    const from: u32 = slide.from;
    store<u8>(child + slide.to, load<u8>(parent + from, SQUARES), SQUARES);
    store<u8>(child, from, BLANK);
    const move: u32 = slide.move;
    store<u32>(child, load<u32>(transitions + (load<u32>(parent, ENTRY) & ~15) + (move << 2)), ENTRY);
    const depth: u32 = load<u8>(parent, DEPTH);
    store<u8>(child, depth + 1, DEPTH);
    store<u8>(child + (depth >> 2), ((<u32>load<u8>(parent + (depth >> 2), PATH)) << 2) + move, PATH);

    let view: u32 = slide.view;
    let slot = load<u32>(tried, SIDEWAYS_SLOTS);
    let rise = load<u32>(at, PASSED) & 1;
    store<u32>(child + (slot << 2), load<u32>(tried, SIDEWAYS_PLACEMENTS));
    store<u8>(child + slot, <u32>load<u8>(parent + slot, DISTANCES) + 2 * rise - 1, DISTANCES);
    store<u8>(child + view, <u32>load<u8>(parent + view, SLACKS) - rise, SLACKS);

    view ^= 1;
    slot = load<u32>(at, UPRIGHT_SLOTS);
    const distance: u32 = load<u8>(parent + slot, DISTANCES);
    rise = (load<u32>(at, BITS) ^ (distance >> 1)) & 1;
    const slack = <i32>load<u8>(parent + view, SLACKS) - <i32>rise;
    store<u32>(child + (slot << 2), load<u32>(at, UPRIGHT_PLACEMENTS));
    store<u8>(child + slot, distance + 2 * rise - 1, DISTANCES);
    store<u8>(child + view, slack, SLACKS);
    child += ~(slack >> 31) & POSITION;
  }
  return <u32>(child - stack) / POSITION;
}
