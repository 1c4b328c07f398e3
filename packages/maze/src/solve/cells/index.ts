// The solvers on any grid. On squares they take the same steps as the tuned ones in ../squares, and so test them.

import { gridOf } from "../../model/grids/index.js";
import { indexOf, type Maze } from "../../model/maze.js";
import type { SolverName } from "../../model/names.js";
import type { Report } from "../../model/progress.js";
import type { Found, Step } from "../squares/search.js";
import { aStar } from "./a-star.js";
import { type CellSearch, FINISH } from "./search.js";
import { breadthFirst, deadEndFilling, depthFirst } from "./sweeps.js";
import { wallFollower } from "./wall-follower.js";

const BY_NAME: Readonly<Record<SolverName, (search: CellSearch) => Generator<Step, Found>>> = {
  dfs: depthFirst,
  bfs: breadthFirst,
  astar: aStar,
  "wall-follower": wallFollower,
  "dead-end-filling": deadEndFilling,
};

export function searchCells(maze: Maze, name: SolverName, traced: boolean, report: Report): Generator<Step, Found> {
  const marks = new Uint16Array(maze.cells);
  for (const finish of maze.finishes) marks[indexOf(maze, finish)] |= FINISH;
  return BY_NAME[name]({ maze, grid: gridOf(maze), marks, start: indexOf(maze, maze.start), traced, report });
}
