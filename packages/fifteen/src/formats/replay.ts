// Plays a written solution, and says how it went.
import { type Board, type Move, movingTile, REVERSE, WAY_NAMES } from "../model/board.js";
import { type AnyGoal, solvedAs, type Target } from "../model/goals.js";
import { countMoves, type Metric } from "../model/metric.js";
import { type Run, readRuns } from "./moves.js";

/** Whose way a letter names. */
export type Notation = "tile" | "blank";

/** The first move that cannot be made, and where in the text it is written. */
export interface IllegalMove {
  /** Counted from 1, a move a tile. */
  readonly move: number;
  readonly line: number;
  readonly column: number;
  readonly reason: string;
}

/** What came of playing a written solution. */
export interface Replay {
  /** "illegal" if a move cannot be made, and otherwise whether the moves end at a goal. */
  readonly status: "solved" | "unsolved" | "illegal";
  /** The moves that were made, a letter a tile, for the way that the tile slides. */
  readonly played: string;
  /** Their number in each metric. */
  readonly moves: Readonly<Record<Metric, number>>;
  /** Where they lead. */
  readonly board: Board;
  /** The goal reached, if "solved". */
  readonly goal?: Target;
  readonly illegal?: IllegalMove;
  /** The other notation, if the text solves the board only when it is read in that one. */
  readonly solvesAs?: Notation;
}

function play(start: Board, runs: readonly Run[], choice: AnyGoal | undefined, notation: Notation): Replay {
  const board = { ...start, tiles: [...start.tiles] };
  let [blank, played] = [board.tiles.indexOf(0), ""];
  const soFar = (): Omit<Replay, "status"> => ({
    played,
    moves: { single: played.length, multi: countMoves(played, "multi") },
    board,
  });
  for (const { move: written, count, line, column } of runs) {
    const move: Move = notation === "tile" ? written : REVERSE[written];
    for (let made = 0; made < count; made++, played += move) {
      const from = movingTile(board, blank, move);
      if (from < 0) {
        const cause = `${notation === "tile" ? "no tile can slide" : "the blank cannot go"} ${WAY_NAMES[written]}`;
        const reason = `move ${played.length + 1}, ${written}, cannot be made: ${cause}.`;
        return { status: "illegal", ...soFar(), illegal: { move: played.length + 1, line, column, reason } };
      }
      [board.tiles[blank], board.tiles[from], blank] = [board.tiles[from], 0, from];
    }
  }
  const goal = solvedAs(board, choice);
  return goal ? { status: "solved", ...soFar(), goal } : { status: "unsolved", ...soFar() };
}

export function replay(start: Board, text: string, goal: AnyGoal | undefined, notation: Notation): Replay {
  const runs = [...readRuns(text)];
  const result = play(start, runs, goal, notation);
  const other = notation === "tile" ? "blank" : "tile";
  const isMisread = result.status !== "solved" && play(start, runs, goal, other).status === "solved";
  return isMisread ? { ...result, solvesAs: other } : result;
}
