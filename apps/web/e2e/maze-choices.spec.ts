import { generate, toPng } from "@puzzlestack/maze";
import { expect, pagesOf, test } from "./site.js";

async function start(site, grid, choices) {
  await site.title.click();
  await site.click(grid);
  for (const [name, value] of Object.entries(choices)) await site.field(name).selectOption(value);
  await expect(site.button("Start")).toBeInViewport({ ratio: 1 });
  await site.click("Start");
}

test.beforeEach(({ site }) => site.visit("maze"));

for (const [grid, choices, title, header] of [
  ["Hexagon", { Rows: "8", Columns: "10" }, "Hexagon · 8×10", "grid: hex"],
  ["Round", { Rings: "6", Finish: "across" }, "Circle · 6 rings · across", "grid: circle"],
  ["Woven", { Level: "easy" }, "Woven · Easy", "grid: weave"],
  ["Triangle", { Shape: "heart", Size: "small" }, "Heart · Triangle · small size", "grid: triangle"],
]) {
  test(`${title} is dealt, named and kept`, { tag: "@widths" }, async ({ site, page }) => {
    await start(site, grid, choices);
    await expect(site.title).toHaveText(title);
    expect(JSON.stringify(await site.exported())).toContain(header);
    await page.reload();
    await site.click("New game");
    await expect(site.notices).toContainText("New game");
    await expect(site.title).toHaveText(title);
  });
}

test("a grid offers only its own algorithms, and the choice comes back with the squares", async ({ site }) => {
  await site.title.click();
  await site.field("Algorithm").selectOption("division");
  await site.click("Woven");
  await expect(site.field("Algorithm")).toHaveValue("backtracker");
  await expect(site.field("Algorithm")).not.toContainText("Division");
  await site.click("Square");
  await expect(site.field("Algorithm")).toHaveValue("division");
});

test("a word is shown or faulted as it is typed", async ({ site, page }) => {
  await site.title.click();
  await site.field("Shape").selectOption("word");
  await site.field("Word").fill("Zoë");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText('"Ë"');
  await site.field("Word").fill("Zoe");
  await expect(site.field("The shape")).toBeVisible();
  await site.click("Start");
  await expect(site.title).toHaveText("“Zoe” · medium size");
});

test("a picture gives the shape, and another file is refused", async ({ site, page }) => {
  const choose = (bytes) =>
    site
      .field("A dark shape on light")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from(bytes) });
  await start(site, "Square", { Shape: "picture" });
  await expect(site.message).toContainText("Choose a picture");
  await site.title.click();
  await site.field("Shape").selectOption("picture");
  await choose("words");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a picture");
  await choose(toPng(generate({ rows: 3, seed: 1 })));
  await expect(site.field("The shape")).toBeVisible();
  await site.click("Start");
  await expect(site.title).toHaveText("Picture · medium size");
});

test("printed sheets take the same choices", async ({ site }) => {
  await site.click("More", "Print sheets", "Hexagon");
  await site.field("Shape").selectOption("star");
  await site.field("Size").selectOption("small");
  await site.field("On each page").selectOption("1");
  expect(pagesOf(await site.download("Download PDF")).filter((text) => /Find the way|Go in/.test(text))).not.toEqual(
    [],
  );
});
