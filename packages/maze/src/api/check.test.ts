import { describe, expect, test } from "vitest";
import { Carving, check, edit, format, generate, hint, parse, sketch, solve, stats, toText } from "../index.js";

const MAZE = "2 3\n1 1\n0 2\n__7\n*_7\n";
const OPEN = "S...\n....\n#..F";
const KINDS = [
  {},
  { braid: 1 },
  { shape: "heart" },
  { mask: "..X.\n....\n.X..\n...." },
  { grid: "hex", braid: 0.5 },
  { grid: "triangle" },
  { grid: "circle", rows: 5, braid: 0.3 },
  { weave: true },
  { weave: true, braid: 0.5 },
];

test.each([
  "```\nLURR\n```\nActually, that goes through a wall.",
  "<answer>LURR</answer> So the maze is unsolvable.",
  "\\boxed{LURR} Wait, no. Final answer: unsolvable",
  "Answer: LURR\nExplanation: oops, that is wrong.",
])("an answer that is taken back is not right: %j", (answer) => {
  expect(check(MAZE, answer).verdict).not.toBe("right");
});

test.each([
  ["“Unsolvable”", "right"],
  ["It can’t be solved.", "right"],
  ["There is no way through the maze.", "right"],
  ["The maze is **unsolvable** because the exit is walled off.", "right"],
  ["No valid path exists", "right"],
  ["No way to tell", "unreadable"],
  ["Unsolvable - the way is shut, or maybe not", "unreadable"],
  ["None - it was too hard", "unreadable"],
])("%j to a maze with no way is %s", (answer, verdict) => {
  expect(check("S#F", answer).verdict).toBe(verdict);
});

test.each([">>v", "ooo", "..."])("a way may be drawn with %s", ([one, two, three]) => {
  const drawn = (mark) => `######\n#S${one}${two} #\n# #${mark}##\n#  F #\n######`;
  const found = [];
  const maze = parse(drawn(three), { onAnswer: (answer) => found.push(answer) });
  expect([drawn(three), ...found].map((answer) => check(maze, answer).moves)).toEqual([4, 4]);
  expect(check(maze, drawn(three)).verdict).toBe("right");
  expect(check(maze, drawn(" ")).verdict).toBe("wrong");
});

test("dots that are all the floor are no way", () => {
  const corridor = "#####\n#S..#\n###F#";
  expect(check(corridor, corridor).verdict).toBe("wrong");
});

test.each([
  "LURR",
  "**Final Answer: LURR**",
  "<think>Is it <answer>LU</answer>? No.</think>\nLURR",
  "Sure! Here’s the path:\n\nLURR (4 moves)",
  "Answer: LURR\n\nThis path takes 4 moves.",
  "Answer: LURR\nExplanation: it goes round the wall.",
  '{"Final_Answer": "LURR"}',
  "left once, up one square, right twice",
  "l u r2",
  "1L 1U 2R",
  "L, U, R x2",
  "left, up, right 2 steps",
  "Go left, then up, then right and right.",
  "WNEE",
  "4\nLURR",
  "west -> north -> east -> east",
  "←↑→→",
  "<^>>",
  "1. left\n2. up\n3. right\n4. right",
  "['L', 'U', 'R', 'R']",
  "Path: (1,1) -> (1,0) -> (0,0) -> (0,1) -> (0,2)\nLength: 4",
  "1 0\n0 0\n0 1\n0 2",
  "r2c2 r2c1 r1c1 r1c2 r1c3",
  "r1c1 r1c0 r0c0 r0c1 r0c2",
  '[{"x":1,"y":1},{"x":0,"y":1},{"x":0,"y":0},{"x":1,"y":0},{"x":2,"y":0}]',
  "Let me think. Up is a wall.\n\n**Answer:** LURR\n\nThis reaches the finish.",
  "Here it is:\n```text\nLURR\n```\nGood luck!",
  "Answer: UR\nNo, a wall.\nFinal answer: `LURR`",
  "So the answer is **LURR**.",
  "<answer>LURR</answer>",
  '```json\n{"path": ["left", "up", "right", "right"]}\n```',
  "#######\n#****F#\n#*#####\n#**S  #\n#######",
])("%j is right", (answer) => expect(check(MAZE, answer)).toMatchObject({ verdict: "right", moves: 4, fewest: 4 }));

