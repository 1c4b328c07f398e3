import fc from "fast-check";
import { expect, test } from "vitest";
import { distancesIn, gridMazes, nameOf, sampleOn } from "../../test/grid-mazes.js";
import { anyMazes } from "../../test/mazes.js";
import { GRID_NAMES, hint, Replay, Router, SOLVERS, solve, stats, toGraph, trace } from "../index.js";
import { asShaped } from "../model/maze.js";
import { distanceBands } from "../model/shades.js";

const FEW = { numRuns: 50 };

test.each(SOLVERS)("%s takes the same steps on a plain maze, which may be tuned, as on a shaped one", (algorithm) => {
  const run = (maze) => JSON.stringify([[...trace(maze, { algorithm })], solve(maze, { algorithm })]);
  fc.assert(fc.property(anyMazes, (maze) => run(asShaped(maze)) === run(maze)));
});

test("stats, distances and hints on squares equal those on cells", () => {
  const answers = (maze) => [stats(maze), distanceBands(maze), hint(maze)];
  fc.assert(
    fc.property(anyMazes, (maze) => {
      expect(answers(asShaped(maze))).toEqual(answers(maze));
    }),
    FEW,
  );
});

test("on every grid, each solver and the stats agree with a search of the graph", () => {
  fc.assert(
    fc.property(gridMazes, (maze) => {
      const [distances, { cells, passages }] = [distancesIn(maze), toGraph(maze)];
      const fewest = distances.get(nameOf(maze.finishes[0]));
      const joined = new Set(passages.map(([a, b]) => `${nameOf(cells[a])} ${nameOf(cells[b])}`));
      expect(stats(maze)).toMatchObject({ solutionLength: fewest ?? null, unreachable: cells.length - distances.size });
      for (const algorithm of SOLVERS) {
        const outcome = solve(maze, { algorithm });
        expect(outcome.status === "unsolvable").toBe(fewest === undefined);
        if (outcome.status === "stuck") expect([algorithm, stats(maze).loops > 0]).toEqual(["wall-follower", true]);
        if (outcome.status !== "solved") continue;
        const path = [...outcome.path].map(nameOf);
        const isOpen = (cell, at) => joined.has(`${cell} ${path[at]}`) || joined.has(`${path[at]} ${cell}`);
        expect([path[0], path.at(-1)]).toEqual([maze.start, maze.finishes[0]].map(nameOf));
        expect(path.slice(1).every(isOpen)).toBe(true);
        if (algorithm !== "dfs" && algorithm !== "wall-follower") expect(outcome.moves).toBe(fewest);
      }
    }),
    { numRuns: 150 },
  );
});

test("A* by moves finds as short a way as A* by cost", () => {
  fc.assert(
    fc.property(fc.oneof(anyMazes, gridMazes), (maze) => {
      expect(solve(maze, { algorithm: "astar" }).moves).toBe(new Router(maze).route({ algorithm: "astar" }).cost);
    }),
  );
});

test.each(GRID_NAMES)("A* finds the nearest of several finishes on a braided %s grid", (grid) => {
  for (let seed = 0; seed < 20; seed++) {
    const made = sampleOn(grid, { rows: 12, braid: 1, seed });
    const maze = { ...made, finishes: [...made.finishes, { row: 9, column: seed % 12 }] };
    expect(solve(maze, { algorithm: "astar" }).moves).toBe(solve(maze, { algorithm: "bfs" }).moves);
  }
});

test.each(SOLVERS)("a replay of %s on a circle ends as the solver does, and steps back to nothing", (algorithm) => {
  const maze = sampleOn("circle");
  const replay = new Replay(maze, { algorithm });
  while (replay.forward());
  expect([replay.outcome, replay.visitedCount]).toEqual([solve(maze, { algorithm }), replay.outcome.visited]);
  while (replay.back());
  expect([replay.waitingCount, replay.visitedCount]).toEqual([0, 0]);
});

test.each([
  ["grid: hex\nsize: 2 1\nstart: 0 0\nfinish: 1 0\na\ne", "Go down and right. The finish is 1 move away."],
  ["grid: circle\nsize: 2\nstart: 1 0\nfinish: 0 0\na\ncbaaaa", "Go clockwise. The finish is 2 moves away."],
  ["grid: weave\nsize: 3 3\nstart: 1 0\nfinish: 1 2\naaa\niba\naba", "Go right, under the bridge."],
])("a hint speaks in the words of the grid\n%s", (text, words) => {
  expect(hint(text).text).toContain(words);
});
