// The heuristics by name, and a caller's own.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { type Board, type Size, squareAt, tileSquares } from "../../model/board.js";
import { FifteenError } from "../../model/error.js";
import { MOST_PATTERN_SQUARES, pattern } from "./heuristics/pattern.js";
import { LONGEST_WALKING_SIDE, walkingDistance } from "./heuristics/walking-distance.js";
import type { Estimate } from "./problem.js";

/** The laboratory's heuristics. None of them overestimates. */
export const HEURISTICS = ["misplaced", "manhattan", "linear-conflict", "walking-distance", "pattern"] as const;

/** One of {@link HEURISTICS}. */
export type HeuristicName = (typeof HEURISTICS)[number];

/** A heuristic of your own: a guess, from 0 up, at the moves from a board to a goal. */
export type Heuristic = (board: Board, goal: Board) => number;

const MAKERS: Readonly<Record<HeuristicName, (goal: Board) => Estimate>> = {
  misplaced,
  manhattan,
  "linear-conflict": linearConflict,
  "walking-distance": walkingDistance,
  pattern,
};

/** Why a heuristic cannot serve a size, if it cannot. */
export function refusalOf(name: HeuristicName, { rows, columns }: Size): string | undefined {
  const refusal = (most: string): string => `the ${name} heuristic takes up to ${most}, not ${rows}x${columns}.`;
  if (name === "walking-distance" && Math.max(rows, columns) > LONGEST_WALKING_SIDE)
    return refusal(`${LONGEST_WALKING_SIDE} rows and columns`);
  return name === "pattern" && rows * columns > MOST_PATTERN_SQUARES
    ? refusal(`${MOST_PATTERN_SQUARES} squares`)
    : undefined;
}

/** Tables take a moment to build, so the latest are kept: enough for each heuristic and two goals. */
const latest = new Map<string, Estimate>();

function named(name: HeuristicName, goal: Board): Estimate {
  const key = `${name} ${goal.columns} ${goal.tiles}`;
  const estimate = latest.get(key) ?? MAKERS[name](goal);
  latest.set(key, estimate);
  if (latest.size > 2 * HEURISTICS.length) latest.delete([...latest.keys()][0]);
  return estimate;
}

function checked(heuristic: Heuristic, { rows, columns, tiles: homes }: Board): Estimate {
  const goal = Object.freeze({ rows, columns, tiles: Object.freeze([...homes]) });
  return (tiles) => {
    const guess = heuristic({ rows, columns, tiles: [...tiles] }, goal);
    if (Number.isFinite(guess) && guess >= 0) return guess;
    throw new FifteenError(
      "bad-option",
      `the heuristic must return a finite number from 0 up, but gave ${nameValue(guess)} for ${tiles.join(" ")}.`,
    );
  };
}

/** The guess for whichever goal looks nearest. */
export function estimateFor(heuristic: HeuristicName | Heuristic, goals: readonly Board[]): Estimate {
  return goals
    .map((goal) => (typeof heuristic === "function" ? checked(heuristic, goal) : named(heuristic, goal)))
    .reduce((one, other) => (tiles) => Math.min(one(tiles), other(tiles)));
}

/** Each tile must cross the rows and columns between it and its home, and a move takes one tile one step. */
function manhattan(goal: Board): Estimate {
  const homes = tileSquares(goal);
  const squares = goal.tiles.map((_, index) => squareAt(goal, index));
  return (tiles) => {
    let steps = 0;
    for (let index = 0; index < tiles.length; index++) {
      if (tiles[index] === 0) continue;
      const at = squares[index];
      const home = homes[tiles[index]];
      steps += Math.abs(at.row - home.row) + Math.abs(at.column - home.column);
    }
    return steps;
  };
}

/** Each tile that is not at home must move at least once. */
function misplaced(goal: Board): Estimate {
  return (tiles) =>
    tiles.reduce((count, tile, index) => (tile === 0 || tile === goal.tiles[index] ? count : count + 1), 0);
}

/** How many of the numbers are left out of their longest increasing run, whose members need not be neighbours. */
function outOfOrder(numbers: readonly number[]): number {
  if (numbers.length < 2) return 0;
  // `ends[n]` is the least number that ends a run of n + 1.
  const ends: number[] = [];
  for (const number of numbers) {
    let length = 0;
    while (length < ends.length && ends[length] < number) length++;
    ends[length] = number;
  }
  return numbers.length - ends.length;
}

/**
 * Tiles in their home row cannot pass each other there. All but a run that is in order must step out and back, which is
 * two moves each that Manhattan does not count; and so for columns. Counting pairs would overestimate: 3 2 1 has three
 * pairs in conflict, but only two tiles need leave.
 */
function linearConflict(goal: Board): Estimate {
  const { rows, columns } = goal;
  const homes = tileSquares(goal);
  const steps = manhattan(goal);
  return (tiles) => {
    let leaving = 0;
    for (let row = 0; row < rows; row++) {
      const places: number[] = [];
      for (let column = 0; column < columns; column++) {
        const tile = tiles[row * columns + column];
        if (tile !== 0 && homes[tile].row === row) places.push(homes[tile].column);
      }
      leaving += outOfOrder(places);
    }
    for (let column = 0; column < columns; column++) {
      const places: number[] = [];
      for (let row = 0; row < rows; row++) {
        const tile = tiles[row * columns + column];
        if (tile !== 0 && homes[tile].column === column) places.push(homes[tile].row);
      }
      leaving += outOfOrder(places);
    }
    return steps(tiles) + 2 * leaving;
  };
}
