import { explain, generate, SAMPLES, solve } from "@puzzlestack/sudoku";
import { followHints } from "./hints.js";
import { ALMOST_FIFTEEN, expect, SNAKE, test } from "./site.js";

const WINDOWS = [
  { width: 375, height: 667 },
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
];
const CHAINED = "9.5..2..4..15..6...7.....2.6.8..9.......2..98...1.5....5.6.7..1..9.1...3.......4.";

/** Runs in the page: whatever is cut off by the window or a scroller, or lies over something else. */
function faultsOfLayout() {
  const parts =
    ".stage > *, .message-area [role=status], .tip, .notice, .busy, .panel :is(button, select), .tool, .status > *";
  const shown = [...document.querySelectorAll(`${parts}, .site > *`)].filter((part) => part.offsetHeight > 0);
  const name = (part) => `${part.className || part.tagName} "${part.textContent.slice(0, 20)}"`;
  const shared = (...boxes) => ({
    width: Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)),
    height: Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)),
  });
  return shown.flatMap((part, index) => {
    const box = part.getBoundingClientRect();
    const clips = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let above = part.parentElement; above; above = above.parentElement)
      if (getComputedStyle(above).overflowY !== "visible") clips.push(above.getBoundingClientRect());
    const seen = shared(box, ...clips);
    const under = shown.slice(0, index).filter((other) => {
      const { width, height } = shared(box, other.getBoundingClientRect());
      return width > 1 && height > 1;
    });
    return [
      ...(seen.width < box.width - 1 || seen.height < box.height - 1 ? [`${name(part)} is cut off`] : []),
      ...under.map((other) => `${name(part)} lies over ${name(other)}`),
    ];
  });
}

async function expectAllInView(page) {
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(faultsOfLayout), `at ${size.width}x${size.height}`).toEqual([]);
    const { width, height } = await page.locator(".stage").boundingBox();
    expect.soft(Math.min(width, height), "the board's room").toBeGreaterThan(240);
  }
}

/** The puzzle's longest step that is told at once, and not as an outline, in the walk-through. */
async function walkToLongest(site) {
  const lengths = explain(CHAINED).steps.map(({ text, outline }) => (outline ? 0 : text.length));
  await site.visit("sudoku", CHAINED);
  await site.click("More", "Study", "Walk through");
  await site.button("Step forward").focus();
  await site.press(...Array(lengths.indexOf(Math.max(...lengths))).fill("Enter"));
  await expect(site.message).toHaveText(/.{400}/);
}

test("sudoku: each stage of a hint is whole, and moves neither the board nor its button", async ({ site, page }) => {
  await site.visit("sudoku", SAMPLES[0]);
  const places = new Set();
  for (const stage of ["Hint", "Which technique?", "Show the step"]) {
    await site.click(stage);
    await expect(page.locator(".tools .primary")).toBeVisible();
    await expectAllInView(page);
    await page.setViewportSize(WINDOWS[0]);
    for (const part of [".stage", ".tools .primary"])
      places.add(JSON.stringify(await page.locator(part).boundingBox()));
  }
  expect(places.size).toBe(2);
});

test("a long hint is whole, and gives the digits back when it is put away", async ({ site, page }) => {
  await site.visit("sudoku", CHAINED);
  await page.evaluate(followHints, 500);
  await expect(site.message).toHaveText(/.{500}/);
  await expectAllInView(page);
  await page.setViewportSize(WINDOWS[0]);
  await site.click("Put the message away");
  await expect(page.getByRole("group", { name: "Digits" })).toBeInViewport({ ratio: 1 });
});

test("the longest step of a walk-through is whole", async ({ site, page }) => {
  await walkToLongest(site);
  await expectAllInView(page);
});

test("where a message must scroll, the next starts at its top", async ({ site, page }) => {
  await walkToLongest(site);
  await page.setViewportSize({ width: 568, height: 320 });
  const messages = page.getByLabel("Messages");
  // In large print, both steps are too long for the box.
  await messages.evaluate((box) => box.style.setProperty("font-size", "26px"));
  const scrollBy = (pixels) =>
    messages.evaluate((box, top) => {
      box.scrollBy({ top });
      return box.scrollTop;
    }, pixels);
  expect(await scrollBy(500)).toBeGreaterThan(0);
  await site.click("Step forward");
  expect(await messages.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeGreaterThan(0);
  expect(await scrollBy(0)).toBe(0);
});

test("won sudoku: the message is whole", async ({ site, page }) => {
  const { solution } = solve(SAMPLES[0]);
  await site.visit("sudoku", `.${solution.slice(1)}`);
  await site.press("ArrowDown", solution[0]);
  await expect(site.message).toContainText("Well done");
  await expectAllInView(page);
});

test("16x16 with a copy and a hint", async ({ site, page }) => {
  // Its first hint names five rows and columns, and takes five lines.
  await site.visit("sudoku", generate({ size: 16, level: "easy", seed: 13 }));
  await site.click("More", "Copy board", "Hint", "Which technique?", "Show the step");
  await expect(site.message).toHaveText(/.{165}/);
  await expectAllInView(page);
});

test("fifteen: a notice covers neither Solve, a hint nor the win", async ({ site, page }) => {
  await site.visit("fifteen");
  await site.choose({ Rows: "3", Columns: "3" });
  await site.click("Hint");
  await expect(site.message).toContainText("Slide");
  await expectAllInView(page);
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("Solve");
  await expect(site.message).toContainText("with help");
  await expectAllInView(page);
});

test("maze: the messages of each mode are whole", async ({ site, page }) => {
  await site.visit("maze");
  await site.click("Hint");
  await expect(site.message).toContainText("Go");
  await expectAllInView(page);
  await site.click("Edit");
  await expectAllInView(page);
  await site.click("Watch");
  await expectAllInView(page);
  await site.field("Solver").selectOption("race");
  await site.field("Speed").selectOption("30000");
  await site.click("Play");
  await expect(site.message).toContainText("Breadth-first visited");
  await expectAllInView(page);
  await site.visit("maze", SNAKE);
  await site.click("Walk");
  await site.press("Shift+ArrowRight");
  await expect(site.message).toContainText("in 8 moves");
  await expectAllInView(page);
});

test("unsaved: the mark and its warning are in view beside a win", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await site.click("15");
  await expect(site.button("Not saved")).toBeVisible();
  await expectAllInView(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(site.button("Not saved")).toBeInViewport({ ratio: 1 });
});

test("no page is wider than a window of 320 px", async ({ site, page }) => {
  const expectToFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("");
  await expectToFit();
  const tours = { maze: ["Edit", "Watch", "Walk"], fifteen: ["Hint"], sudoku: ["Hint", "Which technique?"] };
  for (const [kind, clicks] of Object.entries(tours)) {
    await page.goto("about:blank");
    await site.visit(kind);
    for (const name of ["New game", ...clicks, "More"]) {
      await site.click(name);
      await expectToFit();
    }
  }
  await site.visit("fifteen", "5 7 3/6 4 2/8 0 1");
  await expectToFit();
});

test("the expert board's tools keep within their row at 320 px", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.visit("sudoku", CHAINED);
  await site.flip("Expert board");
  await expect(site.button("Steps")).toBeVisible();
  expect(await page.locator(".tools").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
});
