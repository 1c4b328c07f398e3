import { ALMOST_FIFTEEN, expect, player, test } from "./site.js";
import { fillStorage, fixture, leaveFromRelease, localGames, storedGames } from "./stored.js";

const RELEASED = Object.fromEntries(["maze", "fifteen", "sudoku"].map((kind) => [`game.${kind}.a`, fixture(kind)]));

test("games move from local storage to the database, letter for letter", async ({ page }) => {
  const entries = { ...RELEASED, "game.maze.damaged": "{" };
  await leaveFromRelease(page, entries);
  await expect.poll(() => localGames(page)).toEqual([]);
  expect(Object.fromEntries(await storedGames(page))).toEqual(entries);
});

test("seven mazes of a million squares are all saved, and go into one export", async ({ site, page }) => {
  await site.visit("maze");
  const [row, last] = [`${"_".repeat(999)}7`, `${"*".repeat(999)}|`];
  for (let start = 1; start <= 7; start++) {
    await site.openFile(["1000 1000", `${start} 0`, "999 999", row, ...Array(999).fill(last)].join("\n"));
    await expect.poll(async () => (await storedGames(page)).length).toBe(start + 1);
  }
  await page.reload();
  const { entries } = JSON.parse(await site.download("More", "Saved games", "Export everything"));
  expect(Object.values(entries).filter((text) => text.length > 1e6)).toHaveLength(7);
  await expect(site.button("Not saved")).toHaveCount(0);
});

test("the mark stands while storage is full, and what was played is saved once there is room", async ({
  site,
  page,
}) => {
  const free = await fillStorage(page);
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(site.notices).toContainText("storage is full");
  await page.locator(".notice", { hasText: "Not saved" }).getByLabel("Dismiss").click();
  await site.click("13", "New game");
  await expect(site.title).toHaveText("4×4");
  await expect(site.button("Not saved")).toBeVisible();
  await free();
  await expect(site.button("Not saved")).toHaveCount(0);
  expect(await storedGames(page)).toHaveLength(2);
});

test("what could not be saved outlives a reload", async ({ site, page }) => {
  const free = await fillStorage(page);
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13");
  await page.reload();
  await expect(site.moves).toHaveText("1 move");
  await site.click("14");
  await free();
  await page.reload();
  await expect(site.moves).toHaveText("2 moves");
  await expect(site.button("Not saved")).toHaveCount(0);
  await expect.poll(() => storedGames(page)).toHaveLength(1);
});

test("a browser's real quota is reported as full", async ({ site, page, context, address }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 1 });
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(site.notices).toContainText("storage is full");
});

test("blocked storage is reported, and play goes on", async ({ site, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  });
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(site.notices).toContainText("storage is blocked");
  await site.click("15");
  await expect(site.message).toContainText("in 3 moves");
});

test("persistent storage is asked for once there is work to lose", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await site.visit("fifteen");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await site.press("ArrowUp", "ArrowDown", "ArrowUp");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a browser that will not keep the work says so once, with Install and Export", async ({ site, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(site.notices).toContainText("may erase your work");
  expect(JSON.parse(await site.download("Export")).format).toBe("puzzlestack-backup");
  await site.click("Install");
  await expect(site.notices).toContainText("Add to Home Screen");
  await page.reload();
  await site.click("13");
  await expect(site.moves).toHaveText("1 move");
  await expect(site.notices).toBeEmpty();
});

test("that warning moves no board, and waits its turn behind other words", { tag: "@phone" }, async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => {
    navigator.storage.persist = () => new Promise((resolve) => (window.decline = () => resolve(false)));
  });
  await site.visit("fifteen");
  const stage = () => page.locator(".stage").boundingBox();
  const before = await stage();
  await site.click("New game");
  await expect(site.notices).toContainText("New game");
  await site.press("ArrowUp", "ArrowDown");
  await page.evaluate(() => window.decline());
  await expect(site.notices).toContainText("may erase your work");
  expect(await stage()).toEqual(before);
  await site.click("Take back");
  await expect(site.button("Install")).toBeInViewport({ ratio: 1 });
  expect(await stage()).toEqual(before);
  await site.press(...Array(4).fill("ArrowUp"));
  await expect(site.message).toContainText("No tile");
  expect(await stage()).toEqual(before);
});

test("everything goes to another device in one file, and a second import adds nothing", async ({
  site,
  page,
  browser,
  address,
}) => {
  const best = { version: 1, category: "4×4", assisted: false, elapsed: 61_000, moves: 90, wins: 3 };
  await leaveFromRelease(page, {
    ...RELEASED,
    "best.fifteen.4×4.solo": JSON.stringify(best),
    "setting.fifteen.rows": "3",
  });
  await site.visit("fifteen");
  const backup = await site.download("More", "Saved games", "Export everything");
  const other = player(await browser.newPage({ baseURL: address }));
  await other.visit("fifteen");
  await other.openFile(backup);
  await expect(other.notices).toContainText("Imported 3 games");
  await other.openFile(backup);
  await expect(other.notices).toContainText("Imported 0 games, beside 3");
  await other.click("New game");
  await expect(other.title).toHaveText("3×4");
  await other.click("More", "Personal bests");
  await expect(other.page.getByRole("row").last()).toHaveText(/^4×41:01903$/);
  await other.visit("sudoku");
  expect((await other.exported()).game).toMatchObject(JSON.parse(fixture("sudoku")).game);
  await other.page.close();
});

test("an exported game carries its photo", async ({ site, page }) => {
  await site.visit("fifteen");
  const photo = await page.evaluate(() => document.createElement("canvas").toDataURL("image/jpeg"));
  await site.openFile(JSON.stringify({ ...JSON.parse(fixture("fifteen")), picture: "own", photo }));
  await expect(site.notices).toContainText("Imported");
  await page.reload();
  expect((await site.exported()).photo).toBe(photo);
});
