// Playwright drives only its own build of Firefox, so Puppeteer drives the stock one, over WebDriver BiDi.
import { SAMPLES, solve } from "@puzzlestack/sudoku";
import { launch } from "puppeteer-core";
import { ALMOST_FIFTEEN, test as base, expect, SNAKE } from "../e2e/site.js";
import { findBrowser } from "../installed.js";

/** Puppeteer's profile already turns off updates, telemetry and safe browsing. These stop the rest. */
const NO_BACKGROUND_NETWORK = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  // No name is looked up at all. The site is served at a numeric address.
  "network.dns.disabled": true,
};

const test = base.extend({
  firefox: async ({ address }, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
      extraPrefsFirefox: NO_BACKGROUND_NETWORK,
      defaultViewport: { width: 667, height: 375 },
    });
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const see = (text) => page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
    const click = (text) => page.locator(`button::-p-text(${text})`).click();
    async function visit(kind, puzzle) {
      await page.goto(`${address}#/${kind}?puzzle=${encodeURIComponent(puzzle)}`);
      await page.waitForFunction(() => document.querySelector(".chip")?.textContent.includes("Your"));
    }
    await use({ page, see, click, visit });
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test("a maze is drawn in both themes, hinted and walked", async ({ firefox: { page, see, click, visit } }) => {
  await visit("maze", SNAKE);
  const pixels = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
  const light = await pixels();
  for (const text of ["More", "Settings"]) await click(text);
  await (await page.waitForSelector("select[aria-label=Theme]")).select("dark");
  await page.click("[aria-label=Close]");
  await expect.poll(pixels).not.toBe(light);
  await click("Hint");
  await see("Go right.");
  await page.keyboard.down("Shift");
  await page.keyboard.press("ArrowRight");
  await see("in 8 moves");
});

test("a fifteen is hinted and solved", async ({ firefox: { see, click, visit } }) => {
  await visit("fifteen", ALMOST_FIFTEEN);
  await click("Hint");
  await see("Slide 13 left");
  await click("Solve");
  await see("with help");
});

test("a sudoku outlives a reload, and a hint ends it", async ({ firefox: { page, see, click, visit } }) => {
  const { solution } = solve(SAMPLES[0]);
  await visit("sudoku", `..${solution.slice(2)}`);
  await page.click("[role=gridcell]");
  await page.keyboard.press(solution[0]);
  const seeWritten = () =>
    page.waitForSelector(`[role=gridcell][aria-label*="column 1, ${solution[0]}"][aria-label^="Row 1," i]`);
  await seeWritten();
  await page.reload();
  await seeWritten();
  for (const text of ["Hint", "Which technique?", "Show the step", "Take the step"]) await click(text);
  await see("Well done");
});
