// The fewest multi-tile moves. Pattern tables cannot be added up when a move slides several tiles, but these boards
// are small enough for breadth-first searches from both ends to meet.
import { type Board, backwards, slide, squareAt } from "../../model/board.js";
import { homesOf, solvedAs } from "../../model/goals.js";
import { countMoves } from "../../model/metric.js";
import type { ProgressOptions } from "../../model/progress.js";
import { MULTI_SQUARES, methodFor } from "../method.js";
import type { OptimalOptions } from "../optimal/search.js";
import type { Searched } from "../optimal/team.js";
import { Ball } from "./ball.js";

/** A search for the nearest of some goals. What it learns round them serves each board that it is given. */
export function createMeeting(goals: readonly Board[]): (board: Board, options: OptimalOptions) => Searched {
  const round = new Ball(goals);
  return (board, { maxMoves = Number.POSITIVE_INFINITY, onProgress, shouldStop }) => {
    const [own, before] = [new Ball([board]), round.nodes];
    const soFar = (): { lowerBound: number; nodes: number } => ({
      lowerBound: own.radius + round.radius + 1,
      nodes: own.nodes + round.nodes - before,
    });
    const pulse = (): boolean => {
      onProgress?.({ stage: "search", ...soFar() });
      return !!shouldStop?.();
    };
    let met = own.touch(round);
    while (met === undefined) {
      const [smaller, larger] = own.rimSize <= round.rimSize ? [own, round] : [round, own];
      if (soFar().lowerBound > maxMoves || !smaller.grow(pulse)) return soFar();
      met = smaller.touch(larger);
    }
    const solution = backwards(own.wayIn(met)) + round.wayIn(met);
    const end = slide(board, solution);
    const goal = goals.findIndex((each) => solvedAs(end, each));
    const lowerBound = countMoves(solution, "multi");
    return { ...soFar(), lowerBound, found: lowerBound <= maxMoves ? { goal, solution } : undefined };
  };
}

/** A move carries at most all but one of a line's squares one step. */
function leastMoves(board: Board, goal: Board): number {
  const homes = homesOf(goal);
  let [down, across] = [0, 0];
  for (const [index, tile] of board.tiles.entries()) {
    const [at, home] = [squareAt(board, index), squareAt(board, tile === 0 ? index : homes[tile])];
    down += Math.abs(at.row - home.row);
    across += Math.abs(at.column - home.column);
  }
  return Math.ceil(down / (board.rows - 1)) + Math.ceil(across / (board.columns - 1));
}

/** Finds nothing on a board that is too large, or would take more than a moment when `quick`. */
export function searchMulti(
  board: Board,
  goals: readonly Board[],
  options: ProgressOptions & { quick?: boolean },
): Searched {
  const lowerBound = Math.min(...goals.map((goal) => leastMoves(board, goal)));
  if (board.tiles.length > MULTI_SQUARES || (options.quick && methodFor(board) !== "instant"))
    return { lowerBound, nodes: 0 };
  const searched = createMeeting(goals)(board, options);
  return { ...searched, lowerBound: Math.max(lowerBound, searched.lowerBound) };
}
