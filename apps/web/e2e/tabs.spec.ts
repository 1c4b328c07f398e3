// Two tabs of one browser. shared/storage/storage.test.ts tries their writes in every order.
import { ALMOST_FIFTEEN, expect, player, test } from "./site.js";
import { fillStorage, fixture, storedGames } from "./stored.js";

const movesIn = async (page) =>
  (await storedGames(page)).map(([, text]) => JSON.parse(text).game.moves.join("")).sort();

async function secondTab(site, prepare = () => {}) {
  await expect.poll(() => storedGames(site.page)).toHaveLength(1);
  const other = player(await site.page.context().newPage());
  const prepared = await prepare(other.page);
  await other.visit("fifteen");
  return [other, prepared];
}

test("two tabs that reload together are not blocked, and write nothing old", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13");
  const [other] = await secondTab(site);
  for (let round = 0; round < 4; round++) {
    await Promise.all([page.reload(), other.page.reload()]);
    for (const tab of [site, other]) {
      await expect(tab.moves).toHaveText(`${round + 1} move${round ? "s" : ""}`);
      await expect(tab.notices).toBeEmpty();
    }
    await site.click("13");
  }
  await expect.poll(() => movesIn(page)).toEqual(["LRLRL"]);
});

test("after both reload, one tab's retry writes no old game over the other's newer moves", async ({ site, page }) => {
  const refuse = (tab) => fillStorage(tab, { isLocalFull: false });
  await site.visit("fifteen", ALMOST_FIFTEEN);
  const [other, freeOther] = await secondTab(site, refuse);
  const free = await refuse(page);
  await page.reload();
  await site.click("13");
  for (const tab of [site, other]) {
    await tab.page.reload();
    await expect(tab.timer).toBeVisible();
  }
  await free();
  await site.click("14", "11");
  await expect.poll(() => movesIn(page)).toEqual(["LLD"]);
  await freeOther();
  await expect(other.button("Not saved")).toHaveCount(0);
  expect(await movesIn(page)).toEqual(["LLD"]);
});

test("moves made in two tabs while storage is full are all kept", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  const [other, freeOther] = await secondTab(site, fillStorage);
  const free = await fillStorage(page);
  await page.reload();
  await site.click("13", "14", "11");
  await other.click("9");
  for (const tab of [site, other]) await expect(tab.button("Not saved")).toBeVisible();
  await Promise.all([free(), freeOther()]);
  for (const tab of [site, other]) await expect(tab.button("Not saved")).toHaveCount(0);
  expect(await movesIn(page)).toEqual(["D", "LLD"]);
  for (const tab of [site, other]) await tab.page.reload();
  await expect(site.moves).toHaveText("3 moves");
  await expect(other.moves).toHaveText("1 move");
});

test("Continue opens the game as its card shows it, on the home page and under Saved games", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await page.getByRole("link", { name: "Puzzlestack home" }).click();
  const [other] = await secondTab(site);
  await other.click("13", "14");
  await expect.poll(() => movesIn(page)).toEqual(["LL"]);
  await page.getByRole("link", { name: "Continue fifteen" }).click();
  await expect(site.moves).toHaveText("2 moves");
  await site.click("New game");
  await expect(site.moves).toHaveText("0 moves");
  await site.click("More", "Saved games");
  await other.click("11");
  await expect.poll(() => movesIn(page)).toContain("LLD");
  await site.click("Continue");
  await expect(site.moves).toHaveText("3 moves");
});

test("a later backup brings the game on view forward", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13");
  const backup = JSON.parse(await site.download("More", "Saved games", "Export everything"));
  const [key, text] = Object.entries(backup.entries).find(([name]) => name.startsWith("game."));
  const save = JSON.parse(text);
  backup.entries[key] = JSON.stringify({ ...save, game: { ...save.game, moves: ["L", "L"], cursor: 2 } });
  backup.entries["game.maze.a"] = fixture("maze");
  await site.openFile(JSON.stringify(backup));
  await expect(site.notices).toContainText("Imported 1 game, and brought 1 forward.");
  await expect(site.moves).toHaveText("2 moves");
  await expect.poll(() => storedGames(page)).toHaveLength(2);
});
