// Drives the search in kernel/. The distance bits stay outside its memory, so that threads share one copy of them.
import { instantiate, whenAvailable } from "@puzzlestack/stack/puzzle";
import { MOVES } from "../../model/board.js";
import { FIRST_TRANSITION } from "../tables/automaton.js";
import type { Tables } from "../tables/tables.js";
import { LONGEST_SOLUTION, MOST_CHILDREN } from "./batch.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import type { Positions, Root } from "./root.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly BITS: { readonly value: number };
  searchBytes(positions: number): number;
  setRoot(search: number, shuffles: number, transitions: number, columns: number, blank: number, entry: number): void;
  setSlack(search: number, view: number, slack: number): void;
  setSquare(search: number, view: number, square: number, seenAt: number, owner: number): void;
  setTable(search: number, slot: number, firstWord: number, wordsPerRank: number, tiles: number, runs: number): void;
  setLookups(search: number, slot: number, directory: number, reorderings: number): void;
  setPlacement(search: number, slot: number, placement: number, distance: number): void;
  locate(search: number, first: number, last: number): number;
  push(search: number, tries: number, top: number): number;
  moveBefore(search: number, index: number, back: number): number;
}

/** Where the small parts of one kind of tables are in the kernel's memory. */
interface Copies {
  readonly shuffles: number;
  readonly automaton: number;
  readonly patterns: readonly { readonly directory: number; readonly reorderings: number }[];
}

const PAGE = 65_536;

/** The less this loop does, the more of its misses overlap. */
function fetchBits(bits: Int32Array, count: number, words: Int32Array): void {
  for (let at = 0; at < count; at++) bits[at] = (words[bits[at] >> 5] >> bits[at]) & 1;
}

class Kernel {
  readonly #exports = instantiate<Exports>(KERNEL_BASE64);
  readonly #copies = new Map<string, Copies>();
  /** Room for searches. One under way keeps its own, since a callback may start another. */
  readonly #spare: number[] = [];
  #bits = new Int32Array();

  #allocate(bytes: number): number {
    const { memory, BITS } = this.#exports;
    const address = memory.grow(Math.ceil(bytes / PAGE)) * PAGE;
    this.#bits = new Int32Array(memory.buffer, BITS.value, 2 * MOST_CHILDREN);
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

  #load(search: number, { tables, blank, views }: Root, bound: number): void {
    const { setRoot, setSlack, setSquare, setTable, setLookups, setPlacement } = this.#exports;
    const { partition, automaton } = tables;
    const copies = this.#copyOnce(tables);
    setRoot(
      search,
      copies.shuffles,
      copies.automaton + 4 * FIRST_TRANSITION,
      partition.size.columns,
      blank,
      automaton[blank],
    );
    // Without a mirror image, that view's slots stay empty, and it gets more slack than it can use.
    if (views.length === 1) setSlack(search, 1, LONGEST_SOLUTION);
    views.forEach(({ squares, owners, placements, distances, estimate }, view) => {
      setSlack(search, view, (bound - estimate) / 2);
      for (const square of squares.keys()) setSquare(search, view, square, squares[square], owners[square]);
      partition.patterns.forEach(({ firstWord, wordsPerRank, tiles, runs }, index) => {
        const slot = 4 * view + index;
        const { directory, reorderings } = copies.patterns[index];
        setTable(search, slot, firstWord, wordsPerRank, tiles.length, runs);
        setLookups(search, slot, directory, reorderings);
        setPlacement(search, slot, placements[index], distances[index]);
      });
    });
  }

  positions(root: Root, bound: number): Positions {
    const { searchBytes, locate, push, moveBefore } = this.#exports;
    const search = this.#spare.pop() ?? this.#allocate(searchBytes(LONGEST_SOLUTION * MOST_CHILDREN));
    this.#load(search, root, bound);
    return {
      expand: (first, last, top) => {
        const generated = locate(search, first, last);
        fetchBits(this.#bits, 2 * generated, root.tables.words);
        return { generated, top: push(search, generated, top) };
      },
      spell: (index, depth) =>
        Array.from({ length: depth }, (_, at) => MOVES[moveBefore(search, index, depth - 1 - at)]).join(""),
      release: () => this.#spare.push(search),
    };
  }
}

const kernel = /* @__PURE__ */ whenAvailable(() => new Kernel());

export const kernelPositions = (root: Root, bound: number): Positions | undefined => kernel()?.positions(root, bound);
