import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLES } from "@puzzlestack/sudoku";
import { describe, expect, test } from "vitest";
import { run, scratch } from "./run.js";

const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringMatching(words) });

function oldFile(name, mode = 0o644) {
  const path = join(scratch, name);
  writeFileSync(path, "old", { mode });
  return path;
}

// The verbs that read get no input, so a refusal that names the output came before the work.
test.each([
  ["sudoku generate", "no/x.txt", /there is no folder/],
  ["maze solve", "no/x.svg", /there is no folder/],
  ["fifteen generate", ".", /names a folder/],
  ["sudoku generate", "x.jpg", /no \.jpg file/],
  ["sudoku solve", "x.txt", /ends in \.svg, \.png or \.pdf/],
  ["sudoku convert --to line", "x.sdk", /--to sdk/],
  ["fifteen generate", "x.TSV", /no \.tsv file/],
  ["maze solve", "x.eps", /no \.eps file/],
  ["maze convert --to grid", "x.png", /no \.png file/],
  ["maze generate --rows 5000", "x.svg", /^puzzlestack: 5000 by 5000 is too large for SVG/],
  ["maze generate --rows 7000", "x.png", /too large for PNG/],
])("%s refuses -o %s", (command, name, words) => {
  expect(run([...command.split(" "), "-o", join(scratch, name)])).toMatchObject(refusal(words));
});

test("a read-only file or folder is refused, whoever asks", () => {
  const [file, folder] = [oldFile("locked.txt", 0o444), join(scratch, "locked")];
  mkdirSync(folder);
  chmodSync(folder, 0o555);
  for (const path of [file, join(folder, "x.txt")])
    expect(run(["maze", "generate", "-o", path])).toMatchObject(refusal(/read-only/));
  expect(readFileSync(file, "utf8")).toBe("old");
});

test("one bad line leaves the old file, and no draft", () => {
  const path = oldFile("kept.txt");
  const input = [SAMPLES[0], SAMPLES[1].slice(1), SAMPLES[2]].join("\n");
  expect(run(["sudoku", "convert", "--to", "line", "-o", path], input)).toMatchObject(refusal(/:2:1:.*not written/s));
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(scratch).filter((name) => name.startsWith("kept"))).toEqual(["kept.txt"]);
});

test.each([
  ["svg", 1],
  ["sdk", 2],
])("sudoku generate writes a .%s as convert does", (to, count) => {
  const [path, command] = [oldFile(`made.${to}`), `sudoku generate --seed 1 --count ${count}`];
  run([...command.split(" "), "-o", path]);
  expect(readFileSync(path, "utf8").trim()).toBe(run(`sudoku convert --to ${to}`, run(command).stdout).stdout.trim());
});

describe("no output replaces an input", () => {
  const kept = (name, text) => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const plan = (file) => kept("plan.json", JSON.stringify({ sections: [{ kind: "sudoku", file }] }));

  test.each([
    ["a pattern", "pattern.txt", SAMPLES[0], (path) => ["sudoku", "generate", "--pattern", path]],
    ["a pattern for sheets", "pattern.pdf", SAMPLES[0], (path) => ["sudoku", "generate", "--pattern", path]],
    ["a mask", "mask.txt", "...\n.X.\n...\n", (path) => ["maze", "generate", "--mask", path]],
    ["a mask for sheets", "mask.pdf", "...\n.X.\n...\n", (path) => ["maze", "generate", "--mask", path]],
    ["a section's file", "own.pdf", SAMPLES[0], () => ["book", plan("own.pdf")]],
  ])("%s", (_, name, text, commandFor) => {
    const path = kept(name, text);
    expect(run([...commandFor(path), "-o", path])).toMatchObject(refusal(/is the input/));
    expect(readFileSync(path, "utf8")).toBe(text);
  });

  test("under another name", () => {
    const [path, link] = [kept("linked.txt", SAMPLES[0]), join(scratch, "link.txt")];
    symlinkSync(path, link);
    expect(run(["sudoku", "convert", path, "--to", "grid", "-o", link])).toMatchObject(refusal(/is the input/));
  });
});

test("a run of many files that fails writes none, and keeps the old ones", () => {
  const folder = join(scratch, "many");
  mkdirSync(folder);
  const old = oldFile("many/m-01.svg");
  const make = (rows) => run(["maze", "generate", "--rows", rows, "--count", "10", "-o", join(folder, "m.svg")]);
  expect(make("2")).toMatchObject(refusal(/only 4/));
  expect([readdirSync(folder), readFileSync(old, "utf8")]).toEqual([["m-01.svg"], "old"]);
  expect(make("5").status).toBe(0);
  expect(readdirSync(folder).map((name) => /^m-\d\d\.svg$/.test(name))).toEqual(Array(10).fill(true));
});
