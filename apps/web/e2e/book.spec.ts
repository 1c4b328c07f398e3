import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { CLI, expect, test } from "./site.js";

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

test("the page makes the bytes that the CLI makes of its saved plan", async ({ site }, info) => {
  await follow(site, PLAN);
  const [plan, pdf] = [info.outputPath("plan.json"), info.outputPath("book.pdf")];
  writeFileSync(plan, await site.download("Save plan"));
  expect(JSON.parse(readFileSync(plan, "utf8"))).toEqual(PLAN);
  execFileSync(process.execPath, [CLI, "book", plan, "--output", pdf]);
  expect((await site.download("Make the PDF", "Download PDF")).equals(readFileSync(pdf))).toBe(true);
  await site.click("Next page");
  await expect(site.page.getByRole("img", { name: "Page 2" })).toBeVisible();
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

test("a plan opens from a file, its sections move, and a long book can be cancelled", async ({ site, page }) => {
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
