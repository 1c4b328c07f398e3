import { expect, test } from "./site.js";

const NEAR_SPIRAL = "1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7";
const goalShown = (page) => page.getByRole("img", { name: /^Goal/ });

async function type(site, text) {
  await site.click("More", "Saved games", "Open or import");
  await site.page.getByLabel("Or its text").fill(text);
}

test("a typed board takes the player's goal, which Open shows and changes, and a link does not", async ({
  site,
  page,
}) => {
  await site.visit("fifteen");
  await site.choose({ Goal: "own" });
  await type(site, NEAR_SPIRAL);
  await site.click("Open");
  await expect(page.getByText("Par 1", { exact: true })).toBeVisible();

  await type(site, NEAR_SPIRAL);
  await expect(site.field("Goal")).toHaveValue("spiral");
  await site.field("Goal").selectOption("blank-first");
  await site.click("Open");
  await expect(page.getByRole("alert")).toContainText("can reach the usual goal and the spiral");
  await site.field("Goal").selectOption("blank-last");
  await site.click("Open");
  await expect(goalShown(page)).toHaveAccessibleName(/bottom right/);
  await site.click("More", "Share link");
  const link = await site.field("Link").inputValue();
  await site.click("Close");

  await type(site, link);
  await expect(site.field("Goal")).toHaveValue("spiral");
  await site.click("Open");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(goalShown(page)).toHaveAccessibleName(/bottom right/);
  await site.click("New game");
  await expect(site.title).toHaveText("4×4, spiral");
  await site.click("More", "Saved games", "Open or import");
  await page.goto(link);
  await expect(site.title).toHaveText("Your 4×4");
});

test("a goal picked in Open holds for each board of its text, and for no other", async ({ site, page }) => {
  await site.visit("fifteen");
  await type(site, "2 8 3/1 6 4/7 0 5\n1 2 3/0 8 4/7 6 5");
  await site.field("Goal").selectOption("spiral");
  await site.click("Open", "Next");
  await expect(page.getByText("Par 1", { exact: true })).toBeVisible();
  await type(site, NEAR_SPIRAL);
  await expect(site.field("Goal")).toHaveValue("blank-last");
});

test("a board that cannot reach the usual goal says so", async ({ site, page }) => {
  await site.visit("fifteen", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  await expect(site.notices).toContainText("cannot reach the usual goal");
  await expect(goalShown(page)).toHaveAccessibleName(/top left/);
});
