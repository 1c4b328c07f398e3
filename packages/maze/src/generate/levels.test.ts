import { expect, test } from "vitest";
import { difficulty, generate, generateMany, gridOf, LEVELS, maskOfShape, maskOfText } from "../index.js";
import { GRID_NAMES } from "../model/names.js";

test("the measure counts the way, its decisions and the depth of the wrong turns", () => {
  const maze = ["#########", "#S.....F#", "##.#.####", "##.#.####", "##.######", "#########"].join("\n");
  expect(difficulty(maze)).toEqual({ moves: 6, decisions: 2, depth: 5, score: 6, level: "easy" });
  expect(difficulty(generate({ rows: 1, columns: 5000 }))).toMatchObject({ moves: 4999, score: 0 });
  expect(difficulty("#####\n#S#F#\n#####")).toBeUndefined();
});

test.each(GRID_NAMES)("a %s maze measures at the level asked for, the same for a seed", (grid) => {
  for (const level of LEVELS) {
    for (const more of [{}, { algorithm: "prim" }, { shape: maskOfShape("heart"), braid: 0.3 }])
      expect(difficulty(generate({ grid, level, seed: 1, ...more })).level).toBe(level);
  }
  expect(generate({ grid, level: "hard", seed: 2 })).toEqual(generate({ grid, level: "hard", seed: 2 }));
});

test("a given size is kept, or refused if it cannot have the level", () => {
  for (const level of ["medium", "hard"]) {
    const maze = generate({ rows: 25, level, seed: 1 });
    expect([maze.rows, maze.columns, difficulty(maze).level]).toEqual([25, 25, level]);
  }
  expect(() => generate({ rows: 5, level: "expert" })).toThrow(/350 to 799.*Give a larger size/);
  expect(() => generate({ mask: "...\n...", level: "expert" })).toThrow(/Give a larger mask/);
  expect(() => generate({ level: "tough" })).toThrow(/easy, medium/);
});

test.each([{ level: "tough" }, { grid: "round" }, { rows: -1 }, { mask: 3 }, { grid: "hex", algorithm: "division" }])(
  "generateMany refuses %j before a maze is asked for",
  (options) => expect(() => generateMany(options)).toThrow(expect.objectContaining({ name: "MazeError" })),
);

test.each(GRID_NAMES)("a word on the %s grid is walked from its first letter to its last", (grid) => {
  const maze = generate({ grid, shape: maskOfText("HELLO"), seed: 1 });
  const [from, to] = [maze.start, maze.finishes[0]].map(
    ({ row, column }) => gridOf(maze).centreOf(row * maze.columns + column).x / gridOf(maze).width,
  );
  expect(from).toBeLessThan(0.2);
  expect(to).toBeGreaterThan(0.8);
});
