import { bareAnswer, type Mark, readOptions, sayAgainst, sayMoves } from "@puzzlestack/stack/puzzle";
import { readAnswer } from "../check/answer.js";
import { type Walk, Walker } from "../check/walk.js";
import { MazeError } from "../model/error.js";
import { gridKindOf } from "../model/grids/index.js";
import { describe, isFinish, type Maze, type Square, squareAt } from "../model/maze.js";
import { type MazeInput, toMaze } from "./input.js";
import { solve } from "./solve.js";

/** An answer's mark. */
export interface Check extends Mark {
  /** The first move that cannot be made, counted from 1. */
  readonly move?: number;
  /** How many moves were made, up to any fault. */
  readonly moves?: number;
  /** The fewest moves of any way, unless diagonals are allowed. */
  readonly fewest?: number;
  /** With costs or diagonals: what a right answer's way costs, and what the cheapest does. */
  readonly cost?: number;
  readonly leastCost?: number;
  /** The squares walked, from the start up to any fault. Empty if the answer is no way. */
  readonly path: readonly Square[];
  /** Where the bad move heads, which may be outside the maze, or a mark that lies off the way. */
  readonly fault?: Square;
}

/** Choices for marking. */
export interface CheckOptions {
  /** Allows a step across a corner that no wall touches, as `solve` does. */
  readonly diagonals?: boolean;
}

const CHECK_OPTIONS = { diagonals: { type: "switch" } } as const;
const NO_WAY = "There is no way through the maze.";

const rounded = (cost: number): number => Number(cost.toFixed(4));

function costOf(maze: Maze, path: readonly Square[], diagonals: boolean): number {
  return path.slice(1).reduce((sum, { row, column }, at) => {
    const isDiagonal = diagonals && row !== path[at].row && column !== path[at].column;
    return sum + (maze.costs?.[row * maze.columns + column] ?? 1) * (isDiagonal ? Math.SQRT2 : 1);
  }, 0);
}

/**
 * Marks an answer: directions, a list of squares, the maze's drawing with the way marked `*`, or "unsolvable". Any
 * legal way is right. An answer that cannot be read is a verdict, and only a bad maze or option throws.
 */
export function check(input: MazeInput, answer: unknown, options?: CheckOptions): Check {
  const maze = toMaze(input);
  const { diagonals = false } = readOptions<CheckOptions>(options, CHECK_OPTIONS, MazeError);
  if (diagonals && !gridKindOf(maze).isSquare) throw new MazeError("bad-option", "only squares have diagonals.");
  const bare = bareAnswer(answer);
  if (bare.kind === "unreadable") return { verdict: "unreadable", reason: bare.reason, path: [] };
  const shortest = solve(maze, { algorithm: "bfs" });
  const fewest = shortest.status === "solved" ? shortest.moves : undefined;
  const best = fewest === undefined || diagonals ? {} : { fewest };
  if (bare.kind === "unsolvable")
    return fewest === undefined
      ? { verdict: "right", reason: NO_WAY, path: [] }
      : { verdict: "wrong", reason: `There is a way through the maze, of ${sayMoves(fewest)}.`, ...best, path: [] };

  const { walk, slips = [] } = readAnswer(new Walker(maze, diagonals), bare.text);
  const { cells, fault } = walk;
  if (fault?.verdict === "unreadable") return { verdict: "unreadable", reason: fault.reason, path: [] };
  const isRight = (some: Walk): boolean =>
    !some.fault && isFinish(maze, squareAt(maze, some.cells[some.cells.length - 1]));
  const [moves, path] = [cells.length - 1, cells.map((cell) => squareAt(maze, cell))];
  if (isRight(walk)) {
    const reached = `The finish is reached in ${sayMoves(moves)}`;
    const cheapest = maze.costs || diagonals ? solve(maze, { diagonals }) : undefined;
    if (cheapest?.status !== "solved")
      return { verdict: "right", reason: reached + sayAgainst(moves, fewest, "fewest"), moves, ...best, path };
    const [cost, leastCost] = [path, [...cheapest.path]].map((way) => rounded(costOf(maze, way, diagonals)));
    const reason = `${reached}, at a cost of ${cost}${sayAgainst(cost, leastCost, "least")}`;
    return { verdict: "right", reason, moves, ...best, cost, leastCost, path };
  }
  if (!fault && moves === 0 && !/\d/.test(bare.text))
    return { verdict: "unreadable", reason: "No answer is given.", path: [] };

  const slip = slips.find(([, other]) => isRight(other()))?.[0];
  const hint = slip ? ` It would be right ${slip}.` : fewest === undefined ? ` ${NO_WAY}` : "";
  if (!fault) {
    const where = path.some((square) => isFinish(maze, square)) ? "past" : "short of";
    const reason = `The way stops at ${describe(path[moves])}, ${where} the finish.${hint}`;
    return { verdict: "incomplete", reason, moves, ...best, path };
  }
  const move = fault.isMove ? { move: moves + 1 } : {};
  return { verdict: "wrong", reason: fault.reason + hint, ...move, moves, ...best, path, fault: fault.square };
}
