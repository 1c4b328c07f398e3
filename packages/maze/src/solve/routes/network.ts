import type { Cells } from "../../model/maze.js";

/** A map as the searches see it: numbered cells, and the steps between them. Every step can be taken both ways. */
export interface Network {
  readonly size: number;
  readonly columns: number;
  eachStep(cell: number, onStep: (next: number, length: number) => void): void;
  isDiagonal(from: number, to: number): boolean;
  /** Where a cell's centre is, across and down. */
  xOf(cell: number): number;
  yOf(cell: number): number;
  /** The least length of a way that goes so far across and down. */
  span(across: number, down: number): number;
  /** Follows a change to the walls of some cells, and gives those whose steps now differ. */
  repair(cells: Cells, changed: readonly number[]): readonly number[];
}

/** The least length that any way from a place to one of the goals could have. */
export type Estimate = (x: number, y: number) => number;

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** With more goals than this, measuring to each costs more than it saves. */
const MOST_GOALS_APART = 16;

export function boxAround(network: Network, cells: readonly number[]): Box {
  const x = network.xOf(cells[0]);
  const y = network.yOf(cells[0]);
  const box = { left: x, right: x, top: y, bottom: y };
  for (const cell of cells) {
    box.left = Math.min(box.left, network.xOf(cell));
    box.right = Math.max(box.right, network.xOf(cell));
    box.top = Math.min(box.top, network.yOf(cell));
    box.bottom = Math.max(box.bottom, network.yOf(cell));
  }
  return box;
}

/** Measures to the nearest goal or, if there are many, to the box around them. */
export function estimateTo(network: Network, goals: readonly number[]): Estimate {
  const { left, right, top, bottom } = boxAround(network, goals);
  if (goals.length === 1) return (x, y) => network.span(Math.abs(x - left), Math.abs(y - top));
  if (goals.length > MOST_GOALS_APART)
    return (x, y) => network.span(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
  const each = goals.map((goal) => estimateTo(network, [goal]));
  return (x, y) => each.reduce((least, estimate) => Math.min(least, estimate(x, y)), Infinity);
}
