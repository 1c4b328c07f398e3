import { generate, solve } from "@puzzlestack/sudoku";
import { followHints } from "./hints.js";
import { expect, test } from "./site.js";

const P = "000023508100004030290000000300082149000000000927410005000000061040300002602840000";
const SOLUTION = solve(P).solution;
const cell = (page, index) => page.getByRole("gridcell").nth(index);

async function note(site, index, ...digits) {
  await cell(site.page, index).click();
  await site.press(...digits.map((digit) => `Shift+Digit${digit}`));
}

const smallDigits = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map((each) => [...each.querySelectorAll("i:not(.stale)")].map((i) => i.textContent.trim()).join("")),
    );

test("a lone note is no naked single, and a box's marks are no mistake", async ({ site, page }) => {
  await site.visit("sudoku", P);
  await note(site, 0, 7);
  await note(site, 10, 5);
  await note(site, 11, 5);
  await site.click("Hint", "Which technique?");
  await expect(site.message).toContainText("hidden single");
  expect((await smallDigits(page)).filter(Boolean).length).toBeGreaterThan(3);
});

test("a right digit crossed out of full notes is put back, and the others stay", async ({ site, page }) => {
  await site.visit("sudoku", P);
  await site.flip("Fill notes automatically");
  const before = (await smallDigits(page))[11];
  const other = [...before].find((digit) => digit !== SOLUTION[11]);
  await note(site, 11, SOLUTION[11], other);
  await site.click("Hint", "Show me");
  await site.press("h");
  await expect.poll(async () => (await smallDigits(page))[11]).toBe(before.replace(other, ""));
});

test("notes show among the legal moves", async ({ site, page }) => {
  await site.visit("sudoku", P);
  await site.flip("Show legal moves");
  await note(site, 0, 7);
  await expect(cell(page, 0)).toHaveAccessibleName(/legal moves 4 7, notes 7/);
  await expect(cell(page, 0).locator(".noted")).toHaveText("7");
});

for (const aids of [["Show legal moves"], ["Show legal moves", "Smart legal moves"], ["Fill notes automatically"], []])
  test(`hints agree with the board to the end, with ${aids.join(" and ") || "a few notes"}`, async ({ site, page }) => {
    await site.visit("sudoku", P);
    for (const aid of aids) await site.flip(aid);
    if (aids.length === 0) await note(site, 10, 5);
    const steps = await page.evaluate(followHints);
    await expect(site.message).toContainText("Well done");
    expect(new Set(steps.map(({ text }) => text)).size).toBe(steps.length);
    for (const { text, before, reasonedFrom, inUnit, after } of steps) {
      if (aids.length > 0) expect(reasonedFrom).toEqual(before);
      const [, row, column, digit] = /The square at row (\d), column (\d) .* Only (\d) is left/.exec(text) ?? [];
      if (digit) expect(reasonedFrom[(row - 1) * 9 + (column - 1)]).toBe(digit);
      const [, single] = /^Hidden single.* the (\d) fits only/.exec(text) ?? [];
      if (single) expect(inUnit.filter((each) => each === single)).toHaveLength(1);
      if (aids.length > 0) expect(after).not.toEqual(before);
    }
  });

test("a full board with a clash says so, after a reload too", async ({ site, page }) => {
  await site.visit("sudoku", `.${SOLUTION.slice(1)}`);
  await site.press("ArrowDown", SOLUTION[1]);
  await expect(site.message).toContainText("Every square is filled, but");
  await page.reload();
  await expect(site.message).toContainText("Every square is filled, but");
});

test("a game from another program opens as it stood, and its wrong digit is the player's", async ({ site, page }) => {
  const wrong = SOLUTION[0] === "7" ? 4 : 7;
  await site.visit("sudoku", `:0000:x:+${wrong}${P.slice(1)}:::`);
  await expect(cell(page, 0)).toContainText(String(wrong));
  await site.click("Hint");
  await expect(site.message).toContainText("A digit in row 1 is wrong.");
});

test("a hint shows the digits that force it, and outlasts its lesson", async ({ site, page }) => {
  await site.visit("sudoku", String(generate({ level: "easy", seed: 3 })));
  await site.click("Hint", "Which technique?", "Show the step");
  await expect(page.getByRole("gridcell", { name: /2, given, forces the step/ })).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: /cannot be 2/ })).toHaveCount(3);
  await expect(page.locator(".step-layer circle")).toHaveCount(2);
  await site.click("Hidden single");
  await expect(page.getByRole("dialog").getByRole("grid")).toBeVisible();
  await site.click("Close", "Take the step");
  await expect(cell(page, 11)).toHaveText("2");
});
