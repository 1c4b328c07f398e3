// Drives the search in kernel/. The distance bits stay outside its memory, so that threads share one copy of them.
import { instantiate, whenAvailable } from "@puzzlestack/stack/puzzle";
import { MOVES, movingTile } from "../../model/board.js";
import { FIRST_TRANSITION } from "../tables/automaton.js";
import type { Tables } from "../tables/tables.js";
import { LONGEST_SOLUTION, MOST_CHILDREN } from "./batch.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import type { Positions, Root } from "./root.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly BITS: { readonly value: number };
  stackBytes(positions: number): number;
  setSlide(view: number, move: number, from: number, to: number, seenFrom: number, seenTo: number): void;
  clearView(view: number): void;
  setTable(
    view: number,
    tile: number,
    pattern: number,
    firstWord: number,
    wordsPerRank: number,
    directory: number,
  ): void;
  setRanks(view: number, tile: number, tiles: number, runs: number, reorderings: number, shuffles: number): void;
  setRoot(stack: number, blank: number, entry: number, slack: number, mirroredSlack: number): void;
  setSquare(stack: number, square: number, tile: number): void;
  setPlacement(stack: number, slot: number, placement: number, distance: number): void;
  locateSideways(stack: number, first: number, top: number): number;
  locateUpright(tries: number): number;
  push(stack: number, first: number, passed: number, transitions: number): number;
  depthOf(stack: number, index: number): number;
  moveAt(stack: number, index: number, depth: number): number;
}

/** Where the small parts of one kind of tables are in the kernel's memory. */
interface Copies {
  readonly shuffles: number;
  readonly automaton: number;
  readonly patterns: readonly { readonly directory: number; readonly reorderings: number }[];
}

const PAGE = 65_536;

/** The less this loop does, the more of its misses overlap. What it reads past `count` are earlier bits, 0 or 1. */
function fetchBits(bits: Int32Array, count: number, words: Int32Array): void {
  for (let at = 0; at < count; at = (at + 4) | 0) {
    const first = bits[at];
    const second = bits[at | 1];
    const third = bits[at | 2];
    const fourth = bits[at | 3];
    const firstWord = words[first >> 5];
    const secondWord = words[second >> 5];
    const thirdWord = words[third >> 5];
    const fourthWord = words[fourth >> 5];
    bits[at] = (firstWord >> first) & 1;
    bits[at | 1] = (secondWord >> second) & 1;
    bits[at | 2] = (thirdWord >> third) & 1;
    bits[at | 3] = (fourthWord >> fourth) & 1;
  }
}

class Kernel {
  readonly #exports = instantiate<Exports>(KERNEL_BASE64);
  readonly #copies = new Map<string, Copies>();
  /** Stacks for searches. One under way keeps its own, since a callback may start another. */
  readonly #spare: number[] = [];
  #bits = new Int32Array();
  /** The kind of tables whose tiles and moves the kernel knows. */
  #described?: Copies;

  #allocate(bytes: number): number {
    const { memory, BITS } = this.#exports;
    const address = memory.grow(Math.ceil(bytes / PAGE)) * PAGE;
    this.#bits = new Int32Array(memory.buffer, BITS.value, MOST_CHILDREN);
    return address;
  }

  #copy({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.#allocate(byteLength);
    new Uint8Array(this.#exports.memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  #copyOnce({ kind, partition, automaton }: Tables): Copies {
    const known = this.#copies.get(kind);
    if (known) return known;
    // Patterns of one size share their parts, which then take less of the processor's cache.
    const addresses = new Map<ArrayBufferView, number>();
    const copy = (part: ArrayBufferView): number => {
      const address = addresses.get(part) ?? this.#copy(part);
      addresses.set(part, address);
      return address;
    };
    const copies = {
      shuffles: copy(partition.shuffles),
      automaton: copy(automaton),
      patterns: partition.patterns.map(({ blocks, reorderings }) => ({
        directory: copy(blocks.directory),
        reorderings: copy(reorderings),
      })),
    };
    this.#copies.set(kind, copies);
    return copies;
  }

  #describe({ tables, views }: Root, copies: Copies): void {
    const { setSlide, clearView, setTable, setRanks } = this.#exports;
    const { size, patterns } = tables.partition;
    if (views.length === 1) clearView(1);
    for (let square = 0; square < size.rows * size.columns; square++) {
      for (let move = 0; move < MOVES.length; move++) {
        const from = movingTile(size, square, MOVES[move]);
        if (from < 0) continue;
        setSlide(0, move, from, square, from, square);
        setSlide(1, move, from, square, views[1]?.squares[from] ?? 0, views[1]?.squares[square] ?? 0);
      }
    }
    for (let view = 0; view < views.length; view++) {
      for (let tile = 0; tile < 16; tile++) {
        const owner = (tile >> (2 * view)) & 3;
        if (owner >= patterns.length) continue;
        const { firstWord, wordsPerRank, tiles, runs } = patterns[owner];
        const { directory, reorderings } = copies.patterns[owner];
        setTable(view, tile, owner, firstWord, wordsPerRank, directory);
        setRanks(view, tile, tiles.length, runs, reorderings, copies.shuffles);
      }
    }
    this.#described = copies;
  }

  positions(root: Root, bound: number): Positions {
    const { stackBytes, setRoot, setSquare, setPlacement, locateSideways, locateUpright, push, depthOf, moveAt } =
      this.#exports;
    const { tables, blank, views } = root;
    const copies = this.#copyOnce(tables);
    const transitions = copies.automaton + 4 * FIRST_TRANSITION;
    const stack = this.#spare.pop() ?? this.#allocate(stackBytes(LONGEST_SOLUTION * MOST_CHILDREN));
    // A missing mirror image gets more slack than it can use.
    const [slack, mirroredSlack = LONGEST_SOLUTION] = views.map(({ estimate }) => (bound - estimate) / 2);
    setRoot(stack, blank, tables.automaton[blank], slack, mirroredSlack);
    views[0].owners.forEach((owner, square) => {
      setSquare(stack, square, owner + 4 * (views[1]?.owners[square] ?? 0));
    });
    views.forEach(({ placements, distances }, view) => {
      for (const at of placements.keys()) setPlacement(stack, 4 * view + at, placements[at], distances[at]);
    });
    return {
      expand: (first, top) => {
        if (this.#described !== copies) this.#describe(root, copies);
        const generated = locateSideways(stack, first, top);
        fetchBits(this.#bits, generated, tables.words);
        const passed = locateUpright(generated);
        fetchBits(this.#bits, passed, tables.words);
        return { generated, top: push(stack, first, passed, transitions) };
      },
      depthOf: (index) => depthOf(stack, index),
      spell: (index) =>
        Array.from({ length: depthOf(stack, index) }, (_, depth) => MOVES[moveAt(stack, index, depth)]).join(""),
      release: () => this.#spare.push(stack),
    };
  }
}

const kernel = /* @__PURE__ */ whenAvailable(() => new Kernel());

export const kernelPositions = (root: Root, bound: number): Positions | undefined => kernel()?.positions(root, bound);
