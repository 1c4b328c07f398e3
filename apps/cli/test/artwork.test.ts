import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import sharp from "sharp";
import { expect, test } from "vitest";
import { run, scratch } from "./run.ts";

/** Runs a command into a new folder, and adds the files that it wrote. */
function written(command, name, input) {
  const folder = mkdtempSync(join(scratch, "art-"));
  const result = run([...command.split(" "), "-o", join(folder, name)], input);
  return { ...result, names: readdirSync(folder).sort(), read: (file) => readFileSync(join(folder, file)) };
}

test.each(Object.entries({ maze, fifteen, sudoku }))("%s's rows of a series are its dailies", (kind, library) => {
  const rows = run(`${kind} generate --daily 2028-02-29 --count 2 --level easy --series Post --json`).json();
  const dealt = (day) => library.generate(library.dailyOptions({ day, level: "easy", series: "Post" }));
  expect(rows.map(({ day, puzzle }) => [day, library.format(library.parse(puzzle))])).toEqual(
    ["2028-02-29", "2028-03-01"].map((day) => [day, library.format(dealt(day))]),
  );
  expect(rows[1].command).toBe(`puzzlestack ${kind} generate --daily 2028-03-01 --level easy --series Post --json`);
});

test.each([
  ["maze generate --daily 2027-02-29", /--daily takes a date/],
  ["maze generate --daily today --rows 5", /Leave out --rows/],
  ["sudoku generate --series Post --level expert", /easy, medium or hard/],
  ["sudoku generate --daily 9999-12-31 --count 2", /Lower --count/],
  ["fifteen generate --level easy", /--level is for --daily/],
  ["fifteen generate --answer-files", /ends in \.svg, \.png or \.pdf/],
])("%s is refused", (command, words) => {
  expect(run(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(words) });
});

test("a dated PNG is grey, and states 300 pixels an inch", async () => {
  const { names, read } = written("maze generate --daily 2027-01-01 --answer-files", "day.png");
  expect(names).toEqual(["day-2027-01-01-answer.png", "day-2027-01-01.png"]);
  expect(await sharp(read(names[0])).metadata()).toMatchObject({ channels: 1, density: 300 });
  const [answer, puzzle] = await Promise.all(names.map(async (name) => (await sharp(read(name)).stats()).channels[0]));
  expect([puzzle.min, puzzle.max, answer.mean < puzzle.mean]).toEqual([0, 255, true]);
});

test("a PDF of dailies is sheets, unless artwork is asked for", () => {
  const command = "fifteen generate --daily 2027-01-01 --level easy --count 2";
  expect(written(command, "a.pdf").names).toEqual(["a.pdf"]);
  expect(written(`${command} --artwork`, "a.pdf").names).toEqual(["a-2027-01-01.pdf", "a-2027-01-02.pdf"]);
});

test("solve draws each answer under its puzzle's number, and none after a bad puzzle", () => {
  const boards = "1 2 3/4 0 6/7 5 8\n2 1 3/4 5 6/7 8 0\n1 2 3/4 5 6/7 0 8\n";
  expect(written("fifteen solve", "a.svg", boards)).toMatchObject({ status: 1, names: ["a-1.svg", "a-3.svg"] });
  expect(written("sudoku solve", "a.svg", sudoku.SAMPLES[0])).toMatchObject({ status: 0, names: ["a.svg"] });
  expect(written("sudoku solve", "a.svg", `${sudoku.SAMPLES[0]}\n123`)).toMatchObject({ status: 2, names: [] });
  const text = maze.format(maze.generate({ rows: 4, seed: 1 }));
  expect(String(written("maze solve --artwork", "a.svg", text).read("a.svg"))).toMatch(/stroke="rgb\(140,140,140\)"/);
});
