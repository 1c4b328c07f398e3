import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };

export const CLI = fileURLToPath(new URL("../../cli/dist/cli.js", import.meta.url));

/** The text of each page of a PDF. */
export const pagesOf = (input) =>
  String(execFileSync("pdftotext", ["-", "-"], { input }))
    .split("\f")
    .slice(0, -1);

export async function expectNoViolation(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** A page as a player knows it: by the names of things. */
export function player(page) {
  // The game's title is a button whose name changes.
  const button = (name, within = page) =>
    name === "Choose a game" ? page.locator(".chip") : within.getByRole("button", { name, exact: true });
  const site = {
    page,
    button,
    message: page.locator(".message-area [role=status]"),
    moves: page.locator(".moves"),
    timer: page.getByRole("timer"),
    notices: page.getByLabel("Notices"),
    title: page.locator(".chip"),
    field: (name) => page.getByLabel(name, { exact: true }),
    async visit(kind, puzzle) {
      await page.goto(`#/${kind}${puzzle ? `?puzzle=${encodeURIComponent(puzzle)}` : ""}`);
      await expect(puzzle ? site.title.filter({ hasText: "Your" }) : site.timer).toBeVisible();
    },
    async click(...names) {
      // An open sheet hides the page, which may have a button of the same name.
      const front = page.locator("dialog[open], body:not(:has(dialog[open]))");
      for (const name of names) await button(name, front).click();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async choose(choices) {
      await site.title.click();
      for (const [name, value] of Object.entries(choices)) await site.field(name).selectOption(value);
      await site.click("Start");
      await expect(site.notices).toContainText("New game");
    },
    async flip(name, sheet = "Settings") {
      await site.click("More", sheet);
      await page.getByRole("switch", { name }).click();
      await site.click("Close");
    },
    async download(...names) {
      const [download] = await Promise.all([page.waitForEvent("download"), site.click(...names)]);
      return readFile(await download.path());
    },
    async openFile(buffer) {
      await site.click("More", "Saved games", "Open or import");
      await site
        .field("A file")
        .setInputFiles({ name: "puzzle", mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
    },
    /** On the pages that follow, workers get no call of `method` until the result is called, so it cannot end before Cancel. */
    async dropCalls(method) {
      await page.addInitScript((name) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (window.passesCalls || message.path?.[0] !== name) post.call(this, message, ...rest);
        };
      }, method);
      return () => page.evaluate(() => Object.assign(window, { passesCalls: true }).passesCalls);
    },
    /** Between two points of an element, given as shares of its width and height. */
    async drag(element, from, to) {
      const { x, y, width, height } = await element.boundingBox();
      await page.mouse.move(x + from[0] * width, y + from[1] * height);
      await page.mouse.down();
      await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 8 });
      await page.mouse.up();
    },
    exported: async () => JSON.parse(await site.download("More", "Saved games", "Export game")),
  };
  return site;
}

export const test = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
      await use(String(await once(server.stdout, "data")).trim());
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
  /** Every test also fails on an uncaught error, a breach of the content policy, or a request to elsewhere. */
  site: async ({ page, context, address }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack || `${error.name}: ${error.message}`));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(address) && faults.push(request.url()),
    );
    await use(player(page));
    expect(faults).toEqual([]);
  },
});

/** Three slides from its goal: left, left, left. */
export const ALMOST_FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
/** The way is right, right, down, left, left, down, right, right. */
export const SNAKE = [
  "+---+---+---+",
  "| S         |",
  "+---+---+   +",
  "|           |",
  "+   +---+---+",
  "|         F |",
  "+---+---+---+",
].join("\n");
