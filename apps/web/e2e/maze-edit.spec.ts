import { readFileSync } from "node:fs";
import { parse } from "@puzzlestack/maze";
import { expect, SNAKE, test } from "./site.js";

const BOXED_IN = "#######\n#S....#\n#.###.#\n#.#.#.#\n#.###.#\n#....E#\n#######";
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url));
const shown = async (site) => parse(String(await site.download("More", "Save as text")));
const arrows = (...ways) => ways.map((way) => `Arrow${way}`);

test("a boxed-in square stays floor in a link and a save", async ({ site, page }) => {
  await site.visit("maze", BOXED_IN);
  await site.click("More", "Share link");
  const link = await site.field("Link").inputValue();
  expect(parse(decodeURIComponent(link.split("puzzle=")[1]))).toEqual(parse(BOXED_IN));
  await site.click("Close", "Edit");
  await site.press(...arrows("Right", "Right", "Down"), "b", ...arrows("Down", "Down"), "b");
  await site.click("Walk");
  await site.press(...arrows("Right", "Right", "Down", "Down"));
  const before = await shown(site);
  await page.reload();
  await expect(site.moves).toHaveText("4 moves");
  expect(await shown(site)).toEqual(before);
});

test("a save that calls its boxed-in square solid opens whole", async ({ site }) => {
  await site.visit("maze", SNAKE);
  await site.openFile(fixture("maze-v1-boxed-in"));
  await expect(site.moves).toHaveText("4 moves");
  expect(parse((await site.exported()).game.puzzle)).toEqual(parse(BOXED_IN));
});

test("Block twice gives the walls back", async ({ site }) => {
  await site.visit("maze", SNAKE);
  await site.click("Edit");
  await site.press("ArrowDown", "ArrowRight", "b", "b");
  expect(await shown(site)).toEqual(parse(SNAKE));
});

test("a finish on the start is no win", async ({ site }) => {
  await site.visit("maze", SNAKE);
  await site.click("Edit");
  await site.press("f");
  await expect(site.message).toContainText("The start is on the finish");
  await site.click("Walk");
  await site.press("ArrowRight", "ArrowLeft");
  expect(await site.exported()).toMatchObject({ isWon: false, scored: false });
});

test("an edit that is undone leaves the daily maze the daily one", async ({ site, page }) => {
  await page.goto("#/maze?daily");
  await site.click("Edit");
  const [title, { category }] = [await site.title.textContent(), await site.exported()];
  await site.press("ArrowRight", "f");
  await expect(site.title).toHaveText("Your 20×20");
  await site.click("Undo");
  await expect(site.title).toHaveText(title);
  expect(await site.exported()).toMatchObject({ category, scored: false });
});

test("a maze with no way through is not exported as solved", async ({ site, page }) => {
  await site.visit("maze", "#####\n#S#E#\n#####");
  await site.flip("Solution", "Save as a picture");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    site.click("More", "Save as a picture", "Export PNG"),
  ]);
  expect(download.suggestedFilename()).toBe("maze.png");
  await expect(site.message).toContainText("no way through");
});
