// Lines are cut off towards the top left corner, so the blank must end there. From there it can walk to any home.
import { type Board, slide, squareAt } from "../../model/board.js";
import type { Framed } from "../frame.js";

/** The board as seen by the goal whose blank has been walked to the corner, and the moves that lead on from that goal. */
export function viaCorner({ blankHome = 0, ...board }: Framed): [Board, string] {
  const { row, column } = squareAt(board, blankHome);
  const goal = { ...board, tiles: [...board.tiles.keys()].with(0, blankHome).with(blankHome, 0) };
  const homes: number[] = [];
  for (const [square, tile] of slide(goal, "D".repeat(row) + "R".repeat(column)).tiles.entries()) homes[tile] = square;
  return [{ ...board, tiles: board.tiles.map((tile) => homes[tile]) }, "L".repeat(column) + "U".repeat(row)];
}
