import { ALMOST_FIFTEEN, expect, test } from "./site.js";

test("clicks, keys and swipes win it, and an illegal move is not counted", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(page.getByRole("img", { name: /blank at the bottom right/ })).toBeVisible();
  await site.click("6");
  await expect(site.message).toContainText("Only a tile in the blank's row or column");
  await site.click("13");
  await site.press("ArrowLeft");
  await site.drag(page.getByRole("group", { name: /^Board/ }), [0.7, 0.4], [0.3, 0.4]);
  await expect(site.message).toContainText("in 3 moves");
  await expect(page.getByText("Par 3: you are level")).toBeVisible();
});

test("a whole row slides as one turn, and Start over keeps the deal", async ({ site }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("14");
  await expect(site.moves).toHaveText("2 moves");
  await site.click("Undo");
  await expect(site.moves).toHaveText("0 moves");
  await site.press("Control+y");
  await expect(site.moves).toHaveText("2 moves");
  await site.click("More", "Start over", "15");
  await expect(site.message).toContainText("in 3 moves");
});

test("the review finds the lost moves", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("9", "9", "15", "Review");
  await expect(page.getByText("Move 1 lost 2 moves, by sliding tile 9.")).toBeVisible();
  await site.click("Go back there");
  await expect(site.moves).toHaveText("0 moves");
});

test("a hint names a tile, and Solve plays a 3x3 to the end", async ({ site }) => {
  await site.visit("fifteen");
  await site.choose({ Rows: "3", Columns: "3" });
  await site.click("Hint");
  await expect(site.message).toHaveText(/^Slide \d/);
  await site.click("Solve");
  await expect(site.message).toContainText("with help");
  await site.click("Step back");
  await expect(site.message).toBeEmpty();
});

test("a hard search takes moves meanwhile, and can be cancelled", async ({ site }) => {
  await site.visit("fifteen", "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
  await site.click("Solve");
  await site.press("ArrowUp");
  await expect(site.moves).toHaveText("1 move");
  await site.click("Cancel");
  await expect(site.button("Cancel")).toBeHidden();
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await expect(site.moves).toHaveText("0 moves");
  await site.click("Hint");
  await expect(site.message).toContainText("Slide 13 left");
});

test("pictures: one of ours, and the player's own, which outlives a reload", async ({ site, page }) => {
  await site.visit("fifteen");
  await site.click("More", "Picture");
  await site.field("Picture").selectOption("balloon");
  await expect(page.locator("button.tile").first()).toHaveCSS("background-image", /balloon\.svg/);
  await page
    .getByLabel(/Your own picture/)
    .setInputFiles({ name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(site.button("1")).toHaveCSS("background-image", /data:image\/jpeg/);
  await page.reload();
  await expect(site.button("1")).toHaveCSS("background-image", /data:image\/jpeg/);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a tap just after a flick counts", async ({ site, page, context }) => {
    await site.visit("fifteen", ALMOST_FIFTEEN);
    const session = await context.newCDPSession(page);
    const middleOf = async (tile) => {
      const { x, y, width, height } = await site.button(tile).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [from, target] = [await middleOf("8"), await middleOf("14")];
    // The events carry their own times, so the flick is as fast on a slow machine.
    const start = Date.now();
    const touch = (type, after, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + after) / 1000 });
    await touch("touchStart", 0, from);
    for (let step = 1; step <= 6; step++) await touch("touchMove", 10 * step, { ...from, x: from.x - 30 * step });
    await touch("touchEnd", 65);
    await page.waitForTimeout(100);
    await touch("touchStart", 265, target);
    await touch("touchEnd", 300);
    await expect(site.moves).toHaveText("2 moves");
  });
});
