import type { Corners, Pixels, Point } from "../pixels.js";
import { type Grey, pyramidOf } from "./grey.js";
import {
  type Block,
  blockAt,
  boxesOf,
  FAR,
  grow,
  mean,
  meanSeen,
  overrunOf,
  retrace,
  SIZE,
  seenBeyond,
  settle,
} from "./grow.js";
import { AXES, type Axis } from "./mesh.js";
import { type Seed, seedsOf } from "./seeds.js";
import { seenOf } from "./trace.js";

/** A 9x9 grid in a picture, and the evidence for it. */
export interface Lattice {
  /** The 10 by 10 crossings in the picture's pixels, row by row. It is never mirrored, but may be turned by quarters. */
  readonly crossings: readonly Point[];
  /** How well the 144 edges between squares are seen, from 0 to 1. */
  readonly seen: number;
  /** How well the least clear row or column is seen, from 0 to 1. Near 0, it may be no part of the grid. */
  readonly weakest: number;
  /** How well the least clear line is seen, from 0 to 1. */
  readonly faintest: number;
  /** How well a tenth row or column is seen, from 0 to 1. Near `seen`, these squares are part of a larger grid. */
  readonly beyond: number;
  /** How much bolder the lines between boxes are than the others, from -1 to 1, in the direction where that is less. */
  readonly boxes: number;
}

/** About how many edges are looked for from one set of seeds, at most. It bounds the time that any picture takes. */
const MOST_WORK = 20_000;
const MOST_GRIDS = 4;
/** No grid with smaller squares can be read. */
const SMALLEST_SQUARE = 8;
/** How many lattices are grown over one place before its other seeds are passed over. */
const TRIES = 4;

/** The 9x9 grids in a picture, the likeliest first. Of two clear ones, that is the larger. */
export function findGrids(pixels: Pixels): Lattice[] {
  if (Math.min(pixels.width, pixels.height) < SIZE * SMALLEST_SQUARE) return [];
  const found = search(pyramidOf(pixels)).filter(({ lattice }) => isGrid(lattice));
  const distinct: Found[] = [];
  for (const each of found.sort((a, b) => qualityOf(b.lattice) - qualityOf(a.lattice)))
    if (!distinct.some(({ lattice }) => overlap(lattice, each.lattice))) distinct.push(each);
  const rankOf = ({ lattice }: Found): number =>
    qualityOf(lattice) + Math.log(squareOf(lattice)) - (lattice.beyond > 0.75 * lattice.seen ? 1 : 0);
  return distinct
    .sort((a, b) => rankOf(b) - rankOf(a))
    .slice(0, MOST_GRIDS)
    .map(({ block }) => latticeOf(settle(block)))
    .filter(isRegular);
}

interface Found {
  readonly block: Block;
  readonly lattice: Lattice;
  readonly square: number;
  readonly isClear: boolean;
  readonly isRuled: boolean;
}

/** Looks in the smaller pictures first, which are quicker. */
function search(pyramid: readonly Grey[]): Found[] {
  const found: Found[] = [];
  for (const levels of [pyramid.slice(2, 4), pyramid.slice(1, 2), pyramid.slice(0, 1)])
    if (!hasSubject(pyramid, found)) growSeeds(pyramid, levels.flatMap(seedsOf), found);
  return found;
}

/** Whether a clear grid spans most of the picture and its middle, and so is what the picture was taken for. */
const hasSubject = ([{ width, height, scale }]: readonly Grey[], found: readonly Found[]): boolean =>
  found.some(
    ({ isClear, square, lattice }) =>
      isClear &&
      SIZE * square > 0.55 * scale * Math.min(width, height) &&
      contains(cornersOf(lattice), { x: (scale * width) / 2, y: (scale * height) / 2 }),
  );

/** Grows each seed as a square and as a box, the largest squares first, but not where the answer is known. */
function growSeeds(pyramid: readonly Grey[], seeds: readonly Seed[], found: Found[]): void {
  const [{ width, height, scale }] = pyramid;
  const starts = seeds
    .flatMap((seed) =>
      [1, 3].map((size) => ({ ...seed, size, square: seed.side / size, middle: middleOf(seed.corners) })),
    )
    .filter(({ square }) => square >= SMALLEST_SQUARE * scale && 7 * square < scale * Math.min(width, height))
    .sort((a, b) => b.square - a.square);
  const tried: typeof starts = [];
  // The outskirts of a larger grid, from which every seed grows into the part that is known.
  const outskirts: { corners: Corners; square: number }[] = [];
  let work = 0;
  for (const start of starts) {
    const { corners, size, square, middle, polarity } = start;
    // Once a grid is clear, far smaller ones are old solutions or other print, and little more time is worth spending.
    const clear = found.filter((each) => each.isClear);
    if (work > MOST_WORK || hasSubject(pyramid, clear) || clear.some((each) => each.square > 2 * square)) break;
    const isAlike = (other: { square: number }): boolean => other.square < 1.4 * square && square < 1.4 * other.square;
    const isKnown = (point: Point): boolean => {
      const covering = found.filter(({ lattice }) => contains(cornersOf(lattice), point));
      const alike = covering.filter(isAlike);
      return covering.some((each) => each.isClear) || alike.some((each) => each.isRuled) || alike.length >= TRIES;
    };
    const isRepeat = (other: typeof start): boolean =>
      other.size === size &&
      other.polarity === polarity &&
      isAlike(other) &&
      distance(other.middle, middle) < square / 10;
    if (isKnown(middle) || tried.some(isRepeat)) continue;
    if (outskirts.some((other) => isAlike(other) && contains(other.corners, middle))) continue;
    tried.push(start);
    const seed = blockAt(pyramid, polarity, { corners, size });
    const block = meanSeen(seed.edges) < (size === 1 ? 0.55 : 0.4) ? seed : grow(seed, isKnown);
    const looks = isWhole(block) ? 5 : 2;
    work += looks * block.edges.length * (clear.length > 0 ? 8 : 1);
    if (!isWhole(block)) {
      const [[left, right], [top, bottom]] = block.bounds;
      const at = (u: number, v: number): Point => block.mesh(0, u, v);
      const outline: Corners = [at(left, top), at(right, top), at(right, bottom), at(left, bottom)];
      if (isKnown(middleOf(outline))) outskirts.push({ corners: outline, square });
      continue;
    }
    const lattice = latticeOf(block);
    // Where only the lines between boxes show, any three by three squares of a larger grid would pass.
    const isFragment = lattice.seen < 0.45 && overrunOf(block) > 0.5;
    if (isRegular(lattice) && !isFragment)
      found.push({ block, lattice, square: squareOf(lattice), isClear: isClear(lattice), isRuled: isRuled(lattice) });
  }
}

