// Drives the search in kernel/rules/.
import { lowestDigit, symbolOf } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import { instantiate } from "../assembly.js";
import type { Tally } from "../plain.js";
import { impliedBy } from "./implied.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { EXCHANGE, FIXED_STATE, MASKS, SOLUTION } from "./layout.js";
import { compile, type Program } from "./program.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  begin(size: number, program: number, records: number, sight: number): void;
  search(limit: number, steps: number): number;
  solutions(): number;
}

const PAGE = 65_536;
/** Most searches end within so many steps, sooner than the implied constraints could be found. */
const FIRST_TRY = 300;
/** The steps between two calls of `onWork`: some milliseconds. */
const STEPS = 1000;
const STEPS_WITH_CALLBACKS = 50;

class RulesKernel {
  readonly #exports = instantiate<Exports>(KERNEL_BASE64, {
    propagate: { callBack: (which: number) => this.#callBack(which) },
  });
  #customs: Program["customs"] = [];
  #halves = new Uint16Array();

  #callBack(which: number): void {
    const { squares, narrowed } = this.#customs[which];
    this.#halves.set(narrowed(squares.map((_, at) => this.#halves[EXCHANGE / 2 + at])), EXCHANGE / 2);
  }

  begin({ size, area, sight }: Grid, { words, records, address, customs }: Program, masks: readonly number[]): void {
    const { memory } = this.#exports;
    const sightAddress = address + words.byteLength;
    // Each guess settles a square, and each square has a bit for each record.
    const end = sightAddress + sight.length + (area + 1) * (FIXED_STATE + 5 * records + 64);
    if (end > memory.buffer.byteLength) {
      memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE));
      this.#halves = new Uint16Array(memory.buffer);
    }
    new Int32Array(memory.buffer, address).set(words);
    new Uint8Array(memory.buffer, sightAddress).set(sight);
    this.#halves.set(masks, MASKS / 2);
    this.#customs = customs;
    this.#exports.begin(size, address, records, sightAddress);
  }

  /** Returns whether the search has ended. */
  advance(limit: number, steps: number): boolean {
    return this.#exports.search(limit, steps) !== 0;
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
let isAvailable = true;

function borrowKernel(): RulesKernel | undefined {
  try {
    return idle ?? (isAvailable ? new RulesKernel() : undefined);
  } catch {
    isAvailable = false;
    return undefined;
  } finally {
    idle = undefined;
  }
}

const [stated, strengthened] = [new WeakMap<Grid, Program>(), new WeakMap<Grid, Program>()];

function programOf(grid: Grid, known: WeakMap<Grid, Program>): Program {
  const program = known.get(grid) ?? compile(grid, known === stated ? [] : impliedBy(grid));
  known.set(grid, program);
  return program;
}

/** Counts solutions up to `limit`. `undefined` where WebAssembly is missing or forbidden. */
export function searchRules(
  grid: Grid,
  masks: readonly number[],
  limit: number,
  onWork?: (count: number) => void,
): Tally | undefined {
  const kernel = borrowKernel();
  if (!kernel) return undefined;
  try {
    const program = programOf(grid, stated);
    const steps = program.customs.length > 0 ? STEPS_WITH_CALLBACKS : STEPS;
    kernel.begin(grid, program, masks);
    if (kernel.advance(limit, FIRST_TRY)) return kernel.tally(grid);
    const stronger = programOf(grid, strengthened);
    if (stronger.records > program.records) kernel.begin(grid, stronger, masks);
    while (!kernel.advance(limit, steps)) onWork?.(kernel.count);
    return kernel.tally(grid);
  } finally {
    idle = kernel;
  }
}
