import type { Corners, Point } from "../pixels.js";
import { type Sighting, seenOf } from "./trace.js";

/** A grid has two coordinates, which count squares. A line of axis 0 is one along which the first is constant. */
export type Axis = 0 | 1;
export const AXES = [0, 1] as const;
export const otherOf = (axis: Axis): Axis => (axis === 0 ? 1 : 0);

/** The first and last line of each axis. */
export type Bounds = readonly [Range, Range];
export type Range = readonly [first: number, last: number];

/** A place in the picture at which one coordinate is known. */
interface Constraint extends Point {
  readonly axis: Axis;
  readonly line: number;
}

/** The side of a square, on `line` from `span` to `span + 1`, as it was seen. */
export interface Edge extends Constraint, Sighting {
  readonly span: number;
}

/** Where a line is crossed by the line `along` of the other axis. It reaches past its bounds. */
export type Mesh = (axis: Axis, line: number, along: number) => Point;

/** The corners of `size` by `size` squares. They hold a mesh in place where no edge is seen. */
export interface Anchor {
  readonly corners: Corners;
  readonly size: number;
}

const ANCHOR_WEIGHT = 0.002;
/** The share that an edge has in the bend of a line which is 0, 1 and 2 lines away. */
const SHARES = [1, 0.4, 0.15];

function weightOf({ contrast }: Edge): number {
  const seen = seenOf(contrast);
  return seen * seen * seen;
}

/** A flat grid in perspective that fits the edges, with what is left over as the paper's bends. */
export function meshOf(anchor: Anchor, edges: readonly Edge[], bounds: Bounds): Mesh {
  const { toGrid, toPicture } = homographyOf(anchor, edges);
  const shifts = AXES.map((axis) => shiftsOf(edges, bounds, axis, toGrid));
  return (axis, line, along) => {
    const u = axis === 0 ? line : along;
    const v = axis === 0 ? along : line;
    return toPicture(u + shifts[0](u, v), v + shifts[1](v, u));
  };
}

interface Homography {
  toGrid(point: Point, axis: Axis): number;
  toPicture(u: number, v: number): Point;
}

/** By least squares: u = (a x + b y + c) / (g x + h y + 1) is linear in its unknowns, and so is v. */
function homographyOf({ corners, size }: Anchor, edges: readonly Edge[]): Homography {
  const x0 = (corners[0].x + corners[2].x) / 2;
  const y0 = (corners[0].y + corners[2].y) / 2;
  const unit = Math.hypot(corners[0].x - x0, corners[0].y - y0) / (size * Math.SQRT1_2);
  const system = new Array<number>(8 * 9).fill(0);
  const terms = new Array<number>(9);
  const add = ({ x, y, axis, line }: Constraint, weight: number): void => {
    const first = 3 * axis;
    terms.fill(0);
    terms[first] = (x - x0) / unit;
    terms[first + 1] = (y - y0) / unit;
    terms[first + 2] = 1;
    terms[6] = -line * terms[first];
    terms[7] = -line * terms[first + 1];
    terms[8] = line;
    for (let row = first; row < 8; row++) {
      const factor = weight * terms[row];
      if (factor !== 0)
        for (let column = first; column < 9; column++) system[9 * row + column] += factor * terms[column];
    }
  };
  corners.forEach(({ x, y }, index) => {
    add({ x, y, axis: 0, line: index === 1 || index === 2 ? size : 0 }, ANCHOR_WEIGHT * (size < 3 ? 20 : 1));
    add({ x, y, axis: 1, line: index >= 2 ? size : 0 }, ANCHOR_WEIGHT * (size < 3 ? 20 : 1));
  });
  for (const edge of edges) if (edge.contrast > 0) add(edge, weightOf(edge));
  // A few squares say little about perspective, so it starts from none.
  const doubt = size < 9 ? 2 : 0;
  system[9 * 6 + 6] += doubt;
  system[9 * 7 + 7] += doubt;
  const [a, b, c, d, e, f, g, h] = solve(system, 8);
  return {
    toGrid(point, axis) {
      const x = (point.x - x0) / unit;
      const y = (point.y - y0) / unit;
      return (axis === 0 ? a * x + b * y + c : d * x + e * y + f) / (g * x + h * y + 1);
    },
    toPicture(u, v) {
      const scale = unit / ((a - g * u) * (e - h * v) - (b - h * u) * (d - g * v));
      return {
        x: x0 + scale * ((u - c) * (e - h * v) - (b - h * u) * (v - f)),
        y: y0 + scale * ((a - g * u) * (v - f) - (u - c) * (d - g * v)),
      };
    },
  };
}

