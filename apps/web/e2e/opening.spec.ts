import { format, SAMPLES } from "@puzzlestack/sudoku";
import { ALMOST_FIFTEEN, expect, SNAKE, test } from "./site.js";

const send = (page, type, text) =>
  page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "puzzle.txt"));
      else data.setData("text/plain", text);
      document.body.dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
      );
    },
    [type, text],
  );

for (const [kind, text] of Object.entries({
  maze: SNAKE,
  fifteen: ALMOST_FIFTEEN,
  sudoku: format(SAMPLES[0], { to: "csv" }),
})) {
  test(`${kind} opens by file, drop, paste and its own link`, async ({ site, page }) => {
    await site.visit(kind);
    const ways = [
      () => site.openFile(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")),
      () => send(page, "drop", text),
      () => send(page, "paste", text),
    ];
    for (const open of ways) {
      await open();
      await expect(site.title).toContainText("Your");
      await site.click("Take back");
      await expect(site.title).not.toContainText("Your");
    }
    const { puzzle } = (await site.exported()).game;
    await site.click("More", "Share link");
    await page.goto(await site.field("Link").inputValue());
    await expect(site.title).toContainText("Your");
    expect((await site.exported()).game.puzzle).toBe(puzzle);
  });
}

test("an error shows its line, as text, and leaves the game alone", async ({ site, page }) => {
  await site.visit("fifteen", ALMOST_FIFTEEN);
  await site.click("13");
  await send(page, "paste", "1 2 3\n4 <b> 6\n7 8 0");
  await expect(page.getByRole("alert")).toContainText(/Line 2.*<b>/);
  await site.click("Close");
  await expect(site.moves).toHaveText("1 move");
});

test("a bad link says why, and still gives a game", async ({ site, page }) => {
  await page.goto("#/sudoku?puzzle=%E0%A4%A123");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(site.timer).toHaveText("0:00");
});

test("a file of several puzzles is gone through", { tag: "@widths" }, async ({ site }) => {
  await site.visit("sudoku");
  await site.openFile(SAMPLES.join("\n"));
  await site.click("Next");
  await expect(site.notices).toContainText(`puzzle 2 of ${SAMPLES.length}`);
  await site.openFile(`${SAMPLES[0].slice(1)}\n${SAMPLES.join("\n")}`);
  await expect(site.page.getByRole("alert")).toContainText("80 squares");
  await site.page.getByRole("spinbutton").fill("7");
  await site.click("Go");
  await expect(site.notices).toContainText("puzzle 7 of");
});
