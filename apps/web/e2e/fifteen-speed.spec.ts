import { format, formatMoves, solve } from "@puzzlestack/fifteen";
import { ALMOST_FIFTEEN, expect, test } from "./site.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

async function beginSession(site) {
  await site.visit("fifteen");
  await site.choose({ Rows: "3", Columns: "3" });
  await site.flip("Times and averages");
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

test("times go by the keys' stamps, and the history shows, deletes and exports them", async ({ site, page }) => {
  await beginSession(site);
  const moves = await solveIn(page, 12_345);
  await expect(page.locator(".strip")).toContainText(`Time 12.345Moves/s ${(moves.length / 12.345).toFixed(2)}ao5 –`);
  await dealNext(site);
  await makeOneMove(site);
  for (const time of [9000, 10_000, 65_432]) {
    await dealNext(site);
    await solveIn(page, time);
  }
  await expect(page.locator(".strip")).toContainText("ao5 29.259");
  await page.locator(".strip").click();
  await expect(page.getByRole("row", { name: "Single" })).toHaveText("Single1:05.4329.000");
  await expect(page.getByRole("img", { name: /Your 5 solves/ })).toBeVisible();
  await site.click("Delete 9.000", "Restore 1", "Delete 10.000");
  await expect(timesIn(page)).toHaveText(["1:05.432", "9.000", "DNF", "12.345"]);
  expect(String(await site.download("Export CSV"))).toContain("3x3,blank-last,solved,12.345");
  await site.click("Close");
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await page.locator(".strip").click();
  await expect(timesIn(page)).toHaveCount(0);
  await site.field("Size and goal").selectOption("3×3, blank last");
  await expect(timesIn(page)).toHaveCount(4);
});

test("a replay is a view: it tells the solve's own time, keeps its controls and leaves no game", async ({
  site,
  page,
}) => {
  await beginSession(site);
  const moves = await solveIn(page, 4048);
  await dealNext(site);
  await makeOneMove(site);
  const board = await boardOf(page);
  await page.locator(".strip").click();
  await site.click("Replay 4.048", "Step forward");
  await site.press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "Control+z");
  const step = (made) => page.getByText(`Step ${made} of ${moves.length}`, { exact: true });
  await expect(step(2)).toBeVisible();
  await page.reload();
  await expect(step(2)).toBeVisible();
  await site.press(...Array(moves.length).fill("ArrowRight"));
  await expect(site.message).toHaveText(`Solved in ${moves.length} moves and 4.048 seconds.`);
  await site.click("Review");
  await expect(page.getByText("no move was lost")).toBeVisible();
  await site.click("Close", "Moves");
  await expect(site.field("Solution")).toHaveValue(formatMoves(moves));
  await site.click("Close", "Done");
  await expect(site.moves).toHaveText("1 move");
  await page.reload();
  await expect(site.moves).toHaveText("1 move");
  expect(await boardOf(page)).toEqual(board);
  await site.click("More", "Saved games");
  await expect(page.getByRole("dialog")).toContainText("3×3");
  await expect(page.getByRole("dialog")).not.toContainText("Replay");
});

test("the strip, the clock and the history agree after an undo", async ({ site, page }) => {
  await beginSession(site);
  const [strip, timer] = [page.locator(".strip"), page.getByRole("timer")];
  await makeOneMove(site);
  await site.click("Undo");
  await expect(strip).toContainText(/Time [1-9]/);
  await dealNext(site);
  await solveIn(page, 4048);
  const figures = await strip.textContent();
  await site.click("Undo");
  await page.reload();
  await expect(strip).toHaveText(figures);
  await site.click("Redo");
  await expect(strip).toContainText("Time 4.048");
  await expect(timer).toHaveText("0:04");
});

test("hovering begins at the blank, which then follows the pointer", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.flip("Move by hover");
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
    await site.click("More", "Settings");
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
  await site.click("14", "11", "More", "Copy or replay");
  await expect(site.field("Solution")).toHaveValue("L2D");
  const replay = async (text) => {
    await page.getByLabel("Moves to replay").fill(text);
    await site.click("Replay");
  };
  await replay("L2\nD X");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 3");
  await replay("d u l3");
  await site.click("Step forward", "Step forward", "Step back");
  await expect(page.getByText("Step 1 of 5", { exact: true })).toBeVisible();
  await site.click("Play");
  await expect(site.message).toHaveText("The goal is reached in 5 moves.");
  await site.click("Done");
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
    await site.flip("Animation");
    expect(await shareInNextFrame(site, "14", "ArrowLeft")).toBeCloseTo(1);
  });
});
