import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { CLI, run, scratch } from "./run.js";

const completions = (...words) =>
  run(["--get-yargs-completions", "puzzlestack", ...words], "", { SHELL: "bash", ZSH_NAME: "" }).lines;

test.each(["maze", "fifteen", "sudoku"])("each verb of %s is completed, and has help with an example", (puzzle) => {
  const verbs = completions(puzzle, "").filter((word) => !word.startsWith("-"));
  expect(verbs).toEqual(expect.arrayContaining(["solve", "generate", "play"]));
  for (const verb of verbs)
    expect(run([puzzle, verb, "--help"]).stdout).toMatch(new RegExp(`Examples:[\\s\\S]*${puzzle} ${verb}`));
});

test("options and their choices are completed", () => {
  expect(completions("sudoku", "generate", "--le")).toContain("--level");
  expect(completions("sudoku", "generate", "--level", "")).toContain("expert");
  expect(run("completion").stdout).toContain("--get-yargs-completions");
});

test("a mistyped command gets a suggestion", () => {
  expect(run("sudoko solve")).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean sudoku?") });
  expect(run("maze slove").stderr).toContain("Did you mean solve?");
});

test("--version", () => expect(run("--version").stdout).toBe(`${manifest.version}\n`));

test("serve gives the site and nothing beside it, and a busy port is explained", async () => {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const { hostname, port } = new URL(String(await once(server.stdout, "data")));
  const statusOf = async (path) => (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
  expect([hostname, ...(await Promise.all(["/", "/../cli.js", "/%2e%2e/cli.js"].map(statusOf)))]).toEqual([
    "127.0.0.1",
    200,
    404,
    404,
  ]);
  expect(run(`serve --port ${port}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("already in use") });
});

test.each(["maze", "fifteen", "sudoku"])("%s play says that it needs a terminal", (puzzle) => {
  expect(run(`${puzzle} play`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("needs a terminal"),
  });
});

test.each(["maze", "fifteen", "sudoku"])("%s takes text as a seed", (puzzle) => {
  const [first, again, other] = ["class 4b", "class 4b", "class 4c"].map(
    (seed) => run([puzzle, "generate", "--seed", seed]).stdout,
  );
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.each(["maze", "fifteen", "sudoku"])("%s reads the file after --", (puzzle) => {
  const path = join(scratch, `${puzzle}.txt`);
  writeFileSync(path, run(`${puzzle} generate --seed 1${puzzle === "fifteen" ? " --size 2x3" : ""}`).stdout);
  expect(run([puzzle, "solve", "--json", "--", path]).json()[0].status).toMatch(/^(solved|unique)$/);
});

test("a word after -- is no option, and is never dropped", () => {
  expect(run("maze show -- --json").stderr).toContain("cannot read --json");
  for (const command of ["sudoku solve a -- b", "sudoku solve -- a b", "maze generate -- b"])
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining("Unknown argument: b") });
});
