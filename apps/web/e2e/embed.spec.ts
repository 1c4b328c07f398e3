import { once } from "node:events";
import { createServer } from "node:http";
import { ALMOST_FIFTEEN, expect, expectNoViolation, SNAKE, test } from "./site.js";
import { storedGames } from "./stored.js";

const WAY = ["Right", "Right", "Down", "Left", "Left", "Down", "Right", "Right"];
const GAMES = {
  Maze: { puzzle: SNAKE, first: ["ArrowRight"], rest: WAY.slice(1).map((way) => `Arrow${way}`) },
  Fifteen: { puzzle: ALMOST_FIFTEEN, first: ["ArrowLeft", "n"], rest: ["ArrowLeft", "ArrowLeft"] },
  Sudoku: { puzzle: "..34\n3412\n2143\n4321", first: ["1"], rest: ["ArrowRight", "2"] },
};

test("the form's snippets play on another origin, and in a sandbox there", async ({ site, page, browser }) => {
  await page.goto("#/make");
  await page.getByRole("link", { name: "A puzzle on your site" }).click();
  await site.field("Which puzzle").selectOption("day");
  await site.field("Day").fill("2026-12-29");
  await site.field("Series").fill('"A" <b> & C+');
  await site.field("Level").selectOption("easy");
  await site.field("Accent colour").fill("#ff99cc");
  await site.field("Theme").selectOption("dark");
  await expect(page.frameLocator("iframe").locator(".chip")).toHaveText('"A" <b> & C+ · 2026-12-29 · Easy');
  await expectNoViolation(page);
  expect(await storedGames(page)).toEqual([]);

  const snippets = [];
  await site.field("Which puzzle").selectOption("own");
  for (const [name, { puzzle }] of Object.entries(GAMES)) {
    await site.click(name);
    await page.getByRole("textbox", { name: "Your puzzle" }).fill(puzzle);
    snippets.push(await site.field("Snippet").inputValue());
  }
  await page.goto("about:blank");

  const server = createServer(({ url }, response) => {
    const html = snippets.join("").replaceAll("<iframe", url === "/sandbox" ? '$& sandbox="allow-scripts"' : "$&");
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><body style="margin:0">${html}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = await browser.newPage({ viewport: { width: 320, height: 2000 } });
  const faults = [];
  host.on("pageerror", (error) => faults.push(error.message));
  try {
    for (const path of ["/", "/sandbox"]) {
      await host.goto(`http://127.0.0.1:${server.address().port}${path}`);
      const frameOf = (name) => host.frameLocator(`[title=${name}]`);
      const play = async (name, keys) => {
        await expect(frameOf(name).getByRole("timer")).toBeVisible();
        await frameOf(name)
          .locator(name === "Sudoku" ? "[role=gridcell]" : ".chip")
          .first()
          .click();
        for (const key of keys) await host.keyboard.press(key);
      };
      for (const [name, { first }] of Object.entries(GAMES)) {
        const frame = frameOf(name);
        await play(name, first);
        await frame.getByRole("button", { name: "Hint" }).click();
        await expect(frame.locator(".message [role=status]")).not.toBeEmpty();
        await expect(frame.locator(".toolbar button")).toHaveText(["Undo", "Redo", "Hint", "Start over"]);
        await expect(frame.locator("a, img, .notice, .save-mark")).toHaveCount(0);
        await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(20, 25, 29)");
        await expect(frame.locator(".message-area")).toHaveCSS("--accent", "#ff99cc");
        expect(await frame.locator("html").evaluate(({ scrollWidth }) => scrollWidth)).toBe(320);
      }
      // Only where storage is allowed does the game outlast the page.
      if (path === "/") await host.reload();
      for (const [name, { rest }] of Object.entries(GAMES)) {
        await play(name, rest);
        await expect(frameOf(name).locator(".message")).toContainText("Well done");
        await expect(frameOf(name).locator("a, .message button, .notice")).toHaveCount(0);
      }
    }
  } finally {
    await host.close();
    server.close();
  }
  expect(faults).toEqual([]);
});
