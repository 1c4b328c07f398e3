// Solvers know one goal, with the blank first, where each tile's number is the index of its home.
import { type Board, type Move, REVERSE } from "../model/board.js";
import type { Goal } from "../model/goals.js";

/** Turning a board half a turn, and calling tile t `count - t`, swaps the two goals. */
export function toBlankFirst(board: Board, goal: Goal): Board {
  if (goal === "blank-first") return board;
  return { ...board, tiles: board.tiles.map((tile, _, { length }) => (length - tile) % length).reverse() };
}

export function fromBlankFirst(solution: string, goal: Goal): string {
  return goal === "blank-first" ? solution : Array.from(solution, (move) => REVERSE[move as Move]).join("");
}

export const stepsApart = (a: number, b: number, columns: number): number =>
  Math.abs(((a / columns) | 0) - ((b / columns) | 0)) + Math.abs((a % columns) - (b % columns));

/** The Manhattan distance: the moves needed if tiles could pass through each other. */
export const manhattan = ({ tiles, columns }: Board): number =>
  tiles.reduce((sum, tile, square) => (tile === 0 ? sum : sum + stepsApart(tile, square, columns)), 0);
