import type { Graph } from "../graph.js";

/** In a classic grid, an option meets the needs of its square, region, row and column. */
export const KINDS = 4;

/** A classic grid's graph in flat arrays. A set of options is `words` 32-bit words, with option `i` at bit `i`. */
export class FlatGraph {
  readonly graph: Graph;
  readonly optionCount: number;
  readonly needCount: number;
  readonly words: number;
  /** `KINDS` for each option. */
  readonly needsOf: Int16Array;
  /** The options of all needs, one after another, and where each need's begin. */
  readonly members: Int16Array;
  readonly firstMember: Int16Array;
  /** For each option, the set of those that it rules out. */
  readonly clashes: Int32Array;
  /** Room for the searches, which each fill it anew: a set, a set for each option, and a list of options. */
  readonly open: Int32Array;
  readonly reach: Int32Array;
  readonly queue: Int16Array;

  constructor(graph: Graph) {
    const { needs, needsOf } = graph;
    this.graph = graph;
    this.optionCount = needsOf.length;
    this.needCount = needs.length;
    this.words = (this.optionCount + 31) >> 5;
    this.needsOf = new Int16Array(KINDS * this.optionCount);
    this.members = new Int16Array(KINDS * this.optionCount);
    this.firstMember = new Int16Array(needs.length + 1);
    this.clashes = new Int32Array(this.optionCount * this.words);
    this.open = new Int32Array(this.words);
    this.reach = new Int32Array(this.clashes.length);
    this.queue = new Int16Array(KINDS * this.optionCount);
    for (const { index, options } of needs) {
      this.members.set(options, this.firstMember[index]);
      this.firstMember[index + 1] = this.firstMember[index] + options.length;
    }
    for (let option = 0; option < this.optionCount; option++) {
      for (let kind = 0; kind < KINDS; kind++) {
        const { index, options } = needsOf[option][kind];
        this.needsOf[option * KINDS + kind] = index;
        for (const other of options)
          if (other !== option) this.clashes[option * this.words + (other >> 5)] |= 1 << other;
      }
    }
  }

  clash(one: number, other: number): boolean {
    return (this.clashes[one * this.words + (other >> 5)] & (1 << other)) !== 0;
  }
}

/** The lowest option among some bits of a set's word. */
export const lowestIn = (word: number, bits: number): number => 32 * word + 31 - Math.clz32(bits & -bits);
