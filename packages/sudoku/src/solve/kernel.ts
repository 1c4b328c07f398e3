// Drives the 9x9 solver in kernel/, where layout.ts draws the bits.
import { instantiate, whenAvailable } from "@puzzlestack/stack/puzzle";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { type Engine, GRID, GUARDS, KernelTwin, LOWEST } from "./kernel-twin.js";
import { searchPlainly, type Tally } from "./plain.js";

/** The hardest proper puzzles take a few thousand guesses. This many with no new solution mean a hopeless corner. */
const PATIENCE = 20_000;

export class Kernel {
  readonly #engine: Engine;
  readonly #words: Int32Array;
  readonly #solution: Uint8Array;
  /** The digits that a character allows; none for a character that needs the parser. */
  readonly #maskOfCode = new Int32Array(128);
  /** For each word of the grid, its square in the top band. */
  readonly #topSquares = Uint8Array.from({ length: GRID }, (_, word) => {
    const [vector, stack] = [word >> 2, (word & 3) % 3];
    return Math.floor(vector / 3) * 9 + stack * 3 + (vector % 3);
  });
  #searches = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    const { memory, STACK, SOLUTION } = this.#engine;
    this.#words = new Int32Array(memory.buffer, STACK.value, GRID);
    this.#solution = new Uint8Array(memory.buffer, SOLUTION.value, 81);
    this.#maskOfCode.set([511, 0, 511, 1, 2, 4, 8, 16, 32, 64, 128, 256], ".".charCodeAt(0));
  }

  /** Takes 81 characters. `undefined` unless each is a digit or a dot. */
  loadLine(line: string): this | undefined {
    let borrows = 0;
    const masks = this.#maskOfCode;
    const words = this.#words;
    for (let vector = 0; vector < GRID; vector += 4) {
      for (let word = vector; word < vector + 3; word++) {
        const top = this.#topSquares[word];
        words[word] =
          masks[line.charCodeAt(top)] |
          (masks[line.charCodeAt(top + 27)] << 10) |
          (masks[line.charCodeAt(top + 54)] << 20);
        borrows |= words[word] - LOWEST;
      }
      words[vector + 3] = words[vector];
    }
    return borrows & GUARDS ? undefined : this;
  }

  loadMasks(masks: readonly number[]): this {
    for (let word = 0; word < GRID; word++) {
      const top = this.#topSquares[word];
      this.#words[word] = masks[top] | (masks[top + 27] << 10) | (masks[top + 54] << 20);
    }
    return this;
  }

  /** `undefined` when the search is better left to the plain solver. */
  search(limit: number, onWork?: (count: number) => void): Tally | undefined {
    const turn = ++this.#searches;
    let count = 0;
    for (let isNew = true; !this.#engine.search(isNew, limit, PATIENCE); isNew = false) {
      if (this.#engine.solutions() === count) return undefined;
      count = this.#engine.solutions();
      onWork?.(count);
      // A callback that solves a puzzle of its own has overwritten this one.
      if (turn !== this.#searches) return undefined;
    }
    count = this.#engine.solutions();
    return { count, solution: count > 0 ? Reflect.apply(String.fromCharCode, undefined, this.#solution) : undefined };
  }
}

export const assembly = /* @__PURE__ */ whenAvailable(() => instantiate<Engine>(KERNEL_BASE64));
let started: Kernel | undefined;

export function kernel(): Kernel {
  started ??= new Kernel(assembly() ?? new KernelTwin());
  return started;
}

/** Searches text that is not parsed yet. `undefined` unless it is a clean 9x9 line that the kernel can take. */
export function searchLine(text: string, limit: number, onWork?: (count: number) => void): Tally | undefined {
  return text.length === 81 ? kernel().loadLine(text)?.search(limit, onWork) : undefined;
}

/** Counts the solutions of a classic grid up to `limit`. Each square must allow a digit. */
export function searchClassic(masks: readonly number[], limit: number, onWork?: (count: number) => void): Tally {
  const tally = masks.length === 81 ? kernel().loadMasks(masks).search(limit, onWork) : undefined;
  return tally ?? searchPlainly(masks, limit, onWork);
}
