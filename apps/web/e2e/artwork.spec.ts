import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { CLI, expect, test } from "./site.js";

test("the zip holds the files that the CLI writes", async ({ site, page }, info) => {
  await page.goto("#/artwork");
  await page.getByLabel("First day").fill("2028-02-29");
  await page.getByLabel("Series").fill("Post");
  await page.getByRole("spinbutton", { name: "Puzzles" }).fill("2");
  await expect(page.getByRole("img", { name: "The first answer" })).toBeVisible();
  const files = Object.entries(unzipSync(await site.download("Download the zip")));
  const flags = "sudoku generate --daily 2028-02-29 --series Post --count 2 --answer-files --output".split(" ");
  execFileSync(process.execPath, [CLI, ...flags, info.outputPath("sudoku.svg")], { stdio: "pipe" });
  expect(files.map(([name, bytes]) => readFileSync(info.outputPath(name)).equals(bytes))).toEqual(Array(4).fill(true));
});
