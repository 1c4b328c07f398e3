// Drives the search in kernel/rules/.

import { instantiate, whenAvailable } from "@puzzlestack/stack/puzzle";
import { narrowed } from "../../model/constraint.js";
import { lowestDigit, symbolOf } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import type { Tally } from "../plain.js";
import { classCounts, classedSquares } from "./classes.js";
import { impliedBy, withSharedPeers } from "./implied.js";
import { KERNEL_BASE64, startTwin } from "./kernel.generated.js";
import { CLASSES, EXCHANGE, MASKS, SEEN, SOLUTION } from "./layout.js";
import { compile, type Program } from "./program.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  begin(size: number, program: number, records: number, sight: number, stateBytes: number, isNew: boolean): void;
  untested(): number;
  search(limit: number, steps: number): number;
  solutions(): number;
  retreat(): void;
  seek(steps: number): number;
}

const PAGE = 65_536;
/** Most searches end within so many steps, sooner than the implied constraints could be found. */
const FIRST_TRY = 300;
/** The steps between two calls of `onWork`: some milliseconds. */
const STEPS = 300;
/** Under so many guesses that were never taken back, only a sliver of the search is done. */
const LOST_DEPTH = 8;
const RESTART_GROWTH = 1.3;

export class RulesKernel {
  readonly #exports: Exports;
  #customs: Program["customs"] = [];
  #halves = new Uint16Array();

  constructor(start: (imports: object) => Exports) {
    this.#exports = start({ propagate: { callBack: (which: number) => this.#callBack(which) } });
  }

  #callBack(which: number): void {
    const condition = this.#customs[which];
    const masks = condition.squares.map((_, at) => this.#halves[EXCHANGE / 2 + at]);
    this.#halves.set(narrowed(condition, masks), EXCHANGE / 2);
  }

  begin(
    { size, area }: Grid,
    { words, records, address, classes, sight, customs, cages, stateBytes }: Program,
    masks: readonly number[],
    isNew: boolean,
  ): void {
    const { memory } = this.#exports;
    const sightAddress = address + words.byteLength;
    // Each guess settles a square or a set, and each square has a bit for each record.
    const end = sightAddress + sight.length + (area + cages + 1) * (stateBytes + records + 64);
    if (end > memory.buffer.byteLength) {
      memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE));
      this.#halves = new Uint16Array(memory.buffer);
    }
    new Int32Array(memory.buffer, address).set(words);
    new Uint8Array(memory.buffer, sightAddress).set(sight);
    this.#halves.set(masks, MASKS / 2);
    this.#halves.set(classes, CLASSES / 2);
    this.#customs = customs;
    this.#exports.begin(size, address, records, sightAddress, stateBytes, isNew);
  }

  /** Returns whether the search has ended. */
  advance(limit: number, steps: number): boolean {
    return this.#exports.search(limit, steps) !== 0;
  }

  /** Takes back every guess. */
  retreat(): void {
    this.#exports.retreat();
  }

  /** Looks for solutions with candidates that are not yet seen. Returns whether there are no more. */
  seek(steps: number): boolean {
    return this.#exports.seek(steps) !== 0;
  }

  /** For each square, the digits that it has had in the solutions so far. */
  seen({ area }: Grid): number[] {
    return Array.from(this.#halves.subarray(SEEN / 2, SEEN / 2 + area));
  }

  /** Whether it has found nothing, and is so deep in one corner that starting again loses next to nothing. */
  get isLost(): boolean {
    return this.count === 0 && this.#exports.untested() > LOST_DEPTH;
  }

  get count(): number {
    return this.#exports.solutions();
  }

  tally({ area }: Grid): Tally {
    let solution = "";
    for (let square = 0; square < area; square++)
      solution += symbolOf(lowestDigit(this.#halves[SOLUTION / 2 + square]));
    return { count: this.count, solution: this.count > 0 ? solution : undefined };
  }
}

/** A callback may start a search of its own, which must not take the kernel of the one that waits for it. */
let idle: RulesKernel | undefined;

function newKernel(): RulesKernel {
  const assembled = whenAvailable(() => new RulesKernel((imports) => instantiate(KERNEL_BASE64, imports)));
  return assembled() ?? new RulesKernel(startTwin);
}

const [stated, strengthened] = [new WeakMap<Grid, Program>(), new WeakMap<Grid, Program>()];

function strengthen(grid: Grid): Program {
  const classed = classedSquares(grid);
  return compile(grid, [...impliedBy(grid), ...classed.flatMap((each) => classCounts(grid, each))], classed);
}

function programOf(grid: Grid, known: WeakMap<Grid, Program>): Program {
  const program = known.get(grid) ?? (known === stated ? compile(grid, [], []) : strengthen(withSharedPeers(grid)));
  known.set(grid, program);
  return program;
}

type Work = [grid: Grid, masks: readonly number[], limit: number, onWork?: (count: number) => void];

/** As `searchRules`, on a kernel that nothing else is using. */
export function searchOn(kernel: RulesKernel, ...[grid, masks, limit, onWork]: Work): Tally {
  kernel.begin(grid, programOf(grid, stated), masks, true);
  if (kernel.advance(limit, FIRST_TRY)) return kernel.tally(grid);
  const stronger = programOf(grid, strengthened);
  kernel.begin(grid, stronger, masks, true);
  for (let [round, restart] = [1, 1]; !kernel.advance(limit, STEPS); round++) {
    onWork?.(kernel.count);
    if (round < restart) continue;
    // The gaps grow, so that the search is sure to end.
    restart = round * RESTART_GROWTH;
    if (kernel.isLost) kernel.begin(grid, stronger, masks, false);
  }
  return kernel.tally(grid);
}

/** The solutions that are counted, and the digits that each square has in the solutions that are found. */
export interface Seen {
  readonly count: number;
  readonly masks: readonly number[];
}

type SeenWork = [grid: Grid, masks: readonly number[], limit: number, onWork: (sofar: Seen) => void];

/** As `seeCandidates`, on a kernel that nothing else is using. */
export function seeOn(kernel: RulesKernel, ...[grid, masks, limit, onWork]: SeenWork): Seen {
  const sofar = (): Seen => ({ count: kernel.count, masks: kernel.seen(grid) });
  if (searchOn(kernel, grid, masks, limit, () => onWork(sofar())).count < limit) return sofar();
  kernel.retreat();
  for (let [round, restart] = [1, 1]; !kernel.seek(STEPS); round++) {
    onWork(sofar());
    if (round < restart) continue;
    restart = round * RESTART_GROWTH;
    kernel.retreat();
  }
  return sofar();
}

function withKernel<Result>(work: (kernel: RulesKernel) => Result): Result {
  const kernel = idle ?? newKernel();
  idle = undefined;
  try {
    return work(kernel);
  } finally {
    idle = kernel;
  }
}

/** Counts solutions up to `limit`. */
export const searchRules = (...work: Work): Tally => withKernel((kernel) => searchOn(kernel, ...work));

/** Counts solutions up to `limit`, and finds every digit that each square has in any solution, counted or not. */
export const seeCandidates = (...work: SeenWork): Seen => withKernel((kernel) => seeOn(kernel, ...work));
