import sharp from "sharp";
import { outlined, screenshot } from "../../../packages/sudoku/test/pictures.js";
import { expect, expectNoViolation, test } from "./site.js";

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const square = (page, row, column) => page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });

const buffer = await sharp(Buffer.from(outlined(screenshot({ givens: GIVENS }))))
  .png()
  .toBuffer();

test("a screenshot is read, corrected and played, and the game before it is kept", { tag: "@phone" }, async ({
  site,
  page,
}) => {
  await page.goto(`#/sudoku?puzzle=${encodeURIComponent("1...\n...2\n..3.\n4...")}`);
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await site.click("Choose a game", "Open or import");
  await site.field("A file").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  const word = page.getByRole("status");
  await expect(word).toHaveText("30 givens. It has one solution.");
  await square(page, 1, 3).click();
  await site.click("5");
  await expect(word).toContainText("Givens clash");
  await expect(site.button("Play")).toBeDisabled();
  await site.press("4", "g");
  await expect(word).toHaveText("30 givens and 1 of yours. It has one solution.");
  await expectNoViolation(page);
  await site.click("Play");
  await expect(site.notices).toContainText("Opened");
  await expect(square(page, 1, 3)).toHaveText("4");
  await expect(square(page, 1, 3)).not.toHaveClass(/given/);
  await site.click("Take back");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.goBack();
  await site.click("Play");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await site.click("Hint");
  await expect(site.message).toHaveText(/^Look/);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a shared picture is read offline, and again within corners", async ({ site, page, context, address }) => {
    await page.goto("");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    const { action, method, enctype, params } = JSON.parse(manifest.data).share_target;
    await context.setOffline(true);
    // A share sheet posts as a form does.
    await page.goto("about:blank");
    await page.setContent(
      `<form action="${address}${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"><button>Share</button></form>`,
    );
    await page.locator("input").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
    await site.click("Share");
    const word = page.getByRole("status");
    await expect(word).toHaveText("30 givens. It has one solution.");

    await site.click("Corners");
    const corner = page.getByRole("button", { name: /^Corner 1/ });
    const before = await corner.getAttribute("aria-label");
    await site.drag(corner, [0.5, 0.5], [9, 9]);
    await expect(site.button("Read")).toBeDisabled();
    await site.click("Cancel", "Corners");
    await corner.press("Shift+ArrowRight");
    await expect(corner).not.toHaveAttribute("aria-label", before);
    await corner.press("Shift+ArrowLeft");
    await expectNoViolation(page);
    await site.click("Read");
    await expect(word).toHaveText("30 givens. It has one solution.");
    await site.click("Play");
    await expect.poll(() => page.evaluate(() => caches.has("shared-picture"))).toBe(false);
  });
});
