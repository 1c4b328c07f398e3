import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTables, checkTables, generate, solve } from "../../index.js";
import { toFrame } from "../frame.js";
import { ownTables } from "../tables/tables.js";
import { deepen, descend } from "./deepen.js";
import { kernelPositions } from "./kernel.js";
import { plainPositions } from "./plain.js";
import { prepare } from "./root.js";

function round(positions, bound) {
  const steering = { nodes: 0, pulse: () => true };
  const solution = descend(positions, bound, steering);
  positions.release();
  return [solution, steering.nodes];
}

test.each([
  [4, 4, "starter"],
  [3, 3, "large"],
  [2, 5, "standard"],
  [4, 3, "small"],
  [2, 2, "starter"],
])("the kernel and its twin generate the same %ix%i positions with %s tables", (rows, columns, tier) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const goal = generate({ rows, columns, seed });
      const { board } = toFrame(generate({ goal, seed: seed + 1 }), goal);
      const root = prepare(board, ownTables(board, tier));
      for (const bound of [root.estimate, root.estimate + 2, root.estimate + 4]) {
        const expected = round(plainPositions(root, bound), bound);
        expect(round(kernelPositions(root, bound), bound)).toEqual(expected);
        if (expected[0] !== undefined) break;
      }
    }),
    { numRuns: 8 },
  );
});

test("threads that take every other branch miss no position, and one finds the solution of a single thread", () => {
  const { board } = toFrame(generate({ rows: 3, columns: 4, goal: "blank-last", seed: 2 }), "blank-last");
  const root = prepare(board, ownTables(board, "starter"));
  const search = (bound, claim) => {
    const steering = { nodes: 0, pulse: () => false, claim };
    return { solution: deepen(root, bound, steering), nodes: steering.nodes };
  };
  const share = (bound) =>
    [0, 1].map((thread) => {
      let branch = 0;
      return { ...search(bound, () => branch++ % 2 === thread), branch };
    });
  const { moves } = solve(board, { goal: "blank-first" });
  const [even, odd] = share(moves - 2);
  expect(even.branch).toBeGreaterThan(2);
  expect(even.nodes + odd.nodes - search(moves - 2, () => false).nodes).toBe(search(moves - 2).nodes);
  const [first] = share(moves)
    .filter(({ solution }) => solution)
    .sort((a, b) => a.branch - b.branch);
  expect(first.solution).toBe(search(moves).solution);
});

test("a callback may solve a board of its own", () => {
  const [outer, inner] = ["15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0", generate({ seed: 1 })];
  const tables = buildTables(outer, { small: true });
  const counts = (meanwhile) => {
    const seen = [];
    const onProgress = ({ nodes }) => seen.push(nodes) && meanwhile();
    solve(outer, { tables, onProgress, shouldStop: () => seen.length === 3 });
    return seen;
  };
  const undisturbed = counts(() => {});
  expect(counts(() => solve(inner, { tables }))).toEqual(undisturbed);
  expect(counts(() => solve(generate({ rows: 2, columns: 4, seed: 1 })))).toEqual(undisturbed);
});

test.each([1, 2])("tables of format %i are not read, and solving does without them", (format) => {
  const board = generate({ rows: 3, columns: 4, seed: 1 });
  const old = new Uint8Array(new Int32Array([0, 0x505a5400 + format, 3, 4, 1, -1, -1]).buffer);
  expect(checkTables(old, board)).toBe(false);
  expect(solve(board, { tables: old })).toEqual(solve(board));
});
