import { GRIDS, type Maze, type Outcome, type Route } from "@puzzlestack/maze";
import { plural } from "../shared/output.js";

export const rounded = (cost: number, decimals = 4): number => Number(cost.toFixed(decimals));

export const sizeOf = (maze: Maze): string =>
  maze.grid && GRIDS[maze.grid].isRound ? `${maze.rows}-ring` : `${maze.rows}x${maze.columns}`;

export const placeNameIn = (maze: Maze): string => (maze.grid && !GRIDS[maze.grid].isSquare ? "cell" : "square");

export function summarise(maze: Maze, outcome: Outcome | Route): string {
  if (outcome.status === "stuck") return outcome.reason;
  if (outcome.status === "unsolvable")
    return "There is no way through this maze: walls cut the start off from the finish.";
  const cost = outcome.cost !== undefined ? ` at a cost of ${rounded(outcome.cost)}` : "";
  return `Solved the ${sizeOf(maze)} maze in ${plural(outcome.moves, "move")}${cost}, visiting ${plural(outcome.visited, placeNameIn(maze))}.`;
}
