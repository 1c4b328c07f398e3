// Cages that cover the grid, each in one piece and with no digit twice.
import { range, total } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { pick, shuffled } from "../chance.js";
import { neighboursIn } from "../shapes.js";
import { type Canvas, clueOn, type Layer } from "./layer.js";

/** The sizes that cages aim for, each as often as it is listed. */
export const USUAL_CAGES = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
export const LARGE_CAGES = [3, 4, 4, 5, 5];
const LARGEST = 5;

/** Cuts some squares into cages. Hemmed-in squares go first, so that few are left on their own. */
function cut({ size, solution, random }: Canvas, squares: readonly number[], sizes: readonly number[]): Clue[] {
  const neighbours = neighboursIn(size);
  const free = shuffled(squares, random);
  const room = solution.map(() => 0);
  for (const square of free) for (const next of neighbours[square]) room[next]++;
  const suits = (cage: readonly number[], square: number): boolean =>
    cage.some((each) => neighbours[square].includes(each)) && cage.every((each) => solution[each] !== solution[square]);
  const takeFrom = (choices: readonly number[]): number => {
    const square = choices.reduce((best, each) => (room[each] < room[best] ? each : best));
    free.splice(free.indexOf(square), 1);
    for (const next of neighbours[square]) room[next]--;
    return square;
  };
  const cages: number[][] = [];
  while (free.length > 0) {
    const cage = [takeFrom(free)];
    for (const wanted = Math.min(pick(sizes, random), size - 1); cage.length < wanted; ) {
      const choices = free.filter((square) => suits(cage, square));
      if (choices.length === 0) break;
      cage.push(takeFrom(choices));
    }
    const host = cage.length === 1 && cages.find((other) => other.length < LARGEST && suits(other, cage[0]));
    if (host) host.push(cage[0]);
    else cages.push(cage);
  }
  return cages.map((cage) => {
    cage.sort((one, other) => one - other);
    return clueOn(size, "cage", cage, [total(cage.map((square) => solution[square]))]);
  });
}

const loners = (cages: readonly Clue[]): number => cages.filter(({ squares }) => squares.length === 1).length;

/** A cage of one square is a given by another name, so cuts that leave one are tried again, a few times. */
function cutWell(canvas: Canvas, squares: readonly number[], sizes: readonly number[]): Clue[] {
  let cages = cut(canvas, squares, sizes);
  for (let again = 0; again < 5 && loners(cages) > 0; again++) cages = cut(canvas, squares, sizes);
  return cages;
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
  const freed = old.flatMap(({ squares }) => squares.map(({ row, column }) => row * size + column));
  const fresh = cutWell(canvas, freed, sizes);
  return loners(fresh) > loners(old) ? cages : [...cages.filter((cage) => !old.includes(cage)), ...fresh];
}

export const killer: Layer = {
  name: "killer",
  isComplete: true,
  lay: (canvas) => cutWell(canvas, range(canvas.solution.length), USUAL_CAGES),
};
