import { GRIDS, type GridKind, type Maze, type Outcome } from "@puzzlestack/maze";
import { plural } from "../shared/output.js";

export const rounded = (cost: number, decimals = 4): number => Number(cost.toFixed(decimals));

export const kindOf = ({ grid = "square" }: Pick<Maze, "grid">): GridKind => GRIDS[grid];

export const sizeOf = (maze: Maze): string =>
  kindOf(maze).isRound ? `${maze.rows}-ring` : `${maze.rows}x${maze.columns}`;

export const placeNameIn = (maze: Maze): string => (kindOf(maze).isSquare ? "square" : "cell");

export function summarise(maze: Maze, outcome: Outcome): string {
  if (outcome.status === "stuck") return outcome.reason;
  if (outcome.status === "unsolvable")
    return "There is no way through this maze: walls cut the start off from the finish.";
  const cost = outcome.cost !== undefined ? ` at a cost of ${rounded(outcome.cost)}` : "";
  return `Solved the ${sizeOf(maze)} maze in ${plural(outcome.moves, "move")}${cost}, visiting ${plural(outcome.visited, placeNameIn(maze))}.`;
}
