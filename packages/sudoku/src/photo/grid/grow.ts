import type { Point } from "../pixels.js";
import type { Grey } from "./grey.js";
import {
  type Anchor,
  AXES,
  type Axis,
  type Bounds,
  type Edge,
  type Mesh,
  meshOf,
  otherOf,
  type Range,
} from "./mesh.js";
import type { Polarity } from "./seeds.js";
import { gainOf, seenOf, trace } from "./trace.js";

/** Some squares of a grid, as far as they have been followed. */
export interface Block {
  readonly pyramid: readonly Grey[];
  readonly polarity: Polarity;
  readonly anchor: Anchor;
  readonly bounds: Bounds;
  readonly edges: readonly Edge[];
  readonly mesh: Mesh;
}

/** One more row or column at a block's first (0) or last (1) line: its far line, and the rungs that lead there. */
interface Strip {
  readonly axis: Axis;
  readonly end: 0 | 1;
  readonly line: readonly Edge[];
  readonly rungs: readonly Edge[];
}

export const SIZE = 9;
/** How far from its expected place a line is looked for, in squares. */
export const FAR = 0.28;
const NEAR = 0.12;
/** A block whose edges are seen less than this is given up. */
const LEAST_SEEN = 0.22;
/** A strip that scores less is no part of the grid. */
const LEAST_SCORE = 0.25;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanSeen = (edges: readonly Edge[]): number => mean(edges.map(({ contrast }) => seenOf(contrast)));
const lengthOf = ([first, last]: Range): number => last - first;
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * How fully a strip's rungs carry on the block's lines, from 0 to 1. Each is held to its own line's contrast, since print
 * beside a grid passes for a faint line, but not for a bold one.
 */
function likenessOf(edges: readonly Edge[], rungs: readonly Edge[]): number {
  let [sum, total] = [0, 1e-6];
  for (const { axis, line, contrast } of rungs) {
    const usual = median(edges.filter((edge) => edge.axis === axis && edge.line === line).map((edge) => edge.contrast));
    const weight = Math.log(1 + usual);
    const ratio = contrast / (usual + 0.5);
    sum += weight * (ratio < 1 ? Math.min(1, 2 * ratio) : Math.max(0.7, ratio ** -0.2));
    total += weight;
  }
  return sum / total;
}

/** Rungs count for more: a grid may have no border, and a frame or a heading beside it has no rungs. */
const scoreOf = ({ edges }: Block, { line, rungs }: Strip): number =>
  0.25 * meanSeen(line) + 0.75 * likenessOf(edges, rungs);

export function blockAt(pyramid: readonly Grey[], polarity: Polarity, anchor: Anchor): Block {
  const range: Range = [0, anchor.size];
  const bounds: Bounds = [range, range];
  return retrace({ pyramid, polarity, anchor, bounds, edges: [], mesh: meshOf(anchor, [], bounds) }, FAR);
}

/** Looks again for every edge, from where the mesh now puts it. */
export function retrace(block: Block, reach: number): Block {
  const edges: Edge[] = [];
  for (const axis of AXES)
    for (let line = block.bounds[axis][0]; line <= block.bounds[axis][1]; line++)
      edges.push(...edgesOn(block, axis, line, block.bounds[otherOf(axis)], reach));
  return { ...block, edges, mesh: meshOf(block.anchor, edges, block.bounds) };
}

/**
 * Adds the clearest row or column until there are nine of each, and then moves to the best nine. It stops short where the
 * lines do, or once its middle is in a grid that is known.
 */
