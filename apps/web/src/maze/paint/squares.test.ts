import { generate } from "@puzzlestack/maze";
import { expect, test, vi } from "vitest";
import { paintSquares } from "./squares.js";

test("a wall of one pixel shows where its edges fall on half pixels", () => {
  vi.stubGlobal("devicePixelRatio", 1);
  const [maze, pixels] = [generate({ rows: 4, seed: 1 }), 14.2];
  const thicknesses = [];
  const context = {
    // A canvas keeps its transform in single precision.
    getTransform: () => ({ a: Math.fround(pixels), e: 6, f: 6 }),
    fillRect: (_x, _y, width, height) => thicknesses.push(Math.round(Math.min(width, height) * pixels)),
  };
  const view = { context, palette: {}, from: { x: 0, y: 0 }, to: { x: 4, y: 4 }, scale: pixels, pixels };
  paintSquares(view, maze, undefined);
  // The first rectangle is the floor.
  expect(new Set(thicknesses.slice(1))).toEqual(new Set([1]));
});
