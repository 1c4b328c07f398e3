// Plays a written solution, and says how it went.
import { type Board, type Move, movingTile, WAY_NAMES } from "../model/board.js";
import { type Goal, type GoalChoice, solvedAs } from "../model/goals.js";
import { countMoves, type Metric } from "../model/metric.js";
import { parseMoves, readRuns, reverseWays } from "./moves.js";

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
  readonly goal?: Goal;
  readonly illegal?: IllegalMove;
  /** The other notation, if the text solves the board only when it is read in that one. */
  readonly solvesAs?: Notation;
}

/** Makes the tiles' moves, up to the first that cannot be made. */
function play(start: Board, moves: string, choice: GoalChoice | undefined): Replay {
  const tiles = [...start.tiles];
  const board = { ...start, tiles };
  let made = 0;
  for (let blank = tiles.indexOf(0); made < moves.length; made++) {
    const from = movingTile(board, blank, moves[made] as Move);
    if (from < 0) break;
    tiles[blank] = tiles[from];
    tiles[from] = 0;
    blank = from;
  }
  const played = moves.slice(0, made);
  const soFar = { played, moves: { single: made, multi: countMoves(played, "multi") }, board };
  if (made < moves.length) return { status: "illegal", ...soFar };
  const goal = solvedAs(board, choice);
  return goal ? { status: "solved", ...soFar, goal } : { status: "unsolved", ...soFar };
}

/** The text is read again, since to keep the place of every move would take a hundred times its memory. */
function findIllegal(text: string, move: number, notation: Notation): IllegalMove | undefined {
  let read = 0;
  for (const { move: written, count, line, column } of readRuns(text)) {
    read += count;
    if (read < move) continue;
    const cause = `${notation === "tile" ? "no tile can slide" : "the blank cannot go"} ${WAY_NAMES[written]}`;
    return { move, line, column, reason: `move ${move}, ${written}, cannot be made: ${cause}.` };
  }
  return undefined;
}

export function replay(start: Board, text: string, goal: GoalChoice | undefined, notation: Notation): Replay {
  const written = parseMoves(text);
  const playAs = (way: Notation): Replay => play(start, way === "tile" ? written : reverseWays(written), goal);
  const result = playAs(notation);
  if (result.status === "solved") return result;
  const other = notation === "tile" ? "blank" : "tile";
  return {
    ...result,
    ...(result.status === "illegal" && { illegal: findIllegal(text, result.played.length + 1, notation) }),
    ...(playAs(other).status === "solved" && { solvesAs: other }),
  };
}
