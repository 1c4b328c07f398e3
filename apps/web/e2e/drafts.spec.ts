// What a person makes outside a game: a book's plan, the editor's sketch and Open's text.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { SAMPLES } from "@puzzlestack/sudoku";
import { CLI, expect, pagesOf, player, SNAKE, test } from "./site.js";

async function follow(site, plan) {
  await site.page.goto(`#/book?plan=${encodeURIComponent(JSON.stringify(plan))}`);
  await expect(site.field("Title")).toHaveValue(plan.title);
}

async function secondTab({ page }) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return player(other);
}

const givens = ({ page }) => page.getByRole("gridcell", { name: /given/ });
const others = ({ page }) => page.getByRole("dialog").getByRole("listitem");
const inList = (site, text, name) => others(site).filter({ hasText: text }).getByRole("button", { name });

async function enter(site) {
  await site.visit("sudoku", SAMPLES[0]);
  await site.click("Choose a game", "Enter your own");
  await expect(site.button("Play it")).toBeVisible();
}

test("a double tap neither cancels a book nor starts it again", async ({ site, page }) => {
  await follow(site, { title: "Long", sections: [{ kind: "sudoku", level: "diabolical", count: 5000 }] });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y, width, height } = await site.button("Make the PDF").boundingBox();
  for (const next of ["Cancel", "Make the PDF"]) {
    await page.mouse.dblclick(x + width - 20, y + height / 2, { delay: 30 });
    await page.clock.runFor(600);
    await expect(site.button(next)).toBeEnabled();
  }
});

test("the opening seed outlives a reload, and a chosen one a preset", async ({ site, page }) => {
  await page.goto("#/book");
  const seed = await site.field("Seed").inputValue();
  await page.reload();
  await expect(site.field("Seed")).toHaveValue(seed);
  await site.field("Seed").fill("42");
  await site.click("Mazes", "Sudoku");
  await expect(site.field("Title")).toHaveValue("200 Sudokus");
  await expect(site.field("Seed")).toHaveValue("42");
  await expect(site.button("Earlier plans")).toBeHidden();
  await site.click("Other puzzles", "Undo");
  await expect(site.field("Seed")).toHaveValue("42");
});

test("a section's own puzzles come back by Undo, or later from Earlier plans", async ({ site, page }) => {
  await follow(site, { title: "Mine", sections: [{ kind: "sudoku", puzzles: SAMPLES[0] }] });
  const section = page.getByRole("button", { name: /^Section 1/ });
  await section.click();
  await site.click("Use new puzzles", "Undo");
  await expect(section).toContainText("Your own");
  await expect(site.button("Earlier plans")).toBeHidden();
  await site.click("Remove section 1");
  await page.reload();
  await site.click("Earlier plans");
  await inList(site, "Mine", "Open").click();
  await expect(section).toContainText("Your own");
});

test("a plan keeps its picture, and Share says what its link lacks", async ({ site, page }, info) => {
  const png = info.outputPath("maze.png");
  execFileSync(process.execPath, [CLI, ..."maze generate --rows 5 --seed 1 -o".split(" "), png]);
  await follow(site, { title: "Picture", sections: [{ kind: "maze" }] });
  await site.click("Share link");
  await expect(page.getByRole("dialog")).toContainText("no seed");
  await site.click("Close");
  await page.getByRole("button", { name: /^Section 1/ }).click();
  await site.field("Use my own puzzles").setInputFiles({ name: "maze.png", mimeType: "", buffer: readFileSync(png) });
  await expect(page.getByText("Choose maze.png")).toBeVisible();
  await page.reload();
  await site.click("Share link");
  await expect(page.getByRole("dialog")).toContainText("not maze.png");
  expect((await site.field("Link").inputValue()).length).toBeLessThan(300);
  await site.click("Close");
  expect(pagesOf(await site.download("Make the PDF", "Download PDF")).join()).toContain("Puzzle 1");
});

test("two tabs keep a plan each, and either can be opened or deleted", async ({ site, page }) => {
  await follow(site, { title: "Shared", sections: [{ kind: "maze" }] });
  const other = await secondTab(site);
  await expect(other.field("Title")).toHaveValue("Shared");
  await site.field("Title").fill("First");
  await other.field("Title").fill("Second");
  await expect(other.button("Earlier plans")).toBeVisible();
  await page.reload();
  await expect(site.field("Title")).toHaveValue("First");
  await other.page.close();
  await site.click("Earlier plans");
  await inList(site, "Second", "Open").click();
  await expect(site.field("Title")).toHaveValue("Second");
  await site.click("Earlier plans");
  await inList(site, "First", "Delete").click();
  await inList(site, "First", "Restore").click();
  await inList(site, "First", "Delete").click();
  await site.click("Close");
  await expect(site.button("Earlier plans")).toBeHidden();
});

test("Play it leaves the sketch and its undo in the editor", async ({ site }) => {
  await enter(site);
  await site.press("ArrowDown", "1", "ArrowRight", "2");
  await site.click("Play it", "Choose a game", "Enter your own");
  await expect(givens(site)).toHaveText(["1", "2"]);
  await site.click("Undo");
  await expect(givens(site)).toHaveText(["1"]);
});

test("Backspace and Erase correct a cage's sum, and leave the cage", async ({ site, page }) => {
  await enter(site);
  await site.field("Tool").selectOption("cage");
  await site.drag(page.getByRole("grid"), [0.05, 0.05], [0.16, 0.05]);
  await site.press("4", "Backspace", "Backspace", "9");
  await site.click("Erase");
  await site.press("1", "5", "Escape", "Backspace", "2");
  await site.click("Play it");
  expect(JSON.stringify(await site.exported())).toContain("cage 12: r1c1 r1c2");
});

test("two tabs keep a sketch each, and only the one that entered is in the editor", async ({ site, page }) => {
  await enter(site);
  await site.press("ArrowDown", "1");
  const other = await secondTab(site);
  await expect(other.title).toContainText("Your puzzle");
  await other.click("Choose a game", "Enter your own");
  await expect(givens(other)).toHaveText(["1"]);
  await site.press("ArrowRight", "2");
  await other.press("ArrowDown", "ArrowDown", "3", "ArrowDown", "4");
  await expect(other.button("Drafts")).toBeVisible();
  await page.reload();
  await expect(givens(site)).toHaveText(["1", "2"]);
  await site.click("Drafts");
  await inList(site, "3 givens", "Open").click();
  await site.click("Undo");
  await expect(givens(site)).toHaveText(["1", "3"]);
});

test("two tabs keep their typed text", async ({ site, page }) => {
  await site.visit("maze", SNAKE);
  const tabs = [site, await secondTab(site)];
  for (const tab of tabs) await tab.click("More", "Saved games", "Open or import");
  for (const [at, tab] of tabs.entries()) await tab.page.getByLabel("Or its text").fill(`text ${at}`);
  await expect(others(tabs[1])).toContainText("text 0");
  await page.reload();
  await site.click("More", "Saved games", "Open or import");
  await expect(page.getByLabel("Or its text")).toHaveValue("text 0");
  await inList(site, "text 1", "Open").click();
  await expect(page.getByLabel("Or its text")).toHaveValue("text 1");
});
