// Drives the 9x9 solver in kernel/, where layout.ts draws the bits.
import { instantiate, whenAvailable } from "@puzzlestack/stack/puzzle";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import type { Tally } from "./plain.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly STACK: { readonly value: number };
  readonly SOLUTION: { readonly value: number };
  search(isNew: boolean, limit: number, guesses: number): number;
  solutions(): number;
}

/** The hardest proper puzzles take a few thousand guesses. This many with no new solution mean a hopeless corner. */
const PATIENCE = 20_000;

/** Taking its lowest bit from an empty field borrows from its guard. */
const LOWEST = 0x100401;
const GUARDS = 0x20080200;

class Kernel {
  readonly #exports: Exports;
  readonly #words: Int32Array;
  readonly #solution: Uint8Array;
  /** The digits that a character allows; none for a character that needs the parser. */
  readonly #maskOfCode = new Int32Array(128);
  /** For each word of the grid, its square in the top band. */
  readonly #topSquares = Uint8Array.from({ length: 36 }, (_, word) => {
    const [vector, stack] = [word >> 2, (word & 3) % 3];
    return Math.floor(vector / 3) * 9 + stack * 3 + (vector % 3);
  });
  #searches = 0;

  constructor() {
    this.#exports = instantiate<Exports>(KERNEL_BASE64);
    const { memory, STACK, SOLUTION } = this.#exports;
    this.#words = new Int32Array(memory.buffer, STACK.value, 36);
    this.#solution = new Uint8Array(memory.buffer, SOLUTION.value, 81);
    this.#maskOfCode.set([511, 0, 511, 1, 2, 4, 8, 16, 32, 64, 128, 256], ".".charCodeAt(0));
  }

  /** Takes 81 characters. `undefined` unless each is a digit or a dot. */
  loadLine(line: string): this | undefined {
    let borrows = 0;
    const masks = this.#maskOfCode;
    const words = this.#words;
    for (let vector = 0; vector < 36; vector += 4) {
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
    for (let word = 0; word < 36; word++) {
      const top = this.#topSquares[word];
      this.#words[word] = masks[top] | (masks[top + 27] << 10) | (masks[top + 54] << 20);
    }
    return this;
  }

  /** `undefined` when the search is better left to the plain solver. */
  search(limit: number, onWork?: (count: number) => void): Tally | undefined {
    const turn = ++this.#searches;
    let count = 0;
    for (let isNew = true; !this.#exports.search(isNew, limit, PATIENCE); isNew = false) {
      if (this.#exports.solutions() === count) return undefined;
      count = this.#exports.solutions();
      onWork?.(count);
      // A callback that solves a puzzle of its own has overwritten this one.
      if (turn !== this.#searches) return undefined;
    }
    count = this.#exports.solutions();
    return { count, solution: count > 0 ? Reflect.apply(String.fromCharCode, undefined, this.#solution) : undefined };
  }
}

export const kernel = /* @__PURE__ */ whenAvailable(() => new Kernel());
