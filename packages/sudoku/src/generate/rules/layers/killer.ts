// Cages that cover the grid, each in one piece and with no digit twice.
import { bitOf } from "../../../model/digits.js";
import { range } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { pick, shuffled } from "../chance.js";
import { neighboursIn } from "../shapes.js";
import { type Canvas, clueOn, type Layer } from "./layer.js";

/** The sizes that cages aim for, each as often as it is listed. */
const USUAL_CAGES = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
export const SMALL_CAGES = [2, 2, 3];
export const LARGE_CAGES = [3, 4, 4, 5, 5];
const LARGEST = 5;
const FREE = -1;

interface Cage {
  readonly squares: number[];
  digits: number;
  sum: number;
}

/** Cuts some squares into cages. Hemmed-in squares go first, so that few are left on their own. */
function cut({ size, solution, random }: Canvas, squares: readonly number[], sizes: readonly number[]): Cage[] {
  const neighbours = neighboursIn(size);
  const order = shuffled(squares, random);
  const owners = new Array<number>(solution.length).fill(FREE - 1);
  const room = new Array<number>(solution.length).fill(0);
  for (const square of order) {
    owners[square] = FREE;
    for (const next of neighbours[square]) room[next]++;
  }
  const cages: Cage[] = [];
  const join = (index: number, square: number): void => {
    owners[square] = index;
    cages[index].squares.push(square);
    cages[index].digits |= bitOf(solution[square]);
    cages[index].sum += solution[square];
  };
  const bestFor = ({ squares: own, digits }: Cage): number => {
    let best = -1;
    for (const square of own) {
      for (const next of neighbours[square]) {
        if (owners[next] !== FREE || digits & bitOf(solution[next])) continue;
        if (best < 0 || room[next] < room[best]) best = next;
      }
    }
    return best;
  };
  for (;;) {
    let first = -1;
    for (const square of order)
      if (owners[square] === FREE && (first < 0 || room[square] < room[first])) first = square;
    if (first < 0) return cages;
    const cage: Cage = { squares: [], digits: 0, sum: 0 };
    const index = cages.push(cage) - 1;
    const wanted = Math.min(pick(sizes, random), size - 1);
    for (let square = first; square >= 0; square = cage.squares.length < wanted ? bestFor(cage) : -1) {
      join(index, square);
      for (const next of neighbours[square]) room[next]--;
    }
    if (cage.squares.length > 1) continue;
    const host = neighbours[first].find((next) => {
      const other = owners[next] >= 0 ? cages[owners[next]] : undefined;
      return other && other.squares.length < LARGEST && !(other.digits & cage.digits);
    });
    if (host === undefined) continue;
    cages.pop();
    join(owners[host], first);
  }
}

const loners = (cages: readonly (Cage | Clue)[]): number => cages.filter(({ squares }) => squares.length === 1).length;

/** A cage of one square is a given by another name, so cuts that leave one are tried again, a few times. */
function cutWell(canvas: Canvas, squares: readonly number[], sizes: readonly number[]): Clue[] {
  let cages = cut(canvas, squares, sizes);
  for (let again = 0; again < 5 && loners(cages) > 0; again++) cages = cut(canvas, squares, sizes);
  return cages.map((cage) =>
    clueOn(
      canvas.size,
      "cage",
      cage.squares.sort((one, other) => one - other),
      [cage.sum],
    ),
  );
}

/** The cages, with those at and beside a square cut anew. */
export function recut(
  canvas: Canvas,
  cages: readonly Clue[],
  square: number,
  sizes: readonly number[],
): readonly Clue[] {
  const { size, random } = canvas;
  const near = [square, ...shuffled(neighboursIn(size)[square], random).slice(0, 3)];
  const old = cages.filter(({ squares }) => squares.some(({ row, column }) => near.includes(row * size + column)));
  const freed: number[] = [];
  for (const { squares } of old) for (const { row, column } of squares) freed.push(row * size + column);
  const fresh = cutWell(canvas, freed, sizes);
  return loners(fresh) > loners(old) ? cages : [...cages.filter((cage) => !old.includes(cage)), ...fresh];
}

export const killer: Layer = {
  name: "killer",
  isComplete: true,
  lay: (canvas) => cutWell(canvas, range(canvas.solution.length), USUAL_CAGES),
};
