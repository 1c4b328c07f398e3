import type { Maze, Outcome } from "@puzzlestack/maze";
import { plural } from "../shared/output.js";

export function summarise({ rows, columns }: Maze, outcome: Outcome): string {
  if (outcome.status === "stuck") return outcome.reason;
  if (outcome.status === "unsolvable")
    return "There is no way through this maze: walls cut the start off from the finish.";
  return `Solved the ${rows}x${columns} maze in ${plural(outcome.moves, "move")}, visiting ${plural(outcome.visited, "square")}.`;
}
