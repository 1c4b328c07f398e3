import { expect, test } from "vitest";
import { run } from "./run.js";

const [TEXTBOOK, SPIRAL] = ["2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"];
const solveTo = (goal, text) => run(["fifteen", "solve", "--json", "--goal", goal], text);

test("--goal takes a board, and one of another size costs only its line", () => {
  const { json, status, stderr } = solveTo(SPIRAL, `${TEXTBOOK}\n1 2/0 3\n1 2 3/4 5 6/7 8 0`);
  expect(json()).toMatchObject([{ goal: SPIRAL, solution: "DDRUL" }, { status: "invalid" }, { status: "unsolvable" }]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("<stdin>:2:1: the goal is 3x3, but the board is 2x2")]);
});

test.each([
  ["middle", /--goal takes .* not "middle"/],
  ["1 2/2 0", /--goal cannot be read: tile 2 is repeated/],
])("--goal %j is refused", (goal, message) =>
  expect(solveTo(goal, TEXTBOOK)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) }),
);

test("deals take the goal's size, and carry the goal to solve", () => {
  const { stdout } = run(["fifteen", "generate", "--goal", SPIRAL, "--moves", "14", "--count", "3"]);
  expect(run("fifteen solve --json", stdout).json()).toMatchObject(Array(3).fill({ goal: SPIRAL, moves: 14 }));
});
