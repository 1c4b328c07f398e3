// Makes the tables of a puzzle, and its first state.
import { MACHINE, SET, TRACKED, UNIT } from "../../src/solve/rules-search/layout";
import { resetMachine } from "./machines";
import {
  BOARD,
  isOpen,
  lengthOf,
  MIRRORED,
  maskAt,
  OPEN_UNITS,
  PEERS,
  PLACES,
  Puzzle,
  recordAt,
  SET_STATES,
  SETS_OF,
  SINGLES,
  STALE_UNITS,
  setBit,
  squareOf,
  UNIT_BOARDS,
  UNITS_OF,
  WEIGHTS,
  Work,
} from "./state";

/** Multiplying eight bytes of 0 or 1 by this gathers them as the bits of the top byte. */
const GATHER: u64 = ((<u64>0x01020408) << 32) | 0x10204080;
const UNALIGNED = 1;

function loadPeers(sight: i32): void {
  const area = Puzzle.area;
  for (let square = 0; square < area; square++) {
    for (let first = 0; first < area; first += 8) {
      const bytes =
        load<u64>(sight + square * area + first, 0, UNALIGNED) & (<u64>-1 >> (8 * max(first + 8 - area, 0)));
      store<u8>(square * BOARD + (first >> 3), (bytes * GATHER) >> 56, PEERS);
    }
  }
}

function loadRecord(index: i32): void {
  const record = recordAt(index);
  const kind = load<i32>(record);
  if (kind === UNIT && index >= TRACKED) return;
  if (kind === SET && !Puzzle.firstSet) Puzzle.firstSet = index;
  if (kind === SET) Puzzle.setsEnd = index + 1;
  if (kind === MACHINE) resetMachine(record);
  store<i32>(index << 2, kind === SET ? load<i32>(record, 8) : 0, SET_STATES);
  for (let at = 0; at < lengthOf(record); at++) {
    const square = squareOf(record, at);
    if (kind === UNIT) {
      setBit(UNIT_BOARDS + index * BOARD, square);
      setBit(UNITS_OF + (square << 3), index);
      setBit(STALE_UNITS, index);
      continue;
    }
    if (kind === SET && index - Puzzle.firstSet < TRACKED) setBit(SETS_OF + (square << 3), index - Puzzle.firstSet);
    setBit(Puzzle.watchers + square * Puzzle.watchBytes, index);
    setBit(Puzzle.pending, index);
  }
}

/** Returns the first address that it leaves free. */
export function loadPuzzle(size: i32, program: i32, records: i32, sight: i32): i32 {
  const area = size * size;
  Puzzle.size = size;
  Puzzle.area = area;
  Puzzle.program = program;
  Puzzle.firstSet = Puzzle.setsEnd = 0;
  Puzzle.watchBytes = ((records + 63) >> 6) << 3;
  Puzzle.pending = (sight + area * area + 15) & -16;
  Puzzle.watchers = Puzzle.pending + Puzzle.watchBytes;
  const end = Puzzle.watchers + area * Puzzle.watchBytes;
  memory.fill(Puzzle.pending, 0, end - Puzzle.pending);
  memory.fill(PEERS, 0, WEIGHTS - PEERS);
  memory.fill(PLACES, 0, SET_STATES - PLACES);
  for (let byte = 1; byte < 256; byte++) store<u8>(byte, (load<u8>(byte >> 1, MIRRORED) >> 1) | (byte << 7), MIRRORED);
  loadPeers(sight);
  for (let index = 0; index < records; index++) loadRecord(index);
  for (let digit = 0; digit < size; digit++) {
    store<u64>(digit << 3, load<u64>(STALE_UNITS), STALE_UNITS);
    store<u64>(digit << 3, load<u64>(STALE_UNITS), OPEN_UNITS);
  }
  Work.staleDigits = (1 << size) - 1;
  Work.singles = 0;
  for (let square = 0; square < area; square++) {
    for (let rest = maskAt(square); rest; rest &= rest - 1) setBit(PLACES + ctz(rest) * BOARD, square);
    if (!isOpen(maskAt(square))) store<u8>(Work.singles++, square, SINGLES);
  }
  return (end + 15) & -16;
}
