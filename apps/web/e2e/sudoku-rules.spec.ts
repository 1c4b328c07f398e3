import { format, generate, VARIANTS } from "@puzzlestack/sudoku";
import { followHints } from "./hints.js";
import { expect, expectNoViolation, pagesOf, test } from "./site.js";

const CAGED = "................; cage 5: r1c1 r1c2; thermo: r2c1 r3c1 r4c1";
const cell = (page, index) => page.getByRole("gridcell").nth(index);
const rules = (page) => page.getByRole("region", { name: "Rules" });

for (const rule of ["killer", "thermo"])
  test(`a ${rule} puzzle is solved by hints alone`, async ({ site }) => {
    await site.visit("sudoku", format(generate({ rules: [rule], size: 6, level: "medium", seed: 1 })));
    const said = (await site.page.evaluate(followHints)).map(({ text }) => text);
    expect(said.join()).toContain(rule === "killer" ? "cage" : "thermo");
    expect(new Set(said).size).toBe(said.length);
  });

test("every variant is on offer, and two rules make a game with a best and a link of its own", async ({
  site,
  page,
}) => {
  await site.visit("sudoku", CAGED);
  await site.title.click();
  const offered = await site.field("Variant").evaluate(({ options }) => [...options].map(({ value }) => value));
  expect(offered.toSorted()).toEqual(["none", ...VARIANTS].toSorted());
  await site.click("Close");
  await site.choose({ Variant: "jigsaw", "Second rule": "killer", Size: "5" });
  await expect(rules(page)).toContainText(/region.*cage/);
  await expect(page.getByRole("group", { name: "Digits" }).getByRole("button")).toHaveCount(5);
  const { category, game } = await site.exported();
  expect(category).toBe("Killer + Jigsaw · 5×5 · Easy");
  await site.click("More", "Share link");
  await page.goto(await site.field("Link").inputValue());
  await expect(site.title).toContainText("Your");
  expect((await site.exported()).game.puzzle).toBe(game.puzzle);
  await page.goto("#/");
  await expect(page.locator(".of-sudoku [data-role=cage]").first()).toBeAttached();
});

test("a square names its clues, and digits that break one clash", async ({ site, page }) => {
  await site.visit("sudoku", CAGED);
  await expect(cell(page, 1)).toHaveAccessibleName(/5 cage/);
  await expect(cell(page, 4)).toHaveAccessibleName(/thermo/);
  await site.press("ArrowDown", "1", "ArrowRight", "3");
  await expect(cell(page, 0)).toHaveAccessibleName(/clashes/);
  await site.press("4");
  await expect(page.locator(".clash")).toHaveCount(0);
});

test("Sums lists a cage's combinations, and strikes out those that no longer fit", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await site.visit("sudoku", CAGED);
  await cell(page, 0).click();
  await site.click("Sums");
  await expect(rules(page).locator("b")).toHaveText(["1+4", "2+3"]);
  await site.press("2");
  await expect(rules(page).locator("b")).toHaveText(["2+3"]);
  await expect(rules(page).locator("s")).toHaveText(["not 1+4"]);
});

test("sheets of a variant state its rule", async ({ site }) => {
  await site.visit("sudoku", CAGED);
  await site.click("More", "Print sheets");
  for (const [name, value] of Object.entries({ Variant: "killer", Size: "6", "How many": "1" }))
    await site.field(name).selectOption(value);
  expect(pagesOf(await site.download("Download PDF"))[0]).toContain("cage");
});

test("a puzzle that needs its setter's text is played by it, and gets no hint", async ({ site }) => {
  const text = "The <b>corners</b> add up to 10.";
  await site.visit("sudoku", `1...............; author: Ann; text: ${text}`);
  const { page } = site;
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("has no hints");
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.locator(".message-area")).toContainText(`probably holds another rule: "${text}"`);
  await cell(page, 1).click();
  await page.keyboard.press("2");
  await expect(rules(page)).toContainText(`The setter's rules: ${text} Set by Ann.`);
});

test("a right digit clears the fog, and Share gives a SudokuPad link", async ({ site, page }) => {
  await site.visit("sudoku", ".......1.3...14.; cage 7: r2c1 r2c2; fog: r1c1");
  await expect(cell(page, 7)).toHaveAccessibleName("Row 2, column 4, empty, in fog");
  await site.press("ArrowDown", "ArrowRight", "ArrowRight", "3");
  await expect(cell(page, 7)).toHaveAccessibleName("Row 2, column 4, 1, given");
  await expect(cell(page, 5)).toHaveAccessibleName("Row 2, column 2, empty, cage (goes on to r2c1)");
  await expectNoViolation(page);
  await site.click("More", "Share link");
  await page.getByText("SudokuPad", { exact: true }).click();
  await expect(site.field("Link")).toHaveValue(/^https:\/\/sudokupad\.app\/scl/);
  expect(format(await site.field("Link").inputValue())).toContain("cage 7: r2c1 r2c2; fog: r1c1");
});
