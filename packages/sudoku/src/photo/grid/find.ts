import type { Corners, Pixels, Point } from "../pixels.js";
import { pyramidOf } from "./grey.js";
import { type Block, blockAt, boxesOf, FAR, grow, mean, meanSeen, NEAR, retrace, SIZE, seenBeyond } from "./grow.js";
import { AXES, type Axis } from "./mesh.js";
import { seedsOf } from "./seeds.js";
import { seenOf } from "./trace.js";

/** A 9x9 grid in a picture, and the evidence for it. */
export interface Lattice {
  /** The 10 by 10 crossings in the picture's pixels, row by row. It is never mirrored, but may be turned by quarters. */
  readonly crossings: readonly Point[];
  /** How well the 144 edges between squares are seen, from 0 to 1. */
  readonly seen: number;
  /** How well the least clear row or column is seen, from 0 to 1. Near 0, it may be no part of the grid. */
  readonly weakest: number;
  /** How well a tenth row or column is seen, from 0 to 1. Near `seen`, these squares are part of a larger grid. */
  readonly beyond: number;
  /** How much bolder the lines between boxes are than the others, from -1 to 1, in the direction where that is less. */
  readonly boxes: number;
}

/** These bound the time that any picture takes. */
const MOST_SEEDS = 400;
const MOST_GROWN = 40;
/** No grid with smaller squares can be read. */
const SMALLEST_SQUARE = 8;
/** How many lattices are grown over one place before its other seeds are passed over. */
const TRIES = 4;

/** The 9x9 grids in a picture, the likeliest first. Of two clear ones, that is the larger. */
export function findGrids(pixels: Pixels): Lattice[] {
  if (Math.min(pixels.width, pixels.height) < SIZE * SMALLEST_SQUARE) return [];
  const pyramid = pyramidOf(pixels);
  const seeds = seedsOf(pyramid).sort((a, b) => b.side - a.side);
  const found: Lattice[] = [];
  let [tried, grown] = [0, 0];
  for (const { corners, side, polarity } of seeds) {
    const middle = middleOf(corners);
    for (const size of [1, 3]) {
      if (tried >= MOST_SEEDS || grown >= MOST_GROWN || side / size < SMALLEST_SQUARE * pyramid[0].scale) break;
      const covering = found.filter((lattice) => contains(lattice, middle));
      const alike = covering.filter((lattice) => Math.abs(Math.log((squareOf(lattice) * size) / side)) < 0.4);
      if (covering.some(isClear) || alike.length >= TRIES) break;
      tried++;
      const seed = blockAt(pyramid, polarity, { corners, size });
      if (meanSeen(seed.edges) < (size === 1 ? 0.55 : 0.4)) continue;
      const block = grow(seed);
      if (block === undefined) continue;
      grown++;
      const lattice = latticeOf(block);
      if (isRegular(lattice)) found.push(lattice);
    }
  }
  const distinct: Lattice[] = [];
  for (const lattice of found.filter(isGrid).sort((a, b) => qualityOf(b) - qualityOf(a)))
    if (!distinct.some((other) => overlap(lattice, other))) distinct.push(lattice);
  const rank = (lattice: Lattice): number => qualityOf(lattice) + 0.5 * Math.log(squareOf(lattice));
  return distinct.sort((a, b) => rank(b) - rank(a));
}

/** The grid whose corners are near these, which may come in any order. Where no line shows, it keeps to them. */
export function fitGrid(pixels: Pixels, corners: Corners): Lattice {
  const pyramid = pyramidOf(pixels);
  const anchor = { corners: clockwise(corners), size: SIZE };
  const fits = ([1, -1] as const).map((polarity) => retrace(retrace(blockAt(pyramid, polarity, anchor), FAR), NEAR));
  return latticeOf(fits.reduce((a, b) => (meanSeen(b.edges) > meanSeen(a.edges) ? b : a)));
}

/** A lattice's outer corners, clockwise from its first crossing. */
export const cornersOf = ({ crossings }: Lattice): Corners => [
  crossings[0],
  crossings[9],
  crossings[99],
  crossings[90],
];

const qualityOf = ({ seen, weakest, beyond, boxes }: Lattice): number =>
  seen + 0.5 * weakest - 0.6 * beyond + 0.2 * boxes;
const isGrid = ({ seen, weakest }: Lattice): boolean => seen > 0.25 && weakest > 0.1;
const isClear = ({ seen, weakest, beyond, boxes }: Lattice): boolean =>
  seen > 0.6 && weakest > 0.7 * seen && beyond < 0.4 * seen && boxes > 0;

function latticeOf(block: Block): Lattice {
  const { mesh, bounds, edges } = block;
  const turns = [0, 1, 2, 3].map((quarters) =>
    Array.from({ length: 100 }, (_, index) => {
      let [u, v] = [index % 10, Math.floor(index / 10)];
      for (let turn = 0; turn < quarters; turn++) [u, v] = [SIZE - v, u];
      return mesh(0, bounds[0][0] + u, bounds[1][0] + v);
    }),
  );
  const rightward = (points: readonly Point[]): number => points[49].x - points[40].x + points[94].y - points[4].y;
  const inner = edges.filter(({ axis, line }) => !bounds[axis].includes(line));
  const strips = AXES.flatMap((axis: Axis) =>
    Array.from({ length: SIZE }, (_, index) =>
      meanSeen(inner.filter((edge) => edge.axis !== axis && edge.span === bounds[axis][0] + index)),
    ),
  );
  return {
    crossings: turns.reduce((a, b) => (rightward(b) > rightward(a) ? b : a)),
    seen: mean(inner.map(({ contrast }) => seenOf(contrast))),
    weakest: Math.min(...strips),
    beyond: seenBeyond(block),
    boxes: Math.min(...AXES.map((axis) => boxesOf(edges, axis, bounds[axis][0]))),
  };
}

/** Twice the area of a triangle, and positive if it runs clockwise on the screen. */
const turnOf = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const middleOf = (corners: Corners): Point => ({
  x: mean(corners.map(({ x }) => x)),
  y: mean(corners.map(({ y }) => y)),
});
const overlap = (a: Lattice, b: Lattice): boolean =>
  contains(a, middleOf(cornersOf(b))) || contains(b, middleOf(cornersOf(a)));

function contains(lattice: Lattice, point: Point): boolean {
  const corners = cornersOf(lattice);
  return corners.every((corner, index) => turnOf(corner, corners[(index + 1) % 4], point) > 0);
}

/** The mean side of a square, in pixels. */
export function squareOf(lattice: Lattice): number {
  const [a, b, c, d] = cornersOf(lattice);
  return Math.sqrt(Math.abs(turnOf(a, b, c) + turnOf(a, c, d)) / 2) / SIZE;
}

/** Whether no square is folded over, or far from the size of the others. */
function isRegular(lattice: Lattice): boolean {
  const { crossings } = lattice;
  const area = squareOf(lattice) ** 2;
  return crossings.every((point, at) => {
    if (at % 10 === SIZE || at >= 90) return true;
    const share = turnOf(point, crossings[at + 1], crossings[at + 10]) / area;
    return share > 0.2 && share < 5;
  });
}

function clockwise(corners: Corners): Corners {
  const middle = middleOf(corners);
  const angleOf = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x);
  const [a, b, c, d] = corners.toSorted((one, two) => angleOf(one) - angleOf(two));
  return [a, b, c, d];
}
