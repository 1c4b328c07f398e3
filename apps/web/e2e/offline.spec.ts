import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { expect, player, test } from "./site.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A static host that keeps the site under a path, and can put out a second version. */
async function startHost() {
  const host = { isSecondVersion: false };
  const server = createServer(async ({ url }, response) => {
    const name = new URL(url, "http://127.0.0.1").pathname.replace("/some/path/", "") || "index.html";
    let text = await readFile(new URL(`../dist/${name}`, import.meta.url), "latin1").catch(() => undefined);
    if (host.isSecondVersion)
      text = text?.replace("Three classic", "Second version").replaceAll('revision:"', 'revision:"2');
    response
      .writeHead(text === undefined ? 404 : 200, { "content-type": TYPES[extname(name)] ?? "application/json" })
      .end(text, "latin1");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}/some/path/`,
    stop: () => server.close().closeAllConnections(),
  });
}

test.use({ serviceWorkers: "allow" });

test("after one visit to the home page, every puzzle and the book work with the host gone", async ({ page }) => {
  const [host, site] = [await startHost(), player(page)];
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.stop();
  for (const kind of ["maze", "fifteen", "sudoku"]) {
    await page.goto(`${host.url}#/${kind}`);
    await page.reload();
    await expect(site.timer).toBeVisible();
    await site.click("Hint");
    await expect(site.message).toHaveText(/^(Go|Slide|Look)/);
  }
  await page.goto(`${host.url}#/book?plan=${encodeURIComponent('{"sections":[{"kind":"maze"}]}')}`);
  await page.reload();
  await expect(page.getByText("1 puzzle", { exact: true })).toBeVisible();
  expect(String(await site.download("Make the PDF", "Download PDF"))).toMatch(/^%PDF/);
});

test("a new version is offered, and replaces the old", async ({ page }) => {
  const [host, site] = [await startHost(), player(page)];
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.isSecondVersion = true;
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await site.click("Reload");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Second version");
  host.stop();
});
