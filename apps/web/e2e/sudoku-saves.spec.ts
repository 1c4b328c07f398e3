import { readFileSync } from "node:fs";
import { SAMPLES, solve } from "@puzzlestack/sudoku";
import { expect, test } from "./site.js";

for (const kind of ["rules", "marks"])
  test(`a version 2 save with ${kind} opens whole, and is version 2 again after a reload`, async ({ site, page }) => {
    const text = readFileSync(new URL(`fixtures/sudoku-v2-${kind}.json`, import.meta.url), "utf8");
    const { updated, elapsed, preview, ...saved } = JSON.parse(text);
    await site.visit("sudoku", SAMPLES[0]);
    await site.openFile(text);
    await expect(site.notices).toContainText("Imported");
    await page.reload();
    expect(await site.exported()).toMatchObject(saved);
  });

test("a game opened in progress is version 2, and its puzzle alone is version 1", async ({ site }) => {
  const puzzle = String(SAMPLES[0]);
  await site.visit("sudoku", puzzle);
  expect((await site.exported()).version).toBe(1);
  const entry = `+${String(solve(puzzle).solution)[puzzle.indexOf(".")]}`;
  await site.openFile(`:0000:x:${puzzle.replace(".", entry)}:::`);
  await expect(site.notices).toContainText("Opened");
  expect((await site.exported()).version).toBe(2);
});
