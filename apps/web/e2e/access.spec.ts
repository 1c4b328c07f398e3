import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ALMOST_FIFTEEN, expect, expectNoViolation, test } from "./site.js";

/** Each entry is the clicks that lead on to the next thing to check. */
const TOURS = {
  maze: [["Edit"], ["Watch", "Step forward"], ["Walk", "More"], ["Print sheets"], ["Close", "More", "Share link"]],
  fifteen: [
    ["Watch", "Step forward"],
    ["Compare"],
    ["Close", "Done"],
    ["Solve", "Pause"],
    ["More"],
    ["How to play"],
    ["Close", "New game", "More", "Saved games"],
    ["Close", "More", "Settings"],
    ["Close", "More", "History"],
  ],
  sudoku: [
    ["Hint", "Which technique?", "Show the step"],
    ["More"],
    ["Settings"],
    ["Close", "More", "Copy board"],
    ["More", "Study", "All steps"],
    ["Walk through"],
    ["Done", "More", "Settings", "Watch backtracking", "Step forward"],
    ["Done", "More", "Edit this puzzle", "Setter's tools"],
    ["Leave", "More", "Saved games", "Open or import", "Open"],
  ],
};

// A theme changes only colours, so one of them is enough for the phone's layout.
for (const [colorScheme, tag] of Object.entries({ light: ["@widths"], dark: [] })) {
  test.describe(colorScheme, { tag }, () => {
    test.use({ colorScheme });
    test("axe passes the home page and Make", async ({ site, page }) => {
      await page.goto("");
      await expect(site.page.getByRole("link", { name: "Play maze: square" })).toBeVisible();
      await expectNoViolation(page);
      await site.visit("fifteen", ALMOST_FIFTEEN);
      for (const [address, name] of Object.entries({ "#/": "Continue fifteen", "#/make": "Maze editor" })) {
        await page.goto(address);
        await page.getByRole("link", { name }).waitFor();
        await expectNoViolation(page);
      }
    });
    test("axe passes the calendar and the chart of times", async ({ site, page }) => {
      await page.clock.setFixedTime("2026-12-29T12:00");
      await site.visit("fifteen", ALMOST_FIFTEEN);
      await site.openFile(readFileSync(new URL("fixtures/wins-v1.json", import.meta.url)));
      await site.click("More", "Personal bests");
      await expect(page.getByRole("img", { name: /Your 2 wins .* from 1:01 to 1:23/ })).toContainText("Best, 0:48");
      await expectNoViolation(page);
      await site.click("Close");
      await page.goto("#/daily");
      await expect(site.button("Share result")).toBeVisible();
      await expectNoViolation(page);
    });
    test("axe passes the book's page", async ({ site, page }) => {
      await page.goto("#/book");
      await page.getByText("Publish it").click();
      await site.click("Add a cover", "Add a page", "Reword it");
      await site.click("Add maze");
      await site.field("How many").fill("0");
      await expect(page.getByRole("alert")).toBeVisible();
      for (const clicks of [[], ["Share link"]]) {
        await site.click(...clicks);
        await expectNoViolation(page);
      }
    });
    test("axe passes the courses and a lesson of each kind", async ({ site, page }) => {
      for (const [query, ...clicks] of [
        [""],
        ["?lesson=candidates", "Go on", "7"],
        ["?lesson=x-wing", "Try one", "Show me"],
      ]) {
        await page.goto(`#/learn${query}`);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await site.click(...clicks);
        await expectNoViolation(page);
      }
    });
    for (const [kind, tour] of Object.entries(TOURS)) {
      test(`axe passes ${kind}`, async ({ site, page }) => {
        await site.visit(kind);
        for (const clicks of [[], ...tour]) {
          await site.click(...clicks);
          await expectNoViolation(page);
        }
      });
    }
  });
}

test("the boards and the toolbar are in view, and the toolbar keeps its place", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  const places = new Set();
  for (const kind of Object.keys(TOURS)) {
    await page.goto("about:blank");
    await site.visit(kind);
    await expect(page.locator(".stage > *")).toBeInViewport({ ratio: 1 });
    await expect(site.button("Hint")).toBeInViewport({ ratio: 1 });
    places.add(JSON.stringify(await site.button("Hint").boundingBox()));
    expect(
      await page.evaluate(
        () => document.documentElement.scrollHeight - innerHeight + document.documentElement.scrollWidth - innerWidth,
      ),
    ).toBe(0);
  }
  expect(places.size).toBe(1);
});

test("a dialog is worked by keys, and gives the focus back", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.button("More").focus();
  await site.press("Enter", "ArrowLeft");
  await expect(page.getByRole("dialog")).toBeVisible();
  await site.press("Escape");
  await expect(site.button("More")).toBeFocused();
  await expect(site.moves).toHaveText("0 moves");
});

test("the theme can be switched, and is remembered", async ({ site, page }) => {
  await page.goto("");
  await site.click("Use the dark theme");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 25, 29)");
});

const VISITS = ["maze", "fifteen", "sudoku"].flatMap((kind) => [[kind], [kind, "?daily"]]);
for (const [kind, query = ""] of [[""], ...VISITS]) {
  const budget = kind ? 160_000 : 60_000;
  test(`#/${kind}${query} loads at most ${budget} bytes of gzipped script`, async ({
    site,
    page,
    context,
    request,
  }) => {
    const scripts = new Set();
    context.on("request", (each) => /\.(js|ttf)$/.test(each.url()) && scripts.add(each.url()));
    await (kind ? site.visit(kind + query) : page.goto(""));
    const sizes = await Promise.all(
      [...scripts].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
    );
    expect([...scripts].some((url) => url.endsWith(`${kind}-worker.js`))).toBe(kind !== "");
    expect([...scripts].filter((url) => /book-worker|\.ttf/.test(url))).toEqual([]);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(budget);
  });
}
