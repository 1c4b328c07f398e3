// Finds the connected patches of a picture, from the runs of pixels in each row.
import type { Plane } from "./paper.js";

/** In pixels. The right and bottom lie just beyond it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Run {
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

export interface Blob extends Box {
  readonly runs: readonly Run[];
  readonly area: number;
  /** The length of all its edges. */
  readonly edge: number;
  readonly hasHole: boolean;
}

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const centreOf = ({ left, top, right, bottom }: Box): { x: number; y: number } => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const boxRound = (boxes: readonly Box[]): Box =>
  boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));

/** A run, with how many runs of the row above it touches, and along how many pixels. */
interface Linked extends Run {
  parent?: Linked;
  touches: number;
  shared: number;
}

function rootOf(run: Linked): Linked {
  let root = run;
  while (root.parent) {
    root.parent = root.parent.parent ?? root.parent;
    root = root.parent;
  }
  return root;
}

function blobOf(runs: readonly Linked[]): Blob {
  let [left, right, area, shared, touches] = [runs[0].from, 0, 0, 0, 0];
  for (const run of runs) {
    left = Math.min(left, run.from);
    right = Math.max(right, run.to);
    area += run.to - run.from;
    shared += run.shared;
    touches += run.touches;
  }
  const [top, bottom] = [runs[0].y, runs[runs.length - 1].y + 1];
  const edge = 2 * (runs.length + area - shared);
  return { left, top, right, bottom, runs, area, edge, hasHole: touches >= runs.length };
}

/** The patches of values from `least` to `most`, from the top. Pixels that meet at a corner are joined. */
export function findBlobs({ width, height, values }: Plane, least: number, most = 255): Blob[] {
  const runs: Linked[] = [];
  for (let y = 0, above = 0; y < height; y++) {
    const [rowStart, offset] = [runs.length, y * width];
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && values[offset + x] >= least && values[offset + x] <= most) x++;
      if (x === from) continue;
      const run: Linked = { y, from, to: x, parent: undefined, touches: 0, shared: 0 };
      while (above < rowStart && runs[above].to < from) above++;
      for (let at = above; at < rowStart && runs[at].from <= x; at++) {
        run.touches++;
        run.shared += Math.min(x, runs[at].to) - Math.max(from, runs[at].from);
        const [mine, theirs] = [rootOf(run), rootOf(runs[at])];
        if (mine !== theirs) mine.parent = theirs;
      }
      runs.push(run);
    }
    above = rowStart;
  }
  const byRoot = new Map<Linked, Linked[]>();
  for (const run of runs) {
    const root = rootOf(run);
    if (!byRoot.get(root)?.push(run)) byRoot.set(root, [run]);
  }
  return Array.from(byRoot.values(), blobOf);
}
