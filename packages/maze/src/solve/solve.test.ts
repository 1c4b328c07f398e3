import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMazes, beside, fewestMoves, SIDES } from "../../test/mazes.js";
import { generate, getSolution, isOpen, parse, Replay, SOLVERS, solve, trace } from "../index.js";

test.each(SOLVERS)("%s agrees with a plain search, traced or not", (algorithm) => {
  fc.assert(
    fc.property(anyMazes, (maze) => {
      const [outcome, fewest] = [solve(maze, { algorithm }), fewestMoves(maze)];
      const steps = trace(maze, { algorithm });
      let step = steps.next();
      while (!step.done) step = steps.next();
      expect(step.value).toEqual(outcome);
      expect(outcome.status === "unsolvable").toBe(fewest === undefined);
      if (outcome.status === "stuck") expect(algorithm).toBe("wall-follower");
      if (outcome.status !== "solved") return;
      const path = [...outcome.path];
      expect([path[0], path.at(-1), path.length]).toEqual([maze.start, maze.finishes[0], outcome.moves + 1]);
      for (const [index, square] of path.slice(0, -1).entries()) {
        const open = SIDES.filter((way) => isOpen(maze, square, way)).map((way) => beside(square, way));
        expect(open).toContainEqual(path[index + 1]);
      }
      if (algorithm !== "dfs" && algorithm !== "wall-follower") expect(outcome.moves).toBe(fewest);
    }),
  );
});

test("depth-first tries up, down, right, left, and its stack is the path", () => {
  const stack = getSolution(parse("2 2\n0 0\n0 1\n_7\n*|"));
  expect([...stack].map(({ row, column }) => `${row}${column}`)).toEqual(["00", "10", "11", "01"]);
  expect(getSolution(parse("1 2\n0 0\n0 1\n77")).isEmpty()).toBe(true);
});

test.each(SOLVERS)("a second %s solve finds the same path, and 300x300 needs no recursion", (algorithm) => {
  const maze = generate({ rows: 300, seed: 1 });
  const first = solve(maze, { algorithm });
  expect(first.status).toBe("solved");
  expect(solve(maze, { algorithm })).toEqual(first);
});

test("breadth-first search keeps its order when its queue grows", () => {
  const room = Array.from({ length: 60 }, () => Array(60).fill(0));
  const maze = parse(room, { start: { row: 30, column: 30 }, finishes: [{ row: 0, column: 0 }] });
  const steps = trace(maze, { algorithm: "bfs" });
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(solve(maze, { algorithm: "bfs" })).toEqual(step.value);
});

test("a swapped row and column, or a start in a wall, is a plain error", () => {
  const maze = generate({ rows: 2, columns: 5, seed: 1 });
  expect(() => solve({ ...maze, finishes: [{ row: 4, column: 1 }] })).toThrow(/swapped/);
  expect(() => parse("#####\n#S E#\n#####", { start: { row: 0, column: 0 } })).toThrow(/inside a wall/);
});

test("a long search can be stopped", () => {
  const maze = generate({ rows: 1000, seed: 1, ends: "longest" });
  expect(() => solve(maze, { algorithm: "bfs", shouldStop: () => true })).toThrow(/stopped/);
});

test.each(SOLVERS)("a replay of %s steps back through the states that it came by", (algorithm) => {
  const replay = new Replay(generate({ rows: 6, braid: 0.5, seed: 2 }), { algorithm });
  const state = () => [replay.waiting(99), replay.visitedCount];
  const states = [state()];
  while (replay.forward()) states.push(state());
  expect(replay.outcome.status).toBe("solved");
  for (states.pop(); replay.back(); ) expect(state()).toEqual(states.pop());
  expect(states).toEqual([]);
});
