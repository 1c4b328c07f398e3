import { LinkedStack, type Stack } from "@puzzlestack/stack";
import { checkEnds, type Maze, type Square } from "../maze.js";
import { Path } from "../path.js";
import { createReport } from "../progress.js";
import { depthFirst } from "./depth-first.js";
import { beginSearch, type Found } from "./search.js";

/** How a search ended. `visited` counts the squares that it looked at. */
export type Outcome =
  | { readonly status: "solved"; readonly moves: number; readonly path: Path; readonly visited: number }
  | { readonly status: "unsolvable"; readonly visited: number };

/** Finds a way from the start to a finish, depth-first. The maze is left as it is. */
export function solve(maze: Maze): Outcome {
  const search = beginSearch(checkEnds(maze), false, createReport({}, maze.squares.length));
  const { path, visited } = depthFirst(search).next().value as Found;
  if (!path) return { status: "unsolvable", visited };
  return { status: "solved", moves: path.length - 1, path: new Path(path, maze.columns), visited };
}

/** The depth-first search's stack: the start at the bottom and the finish on top. It is empty when there is no way. */
export function getSolution(maze: Maze): Stack<Square> {
  const outcome = solve(maze);
  return LinkedStack.from(outcome.status === "solved" ? outcome.path : []);
}
