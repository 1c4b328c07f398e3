import { Game, generate, maskOfShape, toText } from "@puzzlestack/maze";
import { expect, test } from "./site.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

/** Fifty squares a side, with no walls but a finish that is far away. */
const FIELD = ["50 50", "0 0", "49 49", `${"_".repeat(49)}7`, ...Array(49).fill(`${"*".repeat(49)}|`)].join("\n");

/** The events carry their own times, so a busy machine does not turn a swipe into a slow drag. */
async function stroke(page, { across, down = 0, seconds, fingers = 1 }) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const began = Date.now() / 1000;
  const touch = (type, share, count) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp: began + share * seconds,
      touchPoints: Array.from({ length: count }, (_, id) => ({
        id,
        x: x + width / 2 + share * across,
        y: y + height / 2 + share * down + 50 * id,
      })),
    });
  await touch("touchStart", 0, fingers);
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share, fingers);
  await touch("touchEnd", 1, 0);
}

test("swipes walk on once the maze has zoomed itself, and fingers still pan", async ({ site, page }) => {
  await site.visit("maze", FIELD);
  for (const moves of ["1 move", "2 moves", "3 moves"]) {
    await stroke(page, { across: 80, seconds: 0.15 });
    await expect(site.moves).toHaveText(moves);
  }
  const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const pan of [
    { across: -80, seconds: 1 },
    { across: 80, seconds: 0.15, fingers: 2 },
  ]) {
    const before = await pixels();
    await stroke(page, pan);
    await expect.poll(pixels).not.toBe(before);
  }
  await expect(site.moves).toHaveText("3 moves");
});

for (const options of [
  { grid: "hex" },
  { grid: "triangle" },
  { grid: "circle", finish: "across" },
  { grid: "weave" },
  { shape: maskOfShape("heart") },
]) {
  test(`a finger's swipes run along the ways of ${options.grid ?? "a shape"}`, async ({ site, page }) => {
    const game = new Game(generate({ ...options, rows: 8, algorithm: "prim", seed: 1 }));
    await site.visit("maze", toText(game.board));
    for (let turn = 0; turn < 4; turn++) {
      const { heading } = game.ways[turn % game.ways.length];
      const before = await site.moves.textContent();
      game.move({ heading, run: true });
      await stroke(page, { across: 70 * Math.cos(heading + 0.2), down: 70 * Math.sin(heading + 0.2), seconds: 0.15 });
      await expect(site.moves).not.toHaveText(before);
    }
    expect((await site.exported()).game.moves).toEqual(game.toJSON().moves);
  });
}
