import { ALMOST_FIFTEEN, expect, test } from "./site.js";

const HARD = "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0";
const takenOn = (page) => page.getByRole("region", { name: "The position taken" });

test("a search goes both ways with its scores, and counts as help", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("Watch", ...Array(4).fill("Step forward"));
  await expect(takenOn(page)).toContainText("g 1 h 2 f 3");
  const next = page.getByRole("list", { name: "The heap, next position first" }).getByRole("img").first();
  await expect(next).toHaveAccessibleName("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
  const before = await page.locator(".searching").innerHTML();
  await site.press(...Array(3).fill("ArrowRight"));
  await expect(site.message).toHaveText("A* expanded 3 positions and found 3 moves, the fewest: LLL.");
  await site.press(...Array(3).fill("ArrowLeft"));
  await expect(site.message).toBeEmpty();
  expect(await page.locator(".searching").innerHTML()).toBe(before);
  await site.click("Done", "15");
  await expect(site.message).toContainText("with help");
});

test("another search begins again from the board as it stands, with its own holder", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13", "Watch", "Step forward");
  await site.field("Search").selectOption("bfs");
  await expect(page.getByText("Queue 1", { exact: true })).toBeVisible();
  await expect(site.field("Heuristic")).toBeHidden();
  await site.click("Play");
  await expect(site.message).toContainText(/^Breadth-first .* 2 moves/);
});

test("the chart has a row for each method", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("fifteen", "1 2 3/4 0 6/7 5 8");
  await site.click("Watch", "Compare");
  await expect(page.locator(".bar")).toHaveCount(23);
  await expect(
    page
      .getByRole("row", { name: /^Breadth-first/ })
      .getByRole("cell")
      .last(),
  ).toHaveText("2");
  await expect(site.button("Cancel")).toBeHidden();
});

test("the chart marks what stopped, and Cancel keeps what is done", async ({ site, page }) => {
  await site.visit("fifteen", HARD);
  await site.click("Watch", "Compare");
  await expect(page.getByRole("row", { name: /^Breadth-first/ })).toContainText("stopped", { timeout: 20_000 });
  await site.button("Cancel").dblclick();
  await expect(site.button("Start again")).toBeVisible();
  expect(await page.locator(".bar").count()).toBeLessThan(23);
});

test("the keyboard's focus goes into Watch, and comes back", async ({ site }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.button("Watch").press("Enter");
  await expect(site.button("Play")).toBeFocused();
  await site.button("Done").press("Enter");
  await expect(site.button("Watch")).toBeFocused();
});
