// A board near its goal is solved by Manhattan distance alone, in less time than the smallest tables take to build.
import { MOVES, type Move, movingTile, REVERSE } from "../../model/board.js";
import { type Framed, homeOf, manhattan, stepsApart } from "../frame.js";
import type { Searched } from "./team.js";

const MOST_MOVES = 16;

/** `boards` has the board as each goal sees it. `undefined` when every goal is further off. */
export function searchNear(boards: readonly Framed[]): Searched | undefined {
  const distances = boards.map(manhattan);
  let nodes = 0;
  const descend = (
    board: Framed,
    tiles: number[],
    blank: number,
    distance: number,
    left: number,
    last?: Move,
  ): string | undefined => {
    if (distance === 0) return "";
    for (const move of MOVES) {
      const from = REVERSE[move] === last ? -1 : movingTile(board, blank, move);
      if (from < 0) continue;
      nodes++;
      const tile = tiles[from];
      const home = homeOf(tile, board.blankHome);
      const next = distance + stepsApart(home, blank, board.columns) - stepsApart(home, from, board.columns);
      if (next >= left) continue;
      [tiles[blank], tiles[from]] = [tile, 0];
      const rest = descend(board, tiles, from, next, left - 1, move);
      if (rest !== undefined) return move + rest;
      [tiles[blank], tiles[from]] = [0, tile];
    }
    return undefined;
  };
  for (let bound = Math.min(...distances); bound <= MOST_MOVES; bound++) {
    for (const [goal, board] of boards.entries()) {
      if (distances[goal] > bound || (bound - distances[goal]) % 2 === 1) continue;
      const solution = descend(board, [...board.tiles], board.tiles.indexOf(0), distances[goal], bound);
      if (solution !== undefined) return { found: { goal, solution }, lowerBound: bound, nodes };
    }
  }
  return undefined;
}
