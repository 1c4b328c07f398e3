// Cuts cages that cover the grid, each in one piece and with no digit twice.
import { combinations } from "../../model/combinations.js";
import { bitOf } from "../../model/digits.js";
import type { Canvas } from "./canvas.js";
import { pick, shuffled } from "./chance.js";
import { neighboursIn } from "./shapes.js";

interface Style {
  /** The sizes that cages aim for, each as often as it is listed. */
  readonly sizes: readonly number[];
  /** How much they prefer a very low or high sum. It can be made in few ways, so a solver has somewhere to start. */
  readonly lean: number;
}

export const USUAL_CAGES: Style = { sizes: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5], lean: 2 };
export const SMALL_CAGES: Style = { sizes: [2, 2, 3], lean: 2 };
export const LARGE_CAGES: Style = { sizes: [3, 4, 4, 5, 5], lean: 0 };
const LARGEST = 5;
const FREE = -1;

/** Squares with a sum, as a condition that can be reasoned by. */
export interface Cage {
  readonly kind: "set";
  readonly squares: readonly number[];
  readonly sets: readonly number[];
  readonly total: number;
}

export function cageOn(size: number, squares: readonly number[], total: number): Cage {
  return { kind: "set", squares, sets: combinations(size, squares.length, total), total };
}

interface Piece {
  readonly squares: number[];
  digits: number;
  sum: number;
}

/** Hemmed-in squares go first, so that few are left on their own. */
function cutOnce({ size, solution, random }: Canvas, squares: readonly number[], style: Style): Piece[] {
  const neighbours = neighboursIn(size);
  const order = shuffled(squares, random);
  const owners = new Array<number>(solution.length).fill(FREE - 1);
  const room = new Array<number>(solution.length).fill(0);
  for (const square of order) {
    owners[square] = FREE;
    for (const next of neighbours[square]) room[next]++;
  }
  const pieces: Piece[] = [];
  const join = (index: number, square: number): void => {
    owners[square] = index;
    pieces[index].squares.push(square);
    pieces[index].digits |= bitOf(solution[square]);
    pieces[index].sum += solution[square];
  };
  const bestFor = ({ squares: own, digits, sum }: Piece): number => {
    const middle = (own.length + 1) * (size + 1);
    let best = -1;
    let least = 0;
    for (const square of own) {
      for (const next of neighbours[square]) {
        if (owners[next] !== FREE || digits & bitOf(solution[next])) continue;
        const cost = room[next] * size - style.lean * Math.abs(2 * (sum + solution[next]) - middle);
        if (best >= 0 && cost >= least) continue;
        best = next;
        least = cost;
      }
    }
    return best;
  };
  for (;;) {
    let first = -1;
    for (const square of order)
      if (owners[square] === FREE && (first < 0 || room[square] < room[first])) first = square;
    if (first < 0) return pieces;
    const piece: Piece = { squares: [], digits: 0, sum: 0 };
    const index = pieces.push(piece) - 1;
    const wanted = Math.min(pick(style.sizes, random), size - 1);
    for (let square = first; square >= 0; square = piece.squares.length < wanted ? bestFor(piece) : -1) {
      join(index, square);
      for (const next of neighbours[square]) room[next]--;
    }
    if (piece.squares.length > 1) continue;
    const host = neighbours[first].find((next) => {
      const other = owners[next] >= 0 ? pieces[owners[next]] : undefined;
      return other && other.squares.length < LARGEST && !(other.digits & piece.digits);
    });
    if (host === undefined) continue;
    pieces.pop();
    join(owners[host], first);
  }
}

const loners = (cages: readonly (Cage | Piece)[]): number =>
  cages.reduce((count, { squares }) => count + Number(squares.length === 1), 0);

/** Cuts some squares into cages. A cage of one is a given by another name, so cuts that leave one are tried again. */
export function cut(canvas: Canvas, squares: readonly number[], style: Style): Cage[] {
  let pieces = cutOnce(canvas, squares, style);
  for (let again = 0; again < 5 && loners(pieces) > 0; again++) pieces = cutOnce(canvas, squares, style);
  return pieces.map((piece) => cageOn(canvas.size, piece.squares, piece.sum));
}

/** The cages, with those at and beside a square cut anew, if `isWorthwhile` likes the new ones. */
export function recut(
  canvas: Canvas,
  cages: readonly Cage[],
  square: number,
  style: Style,
  isWorthwhile = (_fresh: readonly Cage[]): boolean => true,
): readonly Cage[] {
  const { size, random } = canvas;
  const near = shuffled(neighboursIn(size)[square], random);
  const [kept, freed]: [Cage[], number[]] = [[], []];
  let oldLoners = 0;
  for (const cage of cages) {
    let isNear = false;
    for (const each of cage.squares)
      isNear ||= each === square || each === near[0] || each === near[1] || each === near[2];
    if (isNear) freed.push(...cage.squares);
    else kept.push(cage);
    if (isNear && cage.squares.length === 1) oldLoners++;
  }
  const fresh = cut(canvas, freed, style);
  return loners(fresh) <= oldLoners && isWorthwhile(fresh) ? kept.concat(fresh) : cages;
}
