import { expect, test } from "./site.js";

const stepOf = (page) => page.getByText(/^Step [\d,]+$/);
const pixelsOf = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function watchMaking(site) {
  await site.click("Watch");
  await site.field("Solver").selectOption("making");
  await expect(site.field("A maze being made")).toBeVisible();
}

test.beforeEach(({ site }) => site.visit("maze"));

test("the stack grows and shrinks with the steps, and a step back restores the picture", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  const stack = site.field("The stack, newest square first").getByRole("listitem");
  await watchMaking(site);
  await site.click(...Array(3).fill("Step forward"));
  await expect(stack).toHaveCount(3);
  const before = await pixelsOf(page);
  await site.click("Step forward");
  await expect(stack).toHaveCount(4);
  expect(await pixelsOf(page)).not.toBe(before);
  await site.click("Step back");
  await expect(stack).toHaveCount(3);
  expect(await pixelsOf(page)).toBe(before);
  await site.click("Rewind");
  await expect(stepOf(page)).toHaveText("Step 0");
});

test("a maze on the chosen grid is made to the end, and can then be walked", async ({ site }) => {
  await site.title.click();
  await site.click("Hexagon", "Close");
  await watchMaking(site);
  await site.field("Generator").selectOption("prim");
  await expect(site.field("The frontier, newest square first")).toBeAttached();
  await expect(site.page.getByText("Amber cells are in the frontier.")).toBeVisible();
  await site.field("Speed").selectOption("30000");
  await site.click("Play");
  await expect(site.field("Making a maze")).toContainText("The maze is made.Frontier 0");
  await site.click("Walk it");
  await expect(site.button("Walk")).toHaveAttribute("aria-pressed", "true");
  expect(JSON.stringify(await site.exported())).toContain("grid: hex");
});

test("going back to solving finds the game as it was", async ({ site }) => {
  const before = (await site.exported()).game;
  await watchMaking(site);
  await site.click("Step forward");
  await site.field("Generator").selectOption("solving");
  await expect(site.field("Solver")).toHaveValue("dfs");
  expect((await site.exported()).game.puzzle).toBe(before.puzzle);
});

test("a look at the choices keeps the place, and a change of them starts again", async ({ site, page }) => {
  await watchMaking(site);
  await site.click("Step forward", "Step forward");
  await site.title.click();
  await site.click("Close", "Step forward");
  await expect(stepOf(page)).toHaveText("Step 3");
  await site.title.click();
  await site.click("Hexagon", "Close");
  await expect(stepOf(page)).toHaveText("Step 0");
});
