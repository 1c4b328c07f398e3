import { ALMOST_FIFTEEN, expect, expectNoViolation, SNAKE, test } from "./site.js";

const litLine = (page) => page.locator(".listing [aria-current]");

test("the quiz marks its answers, and each Watch's link opens the same step", async ({ site, page }) => {
  await page.goto(`#/maze?puzzle=${encodeURIComponent(SNAKE)}&watch=bfs&step=3`);
  await expect(litLine(page)).toContainText("Visit it.");
  await site.click("Quiz", "Push 1,0");
  await expect(site.field("Quiz")).toContainText("No. A wall stands between 0,0 and 1,0.");
  await expectNoViolation(page);
  await site.click("Push 0,1");
  await expect(page.getByText("Step 4")).toBeVisible();
  await site.click("Quiz");

  for (const address of [
    "maze?watch=prim&step=7",
    `fifteen?puzzle=${encodeURIComponent(ALMOST_FIFTEEN)}&watch=idastar&heuristic=misplaced&step=2`,
    "sudoku?puzzle=1......2..3.4...&watch=fewest&step=2",
  ]) {
    await page.goto(`#/${address}`);
    await expect(
      page
        .locator(`.frame.${address.split("?")[0]} .holder, .searching`)
        .locator("li")
        .first(),
    ).toBeVisible();
    await expect(site.field("Solver")).toBeHidden();
    await site.click("Step forward", "Link");
    const [link, shown] = [await site.field("Link").inputValue(), await page.locator(".stage").textContent()];
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator(".stage")).toHaveText(shown);
  }
  await page.goto("#/sudoku?watch=dfs");
  await expect(site.notices).toContainText('watch="dfs". Use one of: first, fewest.');
});

test("the lessons on fifteen and on search can be finished", async ({ site, page }) => {
  const [words, hinted] = [page.locator(".practice-words"), page.locator("[data-hinted=true]")];
  await page.goto("#/learn?lesson=fifteen-row");
  await site.click("15");
  await expect(words).toContainText("a longer way");
  await expectNoViolation(page);
  while (await hinted.count()) await hinted.dispatchEvent("click");
  await expect(words).toContainText("Done.");

  await page.goto("#/learn?lesson=fifteen-unsolvable");
  await site.click("12", "12", "14", "14", "12", "12");
  await expect(words).toContainText("1 odd");
  await site.click("Swap two tiles", "14", "15");
  await expect(words).toContainText("0 even");
  await expectNoViolation(page);

  await page.goto("#/learn?lesson=stack-or-queue");
  await site.click("Step forward");
  await site.press(...Array(87).fill("ArrowRight"));
  await expect(words).toContainText("The stack took 26 moves, and the queue 88.");
  await expectNoViolation(page);
  await page.goto("#/learn");
  await expect(page.getByRole("region", { name: "Fifteen" })).toContainText("2 of 4");
  await expect(page.getByRole("region", { name: "Search" })).toContainText("All done");
});

test("a Watch fits the smallest screens, even with its result", async ({ site, page }) => {
  for (const address of ["maze?watch=race", `fifteen?puzzle=${encodeURIComponent(ALMOST_FIFTEEN)}&watch=astar`]) {
    await page.goto(`#/${address}&step=9999`);
    await expect(site.message).toContainText(address.startsWith("maze") ? "visited" : "expanded");
    for (const size of [
      { width: 320, height: 568 },
      { width: 667, height: 375 },
    ]) {
      await page.setViewportSize(size);
      const spills = (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      for (const part of ["html", ".stage"]) expect(await page.locator(part).evaluate(spills), part).toBe(false);
      for (const canvas of await page.locator("canvas").all())
        expect((await canvas.boundingBox()).height).toBeGreaterThan(120);
    }
  }
});
