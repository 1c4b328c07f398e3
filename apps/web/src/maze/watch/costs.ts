// The costs that are painted on a maze. They are no part of its game, and are kept beside it, by its walls.
import { computed } from "@preact/signals";
import type { Maze, Square } from "@puzzlestack/maze";
import * as v from "valibot";
import { Drafts } from "../../shared/storage/drafts.js";
import { session } from "../session.js";

export const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The costs above 1, by cell. */
export type Painted = Readonly<Record<string, number>>;

const PAINTED = v.record(v.string(), v.picklist(COSTS));
export const countOf = (costs: Painted): number => Object.keys(costs).length;

const kept = new Map<string, Drafts<Painted>>();

/** The size, and FNV-1a over the walls. */
function nameOf(maze: Maze): string {
  let hash = 0x811c9dc5;
  for (const ways of maze.cells) hash = Math.imul(hash ^ ways, 0x01000193);
  return `costs.${maze.rows}x${maze.columns}.${hash >>> 0}`;
}

const puzzle = computed(() => session.game.puzzle);
const name = computed(() => nameOf(puzzle.value));

/** The paintings of the current maze. */
export const paintings = computed((): Drafts<Painted> => {
  const known =
    kept.get(name.value) ??
    new Drafts<Painted>(
      name.value,
      PAINTED,
      () => ({}),
      (costs) => countOf(costs) === 0,
    );
  kept.set(name.value, known);
  return known;
});

export const painted = (): Painted => paintings.value.value;
export const cellOf = ({ row, column }: Square): number => row * puzzle.value.columns + column;
export const costOf = (square: Square): number => painted()[cellOf(square)] ?? 1;

export function setPainted(costs: Painted): void {
  paintings.value.value = costs;
}

export function paintCost(square: Square, cost: number): void {
  if (costOf(square) === cost) return;
  const { [cellOf(square)]: _, ...others } = painted();
  setPainted(cost === 1 ? others : { ...others, [cellOf(square)]: cost });
}

/** A cost for every cell, as a router takes them. */
export function spread({ rows, columns }: Maze, costs: Painted): Uint8Array {
  const all = new Uint8Array(rows * columns).fill(1);
  for (const cell in costs) all[Number(cell)] = costs[cell];
  return all;
}