export function grow(seed: Block, isKnown: (point: Point) => boolean): Block {
  let block = seed;
  let sides = AXES.flatMap((axis) => ([0, 1] as const).map((end) => ({ axis, end, score: 1 })));
  while (sides.length > 0) {
    // Only the side that was best when last seen is measured again.
    const [side] = sides;
    const strip = stripOf(block, side.axis, side.end);
    side.score = scoreOf(block, strip);
    const isBest = sides.every(({ score }) => score <= side.score + 0.1);
    if (sides.every(({ score }) => score < LEAST_SCORE)) return block;
    if (isBest) {
      block = withStrip(block, strip);
      const lengths = block.bounds.map(lengthOf);
      // The first edges were looked for at the seed's rough angle.
      if (lengths[0] + lengths[1] === 5) block = retrace(block, NEAR);
      const [u, v] = block.bounds.map(mean);
      if (meanSeen(block.edges) < LEAST_SEEN || isKnown(block.mesh(0, u, v))) return block;
    }
    // A block that stays about square predicts its next lines best.
    const rank = ({ axis, score }: typeof side): number => score - (isBest ? 0.1 * lengthOf(block.bounds[axis]) : 0);
    sides = sides.filter(({ axis }) => lengthOf(block.bounds[axis]) < SIZE).sort((a, b) => rank(b) - rank(a));
  }
  block = retrace(block, FAR);
  for (const axis of AXES) block = slide(block, axis);
  return retrace(block, NEAR);
}

/**
 * A faint line can be lost to a row of digits, and a border to a frame. So this looks for each kind again from where the
 * other lines put it, and keeps what is clearer or more evenly spaced.
 */
export function settle(grown: Block): Block {
  const meritOf = (block: Block): number => {
    const steps = AXES.flatMap((axis) =>
      [1, 4, 8].flatMap((along) => stepsOf(block, axis, block.bounds[axis][0], along)),
    );
    return mean(block.edges.map(({ contrast }) => gainOf(contrast))) - 50 * mean(steps.map((step) => step * step));
  };
  let best = retrace(grown, NEAR);
  for (const isKept of [(line: number) => line % 3 === 0, (line: number) => line % SIZE !== 0]) {
    const { anchor, bounds } = best;
    const kept = best.edges.filter(({ axis, line }) => isKept(line - bounds[axis][0]));
    const other = retrace(retrace({ ...best, mesh: meshOf(anchor, kept, bounds) }, NEAR), NEAR);
    if (meritOf(other) > meritOf(best)) best = other;
  }
  return best;
}

/** The log of the ratio of each square's width to the one before, across nine squares, `along` squares into the block. */
function stepsOf({ mesh, bounds }: Block, axis: Axis, first: number, along: number): number[] {
  const points = Array.from({ length: SIZE + 1 }, (_, line) =>
    mesh(axis, first + line, bounds[otherOf(axis)][0] + along),
  );
  const widths = points.slice(1).map(({ x, y }, index) => Math.hypot(x - points[index].x, y - points[index].y));
  return widths.slice(1).map((width, index) => Math.log(width / widths[index]));
}

const stripsAround = (block: Block): Strip[] =>
  AXES.flatMap((axis) => [stripOf(block, axis, 0), stripOf(block, axis, 1)]);

/** How fully a block's lines run on past it, on the side where they do most. */
export const overrunOf = (block: Block): number =>
  Math.max(...stripsAround(block).map(({ rungs }) => likenessOf(block.edges, rungs)));

/** How well the clearest row or column just outside a block is seen. */
export function seenBeyond(block: Block): number {
  const seen = stripsAround(block).map((strip) => {
    const { axis, end, line, rungs } = strip;
    // A row of keys below a grid may line up with it, but a gap makes that row deeper than the others.
    const first = block.bounds[axis][0] + (end === 0 ? -1 : 1);
    const step = Math.abs(stepsOf(withStrip(block, strip), axis, first, 4)[end * (SIZE - 2)]);
    const evenness = Math.max(0, Math.min(1, 1.5 - 8 * step));
    return evenness * Math.min(meanSeen(line), meanSeen(rungs), likenessOf(block.edges, rungs));
  });
  return Math.max(...seen);
}

