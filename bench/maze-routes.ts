import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as mazes from "@puzzlestack/maze";
import { createRandom } from "@puzzlestack/stack/puzzle";
import pathfinding from "pathfinding";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

type Trip = readonly [start: mazes.Square, finish: mazes.Square];

const TRIPS = 12;
const [CORRIDOR, CORRIDORS] = [32, 16];

/** Like Moving AI's maze512-32: corridors 32 squares wide between walls of one. */
function likeMap(): mazes.Maze {
  const small = mazes.format(mazes.generate({ rows: CORRIDORS, seed: 1 }), { to: "grid" }).split("\n");
  const from = (at: number): number => 2 * Math.floor(at / (CORRIDOR + 1)) + Math.sign(at % (CORRIDOR + 1));
  const places = Array.from({ length: CORRIDORS * (CORRIDOR + 1) + 1 }, (_, at) => from(at));
  return mazes.parse(places.map((row) => places.map((column) => Number(small[row][column] === "#"))));
}

function tripsOn(maze: mazes.Maze): Trip[] {
  const { isSolid } = mazes.wallsOf(maze);
  const random = createRandom(1, mazes.MazeError);
  const pick = (): mazes.Square => {
    for (;;) {
      const [row, column] = [random(maze.rows), random(maze.columns)];
      if (!isSolid(row, column)) return { row, column };
    }
  };
  return Array.from({ length: TRIPS }, () => [pick(), pick()]);
}

/** The mean time of a query. Each spoils its grid, whose copy is made outside the timing. */
function peerTime(finder: pathfinding.Finder, maze: mazes.Maze, trips: readonly Trip[], costs: number[]): number {
  const { isSolid } = mazes.wallsOf(maze);
  const matrix = Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.columns }, (_, column) => Number(isSolid(row, column))),
  );
  const times = trips.map(([start, finish], at) => {
    const grids = [new pathfinding.Grid(matrix), new pathfinding.Grid(matrix)];
    return peerBestOf(grids.length, () => {
      const way = finder.findPath(start.column, start.row, finish.column, finish.row, grids.pop() as pathfinding.Grid);
      const lengths = way.slice(1).map(([x, y], step) => Math.hypot(x - way[step][0], y - way[step][1]));
      assert.ok(Math.abs(lengths.reduce((sum, length) => sum + length, 0) - costs[at]) < 1e-6, "the lengths differ");
    });
  });
  return times.reduce((sum, time) => sum + time) / trips.length;
}

/** A query with diagonals, on a .map file or else on a map like one. */
export function benchRoutes([file]: string[]): void {
  const maze = file ? mazes.parse(readFileSync(file, "utf8")) : likeMap();
  const trips = tripsOn(maze);
  const build = (): mazes.Router => new mazes.Router(maze, { diagonals: true });
  const router = build();
  const answer = (algorithm: mazes.RouterName): number[] =>
    trips.map(([start, finish]) => {
      const route = router.route({ algorithm, start, finishes: [finish] });
      return route.status === "solved" ? route.cost : 0;
    });
  const ready = bestOf(5, () => build().route({ algorithm: "jps", finishes: [maze.start] }));
  report(`a Router and its jumps, ${maze.rows}x${maze.columns}`, `${figure(ready)} ms, once`);

  const options = {
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  };
  const costs = answer("jps");
  const peerAStar = peerTime(new pathfinding.AStarFinder(options), maze, trips, costs);
  const peerJumps = peerTime(pathfinding.JumpPointFinder(options), maze, trips, costs);
  const faster = `pathfinding's faster, ${peerJumps < peerAStar ? "jump point" : "A*"},`;
  compare("a query, jps", bestOf(100, () => answer("jps")) / TRIPS, faster, Math.min(peerAStar, peerJumps));
  compare("a query, astar", bestOf(3, () => answer("astar")) / TRIPS, "pathfinding's A*", peerAStar);
}
