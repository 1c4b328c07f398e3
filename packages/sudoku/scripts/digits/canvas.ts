// A grey picture the size of a straightened grid, and the shapes that are painted on it.
import { SIDE } from "../../src/photo/grid/straighten.js";
import { FIELD, type Glyph, SPAN, squaredDistance } from "./fonts.js";

export type Point = readonly [x: number, y: number];

export interface Ink {
  readonly grey: number;
  readonly opacity: number;
}

/** Where a digit goes. A negative stretch mirrors it. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly stretch: number;
  readonly slant: number;
  readonly tilt: number;
}

const within = (pixel: number): number => Math.max(0, Math.min(SIDE, Math.round(pixel)));

export class Canvas {
  readonly greys = new Float32Array(SIDE * SIDE);

  /** Inks the pixels within `reach` of a point, each by how much of it is covered. */
  #paint([x, y]: Point, [reachX, reachY]: Point, ink: Ink, cover: (dx: number, dy: number) => number): void {
    const { greys } = this;
    const [left, right, bottom] = [within(x - reachX - 1), within(x + reachX + 1), within(y + reachY + 1)];
    for (let row = within(y - reachY - 1); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const share = cover(column + 0.5 - x, row + 0.5 - y);
        if (share > 0)
          greys[row * SIDE + column] += (ink.grey - greys[row * SIDE + column]) * Math.min(1, share) * ink.opacity;
      }
    }
  }

  /** A rectangle with rounded corners, which may make it a disc. With `outline`, only so much inside its edge. */
  box(centre: Point, width: number, height: number, ink: Ink, radius = 0, outline = Infinity): void {
    this.#paint(centre, [width / 2, height / 2], ink, (dx, dy) => {
      const x = Math.abs(dx) - width / 2 + radius;
      const y = Math.abs(dy) - height / 2 + radius;
      const outside = (x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y)) - radius;
      return Math.min(0.5 - outside, 0.5 + outside + outline);
    });
  }

  /** `spread` thickens the strokes by so many pixels a side, and their edges fade over `softness` pixels. */
  glyph({ field, width, depth }: Glyph, place: Placement, ink: Ink, spread = 0, softness = 1): void {
    const { height, stretch, slant, tilt } = place;
    const scale = (FIELD - 1) / SPAN / height;
    const centre = (FIELD - 1) / 2;
    const grown = Math.max(spread, -0.4 * depth * height);
    const reachX = (height * (width * Math.abs(stretch) + Math.abs(slant) + Math.abs(tilt))) / 2 + softness + 1;
    this.#paint([place.x, place.y], [reachX, height * 0.56 + softness], ink, (dx, dy) => {
      const u = centre + ((dx + (slant + tilt) * dy) / stretch) * scale;
      const v = centre + (dy - tilt * dx) * scale;
      if (u < 0 || v < 0 || u >= FIELD - 1 || v >= FIELD - 1) return 0;
      const at = (v | 0) * FIELD + (u | 0);
      const across = u - (u | 0);
      const upper = field[at] + (field[at + 1] - field[at]) * across;
      const lower = field[at + FIELD] + (field[at + FIELD + 1] - field[at + FIELD]) * across;
      return 0.5 + (grown - (upper + (lower - upper) * (v - (v | 0))) * height) / softness;
    });
  }

  /** A line through the points, whose pressure moves evenly between the two given. */
  stroke(points: readonly Point[], width: number, ink: Ink, [first, last]: Point = [1, 1]): void {
    for (let i = 1; i < points.length; i++) {
      const [[x0, y0], [x1, y1]] = [points[i - 1], points[i]];
      const [dx, dy] = [x1 - x0, y1 - y0];
      const opacity = ink.opacity * (first + ((last - first) * i) / points.length);
      const reach: Point = [(Math.abs(dx) + width) / 2, (Math.abs(dy) + width) / 2];
      this.#paint([x0 + dx / 2, y0 + dy / 2], reach, { grey: ink.grey, opacity }, (x, y) => {
        return 0.5 + width / 2 - Math.sqrt(squaredDistance(x + dx / 2, y + dy / 2, dx, dy));
      });
    }
  }
}
