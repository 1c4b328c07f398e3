/*
 * A block is the set of squares that a pattern's tiles occupy, with the region of free squares that the blank is in.
 * The directory that numbers them is small enough to stay in the processor's cache:
 *
 *   256 shares of a set's low byte | 256 of its high byte | for each set: first block, 3 planes of region numbers
 *
 * The two shares add up to the set's place in the directory. Each plane has a bit for each square.
 */
import { MOVES, movingTile, type Size } from "../../model/board.js";

const HIGH = 256;
const SETS = 512;

/** The blocks of the patterns of one size. */
export interface Blocks {
  readonly occupied: number[];
  readonly regions: number[];
  readonly directory: Uint16Array;
}

export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** For each square, the set of squares next to it. */
export function neighbourSets(size: Size): number[] {
  return Array.from({ length: size.rows * size.columns }, (_, square) =>
    MOVES.map((move) => movingTile(size, square, move)).reduce((set, next) => (next < 0 ? set : set | (1 << next)), 0),
  );
}

const entryOf = (directory: Uint16Array, occupied: number): number =>
  SETS + 4 * (directory[occupied & 255] + directory[HIGH + (occupied >> 8)]);

export function blockOf({ directory }: Blocks, occupied: number, blank: number): number {
  const entry = entryOf(directory, occupied);
  let block = directory[entry];
  for (let plane = 0; plane < 3; plane++) block += ((directory[entry + 1 + plane] >> blank) & 1) << plane;
  return block;
}

/** All sets of `count` squares, and a directory with only its shares filled in. */
function listSets(squares: number, count: number): [number[], Uint16Array] {
  const shares = new Uint16Array(SETS);
  const lowBytes = Array.from({ length: 9 }, (): number[] => []);
  for (let low = 0; low < Math.min(256, 1 << squares); low++) shares[low] = lowBytes[sizeOf(low)].push(low) - 1;
  const sets: number[] = [];
  for (let high = 0; high << 8 < 1 << squares; high++) {
    shares[HIGH + high] = sets.length;
    for (const low of lowBytes[count - sizeOf(high)] ?? []) sets.push((high << 8) | low);
  }
  const directory = new Uint16Array(SETS + 4 * sets.length);
  directory.set(shares);
  return [sets, directory];
}

/** Sets with as many tiles in each row come together, so that a sideways move leads to a bit close by. */
function sortByRows(sets: readonly number[], { rows, columns }: Size): Uint32Array {
  const keyed = Uint32Array.from(sets, (set) => {
    let key = 0;
    for (let row = 0; row < rows; row++)
      key = key * (columns + 1) + sizeOf((set >> (row * columns)) & ((1 << columns) - 1));
    return (key << 16) | set;
  });
  return keyed.sort().map((key) => key & 0xffff);
}

export function listBlocks(size: Size, count: number): Blocks {
  const neighbours = neighbourSets(size);
  const [sets, directory] = listSets(neighbours.length, count);
  const blocks: Blocks = { occupied: [], regions: [], directory };
  for (const occupied of sortByRows(sets, size)) {
    const entry = entryOf(directory, occupied);
    directory[entry] = blocks.occupied.length;
    for (let free = (1 << neighbours.length) - 1 - occupied, number = 0; free !== 0; number++) {
      let region = 0;
      for (let edge = free & -free; edge !== 0; edge &= ~region) {
        region |= edge & -edge;
        edge |= neighbours[lowestOf(edge)] & free;
      }
      for (let plane = 0; plane < 3; plane++) if (number & (1 << plane)) directory[entry + 1 + plane] |= region;
      blocks.occupied.push(occupied);
      blocks.regions.push(region);
      free &= ~region;
    }
  }
  return blocks;
}