test.each([
  ["LUU", "wrong", "Move 3 goes through the wall above row 0, column 0."],
  ["(1,1) (0,2)", "wrong", "Move 1 goes diagonally from row 1, column 1 to row 0, column 2."],
  ["(1,1) (0,1) (0,0) (1,0) (2,0)", "wrong", "right with row and column swapped."],
  ["(2,2) (2,1) (1,1) (1,2) (1,3)", "wrong", "counted from 1"],
  ["(0,2) (0,1) (0,0) (1,0) (1,1)", "wrong", "backwards"],
  ["#######\n#  **F#\n###*###\n#  S  #\n#######", "wrong", "Move 1 goes through the wall above row 1, column 1."],
  ["#######\n#****F#\n#*#####\n#**S**#\n#######", "wrong", "row 1, column 2 lies off it"],
  ["-1", "wrong", "There is a way"],
  ["LUR", "incomplete", "short of the finish"],
  ["LURRL", "incomplete", "past the finish"],
  ["", "unreadable", "No answer"],
  ["I think it goes left", "unreadable", "is not a move"],
  ["not LURR", "unreadable", "is not a move"],
  ["It is not unsolvable", "unreadable", "is not a move"],
  ["Answer: LURR\nAnswer: UR", "unreadable", "several answers"],
  ["Answer: LURR\n\nThen go left again.", "unreadable", "is not a move"],
  ["R99999999", "unreadable", "5,000,000"],
])("%j is %s", (answer, verdict, reason) =>
  expect(check(MAZE, answer)).toMatchObject({ verdict, reason: expect.stringContaining(reason) }),
);

test("the result holds the way up to its fault", () => {
  const path = [
    { row: 1, column: 1 },
    { row: 1, column: 0 },
  ];
  expect(check(MAZE, "LD")).toMatchObject({ move: 2, path, fault: undefined });
  expect(check(MAZE, "U").fault).toEqual({ row: 0, column: 1 });
});

test("costs and diagonals are compared with the least cost", () => {
  const costly = edit(OPEN, { kind: "cost", square: { row: 0, column: 1 }, cost: 9 });
  expect(check(costly, "RRRDD")).toMatchObject({ verdict: "right", cost: 13, leastCost: 5 });
  expect(check(OPEN, "SE SE E", { diagonals: true })).toMatchObject({
    verdict: "right",
    cost: 3.8284,
    leastCost: 3.8284,
  });
  expect(check(OPEN, "D, down-right", { diagonals: true }).reason).toContain("corner");
  expect(check(OPEN, "southeast").verdict).toBe("wrong");
  expect(check(OPEN, "S...\n.*..\n#.*F", { diagonals: true }).verdict).toBe("right");
});

describe.each(KINDS)("%j", (kind) => {
  const mazes = (more) => [1, 2, 3, 4].map((seed) => generate({ ...kind, ...more, seed }));

  test("its solution is right in every form, and not without a step", () => {
    for (const maze of mazes()) {
      const outcome = solve(maze);
      const path = [...outcome.path];
      const draw = (way) =>
        (maze.grid ?? "square") === "square"
          ? format(maze, { to: "drawing", path: way })
          : [...sketch(maze, { path: way }).lines()].join("\n");
      const words = hint(maze)
        .path.slice(0, -1)
        .map((from) => /^Go (.*?)\./.exec(hint(maze, { from }).text)[1]);
      for (const answer of [
        outcome,
        outcome.path,
        draw(path),
        ...(maze.grid ? [[...sketch(maze, { path }).lines()].join("\n")] : []),
      ])
        expect(check(maze, answer)).toMatchObject({ verdict: "right" });
      expect(check(maze, words)).toMatchObject({ verdict: "right" });
      expect(check(maze, path.slice(0, -1)).verdict).toBe("incomplete");
      expect(check(maze, draw(path.slice(0, 2))).verdict).not.toBe("right");
    }
  });

  test("an unsolvable one is sound, and in two large parts", () => {
    for (const maze of mazes({ unsolvable: true })) {
      expect(check(parse(toText(maze)), "No solution.").verdict).toBe("right");
      const [beyond, before] = [maze, { ...maze, start: maze.finishes[0] }].map((each) => stats(each).unreachable);
      expect(Math.min(beyond, before) / (beyond + before)).toBeGreaterThan(0.3);
    }
  });
});

test("what cannot be unsolvable is refused", () => {
  expect(() => generate({ rows: 1, unsolvable: true })).toThrow("no place for a wall");
  expect(() => new Carving({ unsolvable: true })).toThrow("cannot be watched");
});
