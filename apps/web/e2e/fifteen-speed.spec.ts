import { format, formatMoves, solve } from "@puzzlestack/fifteen";
import { ALMOST_FIFTEEN, expect, player, test } from "./site.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

async function flip(site, name) {
  await site.click("More", "Speed solving");
  await site.page.getByRole("switch", { name }).click();
  await site.click("Close");
}

async function beginSession(site) {
  await site.visit("fifteen");
  await site.choose({ Rows: "3", Columns: "3" });
  await flip(site, "Times and averages");
}

const boardOf = (page) =>
  page.locator("button.tile").evaluateAll((buttons) => {
    const tiles = Array(9).fill(0);
    for (const { style, textContent } of buttons)
      tiles[3 * style.getPropertyValue("--row") + Number(style.getPropertyValue("--column"))] = Number(textContent);
    return { rows: 3, columns: 3, tiles };
  });

const solutionOf = async (page) => solve(await boardOf(page), { goal: "blank-last" }).solution;

/** The keys carry their own times, which is all that the clock may go by. */
async function solveIn(page, milliseconds) {
  const [moves, devTools] = [await solutionOf(page), await page.context().newCDPSession(page)];
  const start = Date.now();
  for (const [made, move] of [...moves].entries()) {
    const timestamp = (start + (made === moves.length - 1 ? milliseconds : 0)) / 1000;
    await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: KEYS[move], timestamp });
  }
  return moves;
}

async function dealNext(site) {
  const before = format(await boardOf(site.page));
  await site.press("n");
  await expect.poll(async () => format(await boardOf(site.page))).not.toBe(before);
}

const makeOneMove = async (site) => site.press(KEYS[(await solutionOf(site.page))[0]]);
const timesIn = (page) => page.locator(".solves strong");

test("times go by the keys' stamps; a left solve is a DNF, and an assisted one does not count", async ({
  site,
  page,
}) => {
  await beginSession(site);
  const moves = await solveIn(page, 12_345);
  await expect(page.locator(".strip")).toContainText(`Time 12.345Moves/s ${(moves.length / 12.345).toFixed(2)}ao5 –`);
  await dealNext(site);
  await makeOneMove(site);
  await dealNext(site);
  await dealNext(site);
  await makeOneMove(site);
  await site.press("h");
  await expect(site.message).toContainText("Slide");
  for (const time of [9000, 10_000, 65_432]) {
    await dealNext(site);
    await solveIn(page, time);
  }
  await expect(page.locator(".strip")).toContainText("ao5 29.259");
  await dealNext(site);
  await makeOneMove(site);
  await page.locator(".strip").click();
  await expect(timesIn(page)).toHaveText(["1:05.432", "10.000", "9.000", "DNF", "DNF", "12.345"]);
  await expect(page.getByRole("row", { name: "Single" })).toHaveText("Single1:05.4329.000");
  await expect(page.getByRole("img", { name: /Your 5 solves/ })).toBeVisible();
  const rows = String(await site.download("Export CSV"))
    .split("\r\n")
    .map((row) => row.split(","));
  expect(rows.slice(0, 4).map((row) => row.slice(1, 5).join())).toEqual([
    "size,goal,status,seconds",
    "3x3,blank-last,solved,12.345",
    "3x3,blank-last,DNF,",
    "3x3,blank-last,assisted,",
  ]);
  expect(rows[1].at(-1)).toBe(formatMoves(moves));
});

test("two tabs share a history, which outlives a deletion and travels in a backup", async ({ site, page, browser }) => {
  await beginSession(site);
  const other = player(await page.context().newPage());
  await other.visit("fifteen");
  await other.choose({ Rows: "3", Columns: "3" });
  await solveIn(other.page, 2000);
  await page.bringToFront();
  await solveIn(page, 3000);
  await site.click("More", "Speed solving", "History");
  await expect(timesIn(page)).toHaveText(["3.000", "2.000"]);
  await site.click("Delete 2.000", "Restore 1", "Delete 3.000", "Close");
  await other.click("More", "Speed solving", "History");
  await expect(timesIn(other.page)).toHaveText(["2.000"]);

  const backup = JSON.parse(await site.download("More", "Export everything"));
  const [key, text] = Object.entries(backup.entries).find(([name]) => name.startsWith("solve."));
  backup.entries[`${key}x`] = JSON.stringify({ ...JSON.parse(text), scramble: "=1+1" });
  const fresh = player(await browser.newPage());
  await fresh.page.goto(page.url());
  await fresh.openFile(JSON.stringify(backup));
  await expect(fresh.notices).toContainText("Imported");
  await fresh.page.reload();
  await fresh.click("More", "Speed solving", "History");
  await fresh.field("Size and goal").selectOption("3×3, blank last");
  await expect(timesIn(fresh.page)).toHaveText(["2.000"]);
  await fresh.click("Replay 2.000", "Step forward");
  await expect(fresh.moves).toHaveText("1 move");
  await fresh.page.close();
});

