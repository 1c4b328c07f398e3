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
import { seenOf, trace } from "./trace.js";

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
export const NEAR = 0.12;
/** A block whose edges are seen less than this is given up. */
const LEAST_SEEN = 0.22;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanSeen = (edges: readonly Edge[]): number => mean(edges.map(({ contrast }) => seenOf(contrast)));
const lengthOf = ([first, last]: Range): number => last - first;
/** Rungs count for more: a grid may have no border, and a frame or a heading beside it has no rungs. */
const scoreOf = ({ line, rungs }: Strip): number => 0.3 * meanSeen(line) + 0.7 * meanSeen(rungs);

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

/** Adds the clearest row or column until there are nine of each, and then moves to the best nine. */
export function grow(seed: Block): Block | undefined {
  let block = seed;
  let sides = AXES.flatMap((axis) => ([0, 1] as const).map((end) => ({ axis, end, score: 1 })));
  while (sides.length > 0) {
    // Only the side that was best when last seen is measured again.
    const [side] = sides;
    const strip = stripOf(block, side.axis, side.end);
    side.score = scoreOf(strip);
    const isBest = sides.every(({ score }) => score <= side.score + 0.1);
    if (isBest) {
      block = withStrip(block, strip);
      const lengths = block.bounds.map(lengthOf);
      // The first edges were looked for at the seed's rough angle.
      if (lengths[0] + lengths[1] === 5) block = retrace(block, NEAR);
      if (meanSeen(block.edges) < LEAST_SEEN) return undefined;
    }
    // A block that stays about square predicts its next lines best.
    const rank = ({ axis, score }: typeof side): number => score - (isBest ? 0.1 * lengthOf(block.bounds[axis]) : 0);
    sides = sides.filter(({ axis }) => lengthOf(block.bounds[axis]) < SIZE).sort((a, b) => rank(b) - rank(a));
  }
  block = retrace(block, FAR);
  for (const axis of AXES) block = slide(block, axis);
  return retrace(block, NEAR);
}

/** How well the clearest row or column just outside a block is seen. */
export function seenBeyond(block: Block): number {
  const strips = AXES.flatMap((axis) => [stripOf(block, axis, 0), stripOf(block, axis, 1)]);
  return Math.max(...strips.map(({ line, rungs }) => Math.min(meanSeen(line), meanSeen(rungs))));
}

/** How much bolder two inner lines of an axis are than the other six, where boxes put them: from -1 to 1. */
export function boxesOf(edges: readonly Edge[], axis: Axis, first: number): number {
  const boldness = (offset: number): number =>
    mean(
      edges
        .filter((edge) => edge.axis === axis && edge.line === first + offset)
        .map(({ contrast }) => Math.log(2 + contrast)),
    );
  return Math.tanh(2 * (mean([3, 6].map(boldness)) - mean([1, 2, 4, 5, 7, 8].map(boldness))));
}

/** Looks past both ends of an axis, and keeps the nine rows or columns that are most like a sudoku's. */
function slide(start: Block, axis: Axis): Block {
  let block = start;
  for (const end of [0, 1] as const)
    for (let added = 0; added < 3; added++) {
      const strip = stripOf(block, axis, end);
      if (added > 0 && scoreOf(strip) < LEAST_SEEN) break;
      block = withStrip(block, strip);
      if (scoreOf(strip) < LEAST_SEEN) break;
    }
  const { edges } = block;
  const within = (first: number): Edge[] =>
    edges.filter((edge) =>
      edge.axis === axis
        ? edge.line >= first && edge.line <= first + SIZE
        : edge.span >= first && edge.span < first + SIZE,
    );
  const scores = Array.from({ length: lengthOf(block.bounds[axis]) - SIZE + 1 }, (_, index) => {
    const first = block.bounds[axis][0] + index;
    const kept = within(first);
    const line = kept.filter((edge) => edge.axis === axis);
    const rungs = kept.filter((edge) => edge.axis !== axis);
    return SIZE * scoreOf({ axis, end: 0, line, rungs }) + 0.25 * boxesOf(kept, axis, first);
  });
  const first = block.bounds[axis][0] + scores.indexOf(Math.max(...scores));
  return withEdges(block, axis, [first, first + SIZE], within(first));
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
  return trace(pyramid, polarity, sides, reach).map(({ x, y, contrast }, index) => ({
    x,
    y,
    contrast,
    axis,
    line,
    span: range[0] + index,
  }));
}
