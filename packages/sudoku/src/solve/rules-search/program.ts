// Writes a grid's units and constraints as the records that layout.ts describes.
import type { Condition } from "../../model/constraint.js";
import { digitsOf } from "../../model/digits.js";
import { type Grid, sees } from "../../model/grid.js";
import type { Layers } from "../../model/machine.js";
import type { Classed } from "./classes.js";
import { groupsOf } from "./equation.js";
import { CUSTOM, FIXED_STATE, LEFTOVERS, MACHINE, MASKS, PAIR, SAME, SET, SUM, UNIT } from "./layout.js";

/** A condition, or two halves of `squares` that are known to hold the same digits, and so need no counting. */
export type Demand = Condition | { readonly kind: "leftovers"; readonly squares: readonly number[] };

export interface Program {
  readonly words: Int32Array;
  readonly records: number;
  readonly cages: number;
  /** How much a guess saves. */
  readonly stateBytes: number;
  /** Where in memory the words must stand. */
  readonly address: number;
  /** As `CLASSES` has them. */
  readonly classes: Uint16Array;
  readonly sight: Uint8Array;
  readonly customs: readonly Condition[];
}

function pairRecord(grid: Grid, first: number, second: number, partners: readonly number[]): number[] {
  const differ = sees(grid, first, second);
  const allowed = partners.map((mask, bit) => mask & (first === second ? 1 << bit : differ ? ~(1 << bit) : -1));
  return [PAIR, 2, 0, 0, first, second].concat(allowed);
}

function sumRecord(grid: Grid, squares: readonly number[], weights: readonly number[], total: number): number[] {
  const [members, groups]: number[][] = [[], []];
  for (const weight of new Set(weights)) {
    const alike = squares.filter((_, at) => weights[at] === weight);
    for (const group of groupsOf(grid, alike)) {
      members.push(...group);
      groups.push(Math.sign(weight) * group.length, Math.abs(weight));
    }
  }
  return [SUM, squares.length, total, groups.length / 2].concat(members, groups);
}

function sameRecord(grid: Grid, squares: readonly number[]): number[] {
  const [first, second] = [0, squares.length / 2].map((from) =>
    groupsOf(grid, squares.slice(from, from + squares.length / 2)),
  );
  const groups = [...first, ...second];
  const ends = groups.map((_, at) => groups.slice(0, at + 1).flat().length);
  return [SAME, squares.length, first.length, groups.length].concat(...groups, ends);
}

/** The kernel counts a layer's live transitions in 16 bits. */
const MOST_TRANSITIONS = 0xffff;

/** Its place in the state is left for the caller to fill in. */
function machineRecord(squares: readonly number[], layers: Layers): number[] {
  const record = [MACHINE, squares.length, 0, 0].concat(squares);
  const starts = record.length;
  // Transitions are swapped as 64-bit words, which lie at even places.
  while (record.length < starts + 2 * (layers.length + 1) || record.length % 2) record.push(0);
  let states = 0;
  layers.forEach((layer, place) => {
    record[starts + 2 * place] = 4 * record.length;
    for (let at = 0; at < layer.length; at += 3)
      record.push((layer[at] + 1) | ((layer[at + 1] + 1) << 16), layer[at + 2]);
    states = Math.max(states, (layer.at(-3) ?? 0) + 1);
  });
  record[3] = record[starts + 2 * layers.length] = 4 * record.length;
  record[starts + 2 * layers.length + 1] = Number(new Set(squares).size < squares.length);
  for (let state = 0; state <= states; state++) record.push(0, 0);
  return record;
}

function classTable({ area }: Grid, classed: readonly Classed[]): Uint16Array {
  const table = new Uint16Array(16 * area);
  for (const { squares, classes } of classed) {
    for (const square of squares)
      for (const digits of classes) for (const digit of digitsOf(digits)) table[16 * square + digit - 1] = digits;
  }
  return table;
}

export function compile(grid: Grid, implied: readonly Demand[], classed: readonly Classed[]): Program {
  // Kinds are numbered from the cheapest, and the kernel runs the records in their order.
  const byKind: number[][][] = Array.from({ length: CUSTOM + 1 }, () => []);
  const add = (record: number[]): number => byKind[record[0]].push(record);
  const customs: Condition[] = [];
  const callBack = (condition: Condition): number =>
    add([CUSTOM, condition.squares.length, customs.push(condition) - 1, 0].concat(condition.squares));
  for (const { squares } of grid.units) add([UNIT, grid.size, 0, 0].concat(squares));
  for (const demand of [...grid.constraints, ...implied]) {
    const { squares } = demand;
    const { length } = squares;
    switch (demand.kind) {
      case "unit":
      case "distinct":
        // The table of peers keeps the digits apart.
        if (length === grid.size) add([UNIT, length, 0, 0].concat(squares));
        break;
      case "digits":
        for (const square of squares) add(pairRecord(grid, square, square, Array(grid.size).fill(demand.digits)));
        break;
      case "pair":
        add(pairRecord(grid, squares[0], squares[1], demand.partners));
        break;
      case "set":
        add([SET, length, demand.sets.length, demand.total === undefined ? 0 : 1].concat(squares, demand.sets));
        break;
      case "leftovers":
        add([LEFTOVERS, length, length / 2, 0].concat(squares));
        break;
      case "same":
        add(sameRecord(grid, squares));
        break;
      case "sum": {
        const signs = squares.map((_, at) => (at < demand.negatives ? -1 : 1));
        add(sumRecord(grid, squares, signs, demand.total));
        break;
      }
      case "weighted":
        add(sumRecord(grid, squares, demand.weights, demand.total));
        break;
      case "machine":
        if (demand.layers.some((layer) => layer.length > 3 * MOST_TRANSITIONS)) callBack(demand);
        else add(machineRecord(squares, demand.layers));
        break;
      case "custom":
        callBack(demand);
    }
  }
  const records = ([] as number[][]).concat(...byKind);
  let used = FIXED_STATE + 4 * records.length;
  for (const record of byKind[MACHINE]) {
    record[2] = used;
    used += 4 * record[1];
  }
  const stateBytes = (used + 15) & -16;
  const address = MASKS + stateBytes;
  const even = (count: number): number => (count + 1) & -2;
  let next = even(records.length);
  const words = new Int32Array(records.reduce((sum, record) => sum + even(record.length), next));
  records.forEach((record, index) => {
    words[index] = address + 4 * next;
    words.set(record, next);
    next += even(record.length);
  });
  return {
    words,
    records: records.length,
    cages: byKind[SET].length,
    stateBytes,
    address,
    classes: classTable(grid, classed),
    sight: grid.sight,
    customs,
  };
}
