import { expect, SNAKE, test } from "./site.js";

const stepOf = (page) => page.getByText(/^Step \d+$/);
const pixelsOf = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function watchToTheEnd(site) {
  await site.visit("maze", SNAKE);
  await site.click("Watch", "Play");
  await expect(site.message).toContainText("Depth-first visited");
}

for (const [name, goBack] of Object.entries({
  Left: (site) => site.press("ArrowLeft"),
  Rewind: (site) => site.click("Rewind"),
})) {
  test(`${name} at the end goes back and stays there`, async ({ site, page }) => {
    await watchToTheEnd(site);
    await goBack(site);
    await page.waitForTimeout(600);
    await expect(site.button("Play")).toBeEnabled();
    await expect(site.message).toBeEmpty();
  });
}

test("another solver clears the result", async ({ site }) => {
  await site.visit("maze", "#####\n#S.E#\n#####");
  await site.click("Watch", "Step forward");
  await site.press(...Array(10).fill("ArrowRight"));
  await expect(site.message).toContainText("Depth-first visited");
  await site.field("Solver").selectOption("bfs");
  await expect(site.message).toBeEmpty();
});

test("a step back shows what the step forward showed, with the dot", async ({ site, page }) => {
  await site.visit("maze", SNAKE);
  await site.click("Watch", ...Array(4).fill("Step forward"));
  const before = await pixelsOf(page);
  await site.click("Step forward", "Step back");
  expect(await pixelsOf(page)).toBe(before);
});

test("a sheet pauses playback", async ({ site, page }) => {
  await site.visit("maze");
  await site.click("Watch");
  await site.field("Speed").selectOption("8");
  await site.click("Play", "More");
  const step = await stepOf(page).textContent();
  await page.waitForTimeout(600);
  await site.click("Close");
  await expect(stepOf(page)).toHaveText(step);
  await expect(site.button("Play")).toBeVisible();
});
