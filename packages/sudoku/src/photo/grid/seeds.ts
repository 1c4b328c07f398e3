import type { Corners, Point } from "../pixels.js";
import type { Grey } from "./grey.js";

/** 1 where lines are darker than the ground, and -1 where they are lighter. */
export type Polarity = 1 | -1;

/** A patch of ground that ink encloses, shaped like a square seen at a slant: perhaps a square or a box of a grid. */
export interface Seed {
  readonly corners: Corners;
  /** The mean length of a side, in the original's pixels. */
  readonly side: number;
  readonly polarity: Polarity;
}

/** Ink is darker than the mean of the pixels within this distance. */
const RADIUS = 6;
const SHORTEST_SIDE = 8;
/** By how much ink is darker. The first closes faint lines, and the second passes over grain and halftones. */
const FAINT = 2;
const STRONG = 9;

/** Of a grid's 81 squares and 9 boxes, one that is closed at one size and one threshold is enough. */
export function seedsOf(grey: Grey): Seed[] {
  const darkness = darknessOf(grey);
  const thresholds = grey.data.length > 500_000 ? [FAINT] : [FAINT, STRONG];
  return thresholds.flatMap((threshold) =>
    ([1, -1] as const).flatMap((polarity) =>
      patchesOf(darkness, grey.width, polarity, threshold).flatMap((patch) => seedOf(patch, grey, polarity) ?? []),
    ),
  );
}

/** How much darker each pixel is than its surroundings. */
function darknessOf({ width, height, data }: Grey): Float32Array {
  const darkness = new Float32Array(data.length);
  const columns = new Float64Array(width);
  const rowAt = (y: number): number => Math.max(0, Math.min(height - 1, y)) * width;
  for (let y = -RADIUS - 1; y < RADIUS; y++) for (let x = 0; x < width; x++) columns[x] += data[rowAt(y) + x];
  const share = 1 / (2 * RADIUS + 1) ** 2;
  const fillRow = (row: number, entering: number, leaving: number): void => {
    for (let x = 0; x < width; x++) columns[x] += data[entering + x] - data[leaving + x];
    let sum = 0;
    for (let x = -RADIUS - 1; x < RADIUS; x++) sum += columns[Math.max(0, Math.min(width - 1, x))];
    for (let x = 0; x < width; x++) {
      sum += columns[Math.min(width - 1, x + RADIUS)] - columns[Math.max(0, x - RADIUS - 1)];
      darkness[row + x] = sum * share - data[row + x];
    }
  };
  for (let y = 0; y < height; y++) fillRow(y * width, rowAt(y + RADIUS), rowAt(y - RADIUS - 1));
  return darkness;
}

/** A patch with its holes filled: from the row `top` down, where each row of it starts and ends. */
interface Patch {
  readonly top: number;
  readonly starts: number[];
  readonly ends: number[];
}

/** The connected patches of ground, by union-find on runs of pixels. */
function patchesOf(darkness: Float32Array, width: number, polarity: Polarity, threshold: number): Patch[] {
  const starts: number[] = [];
  const ends: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    let root = run;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const addRow = (row: number, firstAbove: number): void => {
    const first = starts.length;
    for (let at = row, above = firstAbove, end = row + width; at < end; at++) {
      const start = at;
      while (at < end && polarity * darkness[at] < threshold) at++;
      // Runs of a pixel or two are grain, or a leak through a line.
      if (at - start < 3) continue;
      const run = starts.length;
      starts.push(start);
      ends.push(at);
      parents.push(run);
      while (above < first && ends[above] + width <= start) above++;
      for (let other = above; other < first && starts[other] + width < at; other++) {
        const one = rootOf(other);
        const two = rootOf(run);
        parents[Math.max(one, two)] = Math.min(one, two);
      }
    }
  };
  for (let row = 0, firstAbove = 0; row < darkness.length; row += width) {
    const first = starts.length;
    addRow(row, firstAbove);
    firstAbove = first;
  }

  const areas = new Int32Array(starts.length);
  for (let run = 0; run < starts.length; run++) areas[rootOf(run)] += ends[run] - starts[run];
  const patches = new Map<number, Patch>();
  for (let run = 0; run < starts.length; run++) {
    const root = rootOf(run);
    if (areas[root] < SHORTEST_SIDE ** 2 || areas[root] > darkness.length / 7) continue;
    const y = Math.floor(starts[run] / width);
    const patch = patches.get(root) ?? { top: y, starts: [], ends: [] };
    if (run === root) patches.set(root, patch);
    patch.starts[y - patch.top] ??= starts[run] - y * width;
    patch.ends[y - patch.top] = ends[run] - y * width;
  }
  return [...patches.values()];
}

/**
 * The parallelogram with a patch's moments, if the patch is like one. Undoing the second moments makes a parallelogram
 * a square, whose turn is a quarter of the angle of its fourth complex moment. Round corners and dents hardly move that.
 */
function seedOf({ top, starts, ends }: Patch, { scale }: Grey, polarity: Polarity): Seed | undefined {
  let [area, sumX, sumY, sumXX, sumXY, sumYY] = [0, 0, 0, 0, 0, 0];
  for (let y = 0; y < starts.length; y++) {
    const length = ends[y] - starts[y];
    const x = (starts[y] + ends[y]) / 2;
    area += length;
    sumX += length * x;
    sumY += length * y;
    sumXX += length * (x * x + (length * length) / 12);
    sumXY += length * x * y;
    sumYY += length * (y * y + 1 / 12);
  }
  const [meanX, meanY] = [sumX / area, sumY / area];
  // The Cholesky factor of the covariance, which takes (u, v) to (a u, b u + c v).
  const a = Math.sqrt(sumXX / area - meanX * meanX);
  const b = (sumXY / area - meanX * meanY) / a;
  const c = Math.sqrt(sumYY / area - meanY * meanY - b * b);
  const isSolid = area > 11.2 * a * c; // 12 for a parallelogram
  const isCompact = a * a + b * b + c * c < 2.6 * a * c; // 2 for a square
  if (!isSolid || !isCompact) return undefined;

  let [real, imaginary, total] = [0, 0, 0];
  const step = Math.ceil(starts.length / 30);
  for (let y = step >> 1; y < starts.length; y += step)
    for (let x = starts[y] + step / 2; x < ends[y]; x += step) {
      const u = (x - meanX) / a;
      const v = (y - meanY - b * u) / c;
      real += (u * u - v * v) ** 2 - 4 * u * u * v * v;
      imaginary += 4 * u * v * (u * u - v * v);
      total += (u * u + v * v) ** 2;
    }
  const isSquare = Math.hypot(real, imaginary) > 0.22 * total; // 0.43 for a square, and 0 for a disc
  // Round tiles have no turn to measure, but they are on screens, which are upright.
  const isDisc = area > 12.45 * a * c && Math.hypot(a - c, b) < 0.05 * a && area > 400;
  if (!isSquare && !isDisc) return undefined;
  const turn = isSquare ? Math.atan2(imaginary, real) / 4 : Math.PI / 4;

  // The middle of a line lies about a pixel outside the patch.
  const side = (isSquare ? Math.sqrt(area) : 4 * a) + 2;
  const reach = (Math.sqrt(6) * side) / Math.sqrt(area);
  const corner = (quarter: number): Point => {
    const angle = turn + (quarter * Math.PI) / 2;
    const [u, v] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    return { x: scale * (meanX + a * u), y: scale * (top + 0.5 + meanY + b * u + c * v) };
  };
  return { corners: [corner(0), corner(1), corner(2), corner(3)], side: side * scale, polarity };
}
