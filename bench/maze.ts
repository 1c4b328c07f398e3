import assert from "node:assert/strict";
import * as mazes from "@puzzlestack/maze";
import pathfinding from "pathfinding";
import { Map as RotMap } from "rot-js";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

const { format, generate, parse, solve } = mazes;

/** pathfinding needs a grid in which walls are squares too. `asGrid` gives us that grid as well, in place of the maze. */
function solving(name: string, rows: number, asGrid: boolean): void {
  const walled = generate({ rows, seed: 1 });
  const grid = format(walled, { to: "grid" });
  const blocks = parse(grid);
  const maze = asGrid ? blocks : walled;
  const matrix = grid.split("\n").map((row) => Array.from(row, (symbol) => Number(symbol === "#")));
  const [start, finish] = [blocks.start, blocks.finishes[0]];
  const peer = (): number[][] =>
    new pathfinding.BreadthFirstFinder().findPath(
      start.column,
      start.row,
      finish.column,
      finish.row,
      new pathfinding.Grid(matrix),
    );
  const outcome = solve(maze, { algorithm: "bfs" });
  assert.equal(outcome.status === "solved" && outcome.moves * (asGrid ? 1 : 2), peer().length - 1);
  compare(
    name,
    bestOf(15, () => solve(maze, { algorithm: "bfs" })),
    "pathfinding",
    peerBestOf(5, peer),
  );
}

/** rot-js counts walls as squares, so its 2001x2001 is our 1000x1000. */
function generating(): void {
  const peer = peerBestOf(5, () => new RotMap.EllerMaze(2001, 2001).create(() => {}));
  for (const algorithm of ["eller", "backtracker"] as const) {
    compare(
      `generate 1000x1000, ${algorithm}`,
      bestOf(10, () => generate({ rows: 1000, algorithm, seed: 1 })),
      "rot-js Eller",
      peer,
    );
  }
}

/** The ends are those of the longest path, so that the search covers the whole maze at both sizes. */
function scaling(): void {
  const [small, large] = [3162, 10_000].map((rows) => {
    const maze = generate({ rows, seed: 1, ends: "longest" });
    return bestOf(3, () => solve(maze, { algorithm: "bfs" }));
  });
  report(
    "bfs, 10 and 100 million squares",
    `${figure(small)} ms`,
    `${figure(large)} ms`,
    `${figure(large / small)} times the time`,
  );
}

/** Three seeds together, since how much of a maze a search covers is chance. */
function hexagons(): void {
  const [square, hex] = (["square", "hex"] as const).map((grid) =>
    bestOf(7, () => {
      for (const seed of [1, 2, 3])
        assert.equal(solve(generate({ grid, rows: 1000, columns: 1000, seed }), { algorithm: "bfs" }).status, "solved");
    }),
  );
  report(
    "generate and solve 1000x1000, hex",
    `${figure(hex / 3)} ms`,
    `square ${figure(square / 3)} ms`,
    `${figure(hex / square)} times the time`,
  );
}

/** `solve` has an A* of its own for a maze with no costs, which is worth keeping while it beats the Router's. */
function countingMoves(): void {
  const maze = generate({ rows: 1000, seed: 1, braid: 1 });
  compare(
    "A*, braided 1000x1000 maze",
    bestOf(10, () => solve(maze, { algorithm: "astar" })),
    "our A* by cost",
    peerBestOf(3, () => new mazes.Router(maze).route({ algorithm: "astar" })),
  );
}

/** The generators and solvers that serve every grid, here on squares. The sizes make each row take a few milliseconds. */
function general(): void {
  const row = (name: string, work: () => unknown): void => report(name, `${figure(bestOf(10, work))} ms`);
  for (const algorithm of ["hunt-and-kill", "prim", "kruskal", "growing-tree", "wilson", "aldous-broder"] as const) {
    const rows = algorithm === "aldous-broder" ? 100 : 300;
    row(`generate ${rows}x${rows}, ${algorithm}`, () => generate({ rows, algorithm, seed: 1 }));
  }
  const [large, small] = [500, 5].map((rows) => generate({ rows, algorithm: "kruskal", seed: 1 }));
  for (const algorithm of ["dfs", "wall-follower", "dead-end-filling"] as const)
    row(`${algorithm}, 500x500 maze`, () => solve(large, { algorithm }));
  row("solve a 5x5 maze 2,000 times", () => {
    for (let time = 0; time < 2000; time++) solve(small);
  });
}

/** Kruskal's mazes branch so often that a processor can predict little of a search. */
function branching(): void {
  const maze = generate({ rows: 1000, algorithm: "kruskal", seed: 1 });
  report("bfs, 1000x1000 maze by kruskal", `${figure(bestOf(15, () => solve(maze, { algorithm: "bfs" })))} ms`);
}

function hexagonsByRows(): void {
  for (const algorithm of ["eller", "sidewinder", "binary-tree"] as const) {
    const time = bestOf(5, () => generate({ grid: "hex", rows: 400, algorithm, seed: 1 }));
    report(`generate 400x400 hex, ${algorithm}`, `${figure(time)} ms`);
  }
}

export function benchMaze(): void {
  general();
  branching();
  solving("bfs, 1000x1000 maze", 1000, false);
  solving("bfs, 1001x1001 grid of blocks", 500, true);
  countingMoves();
  generating();
  hexagons();
  hexagonsByRows();
  scaling();
}
