// The heuristics by name, and a caller's own.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board, Size } from "../../model/board.js";
import { FifteenError } from "../../model/error.js";
import { linearConflict } from "./heuristics/linear-conflict.js";
import { manhattan } from "./heuristics/manhattan.js";
import { misplaced } from "./heuristics/misplaced.js";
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

export const heuristicsFor = (size: Size): HeuristicName[] => HEURISTICS.filter((name) => !refusalOf(name, size));
