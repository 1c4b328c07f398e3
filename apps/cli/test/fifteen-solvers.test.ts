import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const NEAR = "1 2 3/4 5 6/0 7 8";
const FARTHEST = "8 6 7/2 5 4/3 0 1";
const fifteen = (verb, board, options, input) => run(["fifteen", verb, board, ...options.split(" ")], input);

test("--compact writes counts, and leaves the JSON's solution as letters", () => {
  expect(fifteen("solve", NEAR, "--compact --notation blank").lines[1]).toBe("R2");
  expect(fifteen("solve", NEAR, "--compact --json").json()[0]).toMatchObject({ solution: "LL", compact: "L2" });
});

test("--metric multi counts a whole line as one move", () => {
  expect(fifteen("solve", NEAR, "--metric multi --boards").stdout).toMatch(
    /^1 multi-tile move .*Move 1: LL, tiles 7 8\n/s,
  );
  expect(fifteen("solve", NEAR, "--metric multi --json").json()[0]).toMatchObject({ moves: 1, metric: "multi" });
});

test("--all lists the shortest solutions up to its limit, and refuses a board that is too large", () => {
  const [all] = fifteen("solve", FARTHEST, "--goal blank-last --all --json").json();
  expect([all.solutions.length, all.complete]).toEqual([40, true]);
  const { lines } = fifteen("solve", FARTHEST, "--goal blank-last --all --limit 2");
  expect(lines.slice(1, 4)).toEqual([...all.solutions.slice(0, 2), expect.stringContaining("--limit")]);
  const mixed = fifteen("solve", "-", "--all --json", `${run("fifteen generate --size 5").stdout}${NEAR}`);
  expect([mixed.json().map(({ status }) => status), mixed.status]).toEqual([["invalid", "solved"], 2]);
  expect(fifteen("solve", NEAR, "--all --quick")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--quick"),
  });
});

test("replay shows the boards, and says what is wrong and where", () => {
  expect(fifteen("replay", NEAR, "--moves l2")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Move 2: L, tile 8\n.*reached in 2 moves \(1 multi-tile\)/s),
  });
  expect(fifteen("replay", NEAR, "--moves - --json", "L").json()[0]).toMatchObject({ status: "unsolved", played: "L" });
  writeFileSync(join(scratch, "moves.txt"), "Solution:\r\nR2\r\n");
  expect(fifteen("replay", NEAR, `--moves ${join(scratch, "moves.txt")}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/moves.txt:2:1: move 1, R, cannot be made.*--notation blank/s),
  });
});

test("an option that changes nothing is named", () => {
  expect(fifteen("solve", NEAR, "--quick --large-tables").stderr).toContain("--large-tables changes nothing");
  expect(fifteen("solve", NEAR, "--json --boards").stderr).toContain("--boards changes nothing");
});

test("a path of moves that is missing is not read as moves", () => {
  expect(fifteen("replay", NEAR, "--moves solves/first").stderr).toContain("cannot read solves/first");
  expect(fifteen("replay", NEAR, "--moves L2//mine").status).toBe(0);
});
