import { SAMPLES } from "@puzzlestack/sudoku";
import { expect, player, test } from "./site.js";

const centre = (name) => [(name[1] - 0.5) / 4, (name[0] - 0.5) / 4];
/** "11-12" drags from r1c1 to r1c2, and "11" taps. */
async function draw(site, strokes) {
  for (const stroke of strokes.split(" ")) {
    const [from, to = from] = stroke.split("-");
    await site.drag(site.page.getByRole("grid"), centre(from), centre(to));
  }
}

test.beforeEach(async ({ site }) => {
  await site.visit("sudoku", SAMPLES[0]);
  await site.click("Choose a game", "Enter your own");
  await site.field("Board size").selectOption("4");
});

test("a cage's faulty sum is told, outlasts a reload, and is one undo step", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await site.field("Tool").selectOption("cage");
  await draw(site, "11-12 13");
  await site.click("1", "5");
  await page.reload();
  await expect(site.message).toContainText("Cage at r1c1: a cage of 3 cannot add up to 15");
  await expect(site.button("Play it")).toBeDisabled();
  await site.click("Undo");
  await expect(site.message).toContainText("several solutions");
  await site.field("Tool").selectOption("cage");
  await draw(site, "12");
  await site.click("6", "Play it");
  await expect(site.title).toContainText("Your puzzle");
  expect(JSON.stringify(await site.exported())).toContain("cage 6: r1c1 r1c2 r1c3");
});

test("regions are told until they are whole, and the last fills itself", { tag: "@widths" }, async ({ site }) => {
  await site.field("Tool").selectOption("region");
  await draw(site, "11-13");
  await expect(site.message).toHaveText("Region A has 3 squares, and needs 4. No region yet for 13 squares.");
  await draw(site, "21 14-24 23-22 31-32 32-42 41");
  await expect(site.message).toContainText("several solutions");
  await site.click("Play it");
  expect(JSON.stringify(await site.exported())).toContain("regions: AAABABBBCCDDCCDD");
});

test("keys alone draw a thermo, and the verdict follows each change", async ({ site, page }) => {
  await site.field("Tool").selectOption("region");
  await page.getByRole("gridcell").first().focus();
  await site.press("t", ...Array(3).fill("Shift+ArrowRight"), "Enter", "ArrowDown", "Shift+ArrowDown");
  await expect(site.message).toContainText("several solutions");
  await site.click("Rules");
  await page.getByRole("switch", { name: "Non-consecutive" }).click();
  await site.click("Close");
  await expect(site.message).toContainText("no solution");
  await site.press("Control+z");
  await site.click("Play it");
  expect(JSON.stringify(await site.exported())).toContain("thermo: r1c1 r1c2 r1c3 r1c4; thermo: r2c4 r3c4");
});

test("a puzzle can be played after its verdict is cancelled", async ({ site, page }) => {
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await draw(site, "11");
  await site.press("1");
  await site.click("Cancel", "Play it");
  await expect(site.title).toHaveText("Your puzzle");
});

test("a region-sum puzzle is set from an empty grid, shared, and edited again", async ({ site, page, browser }) => {
  const findings = page.locator(".findings");
  await site.field("Tool").selectOption("region-sum");
  await draw(site, "12-14 41-43");
  await expect(site.message).toContainText("several solutions");
  await expect(findings).toBeHidden();
  await site.click("Setter's tools");
  await expect(findings).toContainText(/^\d+ solutions/);
  await expect(page.getByRole("gridcell").nth(1)).toHaveAccessibleName(/candidates 3 4\b/);
  await site.click("Drafts");
  await site.field("Title").fill("Two lines");
  await expect(site.field("Rules text")).toHaveValue(/the same sum/);
  await site.field("Rules text").fill("Each box has the same sum on a line.");
  await site.click("Close");
  await findings.getByRole("button", { name: /^Add/ }).click();
  await expect(site.message).toContainText("One solution");
  await site.click("Hints");
  await expect(findings).toContainText("Hints solve it all");
  await site.click("Spare");
  await expect(findings).toContainText("No clue is spare");
  await site.click("Share");
  const link = await site.field("Link").inputValue();

  const context = await browser.newContext();
  const other = player(await context.newPage());
  await other.page.goto(link);
  await other.click("More", "Edit this puzzle", "Setter's tools", "Drafts");
  await expect(other.field("Title")).toHaveValue("Two lines");
  await other.click("Close", "Share");
  await expect(other.field("Link")).toHaveValue(link);
  await other.click("Close");
  await other.field("Tool").selectOption("remove");
  await draw(other, "41");
  await expect(other.page.locator(".findings")).toContainText(/^\d+ solutions/);
  await context.close();
});
