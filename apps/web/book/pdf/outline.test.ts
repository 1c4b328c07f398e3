import fc from "fast-check";
import { expect, it } from "vitest";
import { borderOf, circle, stepsOf } from "./outline.js";

it("makes relative, upright and quadratic steps absolute, scaled and moved", () => {
  expect(stepsOf("m1 1h2v1l-1 1q0 3 3 3z", 2, 10, 20).join(" ")).toBe(
    "M,12,22 L,16,22 L,16,24 L,14,26 C,14,30,16,32,20,32 Z",
  );
});

it("draws a circle in curves that end on it", () => {
  const curves = stepsOf(circle(5, 5, 3)).filter(([command]) => command === "C");
  expect(curves.map((curve) => curve.slice(-2)).join(" ")).toBe("5,2 8,5 5,8 2,5");
});

it("borders blocks exactly where a block meets an open square", () => {
  const places = fc.uniqueArray(fc.nat(24));
  const property = fc.property(places, (blocks) => {
    const squares = blocks.map((place) => [place % 5, Math.floor(place / 5)]);
    const sides = squares.flatMap(([x, y]) => [`h${x},${y}`, `h${x},${y + 1}`, `v${x},${y}`, `v${x + 1},${y}`]);
    const border = borderOf(stepsOf(squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")));
    const drawn = border.flatMap(([command, endX, endY], at) => {
      if (command === "M") return [];
      const [, x, y] = border[at - 1];
      return Array.from({ length: endX - x + endY - y }, (_, step) =>
        y === endY ? `h${x + step},${y}` : `v${x},${y + step}`,
      );
    });
    expect(drawn.sort()).toEqual(sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).sort());
  });
  fc.assert(property);
});
