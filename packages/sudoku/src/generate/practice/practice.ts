import { createRandom, permutation, type Random, type Seed } from "@puzzlestack/stack/puzzle";
import { Board } from "../../model/board.js";
import { digitsOf, maskOf } from "../../model/digits.js";
import { SudokuError } from "../../model/error.js";
import { search } from "../../solve/search.js";
import { distinctChains } from "../../solve/techniques/chains/alternating.js";
import { forcingChains } from "../../solve/techniques/chains/forcing.js";
import { methodsFor, stepsBy } from "../../solve/techniques/methods.js";
import { Position } from "../../solve/techniques/position.js";
import type { Step } from "../../solve/techniques/step.js";
import { type Technique, techniqueNamed } from "../../solve/techniques/table.js";
import { unpack } from "./packing.js";
import { STOCK } from "./stock.js";

/** What to practise. */
export interface PracticeOptions {
  /** A technique, by any of its names. */
  readonly technique: string;
  /** The same seed gives the same position, though a later release may give another. */
  readonly seed?: Seed;
}

/** A classic 9x9 position in which a technique applies, and no easier single, lock, pair, triple, X-Wing or swordfish. */
export interface Exercise {
  readonly technique: Technique;
  /** The digits so far, with the candidates as its `marks` and the puzzle as its `givens`. */
  readonly board: Board;
  /** The candidates of each square, row by row. */
  readonly candidates: readonly (readonly number[])[];
  /** The technique's steps here, easiest first. There is at least one. */
  readonly steps: readonly Step[];
  /** The digits of the one solution, row by row. */
  readonly solution: readonly number[];
}

/** An order of the nine rows or columns that keeps each three together. */
const shuffledLines = (random: Random): number[] =>
  permutation(3, random).flatMap((band) => permutation(3, random).map((line) => 3 * band + line));

/** A classic 9x9 position with the same logic and another look: digits renamed, lines reordered, perhaps transposed. */
export function transform(board: Board, random: Random): Board {
  const names = [0, ...permutation(9, random).map((index) => index + 1)];
  const [rows, columns, isTransposed] = [shuffledLines(random), shuffledLines(random), random(2) === 1];
  const sources = rows.flatMap((row) => columns.map((column) => (isTransposed ? column * 9 + row : row * 9 + column)));
  const move = ({ values, marks, givens }: Board): Board =>
    new Board(
      sources.map((source) => names[values[source]]),
      marks && sources.map((source) => maskOf(digitsOf(marks[source]).map((digit) => names[digit]))),
      givens && move(givens),
    );
  return move(board);
}

/** A search that keeps only the shortest chain can come out otherwise on a transformed grid, so one try may miss. */
const TRIES = 20;

/** The searches for chains keep only their best, but a player may find any. */
function longerChains(position: Position, technique: Technique): Step[] {
  switch (technique) {
    case "Nishio":
    case "multiple forcing chains":
    case "dynamic forcing chains":
      return [...forcingChains(position, technique, true)];
    default:
      return [...distinctChains(position, technique)];
  }
}

const effectOf = ({ placements, eliminations }: Step): string => JSON.stringify([placements, eliminations]);

export function practice({ technique: alias, seed }: PracticeOptions): Exercise {
  const technique = techniqueNamed(alias);
  const [stock = [], random] = [STOCK[technique], createRandom(seed, SudokuError)];
  for (let tries = 0; tries < TRIES && stock.length > 0; tries++) {
    const board = transform(unpack(stock[random(stock.length)]), random);
    const position = new Position(board, true);
    const best = methodsFor(board.grid, technique)
      .flatMap((method) => [...stepsBy(method, position)])
      .filter((step) => step.technique === technique);
    if (best.length === 0) continue;
    const known = new Set(best.map(effectOf));
    const others = longerChains(position, technique).filter((step) => !known.has(effectOf(step)));
    const steps = [...best, ...others].sort((one, other) => one.rating - other.rating);
    const { solution = "" } = search(board.grid, board.masks(), 1, () => {});
    return {
      technique,
      board,
      candidates: position.candidates.map(digitsOf),
      steps,
      solution: Array.from(solution, Number),
    };
  }
  throw new SudokuError("not-found", `there is no position to practise "${technique}" on. Choose another technique.`);
}