/** The grid whose corners are near these, which may come in any order. Where no line shows, it keeps to them. */
export function fitGrid(pixels: Pixels, corners: Corners): Lattice {
  const pyramid = pyramidOf(pixels);
  const anchor = { corners: clockwise(corners), size: SIZE };
  const [a, b, c, d] = anchor.corners;
  const crossings = Array.from({ length: 100 }, (_, at) =>
    between(between(a, b, (at % 10) / SIZE), between(d, c, (at % 10) / SIZE), Math.floor(at / 10) / SIZE),
  );
  const plain: Lattice = { crossings, seen: 0, weakest: 0, faintest: 0, beyond: 0, boxes: 0 };
  if (!isRegular(plain)) return plain;
  const isNear = (lattice: Lattice): boolean =>
    cornersOf(lattice).every((found) => corners.some((corner) => distance(corner, found) < 0.9 * squareOf(plain)));
  const fits = ([1, -1] as const).flatMap((polarity) => {
    const whole = blockAt(pyramid, polarity, anchor);
    // The errors of the four corners partly cancel in the middle, so a grid grown from there may fit better.
    const at = (u: number, v: number): Point => whole.mesh(0, u, v);
    const middle = blockAt(pyramid, polarity, { corners: [at(3, 3), at(6, 3), at(6, 6), at(3, 6)], size: 3 });
    return [retrace(whole, FAR), grow(middle, () => false)].filter(isWhole).map((block) => latticeOf(settle(block)));
  });
  return (
    fits
      .filter((lattice) => isRegular(lattice) && isNear(lattice))
      .sort((one, two) => qualityOf(two) - qualityOf(one))[0] ?? plain
  );
}

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const isWhole = ({ bounds }: Block): boolean => bounds.every(([first, last]) => last - first === SIZE);

/** A lattice's outer corners, clockwise from its first crossing. */
export const cornersOf = ({ crossings }: Lattice): Corners => [
  crossings[0],
  crossings[9],
  crossings[99],
  crossings[90],
];

const isGrid = (lattice: Lattice): boolean => lattice.seen > 0.2 && lattice.weakest > 0.1 && qualityOf(lattice) > 0.2;
const isClear = (lattice: Lattice): boolean => qualityOf(lattice) > 1.8 * lattice.seen - 0.25 && lattice.seen > 0.7;

/** Whether every line is plain to see, as in a crossword too. */
const isRuled = (lattice: Lattice): boolean =>
  Math.min(lattice.weakest, lattice.faintest) > 0.7 && distortionOf(lattice) === 0;

function qualityOf(lattice: Lattice): number {
  const { seen, weakest, faintest, beyond, boxes } = lattice;
  return seen + 0.4 * (weakest + faintest) - 0.6 * beyond + 0.2 * boxes - 2 * distortionOf(lattice);
}

/** How unevenly the lines are spaced, and how far from square the grid is. Lines that belong to no one grid are both. */
function distortionOf({ crossings }: Lattice): number {
  const spacings = [
    [1, 10],
    [10, 1],
  ].map(([across, along]) =>
    Array.from({ length: SIZE }, (_, index) => {
      const [a, b] = [crossings[index * across + 5 * along], crossings[(index + 1) * across + 5 * along]];
      return Math.log(distance(a, b));
    }),
  );
  const unevenness = spacings.map((logs) => mean(logs.slice(1).map((log, index) => Math.abs(log - logs[index]))));
  const stretch = Math.abs(mean(spacings[0]) - mean(spacings[1]));
  return Math.max(0, Math.max(...unevenness) - 0.05) + 0.5 * Math.max(0, stretch - 0.25);
}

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
  const lines = AXES.flatMap((axis) =>
    Array.from({ length: SIZE - 1 }, (_, index) =>
      meanSeen(inner.filter((edge) => edge.axis === axis && edge.line === bounds[axis][0] + index + 1)),
    ),
  );
  return {
    crossings: turns.reduce((a, b) => (rightward(b) > rightward(a) ? b : a)),
    seen: mean(inner.map(({ contrast }) => seenOf(contrast))),
    weakest: Math.min(...strips),
    faintest: Math.min(...lines),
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
  contains(cornersOf(a), middleOf(cornersOf(b))) || contains(cornersOf(b), middleOf(cornersOf(a)));

function contains(corners: Corners, point: Point): boolean {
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
    return share > 0.1 && share < 10;
  });
}

function clockwise(corners: Corners): Corners {
  const middle = middleOf(corners);
  const angleOf = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x);
  const [a, b, c, d] = corners.toSorted((one, two) => angleOf(one) - angleOf(two));
  return [a, b, c, d];
}
