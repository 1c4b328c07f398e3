// Digits as a hand writes them, in the forms and with the unsteadiness that handwriting fonts lack.
import type { Placement, Point } from "./canvas.js";
import type { Chance } from "./chance.js";

/** The ways to write 1 to 9. Bars part the strokes, and each point is its column and its row, from 0 to 9. */
const FORMS = [
  ["50 59", "50 44 49", "23 60|60 59", "05 33 70|70 69", "14 42 60|60 65 69", "22 50|50 59|19 89"],
  [
    "12 30 60 82 65 19|19 58 99",
    "12 40 71 74 48 19 07 26 58 79 98",
    "11 50 81 55 09|09 99",
    "10 60 72 46 18 39 98",
    "23 21 50 72 56 19|19 38 69 98",
  ],
  [
    "11 40 71 63 34|34 75 87 59 18",
    "10 80|80 34|34 74 87 59 08",
    "20 60 72 44|44 85 87 49 19",
    "21 50 71 43|43 74 87 69 39 17",
  ],
  [
    "30 23 05|05 95|71 69",
    "60 06|06 96|60 69",
    "10 14 35 74|80 79",
    "50 16|16 96|64 59",
    "20 15|15 85|80 89",
    "40 14 16 56 95|63 69",
  ],
  [
    "20 14|14 53 85 78 49 18|20 90",
    "80 20|20 24|24 64 87 59 08",
    "90 30|30 23 54 76 68 39 08",
    "21 24|24 75 77 49 19|31 90",
  ],
  ["70 32 16 28 59 87 65 35 17", "60 23 17 49 78 76 46 38", "81 50 22 16 39 79 86 54 16", "50 23 16 39 78 86 55 26 07"],
  [
    "00 90|90 54 39",
    "10 80|80 49|25 95",
    "12 10|10 80|80 59",
    "01 30 51 80|80 49|15 85",
    "11 80|80 64 59|35 94",
    "01 50 80|80 75 69",
  ],
  [
    "71 40 11 33 66 78 49 18 26 63 81",
    "40 21 23 44 73 71 40|44 16 18 49 88 86 44",
    "70 30 12 55 77 49 17 45 91",
    "50 21 33 66 68 39 17 44 72 50",
  ],
  [
    "81 50 21 13 44 73 81|81 75 69",
    "81 40 12 24 54 82|80 85 78 49 18",
    "71 40 11 14 44 81|81 49",
    "74 34 12 30 70 83 77 59 28",
    "70 31 13 34 63 80|80 74 79",
  ],
].map((forms) =>
  forms.map((form) =>
    form.split("|").map((stroke) => stroke.split(" ").map(([x, y]): Point => [+x / 9 - 0.5, +y / 9 - 0.5])),
  ),
);

/** A Catmull-Rom curve through the points. */
export function curveThrough(points: readonly Point[]): Point[] {
  const steps = 4;
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))];
  return Array.from({ length: (points.length - 1) * steps + 1 }, (_, step) => {
    const [index, t] = [Math.floor(step / steps), (step % steps) / steps];
    const along = (axis: number): number => {
      const [a, b, c, d] = [at(index - 1)[axis], at(index)[axis], at(index + 1)[axis], at(index + 2)[axis]];
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

export function strokesOf(digit: number, { x, y, height, stretch, slant, tilt }: Placement, chance: Chance): Point[][] {
  const [bend, waist, taper] = [chance.spread(0.25), chance.spread(0.28), chance.spread(0.25)];
  const tremor = chance.between(0.01, 0.045);
  const placed = ([column, row]: Point): Point => {
    const u = (column * (1 + taper * row) + bend * (row * row - 0.1) + chance.spread(1.3 * tremor)) * 0.68 * stretch;
    const v = row + waist * (0.25 - row * row) + chance.spread(0.7 * tremor);
    return [x + height * (u - (slant + tilt) * v), y + height * (v + tilt * u)];
  };
  return chance.pick(FORMS[digit - 1]).map((stroke) => curveThrough(stroke.map(placed)));
}
