// Jigsaw regions. Most layouts have no solution, so they are shaped around one: two regions trade squares of one digit.
import type { Random } from "@puzzlestack/stack/puzzle";
import { range } from "../../model/rules/rule.js";
import { neighboursIn, pieceAt } from "./shapes.js";

const SWEEPS = 6;

/** Regions as near to boxes as the size allows: bands of rows, each cut up along a path that winds down and up. */
export function blocks(size: number): number[] {
  const bands = Math.round(Math.sqrt(size));
  const regions = new Array<number>(size * size).fill(0);
  for (const band of range(bands)) {
    const [top, end] = [band, band + 1].map((edge) => Math.round((edge * size) / bands));
    const height = end - top;
    for (const step of range(height * size)) {
      const [column, down] = [Math.floor(step / height), step % height];
      regions[(column % 2 ? end - 1 - down : top + down) * size + column] = top + Math.floor(step / size);
    }
  }
  return regions;
}

/** Whether a square's region is in one piece, and plump: a snake has only `size - 1` edges inside it. */
function isShapely(regions: readonly number[], square: number, size: number): boolean {
  const piece = pieceAt(regions, square, size);
  if (piece.length < size) return false;
  const neighbours = neighboursIn(size);
  let sides = 0;
  for (const each of piece) for (const next of neighbours[each]) if (regions[next] === regions[square]) sides++;
  return sides / 2 >= size - 1 + Math.floor((size - 4) / 3);
}

/** Other regions that the solution fits too, if they come out irregular enough. */
export function reshape(start: readonly number[], solution: readonly number[], random: Random): number[] | undefined {
  const size = Math.sqrt(start.length);
  const neighbours = neighboursIn(size);
  const regions = [...start];
  const homes = new Array<number>(start.length).fill(0);
  const homeOf = (region: number, square: number): number => region * size + solution[square] - 1;
  for (const square of regions.keys()) homes[homeOf(regions[square], square)] = square;
  const trade = (one: number, other: number): void => {
    [regions[one], regions[other]] = [regions[other], regions[one]];
    for (const square of [one, other]) homes[homeOf(regions[square], square)] = square;
  };
  const moved = (square: number, region: number): number => Number(region !== start[square]);
  for (let sweep = 0, isChanged = true; sweep < SWEEPS && isChanged; sweep++) {
    isChanged = false;
    const from = random(regions.length);
    for (let step = 0; step < regions.length; step++) {
      const square = (from + step) % regions.length;
      for (const next of neighbours[square]) {
        const [own, other] = [regions[square], regions[next]];
        const twin = homes[homeOf(other, square)];
        if (own === other || !neighbours[twin].some((each) => regions[each] === own)) continue;
        if (moved(square, other) + moved(twin, own) <= moved(square, own) + moved(twin, other)) continue;
        trade(square, twin);
        if (isShapely(regions, square, size) && isShapely(regions, twin, size)) isChanged = true;
        else trade(square, twin);
      }
    }
  }
  const changed = new Set(regions.filter((region, square) => region !== start[square]));
  return changed.size >= size - (size < 6 || size > 9 ? 2 : 1) ? regions : undefined;
}