test("hovering begins at the blank, which then follows the pointer", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await flip(site, "Move by hover");
  const { x, y, width } = await page.getByRole("group", { name: /^Board/ }).boundingBox();
  const hover = (row, column) => page.mouse.move(x + (width * (column + 0.5)) / 4, y + (width * (row + 0.5)) / 4);
  await hover(2, 0);
  await hover(3, 0);
  await hover(1, 1);
  await expect(site.moves).toHaveText("0 moves");
  await hover(3, 1);
  await expect(site.moves).toHaveText("1 move");
  await hover(3, 3);
  await expect(site.message).toContainText("in 3 moves");
});

test("colours band the tiles as the goal in play has them", async ({ site, page }) => {
  const bands = () =>
    page.locator("button.tile").evaluateAll((tiles) => {
      const fillOf = (tile) => getComputedStyle(tile).backgroundColor;
      return Object.values(Object.groupBy(tiles, fillOf)).map((band) => band.map((tile) => tile.textContent).join(""));
    });
  const colour = async (choice) => {
    await site.click("More", "Speed solving");
    await site.field("Colours").selectOption(choice);
    await site.click("Close");
  };
  await site.visit("fifteen", "1 2 3/4 5 6/7 0 8");
  await colour("row");
  await expect.poll(bands).toEqual(["123", "456", "78"]);
  await colour("fringe");
  await expect.poll(bands).toEqual(["12347", "568"]);
  await site.visit("fifteen", "goal: blank-first\n1 0 2/3 4 5/6 7 8");
  await expect.poll(bands).toEqual(["134", "25678"]);
  await colour("row");
  await site.visit("fifteen", "goal: 1 2 3/8 0 4/7 6 5\n2 8 3/1 6 4/7 0 5");
  await expect.poll(bands).toEqual(["123", "84", "765"]);
});

test("moves are copied as R2D, and pasted ones are stepped both ways or refused by place", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("14", "11", "More", "Speed solving", "Copy or replay");
  await expect(site.field("Solution")).toHaveValue("L2D");
  const replay = async (text) => {
    await page.getByLabel("Moves to replay").fill(text);
    await site.click("Replay");
  };
  await replay("L2\nD X");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 3");
  await replay("L2 U");
  await expect(page.getByRole("alert")).toContainText("Move 3, U after L2, cannot be made");
  await replay("d u l3");
  await site.click("Step forward", "Step forward", "Step back");
  await expect(page.getByText("Step 1 of 5", { exact: true })).toBeVisible();
  await site.click("Play");
  await expect(site.message).toContainText("in 5 moves");
  await site.click("Take back");
  await expect(site.moves).toHaveText("3 moves");
});

test.describe("with motion allowed", () => {
  test.use({ reducedMotion: "no-preference" });

  /** The share of its way that a tile has come, in the first frame after the key. */
  async function shareInNextFrame(site, tile, key) {
    const watching = await site.button(tile).evaluateHandle((element) => {
      const { x, width } = element.getBoundingClientRect();
      const share = new Promise((resolve) => {
        const look = () => resolve((0.94 * (x - element.getBoundingClientRect().x)) / width);
        addEventListener("keydown", () => requestAnimationFrame(look), { capture: true, once: true });
      });
      return { share };
    });
    await site.press(key);
    return watching.evaluate(({ share }) => share);
  }

  test("a key shows in the next frame, and whole without animation", async ({ site }) => {
    await site.visit("fifteen", ALMOST_FIFTEEN);
    expect(await shareInNextFrame(site, "13", "ArrowLeft")).toBeGreaterThan(0.3);
    await flip(site, "Animation");
    expect(await shareInNextFrame(site, "14", "ArrowLeft")).toBeCloseTo(1);
  });
});
