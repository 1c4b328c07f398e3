/*
 * The inner loop of IDA*, which expands a batch of positions at a time. Most look-ups miss the processor's caches, and
 * whether a move is pruned cannot be foreseen. So no loop branches on what it reads, and a batch's misses overlap.
 *
 * `locate` lists the bits that the batch needs from the tables, the caller fetches them, and `push` keeps the children
 * that are within the bound.
 */
import { MOST_CHILDREN } from "../src/solve/optimal/batch";
// biome-ignore lint/style/useImportType: AssemblyScript has no such import.
import { ODD, POSITION, Position, parentOf, positionAt, Search, SQUARES, slotOf, TRY, Try } from "./layout";

export { moveBefore, searchBytes, setLookups, setPlacement, setRoot, setSlack, setSquare, setTable } from "./load";
export { addMovedRuns, addRuns, takeFresh } from "./sweep";

const RUN: u32 = 24;

// Static data starts at 2048, so an empty slot, whose addresses are all 0, reads only zeros.
const TRIES = memory.data((MOST_CHILDREN + 1) * <i32>TRY, 64);
const SURVIVORS = memory.data(MOST_CHILDREN * 4, 64);
/** For each try, the addresses of its sideways and upright bits, which the caller replaces with the bits. */
export const BITS = memory.data(MOST_CHILDREN * 8, 64);

/** Returns the end of the list. Each move is written, and only an allowed one is stepped over. */
function listMoves(first: usize, last: usize): usize {
  let end = TRIES;
  for (let position = first; position < last; position += POSITION) {
    const entry = changetype<Position>(position).entry;
    changetype<Try>(end).cameBy = position;
    end += (entry & 1) * TRY;
    changetype<Try>(end).cameBy = position | 1;
    end += ((entry >> 1) & 1) * TRY;
    changetype<Try>(end).cameBy = position | 2;
    end += ((entry >> 2) & 1) * TRY;
    changetype<Try>(end).cameBy = position | 3;
    end += ((entry >> 3) & 1) * TRY;
  }
  return end;
}

function see(search: Search, view: u32, square: u32): u32 {
  return load<u8>(changetype<usize>(search) + (view << 4) + square, SQUARES);
}

function slotAt(position: Position, view: u32, square: u32): u32 {
  return (view << 2) | (<u32>(position.owners >> ((view << 5) + (square << 1))) & 3);
}

/** Reads the directory that src/solve/tables/blocks.ts draws. */
function bitAddress(search: Search, index: u32, placement: u32, blank: u32): u32 {
  const slot = slotOf(search, index);
  const directory = slot.directory;
  const low: u32 = load<u16>(directory + ((placement & 255) << 1));
  const high: u32 = load<u16>(directory + ((placement >> 7) & 510), 512);
  const entry = load<u64>(directory + ((low + high) << 3), 1024);
  const planes = (entry >> (16 + blank)) & 0x1_0001_0001;
  const block = (<u32>entry & 0xffff) + (<u32>(planes | (planes >> 15) | (planes >> 30)) & 7);
  const row = (placement >> 21) * RUN + ((placement >> 16) & 31);
  return slot.firstBit + row * slot.bitsPerRank + block;
}

/** The placement after a tile slides up or down, which may carry it past others in the reading order. */
function reorder(search: Search, index: u32, placement: u32, from: u32, to: u32): u32 {
  const slot = slotOf(search, index);
  const others = (placement ^ (1 << from)) & 0xffff;
  const shift = popcnt(others & ((1 << from) - 1)) * slot.tiles + popcnt(others & ((1 << to) - 1));
  const first: u32 = load<u16>(slot.reorderings + ((shift * slot.runs + (placement >> 21)) << 1));
  const member: u32 = load<u16>(search.shuffles + ((((first & 31) << 5) | ((placement >> 16) & 31)) << 1));
  return (((first & ~31) | member) << 16) | others | (1 << to);
}