/** How much bolder two inner lines of an axis are than the other six, where boxes put them: from -1 to 1. */
export function boxesOf(edges: readonly Edge[], axis: Axis, first: number): number {
  const boldness = (offset: number): number =>
    mean(
      edges
        .filter((edge) => edge.axis === axis && edge.line === first + offset)
        .map((edge) => Math.log(6 + edge.boldness)),
    );
  return Math.tanh(2 * (mean([3, 6].map(boldness)) - mean([1, 2, 4, 5, 7, 8].map(boldness))));
}

/** Looks past both ends of an axis, and keeps the nine rows or columns that are most like a sudoku's. */
function slide(grown: Block, axis: Axis): Block {
  let block = grown;
  for (const end of [0, 1] as const)
    for (let added = 0; added < 3; added++) {
      const strip = stripOf(block, axis, end);
      if (scoreOf(block, strip) < LEAST_SCORE) break;
      block = withStrip(block, strip);
    }
  const { edges, bounds } = block;
  const [start, count] = [bounds[axis][0], lengthOf(bounds[axis])];
  if (count === SIZE) return block;
  const isWithin = (edge: Edge, first: number, size: number): boolean =>
    edge.axis === axis
      ? edge.line >= first && edge.line <= first + size
      : edge.span >= first && edge.span < first + size;
  const strips = Array.from({ length: count }, (_, index) => {
    const own = edges.filter((edge) => isWithin(edge, start + index, 1));
    const line = own.filter((edge) => edge.axis === axis);
    return scoreOf(block, { axis, end: 0, line, rungs: own.filter((edge) => edge.axis !== axis) });
  });
  const scores = Array.from({ length: count - SIZE + 1 }, (_, index) => {
    const first = start + index;
    // A keypad or another grid may carry the lines on, but across a gap.
    const steps = stepsOf(block, axis, first, 4).map(Math.abs);
    return SIZE * mean(strips.slice(index, index + SIZE)) + 0.3 * boxesOf(edges, axis, first) - 8 * mean(steps);
  });
  const first = start + Math.max(0, scores.indexOf(Math.max(...scores)));
  return withEdges(
    block,
    axis,
    [first, first + SIZE],
    edges.filter((edge) => isWithin(edge, first, SIZE)),
  );
}

function stripOf(block: Block, axis: Axis, end: 0 | 1): Strip {
  const other = otherOf(axis);
  const place = block.bounds[axis][end] + (end === 0 ? -1 : 1);
  const span = place - end;
  const rungs: Edge[] = [];
  for (let line = block.bounds[other][0]; line <= block.bounds[other][1]; line++)
    rungs.push(...edgesOn(block, other, line, [span, span + 1], NEAR));
  return { axis, end, line: edgesOn(block, axis, place, block.bounds[other], FAR), rungs };
}

function withStrip(block: Block, { axis, end, line, rungs }: Strip): Block {
  const [first, last] = block.bounds[axis];
  const range: Range = end === 0 ? [first - 1, last] : [first, last + 1];
  return withEdges(block, axis, range, [...block.edges, ...line, ...rungs]);
}

function withEdges(block: Block, axis: Axis, range: Range, edges: readonly Edge[]): Block {
  const bounds: Bounds = axis === 0 ? [range, block.bounds[1]] : [block.bounds[0], range];
  return { ...block, bounds, edges, mesh: meshOf(block.anchor, edges, bounds) };
}

function edgesOn({ pyramid, polarity, mesh }: Block, axis: Axis, line: number, range: Range, reach: number): Edge[] {
  const sides = [];
  let start = mesh(axis, line, range[0]);
  for (let span = range[0]; span < range[1]; span++) {
    const end = mesh(axis, line, span + 1);
    const before = mesh(axis, line - 1, span);
    const after = mesh(axis, line + 1, span);
    sides.push({ start, end, across: { x: (after.x - before.x) / 2, y: (after.y - before.y) / 2 } });
    start = end;
  }
  return trace(pyramid, polarity, sides, reach).map(({ x, y, contrast, boldness }, index) => ({
    x,
    y,
    contrast,
    boldness,
    axis,
    line,
    span: range[0] + index,
  }));
}
