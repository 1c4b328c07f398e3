import { expect, test } from "./site.js";

const P = "000023508100004030290000000300082149000000000927410005000000061040300002602840000";
const EASTER_MONSTER = "100000002090400050006000700050903000000070000000850040700000600030009080002000001";

test("a step chosen from all steps is shown and taken, and counts as help", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await site.visit("sudoku", P);
  await site.click("More", "Study", "All steps");
  await expect(page.locator("summary").first()).toContainText("Hidden single");
  await page.locator("summary", { hasText: /^Pointing/ }).click();
  await page
    .getByRole("button", { name: /^Remove/ })
    .first()
    .click();
  await expect(site.message).toContainText("Pointing.");
  await expect(page.locator("i.remove").first()).toBeVisible();
  expect((await site.exported()).assisted).toBe(true);
  await site.click("Take the step");
  expect((await site.exported()).game.moves).toMatchObject([{ kind: "step", placements: [] }]);
});

test("techniques stay off, and a hint says when only they would help", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("sudoku", "1...\n...2\n..3.\n4...");
  await site.click("More", "Study", "Turn all on");
  for (const family of await page.locator("dialog details").all()) {
    await family.locator("summary").click();
    await family.getByRole("switch", { name: "The whole family" }).click();
  }
  await page.reload();
  await site.click("Hint");
  await expect(site.message).toContainText("Only a technique that is off would help here: hidden single.");
  await site.click("More", "Study", "Turn all on", "Close", "Hint");
  await expect(site.button("Which technique?")).toBeVisible();
});

test("a nested step opens branch by branch, with the whole board in view", async ({ site, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await site.visit("sudoku", EASTER_MONSTER);
  await site.click("Hint", "Which technique?", "Show the step");
  const outline = page.getByRole("region", { name: "Outline" });
  const drawn = () => page.locator(".links").innerHTML();
  const seen = new Set();
  for (const number of ["1.", "1.1."]) {
    await outline.getByRole("list").getByRole("button").first().click();
    await expect(outline.getByRole("heading")).toContainText(number);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    seen.add(await drawn());
  }
  expect(seen.size).toBe(2);
  await site.click("Back", "Back to the outline");
  await expect(site.message).toBeVisible();
});
