import { ALMOST_FIFTEEN, expect, player, test } from "./site.js";
import { fixture, storedGames as games, leaveFromRelease } from "./stored.js";

for (const kind of ["maze", "fifteen", "sudoku"]) {
  test(`a version 1 save of ${kind} opens whole, from storage and from a file`, async ({ site, page }) => {
    const { version, updated, elapsed, ...saved } = JSON.parse(fixture(kind));
    await leaveFromRelease(page, { [`game.${kind}.a`]: fixture(kind) });
    await site.visit(kind);
    expect(await site.exported()).toMatchObject(saved);
    await site.click("New game");
    await expect(site.notices).toContainText("New game");
    await site.openFile(fixture(kind));
    await expect(site.notices).toContainText("Imported");
    const again = await site.exported();
    expect(again).toMatchObject(saved);
    expect(again.elapsed).toBeGreaterThanOrEqual(elapsed);
  });
}

test("a reload loses nothing, and the home page offers to continue", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13", "14", "Undo");
  await page.goto("#/");
  await page.reload();
  await page.getByRole("link", { name: "Continue fifteen" }).click();
  await site.click("Redo");
  await expect(site.moves).toHaveText("2 moves");
});

test("a new game and a link can be taken back, at once or later", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13", "New game", "Take back");
  await expect(site.moves).toHaveText("1 move");
  await page.goto("#/fifteen?puzzle=1 2 3/4 5 6/7 0 8");
  await expect(site.title).toHaveText("Your 3×3");
  await page.reload();
  await site.click("More", "Saved games");
  await page.getByRole("listitem").filter({ hasText: "Your 4×4" }).getByRole("button", { name: "Continue" }).click();
  await expect(site.moves).toHaveText("1 move");
});

for (const [name, spoil] of Object.entries({
  "cut short": (text) => text.slice(0, 40),
  newer: (text) => JSON.stringify({ ...JSON.parse(text), version: 3 }),
  "with an impossible move": (text) => text.replace('"L"', '"UUUUU"'),
})) {
  test(`a save that is ${name} is set aside, never overwritten`, async ({ site, page }) => {
    const entry = ["game.fifteen.a", spoil(fixture("fifteen"))];
    await leaveFromRelease(page, Object.fromEntries([entry]));
    await expect(page.getByRole("region", { name: "Fifteen" })).toContainText("cannot be opened");
    await expect(page.getByRole("link", { name: "Continue fifteen" })).toHaveCount(0);
    await site.visit("fifteen");
    await expect(site.notices).toContainText("set aside");
    await site.press("ArrowUp", "ArrowDown");
    await site.click("More", "Saved games");
    await expect(page.getByRole("dialog").getByRole("listitem").last()).toContainText("Set aside");
    await expect(site.button("Continue")).toHaveCount(0);
    expect(await games(page)).toContainEqual(entry);
  });
}

test("two tabs keep both of their games", async ({ site, page, context }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  const other = player(await context.newPage());
  await other.visit("fifteen");
  await other.click("14");
  await expect.poll(async () => JSON.stringify(await games(page))).toContain("LL");
  await site.click("9");
  for (const each of [site, other]) await each.page.reload();
  await expect(site.moves).toHaveText("1 move");
  await expect(other.moves).toHaveText("2 moves");
});

test("the timer starts at the first move, pauses when hidden and stops on a win", async ({ site, page }) => {
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await page.clock.install();
  await site.visit("fifteen", ALMOST_FIFTEEN);
  for (const act of [
    () => site.click("13"),
    () => setHidden(true),
    () => setHidden(false),
    () => site.click("15"),
    () => {},
  ]) {
    await page.clock.fastForward("10:00");
    await act();
  }
  await expect(page.getByRole("timer")).toHaveText(/^20:\d\d$/);
});

test("bests keep assisted games apart", async ({ site, page }) => {
  await site.visit("fifteen");
  for (const isAssisted of [false, true]) {
    await site.openFile(JSON.stringify({ ...JSON.parse(fixture("fifteen")), assisted: false }));
    if (isAssisted) {
      await site.click("Hint");
      await expect(site.message).toContainText("Slide");
    }
    await site.click("15", "More", "Personal bests");
    await expect(page.getByRole("table")).toHaveText(
      [/On your own.*4×4.*1$/, /With help.*4×4.*1$/].slice(0, isAssisted ? 2 : 1),
    );
    await site.click("Close");
  }
});

test("the daily puzzle follows from the date alone", async ({ site, page }) => {
  const puzzles = [];
  for (const day of ["2027-03-01", "2027-03-02", "2027-03-01"]) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await page.goto("");
    await (await page.context().newCDPSession(page)).send("Storage.clearDataForOrigin", {
      origin: new URL(page.url()).origin,
      storageTypes: "all",
    });
    await page.reload();
    await page.goto("#/sudoku?daily");
    await expect(site.title).toHaveText(`Daily ${day}`);
    puzzles.push((await site.exported()).game.puzzle);
  }
  expect(puzzles.map((puzzle) => puzzle === puzzles[0])).toEqual([true, false, true]);
});

test("a new tab takes up the new game, though it was saved in the same instant as the old", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date("2026-01-01"));
  await site.visit("fifteen", "1 2 3/4 0 6/7 5 8");
  await site.press("ArrowDown");
  await site.click("New game");
  await expect(site.notices).toContainText("New game");
  const updates = async () => (await games(page)).map(([, text]) => JSON.parse(text).updated);
  await expect.poll(async () => new Set(await updates()).size).toBe(2);
  const other = player(await page.context().newPage());
  await other.visit("fifteen");
  await expect(other.title).toHaveText(await site.title.textContent());
});
