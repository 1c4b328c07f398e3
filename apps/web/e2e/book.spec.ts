import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { CLI, expect, pagesOf, test } from "./site.js";

const PLAN = {
  title: "Zoë’s Задачи",
  paper: "6x9",
  seed: 7,
  sections: [
    { title: "Small", kind: "sudoku", size: 6, count: 3 },
    { title: "Round", kind: "maze", grid: "circle", rows: 6, ends: "longest" },
    { title: "Tiles", kind: "fifteen", size: "3x3", count: 2 },
  ],
};

async function follow(site, plan) {
  await site.page.goto(`#/book?plan=${encodeURIComponent(JSON.stringify(plan))}`);
  await expect(site.field("Title")).toHaveValue(plan.title);
}

test("the page makes the bytes that the CLI makes of its saved plan", { tag: "@widths" }, async ({ site }, info) => {
  await follow(site, PLAN);
  const [plan, pdf] = [info.outputPath("plan.json"), info.outputPath("book.pdf")];
  writeFileSync(plan, await site.download("Save plan"));
  expect(JSON.parse(readFileSync(plan, "utf8"))).toEqual(PLAN);
  execFileSync(process.execPath, [CLI, "book", plan, "--output", pdf]);
  expect((await site.download("Make the PDF", "Download PDF")).equals(readFileSync(pdf))).toBe(true);
  await site.click("Next page");
  await expect(site.page.getByRole("img", { name: "Page 2" })).toBeVisible();
});

test("a cover and a logo outlive a reload, and the cover is the CLI's", async ({ site, page }, info) => {
  const [plan, logo, pdf, cover] = ["plan.json", "logo.png", "book.pdf", "cover.pdf"].map((name) =>
    info.outputPath(name),
  );
  execFileSync(process.execPath, [CLI, ..."maze generate --rows 3 --seed 1 -o".split(" "), logo]);
  await follow(site, PLAN);
  await page.getByText("Publish it").click();
  await site.click("Add a cover");
  await site.field("Text on the back").fill("For rainy days.");
  await page.getByLabel(/^Logo/).setInputFiles(logo);
  await expect(site.button("Remove logo")).toBeVisible();
  await expect(page.getByRole("img", { name: "Cover" })).toBeVisible();
  await page.reload();
  writeFileSync(plan, await site.download("Save plan"));
  execFileSync(process.execPath, [CLI, "book", plan, "--output", pdf, "--cover", cover]);
  expect((await site.download("Make the PDF", "Download cover")).equals(readFileSync(cover))).toBe(true);
});

test("the fault of a link goes when another plan opens", async ({ site, page }) => {
  await page.goto("#/book?plan=%7B");
  await expect(site.notices).toContainText("Could not open");
  await follow(site, PLAN);
  await expect(site.notices).not.toContainText("Could not open");
});

test("a draft outlives a reload and a link, and a mistake stands at its field", async ({ site, page }) => {
  await page.goto("#/book");
  await site.field("Title").fill("Mine 字");
  await expect(site.field("Title")).toHaveAccessibleDescription(/U\+5B57/);
  await page.reload();
  await follow(site, PLAN);
  await site.click("Undo");
  await expect(site.field("Title")).toHaveValue("Mine 字");
});

test("a plan opens from a file, its sections move, and a long book can be cancelled", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  const long = { title: "Long", kind: "sudoku", level: "diabolical", count: 5000 };
  const plan = { ...PLAN, sections: [PLAN.sections[0], long] };
  await page.goto("#/book");
  await site
    .field("Open a plan")
    .setInputFiles({ name: "plan.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(plan)) });
  await expect(site.field("Title")).toHaveValue(PLAN.title);
  await site.click("Move section 2 up");
  expect(JSON.parse(await site.download("Save plan")).sections).toEqual([long, PLAN.sections[0]]);
  await site.click("Make the PDF", "Cancel");
  await expect(site.button("Make the PDF")).toBeVisible();
  await expect(site.button("Download PDF")).toBeHidden();
  await site.click("Remove section 1");
  expect(String(await site.download("Make the PDF", "Download PDF"))).toMatch(/^%PDF/);
});

async function choose(site, section, label, name, mimeType, buffer) {
  const card = site.page.getByRole("listitem", { name: `Section ${section}` });
  await card.getByRole("button", { expanded: false }).click();
  await card.getByLabel(label).setInputFiles({ name, mimeType, buffer });
}

test("one's own boards keep their section's goal", async ({ site }) => {
  await follow(site, { title: "Spiral", sections: [{ kind: "fifteen", goal: "1 2 3/8 0 4/7 6 5" }] });
  await choose(site, 1, "Use my own puzzles", "mine.txt", "text/plain", Buffer.from("2 8 3/1 6 4/7 0 5"));
  await expect(site.button("Use new puzzles")).toBeVisible();
  await expect(site.field("Goal")).toHaveValue("1 2 3/8 0 4/7 6 5");
  expect(pagesOf(await site.download("Make the PDF", "Download PDF")).join()).toContain("5 moves");
});

test("pictures of one name are kept apart, as mazes or as a shape", async ({ site, page }, info) => {
  const png = info.outputPath("maze.png");
  await follow(site, { title: "Pictures", sections: Array(3).fill({ kind: "maze" }) });
  const labels = ["Use my own puzzles", "Use my own puzzles", "Shape from a picture"];
  for (const [at, name] of ["maze.png", "maze (2).png", "maze (3).png"].entries()) {
    execFileSync(process.execPath, [CLI, ...`maze generate --rows ${at + 5} --seed 1 -o`.split(" "), png]);
    await choose(site, at + 1, labels[at], "maze.png", "image/png", readFileSync(png));
    await expect(page.getByText(`Choose ${name}`)).toBeVisible();
  }
  expect(pagesOf(await site.download("Make the PDF", "Download PDF")).join()).toContain("Puzzle 3");
});

test("what was assumed in reading a file is said", async ({ site, page }) => {
  await follow(site, { title: "Bits", sections: [{ kind: "maze", puzzles: "11011\n10001\n11011" }] });
  await page.getByRole("button", { name: /^Section 1/ }).click();
  await expect(page.getByText('For the reverse, give "wall": "0".')).toBeVisible();
  await site.field("Wall characters").fill("1");
  await expect(page.getByText("For the reverse")).toBeHidden();
});
