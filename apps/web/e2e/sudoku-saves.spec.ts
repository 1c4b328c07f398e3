import { readFileSync } from "node:fs";
import { SAMPLES } from "@puzzlestack/sudoku";
import { expect, test } from "./site.js";

for (const kind of ["rules", "marks", "help"])
  test(`a version 2 save with ${kind} opens whole, and is version 2 again after a reload`, async ({ site, page }) => {
    const text = readFileSync(new URL(`fixtures/sudoku-v2-${kind}.json`, import.meta.url), "utf8");
    const { updated, elapsed, preview, ...saved } = JSON.parse(text);
    await site.visit("sudoku", SAMPLES[0]);
    await site.openFile(text);
    await expect(site.notices).toContainText("Imported");
    await page.reload();
    expect(await site.exported()).toMatchObject(saved);
  });
