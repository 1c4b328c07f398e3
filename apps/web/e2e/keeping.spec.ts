// What is kept, and what a result is worth.
import { ALMOST_FIFTEEN, expect, SNAKE, test } from "./site.js";
import { fixture, storedGames } from "./stored.js";

const titles = async (page) => (await storedGames(page)).map(([, text]) => JSON.parse(text).title);
const cell = (page, index) => page.getByRole("gridcell").nth(index);

/** A dealt sudoku that lacks only the 1 in its first square. */
const NEARLY = JSON.stringify({
  ...JSON.parse(fixture("sudoku")),
  game: { puzzle: ".234341221434321", strict: false, smart: false, moves: [], cursor: 0 },
  category: "4×4 · Easy",
  assisted: false,
  elapsed: 0,
});

async function dealMany(site, count) {
  for (let dealt = 0; dealt < count; dealt++) {
    const before = JSON.stringify((await storedGames(site.page)).map(([key]) => key));
    await site.click("New game");
    await expect.poll(async () => JSON.stringify((await storedGames(site.page)).map(([key]) => key))).not.toBe(before);
  }
}

for (const [kind, puzzle] of Object.entries({ maze: SNAKE, fifteen: ALMOST_FIFTEEN, sudoku: "1......2..3.4..." })) {
  test(`a typed and an imported ${kind} outlive ten new games, and neither is kept twice`, async ({ site, page }) => {
    const imported = { ...JSON.parse(fixture(kind)), title: "Brought", category: "any", disposable: true };
    imported.game = { ...imported.game, moves: [], cursor: 0 };
    for (let round = 0; round < 2; round++) {
      await site.visit(kind, puzzle);
      await site.openFile(JSON.stringify(imported));
      await expect(site.title).toHaveText("Brought");
    }
    await dealMany(site, 10);
    await expect.poll(() => titles(page)).toHaveLength(8 + 2);
    expect((await titles(page)).filter((title) => /^(Your|Brought)/.test(title))).toHaveLength(2);
  });
}

test("a dealt maze that was edited and won outlives ten new games", async ({ site, page }) => {
  await site.visit("maze");
  await site.click("Edit");
  const { game } = await site.exported();
  const [row, column] = game.puzzle.split("\n")[1].split(" ").map(Number);
  expect([row, column]).toEqual([0, 0]);
  await site.press("ArrowRight", "f", "ArrowLeft");
  if (!/Open:.*right/.test(await page.getByRole("application").getAttribute("aria-label")))
    await site.press("Shift+ArrowRight");
  await site.click("Walk");
  await site.press("ArrowRight");
  await expect(site.message).toContainText("Well done");
  await dealMany(site, 10);
  await site.click("More", "Saved games");
  await expect(page.getByRole("listitem").filter({ hasText: "Your 15×15" })).toContainText("Solved");
});

test("typed text outlives Back and a reload, and Back only closes the sheet", async ({ site, page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Play fifteen: numbers" }).click();
  await site.click("More", "Saved games", "Open or import");
  await expect(site.field("Or its text")).toHaveAttribute("placeholder", /1 2 3/);
  await site.field("Or its text").fill("1 2 3\n4 5");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(site.timer).toBeVisible();
  await page.reload();
  await site.click("More", "Saved games", "Open or import");
  await expect(page.getByRole("textbox")).toHaveValue("1 2 3\n4 5");
  await site.click("Close");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Play fifteen: numbers" })).toBeVisible();
});

for (const kind of ["maze", "fifteen", "sudoku"]) {
  test(`the example in Open is a ${kind} that opens`, async ({ site, page }) => {
    await site.visit(kind);
    await site.click("More", "Saved games", "Open or import");
    const box = page.getByRole("textbox", { name: "Or its text" });
    await box.fill((await box.getAttribute("placeholder")).replace(/^.*\n/, ""));
    await site.click("Open");
    await expect(site.title).toContainText("Your");
  });
}

test("a tenth copy drops none, and a deleted copy leaves no button", async ({ site, page }) => {
  await site.visit("sudoku");
  await site.click("More", "Copy board", "More", "Copy board", "More", "Saved games");
  await site.button("Delete").first().click();
  await site.click("Close");
  await expect(page.getByRole("button", { name: /^Board \d/ })).toHaveCount(2);
  for (let copies = 2; copies < 11; copies++) await site.click("More", "Copy board");
  await expect(site.field("Boards").getByRole("option")).toHaveCount(11);
});

test("copies have one clock and one help flag, and win once", async ({ site, page }) => {
  await page.clock.install();
  await site.visit("sudoku");
  await site.openFile(NEARLY);
  await expect(site.notices).toContainText("Imported");
  await site.click("More", "Copy board");
  await cell(page, 0).click();
  await site.press("2");
  await site.click("Check");
  await expect(site.message).toContainText("wrong");
  await page.clock.fastForward("05:00");
  await site.click("New game");
  await expect(site.title).toContainText("9×9");
  await site.click("More", "Saved games");
  await site.button("Continue").nth(1).click();
  for (const board of ["Board 1", "Board 2"]) {
    await site.click(board);
    await cell(page, 0).click();
    await site.press("1");
    await expect(site.message).toContainText(/5:\d\d, with help/);
  }
  await site.click("More", "Personal bests");
  await expect(page.getByRole("table")).toHaveText(/^With help.*5:\d\d1$/);
});

test("Start over on a copy leaves the board's clock and its chance of a best", async ({ site, page }) => {
  await site.visit("sudoku");
  await site.openFile(JSON.stringify({ ...JSON.parse(NEARLY), elapsed: 300_000, scored: false }));
  await expect(site.notices).toContainText("Imported");
  await site.click("More", "Copy board");
  await cell(page, 0).click();
  await site.press("2");
  await site.click("More", "Start over", "Board 1");
  await expect(page.getByRole("timer")).toHaveText(/^5:\d\d$/);
  expect((await site.exported()).scored).toBe(false);
});

test("Start over sets the clock to zero, and the second try sets no best", async ({ site, page }) => {
  await page.clock.install();
  await site.visit("fifteen");
  await site.openFile(fixture("fifteen"));
  await expect(site.moves).toHaveText("1 move");
  await site.click("More", "Start over");
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await site.click("15");
  await expect(site.message).toContainText(/3 moves and 0:0\d/);
  await site.click("More", "Personal bests");
  await expect(page.getByRole("table")).toHaveCount(0);
});

for (const [kind, puzzle] of Object.entries({ fifteen: "1 2 3/4 5 6/7 8 0", sudoku: "1234341221434321" })) {
  test(`a ${kind} typed in solved earns no praise`, async ({ site }) => {
    await site.visit(kind, puzzle);
    await expect(site.message).toHaveText(/solved as it stands/);
  });
}

test("Daily twice, then Take back, gives the game before it and no talk of tabs", async ({ site }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("Choose a game", "Daily puzzle");
  await expect(site.title).toContainText("Daily");
  await site.click("Choose a game", "Daily puzzle");
  await site.press("ArrowUp", "ArrowDown");
  await site.click("Take back");
  await expect(site.title).toHaveText("Your 4×4");
  await expect(site.notices).not.toContainText("tab");
});

test("Play on the home page starts a new game when the last was won", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("15");
  await page.goto("#/");
  await page.getByRole("link", { name: "Play fifteen: numbers" }).click();
  await expect(site.moves).toHaveText("0 moves");
});
