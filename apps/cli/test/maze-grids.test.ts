import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, toText } from "@puzzlestack/maze";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const textOf = (grid) => toText(generate({ grid, rows: 4, seed: 1 }));

test.each([
  ["hex", /^ \/ \\ \/ \\/],
  ["triangle", /^ {2}\+---\+/],
  ["circle", /[\u2801-\u28ff]{8}/],
  ["weave", /^┌───/],
])("a %s maze is solved in text", (grid, walls) => {
  const { status, stdout } = run("maze solve -", textOf(grid));
  expect(status).toBe(0);
  for (const part of [walls, /S/, /F/, /\*/]) expect(stdout).toMatch(part);
});

test("the way in JSON runs along the graph's passages", () => {
  const [{ cells, passages, start, finishes }] = run("maze convert - --to graph", textOf("circle")).json();
  const [{ path, steps }] = run("maze solve - --json --trace", textOf("circle")).json();
  const way = path.map(([row, column]) => cells.findIndex((cell) => cell.row === row && cell.column === column));
  expect([way[0], way.at(-1)]).toEqual([start, finishes[0]]);
  for (const [at, cell] of way.slice(1).entries())
    expect(passages).toContainEqual([way[at], cell].sort((a, b) => a - b));
  expect(steps[0]).toEqual({ action: "push", square: path[0] });
});

test("a maze of squares is a graph too, and a grid is named in its figures", () => {
  expect(run("maze convert examples/maze/small.txt --to graph").json()[0].grid).toBe("square");
  expect(run("maze stats -", textOf("circle")).stdout).toMatch(/^Grid +circle\nRings +4\n/);
});

test("--gaps puts arrows in a picture, and says that text has none", () => {
  const path = join(scratch, "gaps.svg");
  run(["maze", "show", "-", "--gaps", "-o", path], textOf("square"));
  expect(readFileSync(path, "utf8")).toMatch(/<path d="[^"]+" fill="#16965a"/);
  expect(run("maze show - --gaps", textOf("hex")).stderr).toMatch(/--gaps needs --output/);
});