/** Gauss-Jordan on rows of `count` factors and a sum. Normal equations need no pivoting. */
function solve(system: number[], count: number): number[] {
  const width = count + 1;
  for (let pivot = 0; pivot < count; pivot++)
    for (let row = 0; row < count; row++) {
      if (row === pivot) continue;
      const factor = system[row * width + pivot] / system[pivot * width + pivot];
      for (let column = pivot; column < width; column++)
        system[row * width + column] -= factor * system[pivot * width + column];
    }
  return Array.from({ length: count }, (_, row) => system[row * width + count] / system[row * width + row]);
}

/**
 * How far the lines of an axis lie from the flat grid's, in squares. Each line has a shift of its own, since thick lines
 * and gaps space them unevenly, and a bend that it shares with its neighbours, since they lie on the same paper.
 */
function shiftsOf(
  edges: readonly Edge[],
  bounds: Bounds,
  axis: Axis,
  toGrid: Homography["toGrid"],
): (line: number, along: number) => number {
  const [firstLine, lastLine] = bounds[axis];
  const [firstSpan, endSpan] = bounds[otherOf(axis)];
  const lines = lastLine - firstLine + 1;
  const spans = endSpan - firstSpan;
  const zeros = (count: number): number[] => new Array<number>(count).fill(0);
  const [errors, weights, bends] = [zeros(lines * spans), zeros(lines * spans), zeros(lines * spans)];
  const [lineErrors, lineWeights, means] = [zeros(lines), zeros(lines), zeros(lines)];
  for (const edge of edges) {
    if (edge.axis !== axis || edge.contrast === 0) continue;
    const line = edge.line - firstLine;
    const at = line * spans + edge.span - firstSpan;
    errors[at] = toGrid(edge, axis) - edge.line;
    weights[at] = weightOf(edge);
    lineErrors[line] += weights[at] * errors[at];
    lineWeights[line] += weights[at];
  }
  // A line that is hardly seen lies midway between its neighbours.
  const pull = 0.02 * spans;
  for (let round = 0; round < 6; round++)
    for (let line = 0; line < lines; line++) {
      const between = (means[Math.abs(line - 1)] + means[line + 1 < lines ? line + 1 : line - 1]) / 2;
      means[line] = (lineErrors[line] + pull * between) / (lineWeights[line] + pull);
    }
  for (let line = 0; line < lines; line++)
    for (let span = 0; span < spans; span++) {
      let sum = 0;
      let total = 0.05;
      for (let near = Math.max(0, line - 2); near <= Math.min(lines - 1, line + 2); near++)
        for (let beside = Math.max(0, span - 1); beside <= Math.min(spans - 1, span + 1); beside++) {
          const at = near * spans + beside;
          const weight = weights[at] * SHARES[Math.abs(near - line)] * (beside === span ? 1 : 0.1);
          sum += weight * (errors[at] - means[near]);
          total += weight;
        }
      bends[line * spans + span] = sum / total;
    }
  return (line, along) => {
    const row = Math.max(0, Math.min(lines - 1, line - firstLine));
    if (spans === 1) return means[row];
    // Bends are known at the middles of edges, and go on for a square past the last.
    const place = Math.max(-1, Math.min(spans, along - firstSpan - 0.5));
    const span = Math.max(0, Math.min(spans - 2, Math.floor(place)));
    const at = row * spans + span;
    return means[row] + bends[at] + (place - span) * (bends[at + 1] - bends[at]);
  };
}
