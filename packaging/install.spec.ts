// Installs what we ship into empty folders outside the checkout, and uses it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { createRandom, PuzzleError } from "@puzzlestack/stack/puzzle";
import { SAMPLES, solve } from "@puzzlestack/sudoku";
import { buildSync } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
// What `npm run` has put into the environment would tie a nested npm to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
);
const run = (cwd, command, args, input = "") => String(execFileSync(command, args, { cwd, env, input, stdio: "pipe" }));

let scratch = "";
const tarball = (name) =>
  join(
    scratch,
    readdirSync(scratch).find((file) => new RegExp(`^${name}-\\d`).test(file)),
  );

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "puzzlestack-"));
  run(ROOT, "npm", ["run", "-s", "pack", "--", "--pack-destination", scratch]);
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function install(...sources) {
  const folder = mkdtempSync(join(scratch, "user"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", ["install", "--no-audit", "--no-fund", ...sources]);
  return folder;
}

const PROGRAMS = {
  stack: ["new puzzle.LinkedStack().size", 0],
  // This entry needs pure-rand, which npm must fetch because the tarball asks for it.
  "stack/puzzle": ["puzzle.createRandom(1, puzzle.PuzzleError)(1000)", createRandom(1, PuzzleError)(1000)],
  maze: ['puzzle.solve(puzzle.parse("2 3\\n1 1\\n0 2\\n__7\\n*_7")).moves', 4],
  "maze/router": [
    "new puzzle.Router([[0, 0, 0], [1, 1, 0], [0, 0, 0]]).route({ start: { row: 0, column: 0 }, finishes: [{ row: 2, column: 0 }] }).cost",
    6,
  ],
  fifteen: ['puzzle.solve(puzzle.parse("8 6 7/2 5 4/3 0 1"), { goal: "blank-last" }).moves', 31],
  sudoku: [`puzzle.solve("${SAMPLES[19]}").solution`, solve(SAMPLES[19]).solution],
  "sudoku/classic": [`puzzle.count("${SAMPLES[19]}").count`, 1],
  "sudoku/play": ["new puzzle.Game(puzzle.parse('1......2..3.4...')).puzzle.size", 4],
  "sudoku/classic-generator": ["puzzle.generate({ size: 4 }).size", 4],
  "sudoku/photo": [
    "(() => { try { puzzle.scan({ width: 99, height: 99, data: new Uint8Array(39204) }) } catch (error) { return error.code } })()",
    "no-grid",
  ],
};

for (const [entry, [expression, answer]] of Object.entries(PROGRAMS)) {
  const [name] = entry.split("/");
  test(`@puzzlestack/${entry} is sound, and works in Node and in a bundle`, async ({ page }) => {
    const file = tarball(`puzzlestack-${name}`);
    run(ROOT, "npx", ["publint", "run", file, "--strict"]);
    run(ROOT, "npx", ["attw", file, "--profile", "esm-only"]);
    const folder = install(...new Set([tarball("puzzlestack-stack"), file]));
    expect(readdirSync(join(folder, "node_modules/@puzzlestack", name))).toEqual(
      expect.arrayContaining(["LICENSE", "README.md"]),
    );
    const main = join(folder, "main.js");
    writeFileSync(
      main,
      `import * as puzzle from "@puzzlestack/${entry}"; console.log(globalThis.answer = JSON.stringify(${expression}));`,
    );
    expect(JSON.parse(run(folder, process.execPath, [main]))).toBe(answer);
    await page.addScriptTag({
      content: buildSync({ entryPoints: [main], bundle: true, write: false }).outputFiles[0].text,
    });
    expect(JSON.parse(await page.evaluate("answer"))).toBe(answer);
  });
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = mkdtempSync(join(scratch, "repository"));
  const files = run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(folder, file));
  for (const command of ["init", "add .", "-c user.name=test -c user.email=test@example.org commit -m test"])
    run(folder, "git", command.split(" "));
  return `git+${pathToFileURL(folder)}`;
}

for (const [name, source] of Object.entries({ "its tarball": () => tarball("puzzlestack"), "a git URL": gitUrl })) {
  test(`the CLI from ${name} solves with threads, opens a picture, prints a PDF, and serves a working site`, async ({
    page,
  }) => {
    const folder = install(source());
    const cli = join(folder, "node_modules/.bin/puzzlestack");
    const many = Array(100).fill(SAMPLES).flat();
    expect(run(folder, cli, ["sudoku", "solve", "--threads", "2"], many.join("\n")).trim().split("\n")).toEqual(
      many.map((puzzle) => solve(puzzle).solution),
    );
    expect(
      JSON.parse(run(folder, cli, ["fifteen", "solve", "8 6 7/2 5 4/3 0 1", "--goal", "blank-last", "--json"])).moves,
    ).toBe(31);
    expect(
      JSON.parse(run(folder, cli, ["maze", "solve", "--json"], run(folder, cli, ["maze", "generate"]))).status,
    ).toBe("solved");
    // sharp draws it, and npm must fetch that because the package asks for it.
    run(folder, cli, ["maze", "generate", "--output", "maze.svg"]);
    expect(JSON.parse(run(folder, cli, ["maze", "solve", "maze.svg", "--json"])).status).toBe("solved");
    run(folder, cli, ["sudoku", "generate", "--output", "sheet.pdf"]);
    expect(run(folder, "pdftotext", ["sheet.pdf", "-"])).toContain("Answers");
    const server = spawn(cli, ["serve", "--port", "0"], { cwd: folder });
    try {
      await page.goto(`${String(await once(server.stdout, "data")).trim()}#/sudoku`);
      await expect(page.getByRole("gridcell")).toHaveCount(81);
    } finally {
      server.kill();
    }
  });
}
