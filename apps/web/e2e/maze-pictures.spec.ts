import { crc32, deflateSync } from "node:zlib";
import { format, generate, toPng, toSvg } from "@puzzlestack/maze";
import sharp from "sharp";
import { drawRings } from "../../../packages/maze/test/pictures.js";
import { expect, test } from "./site.js";

const RINGS = [[0], [Math.PI], [0], [Math.PI]];

test("a round maze shows its way on the picture, which can be saved", { tag: "@widths" }, async ({ site, page }) => {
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

const MAZE = generate({ rows: 6, columns: 9, seed: 1 });
const savedText = async (site) => String(await site.download("More", "Save as text")).trimEnd();

for (const [name, make] of Object.entries({
  "a WebP": () => sharp(toPng(MAZE)).webp().toBuffer(),
  "an SVG with no size of its own": () => toSvg(MAZE).replace(/ width="\d+" height="\d+"/, ""),
  "a large JPEG on its side": () =>
    sharp(toPng(MAZE)).resize(2200).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
})) {
  test(`${name} opens as its maze`, async ({ site }) => {
    await site.visit("maze");
    await site.openFile(await make());
    await expect(site.title).toContainText("Your", { timeout: 20_000 });
    expect(await savedText(site)).toBe(format(MAZE).trimEnd());
  });
}

test("an SVG opens as pasted text, and fetches nothing", async ({ site, page, context, address }) => {
  const asked = [];
  context.on("request", (request) => request.url().endsWith("other.png") && asked.push(request.url()));
  await site.visit("maze");
  await site.click("More", "Saved games", "Open or import");
  await site.field("Or its text").fill(toSvg(MAZE).replace("</svg>", `<image href="${address}other.png"/></svg>`));
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(site.title).toContainText("Your", { timeout: 20_000 });
  expect([await savedText(site), asked]).toEqual([format(MAZE).trimEnd(), []]);
});

test("a PGM, a PNG that inflates and a doubtful grid are refused in the page's words", async ({ site, page }) => {
  const profile = Buffer.concat([Buffer.from("iCCPname\0\0"), deflateSync(Buffer.alloc(20_000_000))]);
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).swap32();
  const png = toPng(MAZE);
  const inflating = [png.subarray(0, 33), word(profile.length - 4), profile, word(crc32(profile)), png.subarray(33)];
  await site.visit("maze");
  for (const [bytes, words] of [
    ["P2\n2 1\n255\n0 255\n", "This PGM picture"],
    [Buffer.concat(inflating), "unpacks to over 16 MB"],
    ["@@@@@\n@S.F@\n@@@@@", "under Wall characters."],
  ]) {
    await site.openFile(bytes);
    await expect(page.getByRole("alert")).toContainText(words);
    await site.click("Close");
  }
});

for (const kind of ["maze", "fifteen", "sudoku"]) {
  test(`a binary file stays out of the ${kind} page's text box`, async ({ site, page }) => {
    await site.visit(kind);
    await site.openFile(Uint8Array.from({ length: 3000 }, (_, at) => at * 37));
    await expect(page.getByRole("alert")).toContainText("not text");
    await expect(site.field("Or its text")).toHaveValue("");
  });
}

test("a book's section takes a WebP as its shape, and says what cannot be one", async ({ site, page }) => {
  const disc = '<svg viewBox="0 0 90 70"><circle cx="40" cy="35" r="30"/></svg>';
  const plan = { sections: [{ kind: "maze", count: 1, mask: "disc.webp" }] };
  const give = (label, name, content) =>
    site.field(label).setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await page.goto("#/book");
  await give("Open a plan", "plan.json", JSON.stringify(plan));
  await expect(page.locator(".book-form .fault").first()).toContainText("There is no file disc.webp");
  await give("Choose disc.webp", "map.pgm", "P2\n2 1\n255\n0 255\n");
  await expect(site.notices).toContainText("map.pgm: this PGM picture");
  await give("Choose disc.webp", "disc.webp", await sharp(Buffer.from(disc)).webp().toBuffer());
  await expect(page.locator(".book-form .fault")).toHaveCount(0);
});

/** Taps the picture at shares of its width and height. */
async function tap(site, across, down) {
  const { width, height } = await site.button("Your picture").boundingBox();
  await site.button("Your picture").click({ position: { x: across * width, y: down * height } });
}

test("a picture whose ends are unclear is shown, and read again with the tapped ones", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await site.visit("maze");
  await site.openFile(drawRings([[1, 2, 4], [Math.PI], [0], [Math.PI]], 2).jpeg());
  await expect(page.getByRole("alert")).toContainText("start");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  await tap(site, 0.02, 0.02);
  await tap(site, 0.5, 0.5);
  await site.click("Read it again");
  await expect(page.getByRole("alert")).toContainText("outside the maze");
  await site.click("Start");
  await tap(site, 0.875, 0.5);
  await site.click("Read it again");
  await expect(page.getByRole("img", { name: "Your maze" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("start is as given");
  await expect(page.getByRole("dialog")).not.toContainText("no way");
});

test("the ends of a picture that opened are told, and can be moved by keys", async ({ site, page }) => {
  await site.visit("maze");
  await site.openFile(toPng(MAZE));
  await expect(site.notices).toContainText("start is marked in colour");
  await site.click("Move the ends");
  await site.button("Your picture").focus();
  // With Shift an arrow goes a tenth of the width, which is nearly a square.
  await site.press("Shift+ArrowRight", "Enter", "Shift+ArrowUp", "Shift+ArrowUp", "Tab", "Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  const moved = { ...MAZE, start: { row: 0, column: 1 }, finishes: [{ row: 3, column: 8 }] };
  expect(await savedText(site)).toBe(format(moved).trimEnd());
});
