import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

const PUZZLES = ["maze", "fifteen", "sudoku"];

async function filesBundledFor(contents) {
  const { metafile } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  return Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path);
}

test.each(PUZZLES)("%s pulls in no other puzzle, and its parse no solver", async (name) => {
  const isSolver = (path) => /\/(solve|tables|techniques|generate)\//.test(path);
  const whole = await filesBundledFor(`export * from "@puzzlestack/${name}"`);
  expect(new Set(whole.flatMap((path) => /^packages\/(\w+)/.exec(path)?.[1] ?? []))).toEqual(new Set(["stack", name]));
  expect(whole.some(isSolver)).toBe(true);
  expect((await filesBundledFor(`export { parse } from "@puzzlestack/${name}"`)).filter(isSolver)).toEqual([]);
});

test("a bundle that draws a sudoku keeps the looks of its rules", async () => {
  const contents = `import { STYLES } from "@puzzlestack/stack/puzzle";
    import { drawRules } from "@puzzlestack/sudoku";
    const { shapes } = drawRules(".".repeat(81) + "; thermo: r1c1 r1c2");
    console.log(shapes.map(({ role }) => role + " " + STYLES[role]?.isUnderGrid).join());`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, bundle: true, write: false });
  const { stdout } = spawnSync(process.execPath, { input: outputFiles[0].text });
  expect(String(stdout)).toBe("thermo true,bulb true\n");
});

test("sudoku/classic brings no reader, rule or technique, and is at most 12 kB gzipped", async () => {
  const contents = 'export * from "@puzzlestack/sudoku/classic"';
  const files = await filesBundledFor(contents);
  expect(files).toContain("packages/sudoku/dist/solve/kernel.js");
  expect(files.filter((path) => /\/(formats|rules|rules-search|techniques|generate|draw)\//.test(path))).toEqual([]);
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(12_000);
});

test("sudoku/classic-generator brings no reader, and no search, ladder or generator for rules", async () => {
  const files = await filesBundledFor('export * from "@puzzlestack/sudoku/classic-generator"');
  expect(files).toContain("packages/sudoku/dist/generate/dig.js");
  expect(files.filter((path) => /\/(formats|rules-search)\/|next-step|rules\/generate/.test(path))).toEqual([]);
});

test("sudoku/play brings no reader or writer of other people's formats", async () => {
  const files = await filesBundledFor('export * from "@puzzlestack/sudoku/play"');
  expect(files).toContain("packages/sudoku/dist/formats/native.js");
  expect(files.filter((path) => /lenient|f-puzzles/.test(path))).toEqual([]);
});

test("sudoku/photo is at most 300 kB gzipped, and no other entry loads any of it", async () => {
  const bundle = (entry) =>
    build({
      entryPoints: [`packages/sudoku/${entry}`],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      metafile: true,
    });
  for (const [name, entry] of Object.entries(
    JSON.parse(readFileSync("packages/sudoku/package.json", "utf8")).exports,
  )) {
    const { metafile, outputFiles } = await bundle(entry.default);
    const isLoaded = Object.keys(metafile.inputs).some((path) => path.includes("/photo/"));
    expect(isLoaded, name).toBe(name === "./photo");
    if (isLoaded) expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(300_000);
  }
});

test("the declarations of every entry compile without skipLibCheck, and without the types of Node or the DOM", () => {
  const entries = ["stack", ...PUZZLES].flatMap((name) =>
    Object.values(JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8")).exports).map(
      ({ types }) => `packages/${name}/${types}`,
    ),
  );
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --target es2023 --lib es2023".split(" ");
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, ...entries]);
  expect([String(stdout), status]).toEqual(["", 0]);
});

test("maze/router brings no text reader, drawing or other grid, and is at most 7 kB gzipped", async () => {
  const contents = 'export { Router } from "@puzzlestack/maze/router"';
  const files = await filesBundledFor(contents);
  expect(files).toContain("packages/maze/dist/solve/routes/tuned/jump-graph.js");
  expect(files.filter((path) => /\/(draw|generate|picture|grids)\/|formats\/parse/.test(path))).toEqual([]);
  const stdin = { contents, resolveDir: "." };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(7000);
});

test("the guard of the example goes round the locked doors, and catches the player", () => {
  const lines = String(spawnSync(process.execPath, ["examples/maze/guard.js"]).stdout)
    .trim()
    .split("\n");
  const placesIn = (words) => lines.filter((line) => line.includes(words)).map((line) => /\d,\d/.exec(line)[0]);
  expect(placesIn("locks")).toEqual(["1,3", "1,7"]);
  expect(placesIn("steps").filter((place) => placesIn("locks").includes(place))).toEqual([]);
  expect(lines.at(-1)).toBe("Caught at 1,9.");
});

test("the stack's main entry loads nothing of puzzle/, and no other package", async () => {
  const { metafile } = await build({
    entryPoints: ["packages/stack/dist/index.js"],
    bundle: true,
    write: false,
    metafile: true,
  });
  const loaded = Object.keys(metafile.inputs);
  expect(loaded).toContain("packages/stack/dist/history.js");
  expect(loaded.filter((path) => !/^packages\/stack\/dist\/[^/]+$/.test(path))).toEqual([]);
});

test.each(PUZZLES)("the verbs of %s can be handed to map, which passes an index", async (name) => {
  const { generate, format, parse, solve } = await import(`@puzzlestack/${name}`);
  const options = name === "fifteen" ? { moves: 4 } : {};
  const puzzles = [1, 2].map((seed) => generate({ ...options, seed }));
  expect(puzzles.map(format).map(parse).map(solve)).toEqual(puzzles.map((puzzle) => solve(puzzle)));
});
