import { drawRings } from "../../../packages/maze/test/pictures.js";
import { expect, test } from "./site.js";

const RINGS = [[0], [Math.PI], [0], [Math.PI]];

test("a round maze shows its way on the picture, which can be saved", async ({ site, page }) => {
  await site.visit("maze");
  await site.openFile(drawRings(RINGS, 2).jpeg());
  await expect(page.getByRole("dialog")).toContainText("solved by pixels");
  await expect(page.getByRole("img", { name: "Your maze" })).toHaveJSProperty("naturalWidth", 480);
  const png = await site.download("Save as PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 480]);
  expect(String(await site.download("More", "Last picture solved", "Save as SVG"))).toContain("<polyline");
});

test("a phone's 12 megapixels open, and can be cancelled", async ({ site, page }) => {
  test.slow();
  const photo = drawRings(RINGS, 12.5, [320, 240]).jpeg();
  await site.visit("maze");
  await site.openFile(photo);
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await expect(site.title).not.toContainText("Your");
  await site.field("A file").setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: photo });
  await expect(page.getByRole("img", { name: "Your maze" })).toHaveJSProperty("naturalWidth", 4000, {
    timeout: 60_000,
  });
});

for (const kind of ["maze", "fifteen", "sudoku"]) {
  test(`a binary file stays out of the ${kind} page's text box`, async ({ site, page }) => {
    await site.visit(kind);
    await site.openFile(Uint8Array.from({ length: 3000 }, (_, at) => at * 37));
    await expect(page.getByRole("alert")).toContainText("not text");
    await expect(site.field("Or its text")).toHaveValue("");
  });
}
