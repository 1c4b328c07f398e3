import { type Covers, type Outline, traceOutline } from "./outline.js";

/** The shapes that are built in. More may come. */
export const SHAPES = ["heart", "star", "circle", "diamond", "ring", "moon", "tree", "cat"] as const;
/** One of {@link SHAPES}. */
export type ShapeName = (typeof SHAPES)[number];

const PIXELS = 400;

const disc =
  (left: number, top: number, across: number, down = across): Covers =>
  (x, y) =>
    ((x - left) / across) ** 2 + ((y - top) / down) ** 2 <= 1;

/** Its corners are given as x and y by turns. A point is inside if a ray from it crosses an odd number of sides. */
const polygon =
  (...corners: number[]): Covers =>
  (x, y) => {
    let isInside = false;
    for (let at = 0, last = corners.length - 2; at < corners.length; last = at, at += 2) {
      const share = (y - corners[at + 1]) / (corners[last + 1] - corners[at + 1]);
      const isBeside = corners[at + 1] > y !== corners[last + 1] > y;
      if (isBeside && x < corners[at] + share * (corners[last] - corners[at])) isInside = !isInside;
    }
    return isInside;
  };

const union =
  (...parts: Covers[]): Covers =>
  (x, y) =>
    parts.some((part) => part(x, y));

const without =
  (whole: Covers, hole: Covers): Covers =>
  (x, y) =>
    whole(x, y) && !hole(x, y);

const mirrored =
  (rightHalf: Covers): Covers =>
  (x, y) =>
    rightHalf(Math.abs(x), y);

/** Each lies between -100 and 100, with y growing downwards. */
const FIGURES: Readonly<Record<ShapeName, () => Covers>> = {
  heart: () => mirrored(union(disc(46, -40, 54), polygon(0, -40, 84, -2, 0, 92))),
  star: () => mirrored(polygon(0, -100, 31, -42, 95, -31, 49, 16, 59, 81, 0, 52)),
  circle: () => disc(0, 0, 100),
  diamond: () => mirrored(polygon(0, -100, 80, 0, 0, 100)),
  ring: () => without(disc(0, 0, 100), disc(0, 0, 42)),
  moon: () => without(disc(0, 0, 100), disc(58, -22, 78)),
  tree: () => mirrored(polygon(0, -100, 48, -42, 26, -42, 68, 14, 42, 14, 88, 72, 18, 72, 18, 100, 0, 100)),
  cat: () => mirrored(without(union(disc(0, 18, 100, 76), polygon(18, -52, 84, -96, 94, -6)), disc(42, 6, 15, 19))),
};

export function outlineOfShape(name: ShapeName): Outline {
  const figure = FIGURES[name]();
  const placeOf = (pixel: number): number => (200 * (pixel + 0.5)) / PIXELS - 100;
  return traceOutline(PIXELS, PIXELS, (x, y) => figure(placeOf(x), placeOf(y)));
}