/** Tries the moves from the positions `first` to `last`, and returns how many there are. */
export function locate(search: Search, first: u32, last: u32): u32 {
  const end = listMoves(changetype<usize>(positionAt(search, first)), changetype<usize>(positionAt(search, last)));
  for (let at = TRIES, bits = BITS; at < end; at += TRY, bits += 8) {
    const tried = changetype<Try>(at);
    const parent = parentOf(tried.cameBy);
    const move = <u32>tried.cameBy & 3;
    const blank = parent.blank;
    const from = blank + <i8>(search.offsets >> (move << 3));
    tried.from = from;

    let view = (move >> 1) ^ 1;
    let slot = inline.always(slotAt(parent, view, from));
    let left = inline.always(see(search, view, from));
    let placement = load<u32>(changetype<usize>(parent) + (slot << 2));
    placement ^= (1 << left) ^ (1 << inline.always(see(search, view, blank)));
    tried.sidewaysSlot = slot;
    tried.sidewaysPlacement = placement;
    store<u32>(bits, inline.always(bitAddress(search, slot, placement, left)));

    view ^= 1;
    slot = inline.always(slotAt(parent, view, from));
    left = inline.always(see(search, view, from));
    placement = load<u32>(changetype<usize>(parent) + (slot << 2));
    placement = inline.always(reorder(search, slot, placement, left, see(search, view, blank)));
    tried.uprightSlot = slot;
    tried.uprightPlacement = placement;
    store<u32>(bits, inline.always(bitAddress(search, slot, placement, left)), 4);
  }
  return <u32>((end - TRIES) / TRY);
}

/** Lists the tries that leave both views within the bound. Returns the end of the list. */
function prune(tries: u32): usize {
  let kept = SURVIVORS;
  for (let at = TRIES, bits = BITS; at < TRIES + tries * TRY; at += TRY, bits += 8) {
    const tried = changetype<Try>(at);
    const parent = parentOf(tried.cameBy);
    const sideways = tried.sidewaysSlot;
    const upright = tried.uprightSlot;
    const moved = (1 << sideways) | (1 << upright);
    const rises = (((load<u32>(bits) << sideways) | (load<u32>(bits, 4) << upright)) ^ parent.nearer) & moved;
    // Each view's four slots have at most one rise among them.
    const slack = parent.slack - (((rises & 15) + 15) >> 4) - (((rises + 0xf0 - (rises & 15)) >> 8) << 16);
    tried.rises = rises;
    tried.slack = slack;
    store<usize>(kept, at);
    kept += (slack >> 28) & (slack >> 12) & 4;
  }
  return kept;
}

/** Writes the children that survive from the index `top` on, in order, and returns the new top. */
export function push(search: Search, tries: u32, top: u32): u32 {
  const kept = prune(tries);
  for (let at = SURVIVORS; at < kept; at += 4) {
    const tried = load<Try>(at);
    const parent = parentOf(tried.cameBy);
    const child = positionAt(search, top++);
    const sideways = tried.sidewaysSlot;
    const upright = tried.uprightSlot;
    child.placements0 = parent.placements0;
    child.placements1 = parent.placements1;
    child.placements2 = parent.placements2;
    child.placements3 = parent.placements3;
    store<u32>(changetype<usize>(child) + (sideways << 2), tried.sidewaysPlacement);
    store<u32>(changetype<usize>(child) + (upright << 2), tried.uprightPlacement);

    const from = tried.from << 1;
    const filled = parent.blank << 1;
    const owners = parent.owners;
    const square: u64 = 0x3_0000_0003;
    child.owners = (owners & ~(square << filled)) | (((owners >> from) & square) << filled);

    // The bit one move nearer changes with a rise from an even distance, and with a fall from an odd one.
    const nearer = parent.nearer;
    const moved = (1 << sideways) | (1 << upright);
    child.nearer = nearer ^ tried.rises ^ ((nearer >> ODD) & moved) ^ (moved << ODD);
    child.entry = load<u32>(search.transitions + (parent.entry & ~15) + ((tried.cameBy & 3) << 2));
    child.slack = tried.slack;
    child.blank = tried.from;
    child.cameBy = tried.cameBy;
  }
  return top;
}
