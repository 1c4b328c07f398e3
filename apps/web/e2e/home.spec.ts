import { expect, test } from "./site.js";

const link = (page, name) => page.getByRole("main").getByRole("link", { name });

test("a killer, a lesson, yesterday's daily and the editor are within two taps of home", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-29T12:00");
  const tap = async (...names) => {
    await page.goto("#/");
    for (const name of names) await link(page, name).first().click();
  };
  await tap("Killer");
  await expect(site.title).toHaveText("Killer · Easy");
  await tap(/^Learn/, /^Start/);
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
  await tap(/^Daily/, /December 28|28 December/);
  await expect(site.title).toHaveText("Daily 2026-12-28");
  await tap(/^Make/, "Sudoku editor");
  await expect(site.title).toHaveText("Entering a puzzle");
  await tap(/^Make/, "Maze editor");
  await expect(site.button("Edit")).toHaveAttribute("aria-pressed", "true");
  await page.setViewportSize({ width: 320, height: 568 });
  for (const name of ["Maze", "Daily", "Learn", "Make"])
    await expect(page.getByRole("banner").getByRole("link", { name, exact: true })).toBeInViewport({ ratio: 1 });
});

test("a picture starts its game, and the one under way is still offered", async ({ site, page }) => {
  await page.goto("#/fifteen?new&size=3x3&colour=red");
  await expect(site.notices).toContainText('"colour", which is not understood');
  await expect(site.title).toHaveText("3×3");
  await site.press("ArrowUp", "ArrowDown");
  const moves = await site.moves.textContent();
  await page.goto("#/");
  await link(page, "Play fifteen: picture").click();
  await expect(site.button("1")).toHaveCSS("background-image", /lighthouse/);
  await page.goto("#/");
  await link(page, "Continue fifteen").click();
  await expect(site.moves).toHaveText(moves);
  await expect(site.button("1")).toHaveCSS("background-image", "none");
  await page.goto("#/fifteen?daily&new");
  await expect(site.notices).toContainText('both "daily" and "new"');
  await page.goto("#/suduko");
  await expect(site.notices).toContainText('"suduko", which is not understood');
});
